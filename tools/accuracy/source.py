"""Finds functions and macros in CUDA source by text, so that it need not parse."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HEADER_SUFFIXES = {".cuh", ".h", ".hh", ".hpp", ".hxx", ".inl", ".inc", ".ipp", ".tpp"}
SOURCE_SUFFIXES = HEADER_SUFFIXES | {".cu", ".c", ".cc", ".cpp", ".cxx"}

COMMENT = r"//[^\n]*|/\*[\s\S]*?\*/"
LITERAL = r""""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""
DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\r?\n|[^\n])*", re.M)
# A conditional's branch that holds no further conditional.
BRANCH = r"(?:(?![ \t]*#[ \t]*(?:if|el|endif)).*\n)*"
LAUNCH = r"<\s*<\s*<"


class Definition(NamedTuple):
    """A function or a macro, and the offsets of its text."""

    name: str
    start: int
    end: int


def read(path: Path) -> str:
    """Keeps every byte, and counts columns as SARIF's `unicodeCodePoints` does."""
    return path.read_bytes().decode(errors="surrogateescape")


def write(path: Path, text: str) -> None:
    path.write_bytes(text.encode(errors="surrogateescape"))


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def code_of(text: str) -> str:
    """Blanks comments, literals and `#if 0` blocks. Offsets stay the same."""
    code = re.sub(f"{COMMENT}|{LITERAL}", blank, text)
    return re.sub(rf"(?m)^[ \t]*#[ \t]*if[ \t]+0\s*\n{BRANCH}", blank, code)


def closing(code: str, start: int) -> int:
    """The offset just past the bracket that closes the one at `start`."""
    pair = r"[{}]" if code[start] == "{" else r"[()]"
    depth = 0
    for bracket in re.compile(pair).finditer(code, start):
        depth += 1 if bracket[0] == code[start] else -1
        if depth == 0:
            return bracket.end()
    return len(code)


def split_arguments(code: str) -> list[str]:
    arguments, depth = [""], 0
    for character in code:
        depth += (character in "([{") - (character in ")]}")
        if character == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += character
    return arguments


def functions_in(code: str) -> Iterator[Definition]:
    # Where both branches of an `#if` open a brace, only one of them counts.
    code = re.sub(
        rf"(?m)^[ \t]*#[ \t]*el.*\n{BRANCH}",
        lambda m: m[0] if m[0].count("{") == m[0].count("}") else blank(m),
        code,
    )
    code = DIRECTIVE.sub(blank, code)
    start = 0
    while boundary := re.compile(r"[;{}]").search(code, start):
        head, end = code[start : boundary.start()], boundary.end()
        if boundary[0] == "{" and re.search(r"\)\s*(?:(?:const|noexcept)\s*)*$", head):
            end = closing(code, boundary.start())
            names = re.findall(r"(\w+)\s*(?:<[^()]*>\s*)?\(", without_arguments(head))
            yield Definition(names[-1] if names else "", start, end)
        start = end


def without_arguments(code: str) -> str:
    kept, depth = "", 0
    for character in code:
        depth -= character == ")"
        kept += character if depth == 0 else ""
        depth += character == "("
    return kept


def definitions_in(code: str) -> list[Definition]:
    macros = [
        Definition(name[1], *directive.span())
        for directive in DIRECTIVE.finditer(code)
        if (name := re.match(r"\s*#\s*define\s+(\w+)", directive[0]))
    ]
    return sorted([*macros, *functions_in(code)], key=lambda each: each.start)
