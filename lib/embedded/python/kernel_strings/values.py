"""What an expression may stand for. A number carries the C++ that computes it."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import Union

from .text import Text

# C++'s precedences, from the loosest.
CHOICE, OR, AND, EQUALITY, ORDER, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(10)


class Symbol:
    """A variable of the C++ launcher.

    With no `definition` it is an input, which the caller picks if `is_free`, and
    which comes from code that was not read if not. With an `owner` it is a size
    of that array, and `name` is the member.
    """

    def __init__(
        self,
        name: str,
        at: int,
        definition: Number | None = None,
        is_free: bool = False,
        owner: Shape | None = None,
    ) -> None:
        self.name, self.at, self.definition = name, at, definition
        self.is_free, self.owner = is_free, owner


class Number:
    def __init__(
        self,
        code: list[str | Symbol],
        value: float | None = None,
        is_real: bool = False,
        binding: int = ATOM,
    ) -> None:
        self.code, self.value = code, value
        self.is_real, self.binding = is_real, binding
        # Set for `-x`, so that `-(-n // d)` is seen to round up.
        self.negated: Number | None = None

    def within(self, binding: int) -> list[str | Symbol]:
        return self.code if self.binding >= binding else ["(", *self.code, ")"]

    def symbols(self, seen: set[Symbol]) -> Iterator[Symbol]:
        """Each after those that it is computed from."""
        for part in self.code:
            if isinstance(part, Symbol) and part not in seen:
                seen.add(part)
                if part.definition:
                    yield from part.definition.symbols(seen)
                yield part


class Shape:
    """The sizes of an array. If `extents` is None, they are inputs."""

    def __init__(
        self, name: str, at: int, is_free: bool, extents: list[Number] | None = None
    ) -> None:
        self.name, self.at, self.is_free, self.extents = name, at, is_free, extents
        self.rank = None if extents is None else len(extents)
        # Its elements are a part of another array's, or repeat them.
        self.has_gaps = False
        self.members: dict[str, Symbol] = {}

    def member(self, name: str) -> Number:
        return Number(
            [self.members.setdefault(name, Symbol(name, self.at, owner=self))]
        )


class Array:
    """`item_size` is in bytes. `length`, if set, is all that is known of it."""

    def __init__(
        self, shape: Shape, at: int, item_size: int | None, length: Number | None = None
    ) -> None:
        self.shape, self.at, self.item_size, self.length = shape, at, item_size, length
        self.name = ""


class Unknown:
    """Any value. Its use tells whether it is a number or an array."""

    def __init__(self, name: str, at: int, is_free: bool = False) -> None:
        self.name, self.at = name, at
        self.symbol = Symbol(name, at, is_free=is_free)
        self.array = Array(Shape(name, at, is_free), at, None)
        self.attributes: dict[str, Value] = {}


class Nothing:
    """Python's None."""


class Items:
    """A tuple or a list, or a dictionary if it has `keys`."""

    def __init__(self, values: list[Value], keys: list[str] | None = None) -> None:
        self.values, self.keys = values, keys
        # It was changed in a way that is not followed.
        self.is_spoiled = False
        # The branch or the loop that made it.
        self.region: object = None

    def named(self) -> dict[str, Value]:
        return {} if self.is_spoiled else dict(zip(self.keys or [], self.values))


class Imported:
    def __init__(self, name: str) -> None:
        self.name = name


class Template:
    def __init__(self, text: Text) -> None:
        self.text = text


class Method:
    """Of a value that the file does not define."""

    def __init__(self, owner: Value, name: str) -> None:
        self.owner, self.name = owner, name


class Scope:
    def __init__(self, outer: Scope | None = None) -> None:
        self.outer = outer
        self.names: dict[str, Value] = {}
        self.shared: set[str] = set()
        # The file's functions that code which is not followed may call.
        self.escaped: list[Function] = outer.escaped if outer else []

    def find(self, name: str) -> Value | None:
        if name in self.names:
            return self.names[name]
        return self.outer.find(name) if self.outer else None


