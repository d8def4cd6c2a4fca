"""What built-in functions ask of objects, and what `torch.nn.Module` adds."""

from __future__ import annotations

from .arithmetic import constant, unseen
from .library import elements
from .text import Text
from .values import (
    Array,
    Call,
    Imported,
    Items,
    Nothing,
    Number,
    Object,
    Unknown,
    Value,
)

RETURN_SELF = {"cuda", "to", "eval", "train", "float", "half"}
SETTERS = {"register_buffer", "register_parameter", "add_module"}


def type_names(value: Value) -> set[str] | None:
    """The names that its type goes by, if they are known."""
    if isinstance(value, Number):
        return {"float" if value.is_real else "int"}
    if isinstance(value, Items) and value.keys is None:
        return {"tuple", "list"}
    names: dict[type, set[str]] = {Text: {"str"}, Nothing: set(), Array: {"Tensor"}}
    return names.get(type(value))


def is_instance(value: Value, kinds: Value) -> Value | None:
    listed = elements(kinds) or [kinds]
    asked = {
        each.name.rpartition(".")[2] for each in listed if isinstance(each, Imported)
    }
    own, plain = type_names(value), {"int", "float", "tuple", "list", "str", "Tensor"}
    if own is None or not asked <= plain or len(asked) < len(listed):
        return None
    # Tuples are not told from lists, nor tensors from other arrays.
    return None if asked == {"list"} <= own else constant(bool(asked & own))


def call_function(path: str, call: Call) -> Value | None:
    first, second = call.get(0), call.get(1)
    if path == "isinstance" and first and second:
        return is_instance(first, second)
    if path == "hasattr" and isinstance(first, Object) and isinstance(second, Text):
        # One that is not found may be set by code that is not followed.
        found = first.find(second.value)
        is_set = isinstance(found, (Array, Number, Object))
        return constant(True) if is_set else unseen()
    if path == "torch.nn.ModuleDict" and isinstance(first, Items):
        made = Object([], Object([]))
        made.attributes = first.named()
        return made
    return None


def call_method(owner: Object, name: str, call: Call) -> Value | None:
    first, second = call.get(0), call.get(1)
    if name in SETTERS and isinstance(first, Text) and second:
        is_new = first.value not in owner.whole.attributes
        owner.whole.attributes[first.value] = (
            second if is_new else Unknown(first.value, call.at)
        )
        return Nothing()
    return owner if name in RETURN_SELF else None
