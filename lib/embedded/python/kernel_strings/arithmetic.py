"""Restates Python's arithmetic in C++, for sizes, which are not negative."""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from .values import (
    AND,
    ATOM,
    CHOICE,
    EQUALITY,
    OR,
    ORDER,
    PRODUCT,
    SHIFT,
    SUM,
    UNARY,
    Number,
    Symbol,
    Unknown,
    Value,
)

OPERATORS: dict[type[ast.AST], tuple[str, int, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", SUM, operator.add),
    ast.Sub: ("-", SUM, operator.sub),
    ast.Mult: ("*", PRODUCT, operator.mul),
    ast.Div: ("/", PRODUCT, operator.truediv),
    ast.FloorDiv: ("/", PRODUCT, operator.floordiv),
    ast.Mod: ("%", PRODUCT, operator.mod),
    ast.Pow: ("", ATOM, operator.pow),
    ast.LShift: ("<<", SHIFT, operator.lshift),
    ast.RShift: (">>", SHIFT, operator.rshift),
    ast.BitAnd: ("&", CHOICE, operator.and_),
    ast.BitOr: ("|", CHOICE, operator.or_),
    ast.Eq: ("==", EQUALITY, operator.eq),
    ast.NotEq: ("!=", EQUALITY, operator.ne),
    ast.Lt: ("<", ORDER, operator.lt),
    ast.LtE: ("<=", ORDER, operator.le),
    ast.Gt: (">", ORDER, operator.gt),
    ast.GtE: (">=", ORDER, operator.ge),
    ast.And: ("&&", AND, lambda a, b: bool(a and b)),
    ast.Or: ("||", OR, lambda a, b: bool(a or b)),
}


def unseen() -> Number:
    return Number(["unseen()"])


def constant(value: float) -> Number:
    if not abs(value) < 2**63:
        return unseen()
    code = repr(int(value) if isinstance(value, bool) else value)
    return Number([code], value, isinstance(value, float), UNARY if value < 0 else ATOM)


def as_number(value: Value | None) -> Number | None:
    if isinstance(value, Unknown):
        return Number([value.symbol])
    return value if isinstance(value, Number) else None


def named(number: Number, name: str, at: int) -> Number:
    """A real stays inline, so that `ceil` is seen to round a quotient."""
    if number.is_real and len(number.code) < 32 or number.negated:
        return number
    return Number([Symbol(name, at, number)], number.value, number.is_real)


def cast(type_name: str, number: Number) -> Number:
    is_real = type_name in ("float", "double")
    value = number.value
    if value is not None:
        value = float(value) if is_real else int(value)
    # The analysis takes a narrowing cast to say that the size may be huge.
    if helper := {"int": "int32(", "unsigned": "uint32("}.get(type_name):
        return Number([helper, *number.code, ")"], value)
    return Number([f"({type_name})", *number.within(UNARY)], value, is_real, UNARY)


def whole(number: Number) -> Number:
    return cast("long", number) if number.is_real else number


def rounded(how: str, number: Number) -> Number:
    """`how` is "ceil" or "floor"."""
    if not number.is_real:
        return number
    value = None if number.value is None else getattr(math, how)(number.value)
    return cast("long", Number([f"::{how}(", *number.code, ")"], value, True))


def negative(number: Number) -> Number:
    if number.negated:
        return number.negated
    value = None if number.value is None else -number.value
    result = Number(["-", *number.within(ATOM)], value, number.is_real, UNARY)
    result.negated = number
    return result


def opposite(number: Number) -> Number:
    value = None if number.value is None else not number.value
    return Number(["!", *number.within(UNARY)], value, binding=UNARY)


def ceiling_quotient(left: Number, right: Number) -> Number:
    top = binary(ast.Sub, binary(ast.Add, left, right), constant(1))
    return binary(ast.FloorDiv, top, right)


def binary(kind: type[ast.AST], left: Number, right: Number) -> Number:
    if kind not in OPERATORS:
        return unseen()
    sign, binding, apply = OPERATORS[kind]
    is_real = binding >= SUM and (left.is_real or right.is_real or kind is ast.Div)
    value = None
    if left.value is not None and right.value is not None:
        if kind in (ast.Pow, ast.LShift) and abs(right.value) > 64:
            return unseen()
        try:
            value = apply(left.value, right.value)
        except (ArithmeticError, TypeError, ValueError):
            return unseen()
        if isinstance(value, complex):
            return unseen()
        # C++ would wrap these, or round them the other way.
        if not sign or abs(value) >= 2**31 or min(left.value, right.value) < 0:
            return constant(value)
    if kind is ast.FloorDiv and is_real:
        return rounded("floor", binary(ast.Div, left, right))
    if kind is ast.FloorDiv and bool(left.negated) != bool(right.negated):
        return negative(ceiling_quotient(left.negated or left, right.negated or right))
    takes_reals = sign in ("+", "-", "*", "/") or OR <= binding <= ORDER
    if (
        not sign
        or ((left.is_real or right.is_real) and not takes_reals)
        or (kind is ast.Mod and (left.negated or right.negated))
    ):
        return unseen() if value is None else constant(value)
    if kind is ast.Div and not (left.is_real or right.is_real):
        left = cast("double", left)
    tightest = UNARY if binding == CHOICE else binding
    code = [*left.within(tightest), f" {sign} ", *right.within(tightest + 1)]
    return Number(code, value, is_real, binding)


def choice(condition: Number, first: Number, second: Number) -> Number:
    if condition.value is not None:
        return first if condition.value else second
    code = [*condition.within(OR), " ? ", *first.within(OR), " : ", *second.within(OR)]
    return Number(code, None, first.is_real or second.is_real, CHOICE)


def product(factors: list[Number]) -> Number:
    if not factors:
        return constant(1)
    return reduce(lambda left, right: binary(ast.Mult, left, right), factors)


def make_unseen(number: Number) -> None:
    """The kernel's text depends on it, so no witness may choose it freely."""
    for symbol in number.symbols(set()):
        (symbol.owner or symbol).is_free = False
