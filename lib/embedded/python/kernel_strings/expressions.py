"""Works out what expressions stand for, as far as the file settles it."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod

from . import (
    arithmetic,
    arrays,
    compilers,
    extensions,
    formatting,
    layers,
    library,
    objects,
    tensors,
)
from .arithmetic import as_number, binary, constant, unseen
from .literals import Decoder
from .syntax import begin, end
from .text import Text, either, hole, joined
from .values import (
    Array,
    Call,
    Function,
    Imported,
    Items,
    Kernel,
    Layer,
    Method,
    Nothing,
    Number,
    Object,
    Program,
    Scope,
    Shape,
    Template,
    Unknown,
    Value,
    escape,
)

MAX_STEPS = 300_000
MAX_ITEMS = 256
MAX_CODE = 200


class TooLong(Exception):
    pass


def key_of(value: Value) -> str | None:
    if isinstance(value, Text) and value.is_known:
        return value.value
    return (
        f"#{value.value}"
        if isinstance(value, Number) and value.value is not None
        else None
    )


def truth(value: Value) -> Number:
    if isinstance(value, Nothing):
        return constant(False)
    if isinstance(value, Text) and value.is_known:
        return constant(bool(value.value))
    if isinstance(value, Items) and not value.is_spoiled:
        return constant(bool(value.values))
    return as_number(value) or unseen()


def is_sizeless(value: Value) -> bool:
    """Whether it is a settled test, or one such as that of a device or a type."""
    if isinstance(value, Number) and value.value is not None:
        return isinstance(value.value, bool)
    if isinstance(value, Number):
        return not any(value.symbols(set()))
    return isinstance(value, Method) and isinstance(value.owner, Array)


def merge(condition: Number, first: Value, second: Value, name: str, at: int) -> Value:
    """`first if condition else second`."""
    if first is second:
        return first
    if isinstance(first, Text) and isinstance(second, Text):
        return first if first.value == second.value else either(first, second, name)
    if isinstance(first, Number) or isinstance(second, Number):
        if (ours := as_number(first)) and (theirs := as_number(second)):
            return arithmetic.named(
                arithmetic.choice(condition, ours, theirs), name, at
            )
    left, right = library.elements(first), library.elements(second)
    if left and right and len(left) == len(right):
        return Items([merge(condition, a, b, name, at) for a, b in zip(left, right)])
    # One of two imports is a fallback, and a kernel may be compiled on demand.
    for kept, other in ((first, second), (second, first)):
        if isinstance(kept, Imported) and isinstance(other, (Imported, Nothing)):
            return kept
        if isinstance(kept, (Kernel, Program)) and isinstance(other, Nothing):
            return kept
    escape(Items([first, second]))
    return Unknown(name, at)


class Expressions(ABC):
    def __init__(self, source: str) -> None:
        self.source = source
        self.scope = Scope()
        # What holds on the way here, and the innermost branch or loop.
        self.conditions: list[Number] = []
        self.region = object()
        self.steps = 0
        self.is_python_2 = False
        self.has_all_calls = bool(extensions.NO_OTHER_CALLS.search(source))
        # Until one of these is called, a `torch.nn.Module` is in training.
        sets_mode = ".eval(" in source or ".train(" in source
        self.is_training = self.has_all_calls and not sets_mode
        self.compilers = compilers.Compilers()
        # Each string that mentions a kernel, in the order of their making.
        self.texts: list[Text] = []

    @abstractmethod
    def invoke(self, function: Function, call: Call) -> Value: ...

    @abstractmethod
    def instantiate(self, kind: Object, call: Call) -> Value: ...

    @abstractmethod
    def define(self, node: ast.Lambda) -> Value: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: Value) -> None: ...

    def name_of(self, node: ast.expr) -> str:
        return self.source[begin(node) : min(end(node), begin(node) + 40)]

    def unknown(self, node: ast.expr) -> Unknown:
        return Unknown(self.name_of(node), begin(node))

    def evaluate(self, node: ast.expr) -> Value:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise TooLong
        visit = getattr(self, "on_" + type(node).__name__, self.skim)
        value: Value = visit(node) or self.unknown(node)
        if isinstance(value, Text):
            if len(value.value) > formatting.MAX_LENGTH:
                return self.unknown(node)
            self.steps += len(value.pieces)
            if "__global__" in value.value:
                self.texts.append(value)
        if isinstance(value, Number) and len(value.code) > MAX_CODE:
            return arithmetic.named(value, "size", begin(node))
        return value

    def skim(self, node: ast.AST) -> None:
        """For what is not followed, but may hold a kernel or a launch."""
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                escape(self.evaluate(child))
            else:
                self.skim(child)

    def items(self, values: list[Value], keys: list[str] | None = None) -> Items:
        made = Items(values, keys)
        made.region = self.region
        return made

    def on_Constant(self, node: ast.Constant) -> Value | None:
        if isinstance(node.value, (str, bytes)):
            return self.on_JoinedStr(node)
        if isinstance(node.value, (int, float)):
            return constant(node.value)
        return Nothing() if node.value is None else None

    def on_JoinedStr(self, node: ast.expr) -> Value:
        def fill(field: ast.expr, conversion: str, style: Text) -> Text:
            value, name = self.evaluate(field), self.name_of(field)
            if conversion in ("r", "a") and isinstance(value, Text):
                return hole(name, begin(field))
            how = formatting.styled(style.value)
            return formatting.spelled(value, name, begin(field), how)

        return Decoder(self.source, fill).decode(node)

    def on_Name(self, node: ast.Name) -> Value:
        return self.scope.find(node.id) or Imported(node.id)

    def on_NamedExpr(self, node: ast.NamedExpr) -> Value:
        value = self.evaluate(node.value)
        self.assign(node.target, value)
        return value

    def on_Lambda(self, node: ast.Lambda) -> Value:
        return self.define(node)

    def spread(self, nodes: list[ast.expr]) -> Items:
        result = self.items([])
        for node in nodes:
            if not isinstance(node, ast.Starred):
                result.values.append(self.evaluate(node))
                continue
            value = self.evaluate(node.value)
            listed = library.elements(value)
            result.is_spoiled |= listed is None or len(listed) > MAX_ITEMS
            result.values += [value] if result.is_spoiled else listed or []
        return result

    def on_Tuple(self, node: ast.Tuple | ast.List) -> Value:
        return self.spread(node.elts)

    on_List = on_Tuple

    def on_Dict(self, node: ast.Dict) -> Value:
        result = self.items([], [])
        for key_node, value_node in zip(node.keys, node.values):
            key = key_of(self.evaluate(key_node)) if key_node else None
            result.values.append(self.evaluate(value_node))
            result.keys = [*(result.keys or []), key or ""]
            result.is_spoiled |= key is None
        return result

    def on_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Value | None:
        outer, first = self.scope, node.generators[0]
        listed = library.elements(self.evaluate(first.iter))
        self.scope = Scope(outer)
        try:
            if (
                listed
                and len(listed) <= library.MAX_UNROLLED
                and len(node.generators) == 1
            ):
                if not first.ifs:
                    result = self.items([])
                    for each in listed:
                        self.assign(first.target, each)
                        result.values.append(self.evaluate(node.elt))
                    return result
            for loop in node.generators:
                self.assign(loop.target, self.unknown(loop.target))
            self.skim(node)
            return None
        finally:
            self.scope = outer

    on_GeneratorExp = on_ListComp

    def on_UnaryOp(self, node: ast.UnaryOp) -> Value | None:
        value = self.evaluate(node.operand)
        if isinstance(node.op, ast.Not):
            return arithmetic.opposite(truth(value))
        number = as_number(value)
        is_minus = isinstance(node.op, ast.USub)
        return arithmetic.negative(number) if number and is_minus else None

    def on_BinOp(self, node: ast.BinOp) -> Value | None:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        kind = type(node.op)
        if isinstance(left, Text) and kind is ast.Mod:
            return formatting.percent(left, right)
        if kind is ast.Add and (isinstance(left, Text) or isinstance(right, Text)):
            return joined(
                value
                if isinstance(value, Text)
                else hole(self.name_of(part), begin(part))
                for value, part in ((left, node.left), (right, node.right))
            )
        ours, theirs = library.elements(left), library.elements(right)
        if kind is ast.Add and ours is not None and theirs is not None:
            return self.items(ours + theirs) if len(ours) < MAX_ITEMS else None
        if kind is ast.Add and isinstance(left, Items):
            # Flags that are known are still worth having.
            result = self.items([*left.values, right])
            result.is_spoiled = True
            return result
        if kind is ast.Mult and ours and isinstance(right, Number):
            if isinstance(right.value, int) and len(ours) * right.value < MAX_ITEMS:
                return self.items(ours * right.value)
        if isinstance(left, Array) or isinstance(right, Array):
            return tensors.combine(kind, left, right, self.new_call(node))
        if (first := as_number(left)) and (second := as_number(right)):
            if kind is ast.Div and self.is_python_2:
                kind = ast.Div if first.is_real or second.is_real else ast.FloorDiv
            return binary(kind, first, second)
        escape(Items([left, right]))
        return None

    def compare(self, kind: type[ast.AST], left: Value, right: Value) -> Number:
        if isinstance(right, Nothing) and not isinstance(
            left, (Unknown, Imported, Method)
        ):
            return constant(isinstance(left, Nothing) == (kind in (ast.Is, ast.Eq)))
        if isinstance(left, Text) and isinstance(right, Text):
            if left.is_known and right.is_known and kind in (ast.Eq, ast.NotEq):
                return constant((left.value == right.value) == (kind is ast.Eq))
        first, second = as_number(left), as_number(right)
        return binary(kind, first, second) if first and second else unseen()

    def on_Compare(self, node: ast.Compare) -> Value:
        values = [self.evaluate(each) for each in (node.left, *node.comparators)]
        if isinstance(node.left, ast.Name) and node.left.id == "__name__":
            return constant(isinstance(node.ops[0], ast.Eq))
        result, *rest = map(self.compare, map(type, node.ops), values, values[1:])
        for each in rest:
            result = binary(ast.And, result, each)
        return result

    def on_BoolOp(self, node: ast.BoolOp) -> Value:
        result = self.evaluate(node.values[0])
        for operand in node.values[1:]:
            test = truth(result)
            stops = test if isinstance(node.op, ast.Or) else arithmetic.opposite(test)
            if not stops.value:
                other = self.under(arithmetic.opposite(stops), operand)
                if is_sizeless(result) and is_sizeless(other):
                    # It stays such a test, unless the other side decides.
                    decides = truth(other).value is isinstance(node.op, ast.Or)
                    other = other if decides or stops.value is not None else unseen()
                elif stops.value is None:
                    other = merge(stops, result, other, "test", begin(node))
                result = other
        return result

    def under(self, condition: Number, node: ast.expr) -> Value:
        before = self.conditions
        self.conditions = [*before, condition]
        value = self.evaluate(node)
        self.conditions = before
        return value

    def on_IfExp(self, node: ast.IfExp) -> Value:
        test = truth(self.evaluate(node.test))
        if test.value is not None:
            return self.evaluate(node.body if test.value else node.orelse)
        first = self.under(test, node.body)
        second = self.under(arithmetic.opposite(test), node.orelse)
        return merge(test, first, second, self.name_of(node), begin(node))

    def on_Attribute(self, node: ast.Attribute) -> Value | None:
        return self.attribute(self.evaluate(node.value), node)

    def attribute(self, owner: Value, node: ast.Attribute) -> Value | None:
        if isinstance(owner, Imported):
            return Imported(f"{owner.name}.{node.attr}")
        if isinstance(owner, Object):
            found = owner.find(node.attr)
            if not found and node.attr == "training" and self.is_training:
                return constant(True)
            if not isinstance(found, Function):
                return found or owner.attributes.setdefault(
                    node.attr, self.unknown(node)
                )
            marks = [
                each.id
                for each in getattr(found.node, "decorator_list", [])
                if isinstance(each, ast.Name)
            ]
            if node.attr in owner.attributes and owner.of or "staticmethod" in marks:
                return found
            if not owner.of and "classmethod" not in marks:
                return found
            bound = Function(found.node, found.scope, owner.whole)
            is_property = "property" in marks or "cached_property" in marks
            return self.invoke(bound, self.new_call(node)) if is_property else bound
        if (array := arrays.as_array(owner)) and (
            result := arrays.attribute(array, node.attr)
        ):
            return result
        if isinstance(owner, Unknown):
            return owner.attributes.setdefault(node.attr, self.unknown(node))
        if isinstance(owner, Array) and node.attr == "T":
            return tensors.operate("T", owner, self.new_call(node))
        if isinstance(owner, Program) and owner.is_whole:
            return Method(owner, node.attr)
        if isinstance(owner, (Kernel, Program)) and "call" not in node.attr:
            return Method(owner, node.attr) if node.attr == "get_function" else None
        return Method(owner, node.attr)

    def on_Subscript(self, node: ast.Subscript) -> Value | None:
        owner = self.evaluate(node.value)
        # Python 3.8 wraps an index in a node that is no expression.
        where = (
            node.slice
            if isinstance(node.slice, (ast.expr, ast.Slice))
            else next(ast.iter_child_nodes(node.slice))
        )
        if isinstance(owner, Array):
            return self.part_of_array(owner, where, begin(node))
        if isinstance(where, ast.Slice):
            return self.part_of(owner, where)
        index = self.evaluate(where) if isinstance(where, ast.expr) else Nothing()
        position = index.value if isinstance(index, Number) else None
        if isinstance(owner, Shape) and position is not None:
            return arrays.extent(owner, int(position))
        listed = library.elements(owner) or []
        if position is not None and -len(listed) <= position < len(listed):
            return listed[int(position)]
        if isinstance(owner, Items) and (
            found := owner.named().get(key_of(index) or "")
        ):
            return found
        escape(owner)
        return None

    def part_of_array(self, owner: Array, where: ast.AST, at: int) -> Value | None:
        picks: list[Value | slice] = []
        parts: list[ast.AST] = (
            [*where.elts] if isinstance(where, ast.Tuple) else [where]
        )
        for each in parts:
            if isinstance(each, ast.Slice):
                bounds = each.lower, each.upper, each.step
                picks.append(slice(*(n and self.evaluate(n) for n in bounds)))
            elif isinstance(each, ast.expr):
                picks.append(self.evaluate(each))
        return tensors.indexed(owner, picks, at)

    def part_of(self, owner: Value, where: ast.Slice) -> Value | None:
        bounds: list[int | None] = []
        for each in (where.lower, where.upper, where.step):
            bound = self.evaluate(each) if each else None
            if bound and not (
                isinstance(bound, Number) and isinstance(bound.value, int)
            ):
                escape(owner)
                return None
            bounds.append(int(bound.value or 0) if isinstance(bound, Number) else None)
        first, last, step = bounds
        listed = library.elements(owner)
        if listed is None and isinstance(owner, Shape) and last and last > 0:
            if (first or 0) >= 0:
                listed = [arrays.extent(owner, axis) for axis in range(min(last, 8))]
        return None if listed is None else self.items(listed[first : last : step or 1])

    def new_call(self, node: ast.expr) -> Call:
        return Call(self.name_of(node), (begin(node), end(node)), self.conditions)

    def on_Call(self, node: ast.Call) -> Value | None:
        callee: Value
        if isinstance(node.func, ast.Attribute):
            owner = self.evaluate(node.func.value)
            callee = Method(owner, node.func.attr)
            is_inherited = isinstance(owner, Object) and not owner.find(node.func.attr)
            if isinstance(owner, (Imported, Object)) and not is_inherited:
                callee = self.attribute(owner, node.func) or callee
        else:
            callee = self.evaluate(node.func)
        call, listed = self.new_call(node), self.spread(node.args)
        call.positional, call.is_exact = listed.values, not listed.is_spoiled
        for keyword in node.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                call.named[keyword.arg] = value
            elif isinstance(value, Items) and not value.is_spoiled:
                call.named.update(value.named())
            else:
                escape(value)
                call.is_exact = False
        result = self.apply(callee, call)
        if not result:
            escape(Items([*call.positional, *call.named.values()]))
        return result

    def apply(self, callee: Value, call: Call) -> Value | None:
        if isinstance(callee, Function):
            return self.invoke(callee, call)
        if isinstance(callee, Layer):
            return self.apply_layer(callee, call)
        if isinstance(callee, Object) and not callee.of:
            return self.instantiate(callee, call)
        if isinstance(callee, Object) and (body := callee.body()):
            return self.invoke(body, call)
        if isinstance(callee, Kernel):
            compilers.launch(callee, "", call)
            return Nothing()
        if isinstance(callee, Method):
            return self.apply_method(callee.owner, callee.name, call)
        if not isinstance(callee, Imported):
            return None
        if callee.name in ("locals", "vars", "globals") and not call.positional:
            names = self.scope.names
            return Items(list(names.values()), list(names))
        if callee.name in ("torch.nn.ModuleList", "torch.nn.ParameterList"):
            listed = library.elements(call.get(0)) if call.positional else []
            return call.get(0) if listed is None else self.items(list(listed))
        if callee.name == "bool" and (first := call.get(0)):
            return arithmetic.opposite(arithmetic.opposite(truth(first)))
        if callee.name == "super":
            return self.scope.find("super()")
        return (
            self.compilers.call_function(callee.name, call)
            or objects.call_function(callee.name, call)
            or library.call_function(callee.name, call)
            or layers.call_function(callee.name, call)
            or tensors.call_function(callee.name, call)
        )

    def apply_layer(self, layer: Layer, call: Call) -> Value | None:
        value = call.get(0)
        if layer.operation:
            settings = call.having([], layer.attributes)
            return value and tensors.operate(layer.operation, value, settings)
        for step in layer.steps:
            value = value or Unknown(call.name, call.at)
            value = self.apply(step, call.having([value], {}))
        return value

    def apply_method(self, owner: Value, name: str, call: Call) -> Value | None:
        first = call.get(0)
        if isinstance(owner, Text):
            return formatting.call_method(owner, name, call)
        if isinstance(owner, Template):
            named = first.named() if isinstance(first, Items) else {}
            return formatting.template(owner.text, {**named, **call.named})
        if isinstance(owner, Program) and owner.is_whole:
            return extensions.record(owner, name, call)
        if isinstance(owner, Object) and name == "apply" and not owner.of:
            # A `torch.autograd.Function`, whose `forward` gets a context first.
            body = owner.find("forward")
            if isinstance(body, Function) and not owner.find("setup_context"):
                given = [Unknown("ctx", call.at), *call.positional]
                return self.invoke(body, call.having(given, call.named))
        if isinstance(owner, Object):
            return objects.call_method(owner, name, call)
        if isinstance(owner, (Program, Kernel)):
            return compilers.call_method(owner, name, call)
        if isinstance(owner, Items):
            added = {
                "append": first and [first],
                "extend": library.elements(first),
            }.get(name)
            if added and len(owner.values) < MAX_ITEMS:
                owner.values = owner.values + added
                owner.is_spoiled |= owner.region is not self.region
                return Nothing()
            owner.is_spoiled |= name not in ("get", "items", "keys", "values", "index")
            escape(owner)
        if (
            isinstance(owner, Number)
            and name == "astype"
            and isinstance(first, Imported)
        ):
            return library.call_on_numbers(first.name.rpartition(".")[2], [owner])
        if isinstance(owner, (Array, Unknown)) and (array := arrays.as_array(owner)):
            escape(Items([*call.positional, *call.named.values()]))
            return arrays.call_method(array, name, call) or tensors.operate(
                name, array, call
            )
        return None