class Function:
    def __init__(
        self,
        node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda,
        scope: Scope,
        receiver: Value | None = None,
    ) -> None:
        self.node, self.scope, self.receiver = node, scope, receiver


class Object:
    """A class, or with `of` an instance."""

    def __init__(self, bases: list[Object], of: Object | None = None) -> None:
        self.bases, self.of = bases, of
        self.attributes: dict[str, Value] = {}
        self.last_instance: Object | None = None
        # For the result of `super()`, the instance that it is a part of.
        self.whole = self
        # The branch or the loop that made it.
        self.region: object = None

    def find(self, name: str) -> Value | None:
        found = self.attributes.get(name)
        for base in self.bases:
            found = found or base.find(name)
        return found

    def body(self) -> Function | None:
        """What a call of the instance runs."""
        found = self.of and (self.find("__call__") or self.find("forward"))
        return (
            Function(found.node, found.scope, self)
            if isinstance(found, Function)
            else None
        )


class Layer(Object):
    """One of PyTorch's, which does `operation` or else runs each of `steps`."""

    def __init__(
        self, operation: str, settings: dict[str, Value], steps: Iterable[Value] = ()
    ) -> None:
        super().__init__([])
        self.operation, self.attributes, self.steps = operation, settings, list(steps)


class Program:
    """`is_whole` says that its launches are in its own text, or in `host`."""

    def __init__(self, text: Text, flags: list[str], is_whole: bool) -> None:
        self.text, self.flags, self.is_whole = text, flags, is_whole
        self.host = Text([])
        self.is_unused = False
        self.launches: list[Launch] = []
        # Of its host functions: the name, the call and the result's shape.
        self.calls: list[tuple[str, Call, Shape]] = []
        # The kernels that may be launched out of sight. "" stands for all.
        self.escaped: set[str] = set()


class Kernel:
    def __init__(self, program: Program, name: str) -> None:
        self.program, self.name = program, name


class Launch:
    def __init__(
        self,
        kernel: str,
        call: Call,
        shapes: list[list[Number]],
        shared: Number,
        arguments: list[Value],
    ) -> None:
        self.kernel, self.call, self.shapes = kernel, call, shapes
        self.shared, self.arguments = shared, arguments


class Call:
    """`is_exact` is false if a `*` or a `**` could not be unpacked."""

    def __init__(
        self, name: str, span: tuple[int, int], conditions: list[Number]
    ) -> None:
        self.name, self.conditions = name, conditions
        self.at, self.end = span
        self.positional: list[Value] = []
        self.named: dict[str, Value] = {}
        self.is_exact = True

    def having(self, positional: list[Value], named: dict[str, Value]) -> Call:
        other = Call(self.name, (self.at, self.end), self.conditions)
        other.positional, other.named, other.is_exact = positional, named, self.is_exact
        return other

    def get(self, position: int, *names: str) -> Value | None:
        if 0 <= position < len(self.positional):
            return self.positional[position]
        return next((self.named[name] for name in names if name in self.named), None)


Value = Union[
    Text,
    Number,
    Shape,
    Array,
    Unknown,
    Nothing,
    Items,
    Imported,
    Template,
    Method,
    Function,
    Object,
    Program,
    Kernel,
]


def escape(value: Value | None) -> None:
    """Code that is not followed gets `value`, and may launch what it holds."""
    pending, seen = [value], set()
    while pending:
        value = pending.pop()
        if value in seen:
            continue
        seen.add(value)
        if isinstance(value, Kernel):
            value.program.escaped.add(value.name)
        elif isinstance(value, Program):
            value.escaped.add("")
        elif isinstance(value, Items):
            pending += value.values
        elif isinstance(value, Object):
            pending += [*value.attributes.values(), value.body()]
            pending += value.steps if isinstance(value, Layer) else []
        elif isinstance(value, Function):
            value.scope.escaped.append(value)
        elif isinstance(value, Method):
            pending.append(value.owner)
