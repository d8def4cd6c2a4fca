"""The built-in and imported functions that shape a string or a size."""

from __future__ import annotations

import ast
from functools import reduce

from . import arithmetic, arrays, formatting
from .arithmetic import as_number, binary, cast, choice, constant, rounded, whole
from .text import Text
from .values import Array, Call, Items, Number, Shape, Template, Value

MAX_UNROLLED = 8
REPEATS = {"_single": 1, "_pair": 2, "_triple": 3}
C_TYPES = {
    **dict.fromkeys(["int32", "intc", "c_int", "c_int32"], "int"),
    **dict.fromkeys(["uint32", "uintc", "c_uint", "c_uint32"], "unsigned"),
    **dict.fromkeys(["int64", "intp", "int_", "c_int64", "c_longlong"], "long"),
    **dict.fromkeys(["uint64", "uintp", "c_size_t"], "unsigned long"),
    **dict.fromkeys(["float", "float32", "float64", "c_float"], "double"),
    "int16": "short",
    "uint16": "unsigned short",
    "int8": "signed char",
    "uint8": "unsigned char",
}


def elements(value: Value | None) -> list[Value] | None:
    """What a loop over `value` gets, if that is known."""
    if isinstance(value, Shape):
        known = arrays.extents(value)
        return None if known is None else list(known)
    if isinstance(value, Items) and not value.is_spoiled and value.keys is None:
        return value.values
    return None


def call_on_numbers(name: str, numbers: list[Number]) -> Value | None:
    first = numbers[0]
    if name in ("min", "max"):
        order = ast.Lt if name == "min" else ast.Gt
        if len(numbers) <= 4:
            return reduce(lambda a, b: choice(binary(order, b, a), b, a), numbers)
    if name == "prod":
        return arithmetic.product(numbers)
    if name == "range" and all(isinstance(each.value, int) for each in numbers):
        bounds = [int(each.value or 0) for each in numbers[:3]]
        steps = range(*bounds)[: MAX_UNROLLED + 1] if bounds[2:] != [0] else None
        if steps is not None and len(steps) <= MAX_UNROLLED:
            return Items([constant(each) for each in steps])
    if len(numbers) == 2 and name == "divmod":
        return Items([binary(kind, *numbers) for kind in (ast.FloorDiv, ast.Mod)])
    if len(numbers) == 2 and name == "cdiv":
        return arithmetic.ceiling_quotient(*numbers)
    if len(numbers) == 1 and name in ("ceil", "floor"):
        return rounded(name, first)
    if len(numbers) == 1 and name == "round" and first.value is not None:
        return constant(round(first.value))
    if len(numbers) == 1 and name == "int":
        return whole(first)
    if len(numbers) == 1 and name in C_TYPES:
        return cast(C_TYPES[name], first)
    return None


def call_function(path: str, call: Call) -> Value | None:
    library, name = path.partition(".")[0], path.rpartition(".")[2]
    first = call.get(0)
    if name == "Template" and isinstance(first, Text):
        return Template(first)
    if name in ("dedent", "cleandoc") and isinstance(first, Text):
        # Indentation means nothing to C++.
        return first
    if path == "str" and first:
        return formatting.spelled(first, call.name, call.at)
    if path == "dict" and not first and call.is_exact:
        return Items(list(call.named.values()), list(call.named))
    listed = elements(first)
    if path in ("tuple", "list") and first:
        return (
            first
            if isinstance(first, Shape)
            else listed and Items(list(listed)) or None
        )
    if path == "enumerate" and listed and len(call.positional) == 1 and not call.named:
        return Items([Items([constant(n), each]) for n, each in enumerate(listed)])
    if path == "zip" and call.is_exact:
        columns = [each for each in map(elements, call.positional) if each]
        if len(columns) == len(call.positional):
            return Items([Items(list(row)) for row in zip(*columns)])
    if library == "torch" and name in REPEATS and isinstance(first, (Number, Items)):
        return first if isinstance(first, Items) else Items([first] * REPEATS[name])
    if path == "len":
        if listed is not None:
            return constant(len(listed))
        array = arrays.as_array(first)
        return arrays.extent(array.shape, 0) if array else None
    if name == "prod" and isinstance(first, Shape):
        return arrays.count(first)
    if isinstance(first, Array) and name in ("int", "intp", "uintp", "uint64"):
        # Its address.
        return first
    if library in (name, "math", "ctypes", "triton", *arrays.LIBRARIES):
        takes_list = name in ("min", "max", "prod") and len(call.positional) == 1
        values = (listed or []) if takes_list else call.positional
        numbers = [number for number in map(as_number, values) if number]
        if values and len(numbers) == len(values) and not call.named and call.is_exact:
            if result := call_on_numbers(name, numbers):
                return result
    return arrays.call_function(path, call)
