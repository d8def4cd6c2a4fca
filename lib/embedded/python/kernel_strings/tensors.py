"""PyTorch's operations, as functions, methods or operators of tensors."""

from __future__ import annotations

import ast
import re

from . import arrays, shapes
from .arithmetic import binary, constant, product
from .shapes import Sizes, Unsettled, Window, axis_of, integer, integers
from .values import Array, Call, Items, Nothing, Number, Shape, Unknown, Value

SAME_SHAPE = set(
    "abs batch_norm bfloat16 bool clamp clamp_max clamp_min clip cos cumprod cumsum "
    "double dropout dropout2d elu erf exp fill flip float gelu group_norm half "
    "hardsigmoid hardswish hardtanh instance_norm int layer_norm leaky_relu log "
    "log_softmax long masked_fill mish neg normal normalize Parameter relu relu6 "
    "requires_grad roll rsqrt selu sigmoid silu sin softmax softplus sqrt square tanh "
    "to tril triu type type_as uniform zero".split()
)
PAIRWISE = {"add", "sub", "mul", "div", "pow", "maximum", "minimum"}
REDUCTIONS = {"sum", "mean", "prod", "logsumexp", "amax", "amin", "argmax", "argmin"}
CONVOLUTION = ["weight", "bias", "stride", "padding", "dilation", "groups"]
TRANSPOSED = [*CONVOLUTION[:4], "output_padding", "groups", "dilation"]
POOLS = {
    "max": ["kernel_size", "stride", "padding", "dilation", "ceil_mode"],
    "avg": ["kernel_size", "stride", "padding", "ceil_mode"],
}


def sizes_of(value: Value | None, rank: int | None = None) -> Sizes:
    """`rank` is what the operation takes, if the tensor's own is not known."""
    array = arrays.as_array(value)
    if array and array.shape.rank is not None:
        rank = array.shape.rank
    if not array or rank is None:
        raise Unsettled
    return [arrays.extent(array.shape, axis) for axis in range(rank)]


def tensor(sizes: Sizes, at: int) -> Array:
    folded = [each if each.value is None else constant(each.value) for each in sizes]
    return Array(Shape("tensor", at, False, folded), at, None)


def settings_of(names: list[str], call: Call) -> dict[str, Value]:
    given = {**dict(zip(names, call.positional)), **call.named}
    return {
        key: value for key, value in given.items() if not isinstance(value, Nothing)
    }


def convolved(sizes: Sizes, settings: dict[str, Value], is_transposed: bool) -> Sizes:
    weight = sizes_of(settings.get("weight"))
    if len(weight) < 3:
        raise Unsettled
    window = Window([integer(each) for each in weight[2:]], settings)
    batch, _, *rest = window.over(sizes, is_transposed)
    groups = constant(integer(settings.get("groups"), 1))
    channels = binary(ast.Mult, weight[1], groups) if is_transposed else weight[0]
    return [batch, channels, *rest]


def sliding(name: str, subject: Value, call: Call) -> Sizes | None:
    """`name` is spelled as in `torch.nn.functional`."""
    found = re.fullmatch(r"(conv|conv_transpose|(adaptive_)?(max|avg)_pool)(\d)d", name)
    if not found:
        return None
    count = int(found[4])
    sizes = sizes_of(subject, count + 2)
    if found[2]:
        wanted = integers(call.get(0, "output_size"), count)
        return sizes[:-count] + [constant(each) for each in wanted]
    if found[3]:
        settings = settings_of(POOLS[found[3]], call)
        size = settings.get("kernel_size", Nothing())
        return Window(integers(size, count), {"stride": size, **settings}).over(sizes)
    is_transposed = found[1] != "conv"
    settings = settings_of(TRANSPOSED if is_transposed else CONVOLUTION, call)
    return convolved(sizes, settings, is_transposed)


def rearranged(name: str, sizes: Sizes, call: Call) -> Sizes | None:
    first, rank = call.get(0, "dim", "start_dim"), len(sizes)
    if name in ("t", "T"):
        return sizes[::-1]
    if name == "transpose" and len(call.positional) == 2:
        one, other = axis_of(first, rank), axis_of(call.get(1), rank)
        sizes[one], sizes[other] = sizes[other], sizes[one]
        return sizes
    if name == "permute":
        order = shapes.listed_sizes(call.positional)
        return [sizes[axis_of(each, rank)] for each in order]
    if name == "unsqueeze":
        sizes.insert(axis_of(first, rank + 1), constant(1))
        return sizes
    if name == "squeeze":
        axes = [axis_of(first, rank)] if first else range(rank)
        return [
            n for axis, n in enumerate(sizes) if axis not in axes or integer(n) != 1
        ]
    if name == "flatten":
        start, end = axis_of(first, rank, 0), axis_of(call.get(1, "end_dim"), rank, -1)
        return [*sizes[:start], product(sizes[start : end + 1]), *sizes[end + 1 :]]
    if name == "expand":
        wanted = shapes.listed_sizes(call.positional)
        ones = [constant(1) if each.value == -1 else each for each in wanted]
        return shapes.broadcast(sizes, ones)
    return None


