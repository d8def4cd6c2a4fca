"""Gathers the programs of one file, so that each kernel is in one at least."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from . import formatting, syntax
from .cells import Cells
from .compilers import TORCH_HEADER
from .extensions import NO_OTHER_CALLS, example
from .launchers import host_code
from .statements import Statements
from .text import Piece, Text, computed, joined
from .values import Program

HEAD = re.compile(
    r"""(?:__global__[^;"'`(){}]{0,80}?(?:void|__launch_bounds__)|void\s+__global__)"""
    r"""[^;"`]*?\{|__global__[^;"'`(){}\n]*\([^;"`{}]*\)\s*\{"""
)


def kernels_in(text: Text) -> set[int]:
    """The places in the file of the heads of its kernels."""
    return {text.origin(found.start()) for found in HEAD.finditer(text.value)}


def literals_in(node: ast.AST) -> Iterator[ast.expr]:
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, (ast.Constant, ast.JoinedStr)):
            yield node
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            pending += ast.iter_child_nodes(node)


def python_programs(
    source: str, trees: list[ast.Module], is_old: bool
) -> list[Program]:
    reader = Statements(source, trees)
    reader.is_python_2 = is_old
    if not reader.run():
        for program in reader.compilers.programs:
            program.escaped.add("")
    programs = reader.compilers.programs
    covered = {place for each in programs for place in kernels_in(each.text)}
    has_others = bool(covered)

    # No known compiler gets the rest. The last string made of each is the best.
    unreached = Statements(source, [])
    for tree in trees:
        for node in literals_in(tree):
            if "__global__" in source[syntax.begin(node) : syntax.end(node)]:
                unreached.evaluate(node)
    for text in reversed(unreached.texts + reader.texts):
        if kernels_in(text) <= covered:
            continue
        covered |= kernels_in(text)
        is_unread = text in reader.assigned and reader.texts.count(text) == 1
        text = formatting.unformatted(text)
        if re.search(r"\b(?:torch|at)::", text.value):
            text = joined([computed(TORCH_HEADER, text.origin(0)), text])
        programs.append(Program(text, [], "<<<" in text.value))
        programs[-1].is_unused = is_unread and has_others
    return programs


def settled(text: Text) -> Text:
    """Makes a hole fit its place, where a name would not."""
    pieces, at, swallowed = [], 0, 0
    code = re.sub(r"//.*|/\*(?s:.*?)\*/", lambda found: " " * len(found[0]), text.value)
    for piece in text.pieces:
        start, at = at, at + len(piece.value)
        if not piece.is_hole:
            pieces.append(piece.cut(swallowed, len(piece.value)))
            swallowed = 0
            continue
        before = re.sub(r"(?m)^[ \t]*#.*\n", "", code[:start]).rstrip()
        scopes = len(re.findall(r'(?:extern\s*"C"|namespace\s*\w*)\s*\{', before))
        is_outside = before.count("{") - before.count("}") <= scopes
        starts_part = re.match(
            r"[ \t]*(?:[\r\n#]|$|extern\b|unseen_|template\b)", code[at:]
        )
        if is_outside and before[-1:] in ";{}" and starts_part:
            # Declarations, which are then as those of a missing header.
            code = code[:start] + " " * len(piece.value) + code[at:]
            piece = Piece("\n", piece.begin, piece.end)
        elif suffix := re.match(r"(?:\.\d*f?|[fF]|[uU]?[lL]{0,2})(?![\w.])", code[at:]):
            swallowed = len(suffix[0])
        pieces.append(piece)
    return Text(pieces, text.fillers)


def as_json(text: Text) -> list[dict[str, object]]:
    return [
        {
            "hex": piece.value.encode("latin-1").hex(),
            "from": piece.begin,
            "to": piece.end,
            "quoting": piece.quoting,
        }
        for piece in text.pieces
    ]


def describe(program: Program, source: str) -> dict[str, object]:
    host, followed = host_code(program, source)
    if program.is_whole:
        calls = example(program, bool(NO_OTHER_CALLS.search(source)))
        host = joined([settled(program.host), calls])
    return {
        "own": as_json(settled(program.text)),
        "host": as_json(host),
        "flags": program.flags,
        "unused": program.is_unused,
        "fillers": sorted(program.text.fillers),
        "followed": None if program.is_whole else followed,
    }


def read(source: str, spans: list[list[int]] | None) -> dict[str, object]:
    cells = Cells(source, spans or [])
    trees, problems, is_old, is_whole = [], [], False, True
    for first, last in cells.python if spans else [(0, len(source))]:
        try:
            tree, has_old = syntax.parse(source, first, last)
            trees.append(tree)
            is_old |= has_old
        except syntax.Unparsable as error:
            is_whole, code = False, source[first:last]
            if spans and HEAD.search(code) and not re.search("'''|\"\"\"", code):
                # The notebook's language is C++.
                cells.add_cuda(first, last, "", [])
            elif HEAD.search(code):
                cause = f"Python cannot parse it: {error}"
                problems.append({"offset": error.offset, "text": cause})
    for first, last in cells.others:
        if HEAD.search(source, first, last):
            cause = "a kernel is in a kind of cell that is not read"
            problems.append({"offset": first, "text": cause})
    is_old &= not re.search("__future__.*division", source)
    programs = cells.programs() + python_programs(source, trees, is_old)
    if not is_whole:
        for program in programs:
            program.escaped.add("")
    programs = [each for each in programs if "__global__" in each.text.value]
    return {
        "programs": [describe(each, source) for each in programs],
        "problems": problems,
    }


def answer(source: str, spans: list[list[int]] | None) -> dict[str, object]:
    try:
        return read(source, spans)
    # One file must not cost the others their results.
    except Exception as error:
        cause = f"reading its Python failed: {error!r}"
        return {"programs": [], "problems": [{"offset": 0, "text": cause}]}
