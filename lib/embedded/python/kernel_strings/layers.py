"""The layers of `torch.nn`: the shapes of their weights and of their results."""

from __future__ import annotations

import re

from . import shapes, tensors
from .arithmetic import constant
from .shapes import Sizes, Unsettled, integer, integers
from .values import Call, Items, Layer, Nothing, Value

ACTIVATIONS = set(
    "Dropout Dropout2d Dropout3d ELU GELU Hardsigmoid Hardswish Hardtanh Identity "
    "LeakyReLU LogSoftmax Mish ReLU ReLU6 SELU SiLU Sigmoid Softmax Softplus "
    "Tanh".split()
)
# An operation that keeps the shape, as all of these do.
KEEPS_SHAPE = "relu"
CHANNELS = ["in_channels", "out_channels", "kernel_size"]


def weighted(
    operation: str, settings: dict[str, Value], weight: Sizes, bias: Sizes, at: int
) -> Layer:
    has_bias = integer(settings.get("bias"), 1)
    weights: dict[str, Value] = {
        "weight": tensors.tensor(weight, at),
        "bias": tensors.tensor(bias, at) if has_bias else Nothing(),
    }
    return Layer(operation, {**settings, **weights})


def convolution(count: int, is_transposed: bool, call: Call) -> Layer:
    names = (tensors.TRANSPOSED if is_transposed else tensors.CONVOLUTION)[2:]
    names.insert(4, "bias")
    settings = tensors.settings_of(CHANNELS + names, call)
    inputs, outputs = (integer(settings.get(name)) for name in CHANNELS[:2])
    groups = max(integer(settings.get("groups"), 1), 1)
    # The layer keeps each of these as a tuple.
    for name, default in (
        ("kernel_size", None),
        ("stride", 1),
        ("dilation", 1),
        ("padding", 0),
        ("output_padding", 0),
    ):
        numbers = integers(settings.get(name), count, default)
        settings[name] = Items([constant(each) for each in numbers])
    settings["groups"] = constant(groups)
    first, second = (inputs, outputs) if is_transposed else (outputs, inputs)
    weight = [first, second // groups, *integers(settings["kernel_size"], count)]
    name = f"conv{'_transpose' * is_transposed}{count}d"
    return weighted(
        name, settings, [*map(constant, weight)], [constant(outputs)], call.at
    )


def normalisation(name: str, call: Call) -> Layer:
    names = {
        "GroupNorm": ["num_groups", "num_channels"],
        "LayerNorm": ["normalized_shape"],
    }.get(name, ["num_features"])
    settings = tensors.settings_of([*names, "eps"], call)
    settings.setdefault("eps", constant(1e-5))
    sizes = shapes.listed_sizes([settings.get(names[-1], Nothing())])
    is_affine = settings.get("affine", settings.get("elementwise_affine"))
    weights = ["weight", "bias"] * integer(is_affine, not name.startswith("Instance"))
    averages = ["running_mean", "running_var"] * name.startswith("Batch")
    for each in weights + averages:
        settings[each] = tensors.tensor(sizes, call.at)
    if name == "LayerNorm":
        settings["normalized_shape"] = Items(list(sizes))
    return Layer(KEEPS_SHAPE, settings)


def layer(name: str, call: Call) -> Value | None:
    if name in ACTIVATIONS:
        return Layer(KEEPS_SHAPE, {})
    if name == "Sequential":
        return Layer("", {}, call.positional)
    if name == "Flatten":
        settings = tensors.settings_of(["start_dim", "end_dim"], call)
        return Layer("flatten", {"start_dim": constant(1), **settings})
    if name == "Linear":
        settings = tensors.settings_of(["in_features", "out_features", "bias"], call)
        sides = [
            settings.get(key, Nothing()) for key in ("out_features", "in_features")
        ]
        weight = shapes.listed_sizes(sides)
        return weighted("linear", settings, weight, weight[:1], call.at)
    if name == "Embedding" and len(call.positional) >= 2:
        weight = shapes.listed_sizes(call.positional[:2])
        return Layer("embedding", {"weight": tensors.tensor(weight, call.at)})
    if found := re.fullmatch(r"Conv(Transpose)?([123])d", name):
        return convolution(int(found[2]), bool(found[1]), call)
    if re.fullmatch(r"(?:Batch|Instance)Norm\dd|(?:Group|Layer)Norm", name):
        return normalisation(name, call)
    if found := re.fullmatch(r"(Adaptive)?(Max|Avg)Pool(\dd)", name):
        kind = found[2].lower()
        names = ["output_size"] if found[1] else tensors.POOLS[kind]
        operation = f"{'adaptive_' * bool(found[1])}{kind}_pool{found[3]}"
        return Layer(operation, tensors.settings_of(names, call))
    return None


def call_function(path: str, call: Call) -> Value | None:
    if not path.startswith("torch.nn.") or not call.is_exact:
        return None
    try:
        return layer(path.rpartition(".")[2], call)
    except Unsettled:
        return None
