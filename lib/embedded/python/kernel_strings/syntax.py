"""Parses with `ast`, and gives each node its offsets in the whole file."""

from __future__ import annotations

import ast
import re
import warnings

BOM = "\xef\xbb\xbf"

# One letter for each byte keeps the columns, whatever the encoding is.
AS_ASCII = {byte: ord("a") + byte % 26 for byte in range(128, 256)}

# Each line that Python refuses is tried with these, which keep its length.
MENDS = [
    # IPython: `%time run()`, `!ls`, `files = !ls` and `name?`.
    (r"^(\s*)(%time(?:it)?(?: +-\w+(?: +\d+)?)* +)", "_ =", False),
    (
        r"^(\s*)((?:\w+ *= *)?[%!](?:.*\\\r?\n)*.*|[\w.?]+\?.*|pip +install.*)",
        "0",
        False,
    ),
    # Python 2.
    (r"^(\s*(?:[^#'\"]*: *)?)((?:print|exec)\b *(?:>>)?)", "_ =", True),
    (r"^(\s*except\b[^,]*)(, *\w+ *)(?=:)", "", True),
    (r"^(\s*raise +\w+)(,.*)", "", True),
    (r"^(.*\b\d+)(L)\b", "", True),
]


class Unparsable(Exception):
    def __init__(self, offset: int, cause: str) -> None:
        super().__init__(cause)
        self.offset = offset


def begin(node: ast.expr | ast.stmt) -> int:
    return node.col_offset


def end(node: ast.expr | ast.stmt) -> int:
    return node.end_col_offset or 0


def line_starts(code: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer(r"\r\n?|\n", code))]


def parse_at(code: str, base: int) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(code.translate(AS_ASCII))
    starts = [0, *line_starts(code), len(code)]
    for node in ast.walk(tree):
        if isinstance(node, (ast.expr, ast.stmt)):
            last = min(node.end_lineno or node.lineno, len(starts) - 1)
            node.col_offset += base + starts[min(node.lineno, last)]
            node.end_col_offset = base + starts[last] + end(node)
    return tree


def mend(code: str, at: int) -> tuple[str, bool] | None:
    for pattern, start, is_old in MENDS:
        found = re.match(pattern.replace(r"\s", r"[ \t]"), code[at:])
        if found and "__global__" not in found[2]:
            filler = start.ljust(len(found[2]))
            return code[: at + found.start(2)] + filler + code[
                at + found.end(2) :
            ], is_old
    return None


def parse(source: str, first: int, last: int) -> tuple[ast.Module, bool]:
    """Also tells whether it is Python 2, whose `/` may round."""
    if source.startswith(BOM, first):
        first += len(BOM)
    code, is_old = source[first:last], False
    while True:
        try:
            return parse_at(code, first), is_old
        except (SyntaxError, ValueError) as error:
            starts = line_starts(code)
            at = starts[min(getattr(error, "lineno", 1) or 1, len(starts)) - 1]
            mended = mend(code, at)
            if not mended or mended[0] == code:
                cause = getattr(error, "msg", str(error))
                raise Unparsable(first + at, cause) from error
            code, is_old = mended[0], is_old or mended[1]
