"""A string that knows where in the file each of its parts is written."""

from __future__ import annotations

import re
from collections.abc import Iterable


class Piece:
    """`value` stands for the bytes from `begin` to `end`.

    `quoting` spells the characters that cannot be written there as they are, or
    has "" for them. Without it, the piece is computed and cannot be edited.
    """

    def __init__(
        self,
        value: str,
        begin: int,
        end: int,
        quoting: dict[str, str] | None = None,
        is_hole: bool = False,
    ) -> None:
        self.value, self.begin, self.end = value, begin, end
        self.quoting, self.is_hole = quoting, is_hole

    def cut(self, start: int, stop: int) -> Piece:
        value = self.value[start:stop]
        if value == self.value:
            return self
        if self.quoting is None or len(self.value) != self.end - self.begin:
            return Piece(value, self.begin, self.end, None, self.is_hole)
        begin = self.begin + start
        return Piece(value, begin, begin + len(value), self.quoting)


class Text:
    """`fillers` are the words that were put in, or that would be replaced."""

    def __init__(self, pieces: Iterable[Piece], fillers: Iterable[str] = ()) -> None:
        self.pieces = [piece for piece in pieces if piece.value]
        self.fillers = frozenset(fillers)
        self.value = "".join(piece.value for piece in self.pieces)

    @property
    def is_known(self) -> bool:
        return not any(piece.is_hole for piece in self.pieces)

    def cut(self, start: int, stop: int | None = None) -> Text:
        stop = len(self.value) if stop is None else stop
        pieces, at = [], 0
        for piece in self.pieces:
            if at >= stop:
                break
            if start < at + len(piece.value):
                pieces.append(piece.cut(max(start - at, 0), stop - at))
            at += len(piece.value)
        return Text(pieces, self.fillers)

    def origin(self, index: int) -> int:
        pieces = self.cut(index, index + 1).pieces or self.pieces[-1:]
        return pieces[0].begin if pieces else 0

    def doubling(self, characters: str) -> Text:
        """For a template, in which each of `characters` is written twice."""
        doubled = {each: each * 2 for each in characters}
        pieces = []
        for piece in self.pieces:
            if piece.quoting is not None:
                quoting = {
                    **doubled,
                    **{k: v for k, v in piece.quoting.items() if k not in doubled},
                    **{k: v * 2 for k, v in piece.quoting.items() if k in doubled},
                }
                piece = Piece(piece.value, piece.begin, piece.end, quoting)
            pieces.append(piece)
        return Text(pieces, self.fillers)

    def halved(self) -> Text:
        """The one character that a doubled one stands for."""
        first, last = self.pieces[0], self.pieces[-1]
        is_whole = first is last or first.end == last.begin
        quoting = first.quoting if is_whole else None
        return Text([Piece(self.value[0], first.begin, last.end, quoting)])


def joined(parts: Iterable[Text]) -> Text:
    pieces: list[Piece] = []
    fillers: set[str] = set()
    for part in parts:
        pieces += part.pieces
        fillers |= part.fillers
    return Text(pieces, fillers)


def computed(value: str, at: int) -> Text:
    return Text([Piece(value, at, at)])


def identifier(name: str) -> str:
    return re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_")[:40] or "value"


def hole(name: str, at: int) -> Text:
    """A name that nothing declares, so that the parse guesses it from its use."""
    word = "unseen_" + identifier(name)
    return Text([Piece(word, at, at, is_hole=True)], [word])


def either(first: Text, second: Text, name: str) -> Text:
    """The lines that both start and end with, and a hole between them."""
    ours, theirs = first.value.splitlines(True), second.value.splitlines(True)

    def shared(left: list[str], right: list[str]) -> int:
        length = 0
        for one, other in zip(left, right):
            if one != other:
                break
            length += len(one)
        return length

    head = shared(ours, theirs)
    room = min(len(first.value), len(second.value)) - head
    tail = min(shared(ours[::-1], theirs[::-1]), room)
    middle = hole(name, first.origin(head))
    return joined([first.cut(0, head), middle, first.cut(len(first.value) - tail)])