def pieces(name: str, sizes: Sizes, call: Call) -> Value | None:
    axis, number = axis_of(call.get(1, "dim"), len(sizes), 0), integer(call.get(0))
    total = integer(sizes[axis])
    step = number if name == "split" or number < 1 else -(-total // number)
    if not 0 < total <= 8 * step:
        return None
    lengths = [constant(min(step, total - at)) for at in range(0, total, step)]
    return Items(
        [tensor([*sizes[:axis], n, *sizes[axis + 1 :]], call.at) for n in lengths]
    )


def indexed(array: Array, picks: list[Value | slice], at: int) -> Value | None:
    """`array[picks]`, where the parts of a slice are values."""

    def bound(value: Value | None) -> int | None:
        return None if value is None else integer(value)

    try:
        rest, result = sizes_of(array), []
        for pick in picks:
            if isinstance(pick, Nothing):
                result.append(constant(1))
            elif not rest or not isinstance(pick, (slice, Number)):
                return None
            elif isinstance(pick, slice):
                kept = slice(bound(pick.start), bound(pick.stop), bound(pick.step) or 1)
                result.append(constant(len(range(integer(rest.pop(0)))[kept])))
            else:
                rest.pop(0)
    except Unsettled:
        return None
    part = tensor(result + rest, at)
    part.shape.has_gaps = True
    return part if result + rest else None


def concatenated(parts: Value, call: Call) -> Sizes | None:
    if not isinstance(parts, Items) or parts.is_spoiled or not parts.values:
        return None
    result, *others = map(sizes_of, parts.values)
    axis = axis_of(call.get(0, "dim"), len(result), 0)
    for sizes in others:
        if len(sizes) != len(result):
            return None
        result[axis] = binary(ast.Add, result[axis], sizes[axis])
    return result


def new_sizes(name: str, subject: Value, call: Call) -> Sizes | None:
    first = call.get(0, "dim", "weight")
    if name in ("view", "reshape") and (array := arrays.as_array(subject)):
        wanted = shapes.listed_sizes(call.positional)
        is_tuple = len(wanted) == 1 and isinstance(first, Unknown)
        return None if is_tuple else shapes.reshaped(arrays.count(array.shape), wanted)
    if name == "addmm":
        return shapes.matrix_product(sizes_of(first), sizes_of(call.get(1)))
    if name == "cat":
        return concatenated(subject, call)
    if result := sliding(name, subject, call):
        return result
    sizes = sizes_of(subject)
    if name in ("matmul", "mm", "bmm"):
        return shapes.matrix_product(sizes, sizes_of(first))
    if name == "linear":
        return sizes[:-1] + sizes_of(first)[:1]
    if name == "embedding":
        return sizes + sizes_of(first)[1:]
    if name in PAIRWISE:
        return shapes.broadcast(sizes, sizes_of(first))
    if name in ("var", "std", "norm") and "dim" in call.named:
        keeps = bool(integer(call.named.get("keepdim"), 0))
        return shapes.reduced(sizes, call.named["dim"], keeps)
    if name in REDUCTIONS:
        keeps = bool(integer(call.get(1, "keepdim"), 0))
        return shapes.reduced(sizes, first, keeps)
    return rearranged(name, sizes, call)


def operate(name: str, subject: Value, call: Call) -> Value | None:
    """`call` has the arguments after `subject`."""
    # In place, an operation cannot change the shape, other than those that do
    # nothing else.
    is_in_place, plain = name.endswith("_"), name.rstrip("_")
    is_scaled = plain in PAIRWISE and isinstance(call.get(0), Number)
    array = arrays.as_array(subject)
    if plain in SAME_SHAPE or is_scaled or (is_in_place and plain in PAIRWISE):
        return array and Array(array.shape, call.at, None)
    try:
        if not call.is_exact:
            return None
        if name in ("split", "chunk"):
            return pieces(name, sizes_of(subject), call)
        if name in ("max", "min") and isinstance(call.get(0, "dim"), Number):
            found = operate("amax", subject, call)
            return found and Items([found, found])
        sizes = new_sizes(name, subject, call)
    except Unsettled:
        return None
    if sizes is None:
        return None
    result = tensor(sizes, call.at)
    result.shape.has_gaps = name == "expand" or bool(array and array.shape.has_gaps)
    if array and name == "reshape":
        result.item_size = array.item_size
    return result


def call_function(path: str, call: Call) -> Value | None:
    if not path.startswith("torch.") or not call.positional:
        return None
    rest = call.having(call.positional[1:], call.named)
    return operate(path.rpartition(".")[2], call.positional[0], rest)


def combine(kind: type[ast.AST], left: Value, right: Value, call: Call) -> Value | None:
    """An operator, of which one side at least is an array."""
    if isinstance(left, Number):
        left, right = right, left
    name = "matmul" if kind is ast.MatMult else "add"
    return operate(name, left, call.having([right], {}))
