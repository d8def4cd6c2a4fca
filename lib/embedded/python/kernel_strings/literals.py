"""Decodes string literals again, since `ast` forgets where their escapes are."""

from __future__ import annotations

import ast
import codecs
import re
from typing import Callable

from . import syntax
from .text import Piece, Text, joined

OPENING = re.compile(r"""(?:\s|\\\r?\n|#[^\r\n]*)*([a-zA-Z]{0,2})('''|\"""|'|")""")
ESCAPE = re.compile(
    r"\\(?:\r\n|[0-7]{1,3}|x\w\w|u\w{4}|U\w{8}|N\{[^}]*\}|[^{}]|(?=[{}]))"
)
QUOTED = re.compile(r"""('''|\"""|'|")(?:\\.|.)*?\1""", re.DOTALL)

# Gets a field's expression, conversion and format.
Filler = Callable[[ast.expr, str, Text], Text]


def quoting_for(prefix: str, quote: str) -> dict[str, str]:
    quoting = {"\\": "\\\\", quote[0]: "\\" + quote[0]}
    if len(quote) == 1:
        quoting.update({"\n": "\\n", "\r": "\\r"})
    if "r" in prefix:
        quoting = dict.fromkeys(quoting, "")
    if "f" in prefix:
        quoting.update({"{": "{{", "}": "}}"})
    return quoting


def unescaped(escape: str) -> str:
    if escape[1:2] in "\r\n":
        return "\\" if escape == "\\" else ""
    if escape[1] not in "\\'\"abfnrtvxuUN01234567":
        return escape
    try:
        return codecs.decode(escape, "unicode_escape").encode().decode("latin-1")
    except UnicodeError:
        return escape


class Decoder:
    def __init__(self, source: str, fill: Filler) -> None:
        self.source, self.fill = source, fill

    def decode(self, node: ast.expr) -> Text:
        """`node` may be several literals in a row."""
        parts, at = [], syntax.begin(node)
        while opening := OPENING.match(self.source, at, syntax.end(node)):
            prefix, quote = opening[1].lower(), opening[2]
            part, at = self.body(opening.end(), prefix, quote, quote)
            parts.append(part)
        return joined(parts)

    def body(self, at: int, prefix: str, quote: str, last: str) -> tuple[Text, int]:
        """Reads up to and including `last`."""
        source, quoting = self.source, quoting_for(prefix, quote)
        special = re.compile(re.escape(last) + r"|\\" + "|[{}]" * ("f" in prefix))
        parts = []

        def add(value: str, length: int) -> int:
            parts.append(Text([Piece(value, at, at + length, quoting)]))
            return at + length

        while found := special.search(source, at):
            at = add(source[at : found.start()], found.start() - at)
            if found[0] == last:
                break
            if escape := ESCAPE.match(source, at):
                spelling = escape[0][:2] if "r" in prefix else escape[0]
                value = spelling if "r" in prefix else unescaped(spelling)
                at = add(value, len(spelling))
            elif source.startswith(found[0] * 2, at):
                at = add(found[0], 2)
            else:
                field, at = self.field(at + 1, prefix, quote)
                parts.append(field)
        return joined(parts), at + len(last)

    def field(self, first: int, prefix: str, quote: str) -> tuple[Text, int]:
        source, at, depth = self.source, first, 0
        while depth or source[at] not in "}:!" or source.startswith("!=", at):
            depth += (source[at] in "([{") - (source[at] in ")]}")
            string = QUOTED.match(source, at)
            at = string.end() if string else at + 1
        code = source[first:at].rstrip().rstrip("=")
        statement = syntax.parse_at(f"({code})", first - 1).body[0]
        assert isinstance(statement, ast.Expr)
        conversion = source[at + 1] if source[at] == "!" else ""
        at += 2 * len(conversion)
        style, at = (
            self.body(at + 1, prefix, quote, "}")
            if source[at] == ":"
            else (Text([]), at + 1)
        )
        return self.fill(statement.value, conversion, style), at
