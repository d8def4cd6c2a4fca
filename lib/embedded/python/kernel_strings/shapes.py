"""The shapes that PyTorch's operations give, from those that they get.

Each function gives None, or raises Unsettled, where the file does not say.
"""

from __future__ import annotations

import ast
from itertools import zip_longest
from typing import List

from .arithmetic import as_number, binary, constant, product, unseen
from .values import Items, Number, Shape, Value

Sizes = List[Number]


class Unsettled(Exception):
    pass


def integer(value: Value | None, default: int | None = None) -> int:
    if isinstance(value, Number) and isinstance(value.value, int):
        return int(value.value)
    if value is None and default is not None:
        return default
    raise Unsettled


def items_of(value: Value | None) -> list[Value | None]:
    """Those of a tuple, or else the value alone."""
    return [*value.values] if isinstance(value, Items) else [value]


def integers(value: Value | None, count: int, default: int | None = None) -> list[int]:
    """One for each of `count` axes, from one or from a tuple."""
    listed = items_of(value)
    if len(listed) not in (1, count) or isinstance(value, Items) and value.is_spoiled:
        raise Unsettled
    return [integer(each, default) for each in listed] * (count // len(listed))


def axis_of(value: Value | None, rank: int, default: int | None = None) -> int:
    axis = integer(value, default)
    if not -rank <= axis < rank:
        raise Unsettled
    return axis % rank


def listed_sizes(values: list[Value]) -> Sizes:
    """From `(2, 3)` or from `2, 3`."""
    first = values[0] if len(values) == 1 else None
    if isinstance(first, Shape) and first.extents and first.rank is not None:
        return first.extents
    if isinstance(first, Items) and not first.is_spoiled:
        values = first.values
    numbers = [number for number in map(as_number, values) if number]
    if len(numbers) < len(values):
        raise Unsettled
    return numbers


def broadcast(left: Sizes, right: Sizes) -> Sizes:
    result = []
    for ours, theirs in zip_longest(left[::-1], right[::-1], fillvalue=constant(1)):
        if ours.value == 1 or theirs.value == 1:
            result.append(theirs if ours.value == 1 else ours)
        elif None not in (ours.value, theirs.value) and ours.value != theirs.value:
            raise Unsettled
        else:
            result.append(ours if ours.value else theirs if theirs.value else unseen())
    return result[::-1]


def matrix_product(left: Sizes, right: Sizes) -> Sizes:
    if len(left) < 2 or len(right) < 2:
        return left[:-1] + right[:-2] + right[1:][-1:]
    return [*broadcast(left[:-2], right[:-2]), left[-2], right[-1]]


def reshaped(count: Number, wanted: Sizes) -> Sizes:
    others = product([each for each in wanted if each.value != -1])
    rest = binary(ast.FloorDiv, count, others)
    return [rest if each.value == -1 else each for each in wanted]


def reduced(sizes: Sizes, axes: Value | None, keeps: bool) -> Sizes:
    gone = {axis_of(each, len(sizes)) for each in items_of(axes)}
    return [
        constant(1) if axis in gone else size
        for axis, size in enumerate(sizes)
        if keeps or axis not in gone
    ]


class Window:
    """How a convolution or a pool slides, with a number for each axis."""

    def __init__(self, size: list[int], settings: dict[str, Value]) -> None:
        count, self.size = len(size), size
        self.stride = integers(settings.get("stride"), count, 1)
        self.padding = integers(settings.get("padding"), count, 0)
        self.dilation = integers(settings.get("dilation"), count, 1)
        self.extra = integers(settings.get("output_padding"), count, 0)
        if integer(settings.get("ceil_mode"), 0):
            raise Unsettled

    def over(self, sizes: Sizes, is_transposed: bool = False) -> Sizes:
        """`sizes` is a batch, its channels, and the axes that it slides on."""
        if len(sizes) != len(self.size) + 2:
            raise Unsettled
        result = sizes[:2]
        for axis, size in enumerate(sizes[2:]):
            stride = self.stride[axis]
            span = self.dilation[axis] * (self.size[axis] - 1) + 1
            margin = span - 2 * self.padding[axis] - stride
            if is_transposed:
                size = binary(ast.Mult, size, constant(stride))
                size = binary(ast.Add, size, constant(margin + self.extra[axis]))
            else:
                size = binary(ast.Sub, size, constant(margin))
                size = binary(ast.FloorDiv, size, constant(stride))
            result.append(size)
        return result
