"""The sizes of NumPy's, CuPy's, PyCUDA's and PyTorch's arrays."""

from __future__ import annotations

import ast
import re

from .arithmetic import as_number, binary, constant, product, unseen, whole
from .text import Text
from .values import Array, Call, Imported, Items, Method, Number, Shape, Unknown, Value

LIBRARIES = ("numpy", "cupy", "pycuda", "torch")
FILLED = {"empty", "zeros", "ones", "full"}
SAME_MEMORY = {"contiguous", "cuda", "detach", "data_ptr"}
COPIES = {"copy", "clone", "get", "cpu", "numpy"}
CONVERSIONS = {"array", "asarray", "ascontiguousarray", "to_gpu", "from_numpy"}
WRAPPERS = {"In", "Out", "InOut", "to_device", "mem_alloc_like"}


def as_array(value: Value | None) -> Array | None:
    if isinstance(value, Unknown):
        return value.array
    return value if isinstance(value, Array) else None


def extent(shape: Shape, axis: int) -> Number:
    if axis < 0 and shape.rank:
        axis += shape.rank
    if not 0 <= axis < (8 if shape.rank is None else min(shape.rank, 8)):
        return unseen()
    return shape.extents[axis] if shape.extents else shape.member(f"shape[{axis}]")


def extents(shape: Shape) -> list[Number] | None:
    if shape.rank is None:
        return None
    return [extent(shape, axis) for axis in range(shape.rank)]


def count(shape: Shape) -> Number:
    known = extents(shape)
    return shape.member("size") if known is None else product(known)


def byte_count(array: Array) -> Number | None:
    if array.length or not array.item_size:
        return array.length
    return binary(ast.Mult, count(array.shape), constant(array.item_size))


def item_size(dtype: Value | None) -> int | None:
    if isinstance(dtype, Method) and (model := as_array(dtype.owner)):
        return model.item_size
    name = dtype.value if isinstance(dtype, Text) else ""
    if isinstance(dtype, Imported):
        name = dtype.name.rpartition(".")[2]
    if sized := re.fullmatch(r"(?:u?int|b?float|complex)(\d+)", name):
        return int(sized[1]) // 8
    return {"double": 8, "half": 2, "bool": 1, "bool_": 1}.get(name)


def shape_from(values: list[Value], call: Call) -> Shape:
    """From one sequence of extents, or from several extents."""
    if len(values) == 1 and isinstance(values[0], Shape):
        return values[0]
    is_given = bool(values)
    is_listed = len(values) != 1 or not isinstance(values[0], Unknown)
    if len(values) == 1 and isinstance(values[0], Items):
        is_listed, values = not values[0].is_spoiled, values[0].values
    numbers = [whole(number) for number in map(as_number, values) if number]
    if len(numbers) < len(values) or any(each.negated for each in numbers):
        return Shape(call.name, call.at, False)
    shape = Shape(call.name, call.at, False, numbers)
    # A lone unknown may be a tuple too, so only the count is known.
    shape.rank = shape.rank if is_listed else 1
    is_known = call.is_exact and is_given and (is_listed or values)
    return shape if is_known else Shape(call.name, call.at, False)


def attribute(array: Array, name: str) -> Value | None:
    if name == "shape":
        return array.shape
    if name == "nbytes":
        return byte_count(array) or unseen()
    if name == "itemsize" and array.item_size:
        return constant(array.item_size)
    if name == "ndim" and array.shape.rank is not None:
        return constant(array.shape.rank)
    if name in ("gpudata", "data", "ptr"):
        return array
    return count(array.shape) if name == "size" else None


def call_method(array: Array, name: str, call: Call) -> Value | None:
    first = call.get(0)
    if name in ("numel", "nelement"):
        return count(array.shape)
    if name == "size" and not first:
        return array.shape
    if name == "size" and isinstance(first, Number) and first.value is not None:
        return extent(array.shape, int(first.value))
    if name == "contiguous" and array.shape.has_gaps:
        return Array(
            Shape(call.name, call.at, False, array.shape.extents), call.at, None
        )
    if name in SAME_MEMORY:
        return array
    if name in COPIES and not first:
        return Array(array.shape, call.at, array.item_size)
    if name == "astype":
        return Array(array.shape, call.at, item_size(call.get(0, "dtype")))
    if name in ("ravel", "flatten") and not first and not call.named:
        return Array(shape_from([count(array.shape)], call), array.at, array.item_size)
    if name == "dim":
        return attribute(array, "ndim")
    if name == "is_contiguous":
        return unseen()
    if name in ("new_empty", "new_zeros", "new_ones"):
        dtype = call.named.get("dtype")
        size = item_size(dtype) if dtype else array.item_size
        return Array(shape_from(call.positional, call), call.at, size)
    return None


def call_function(path: str, call: Call) -> Value | None:
    library, name = path.partition(".")[0], path.rpartition(".")[2]
    first = call.get(0, "shape", "size")
    if library not in LIBRARIES or not first:
        return None
    is_torch = library == "torch"
    dtype = call.get(-1 if is_torch else 1 + name.startswith("full"), "dtype")
    if name in FILLED or (name in ("rand", "randn", "random") and library != "pycuda"):
        is_spread = name != "full" and (is_torch or name in ("rand", "randn"))
        if is_spread:
            dtype = call.named.get("dtype")
        usual = None if name == "full" else 4 if is_torch else 8
        shape = shape_from((is_spread and call.positional) or [first], call)
        return Array(shape, call.at, item_size(dtype) if dtype else usual)
    if path == "torch.randint":
        sizes = call.named.get("size") or call.positional[-1]
        return Array(
            shape_from([sizes], call), call.at, item_size(dtype) if dtype else 8
        )
    if path == "torch.tensor" and isinstance(first, Number):
        return Array(Shape(call.name, call.at, False, []), call.at, item_size(dtype))
    # Given a list in place of numbers, this takes the elements from it.
    if path in ("torch.Tensor", "torch.FloatTensor") and isinstance(first, Number):
        return Array(shape_from(call.positional, call), call.at, 4)
    if name == "arange" and len(call.positional) == 1 and set(call.named) <= {"dtype"}:
        return Array(shape_from([first], call), call.at, item_size(dtype))
    if name in ("mem_alloc", "alloc") and (length := as_number(first)):
        return Array(Shape(call.name, call.at, False), call.at, None, whole(length))
    model = as_array(first)
    if model and "shape" not in call.named and "ndmin" not in call.named:
        if name in WRAPPERS or (name in CONVERSIONS and not dtype):
            return Array(model.shape, call.at, model.item_size, model.length)
        if name in CONVERSIONS or name[: -len("_like")] in (*FILLED, "rand", "randn"):
            size = item_size(dtype) if dtype else model.item_size
            return Array(model.shape, call.at, size)
    return None
