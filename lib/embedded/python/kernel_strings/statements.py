"""Follows a module's statements, the calls among them, and then the rest.

There is one state. Both sides of a branch run and are merged, and a loop's body
runs once, with unknown values in the variables that it changes.
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable

from . import arithmetic, arrays, library
from .arithmetic import opposite, unseen
from .expressions import Expressions, TooLong, key_of, merge, truth
from .syntax import begin, end
from .text import Text
from .values import (
    Array,
    Call,
    Function,
    Imported,
    Items,
    Nothing,
    Number,
    Object,
    Scope,
    Shape,
    Unknown,
    Value,
    escape,
)

MAX_DEPTH = 12
SIZES = (Number, Array, Shape, Items, Unknown, Nothing)


def names_set_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {
        each.id
        for node in nodes
        for each in ast.walk(node)
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    }


def attributes_set_in(node: ast.AST) -> list[str]:
    return [
        each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
    ]


class Statements(Expressions):
    def __init__(self, source: str, trees: list[ast.Module]) -> None:
        super().__init__(source)
        self.trees = trees
        self.is_reached = True
        self.returns: list[tuple[list[Number], Value]] = []
        self.stack: list[ast.AST] = []
        # Each function, its class if it has one, and those that have run.
        self.functions: list[Function] = []
        self.classes: dict[ast.AST, Object | None] = {}
        self.entered: set[ast.AST] = set()
        self.inside: Object | None = None
        # The strings with kernels that went straight into a variable.
        self.assigned: list[Text] = []
        # The order of calls is not known, so nor is a size that they change.
        self.stores: Counter[str] = Counter()
        self.shared: set[str] = set()
        # Those of constructors, which run in order.
        self.first_stores: Counter[str] = Counter()
        for tree in trees:
            self.stores.update(attributes_set_in(tree))
            for node in ast.walk(tree):
                if isinstance(node, ast.FunctionDef) and node.name == "__init__":
                    self.first_stores.update(attributes_set_in(node))
                elif isinstance(node, (ast.Global, ast.Nonlocal)):
                    self.shared.update(node.names)

    def run(self) -> bool:
        """Returns whether it got to the end."""
        try:
            for tree in self.trees:
                for statement in tree.body:
                    self.is_reached = True
                    self.run_block([statement])
            # What nothing in the file calls may be called with anything.
            called = {
                getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                for tree in self.trees
                for node in ast.walk(tree)
                if isinstance(node, ast.Call)
            }
            for is_last in (False, True):
                for function in self.functions:
                    if is_last or getattr(function.node, "name", "") not in called:
                        self.run_alone(function, self.classes[function.node])
            if self.has_all_calls:
                self.run_escaped()
        except (TooLong, RecursionError):
            return False
        return True

    def run_escaped(self) -> None:
        """The calls that were followed need not be all that these get."""
        done = set()
        for function in self.scope.escaped:
            if (key := (function.node, function.receiver)) not in done:
                done.add(key)
                self.conditions, self.is_reached = [], True
                call = Call("", (begin(function.node), end(function.node)), [])
                call.is_exact = False
                escape(self.invoke(function, call))

    def run_alone(self, function: Function, kind: Object | None) -> None:
        if function.node in self.entered:
            return
        self.conditions, self.is_reached = [], True
        call = Call("", (begin(function.node), end(function.node)), [])
        if kind:
            instance = kind.last_instance or self.instantiate(kind, call)
            if function.node in self.entered:
                return
            if "staticmethod" not in ast.dump(
                ast.Tuple(getattr(function.node, "decorator_list", []), ast.Load())
            ):
                function = Function(function.node, function.scope, instance)
        escape(self.invoke(function, call))

    def bind(self, function: Function, call: Call) -> Scope:
        formal, scope = function.node.args, Scope(function.scope)
        given = [function.receiver] if function.receiver else []
        given += call.positional if call.is_exact else []
        listed = formal.posonlyargs + formal.args
        defaults: dict[ast.arg, ast.expr | None] = {
            **dict(zip(listed[::-1], formal.defaults[::-1])),
            **dict(zip(formal.kwonlyargs, formal.kw_defaults)),
        }
        named = dict(call.named)
        self.scope = function.scope
        for position, each in enumerate(listed + formal.kwonlyargs):
            value = named.pop(each.arg, None)
            if position < min(len(given), len(listed)):
                value = given[position]
            if not value and call.is_exact and (default := defaults.get(each)):
                value = self.evaluate(default)
                # With no caller in sight, only a number or a word says much.
                if not call.name and isinstance(value, Nothing):
                    value = Unknown(each.arg, call.at)
            scope.names[each.arg] = value or Unknown(each.arg, call.at, not call.name)
        for rest, items in (
            (formal.vararg, Items(given[len(listed) :])),
            (formal.kwarg, Items(list(named.values()), list(named))),
        ):
            if rest:
                items.is_spoiled = not (call.is_exact and call.name)
                scope.names[rest.arg] = items
        if not call.is_exact:
            escape(Items(call.positional))
        kind = self.classes.get(function.node)
        if kind and given and isinstance(given[0], Object):
            base = scope.names["super()"] = Object(kind.bases, kind)
            base.whole = given[0]
        return scope

    def invoke(self, function: Function, call: Call) -> Value:
        node = function.node
        if node in self.stack or len(self.stack) > MAX_DEPTH:
            escape(Items([function, *call.positional, *call.named.values()]))
            return Unknown(call.name, call.at)
        self.entered.add(node)
        outer = self.scope, self.returns, self.inside
        before = self.conditions
        self.stack.append(node)
        self.scope, self.returns, self.inside = self.bind(function, call), [], None
        if isinstance(node, ast.Lambda):
            self.leave(self.evaluate(node.body))
        else:
            self.run_block(node.body)
        if self.is_reached:
            self.leave(Nothing())
        self.stack.pop()
        returns = self.returns or [(before, Unknown(call.name, call.at))]
        self.scope, self.returns, self.inside = outer
        # What the function asserts goes on holding.
        self.conditions = returns[0][0] if len(returns) == 1 else before
        self.is_reached = True
        result = returns[-1][1]
        for conditions, value in returns[-2::-1]:
            own = conditions[len(before) :]
            test = own[0] if len(own) == 1 else unseen()
            result = merge(test, value, result, call.name, call.at)
        return Unknown(call.name, call.at) if isinstance(result, Nothing) else result

    def leave(self, value: Value) -> None:
        self.returns.append((self.conditions, value))
        self.is_reached = False

    def instantiate(self, kind: Object, call: Call) -> Value:
        instance = kind.last_instance = Object([kind], kind)
        instance.region = self.region
        if isinstance(start := kind.find("__init__"), Function):
            self.invoke(Function(start.node, start.scope, instance), call)
        else:
            instance.attributes.update(call.named)
            escape(Items(call.positional))
        return instance

    def define(
        self, node: ast.Lambda | ast.FunctionDef | ast.AsyncFunctionDef
    ) -> Value:
        is_method = self.inside and self.scope.outer
        function = Function(node, (is_method and self.scope.outer) or self.scope)
        self.functions.append(function)
        self.classes[node] = self.inside
        return function

    def assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, (ast.Tuple, ast.List)):
            return self.unpack(target.elts, value)
        if isinstance(target, ast.Subscript):
            return self.store_item(target, value)
        if not isinstance(target, (ast.Name, ast.Attribute)):
            escape(value)
            for name in names_set_in([target]):
                self.scope.names[name] = Unknown(name, begin(target))
            return None
        name = target.id if isinstance(target, ast.Name) else target.attr
        if isinstance(value, Number):
            value = arithmetic.named(value, name, begin(target))
        elif isinstance(value, Array):
            value.name = value.name or name
        elif isinstance(value, Unknown) and not value.name.isidentifier():
            value.name = value.symbol.name = value.array.shape.name = name
        owner = None if isinstance(target, ast.Name) else self.evaluate(target.value)
        if self.may_vary(owner, name) and isinstance(value, SIZES):
            escape(value)
            value = Unknown(name, begin(target))
        if isinstance(target, ast.Name):
            scope = self.scope
            while name in scope.shared and scope.outer:
                scope = scope.outer
                while scope.outer and name not in scope.names:
                    scope = scope.outer
            scope.names[name] = value
            if isinstance(value, Text) and self.texts.count(value) == 1:
                self.assigned.append(value)
        elif isinstance(owner, Object):
            escape(owner.attributes.get(name))
            owner.attributes[name] = value
        else:
            escape(value)
            if name == "shape" and (array := arrays.as_array(owner)):
                array.shape = Shape(name, begin(target), False)
        return None

    def may_vary(self, owner: Value | None, name: str) -> bool:
        """Whether a later use may see another value than the one now stored."""
        if not owner:
            return name in self.shared
        is_certain = isinstance(owner, Object) and owner.region is self.region
        is_in_order = is_certain and self.stores[name] == self.first_stores[name]
        return self.stores[name] > 1 and not is_in_order

    def unpack(self, targets: list[ast.expr], value: Value) -> None:
        is_plain = not any(isinstance(each, ast.Starred) for each in targets)
        if is_plain and isinstance(value, Shape) and value.rank is None:
            value.rank = len(targets)
        listed = library.elements(value)
        if not is_plain or listed is None or len(listed) != len(targets):
            escape(value)
            listed = [self.unknown(each) for each in targets]
        for target, each in zip(targets, list(listed)):
            self.assign(target, each)

    def store_item(self, target: ast.Subscript, value: Value) -> None:
        owner = self.evaluate(target.value)
        if isinstance(owner, Items):
            is_plain = isinstance(target.slice, ast.Constant)
            key = key_of(self.evaluate(target.slice)) if is_plain else None
            if key and owner.keys is not None and owner.region is self.region:
                owner.keys.append(key)
                owner.values.append(value)
                return
            owner.is_spoiled = True
        escape(value)

    def run_block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if self.is_reached:
                getattr(self, "on_" + type(statement).__name__, self.run_other)(
                    statement
                )

    def run_other(self, node: ast.stmt) -> None:
        """Any of its blocks may run, as in `match`."""
        for name in names_set_in([node]):
            escape(self.scope.names.get(name))
            self.scope.names[name] = Unknown(name, begin(node))
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                escape(self.evaluate(child))
            elif isinstance(body := getattr(child, "body", None), list):
                self.branch(unseen(), body, [], begin(node))

    def on_Expr(self, node: ast.Expr) -> None:
        # A string by itself is a comment.
        if not isinstance(node.value, ast.Constant):
            self.evaluate(node.value)

    def on_Assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def on_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.evaluate(node.value))

    def on_AugAssign(self, node: ast.AugAssign) -> None:
        whole = ast.copy_location(ast.BinOp(node.target, node.op, node.value), node)
        self.assign(node.target, self.evaluate(whole))

    def on_Import(self, node: ast.Import) -> None:
        for each in node.names:
            path = each.name if each.asname else each.name.partition(".")[0]
            self.scope.names[each.asname or path] = Imported(path)

    def on_ImportFrom(self, node: ast.ImportFrom) -> None:
        for each in node.names:
            path = f"{'.' * node.level}{node.module or ''}.{each.name}"
            self.scope.names[each.asname or each.name] = Imported(path)

    def on_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        self.scope.shared.update(node.names)

    on_Nonlocal = on_Global

    def on_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.scope.names[node.name] = self.define(node)

    on_AsyncFunctionDef = on_FunctionDef

    def on_ClassDef(self, node: ast.ClassDef) -> None:
        bases = [self.evaluate(each) for each in node.bases]
        kind = Object([each for each in bases if isinstance(each, Object)])
        outer = self.scope, self.inside
        self.scope, self.inside = Scope(self.scope), kind
        self.run_block(node.body)
        kind.attributes = {
            name: value
            for name, value in self.scope.names.items()
            if not (self.stores[name] and isinstance(value, SIZES))
        }
        self.scope, self.inside = outer
        self.scope.names[node.name] = kind

    def on_Return(self, node: ast.Return) -> None:
        self.leave(self.evaluate(node.value) if node.value else Nothing())

    def on_Raise(self, node: ast.stmt) -> None:
        self.is_reached = False

    on_Break = on_Continue = on_Raise

    def on_Assert(self, node: ast.Assert) -> None:
        test = truth(self.evaluate(node.test))
        # One that is not about sizes would only hide faults.
        if test.value is None and any(test.symbols(set())):
            self.conditions = [*self.conditions, test]

    def on_With(self, node: ast.With) -> None:
        for item in node.items:
            escape(self.evaluate(item.context_expr))
            if item.optional_vars:
                self.assign(item.optional_vars, self.unknown(item.optional_vars))
        self.run_block(node.body)

    def on_Try(self, node: ast.Try) -> None:
        self.run_block(node.body + node.orelse)
        is_reached = self.is_reached
        for handler in node.handlers:
            self.is_reached = True
            self.branch(unseen(), handler.body, [], begin(node))
        self.is_reached = True
        self.run_block(node.finalbody)
        self.is_reached &= is_reached or bool(node.handlers)

    def on_If(self, node: ast.If) -> None:
        test = truth(self.evaluate(node.test))
        if test.value is None:
            self.branch(test, node.body, node.orelse, begin(node))
        else:
            self.run_block(node.body if test.value else node.orelse)

    def branch(
        self, test: Number, body: list[ast.stmt], other: list[ast.stmt], at: int
    ) -> None:
        before, region, start = self.conditions, self.region, dict(self.scope.names)
        self.steps += len(start) // 16
        ends = []
        for condition, block in ((test, body), (opposite(test), other)):
            self.conditions, self.region = [*before, condition], object()
            self.scope.names, self.is_reached = dict(start), True
            self.run_block(block)
            if self.is_reached:
                ends.append((self.conditions, self.scope.names))
        self.region, self.is_reached = region, bool(ends)
        self.conditions = before
        if len(ends) == 1:
            self.scope.names = ends[0][1]
            if any(test.symbols(set())) or len(ends[0][0]) > len(before) + 1:
                self.conditions = ends[0][0]
        elif ends:
            first, second = ends[0][1], ends[1][1]
            self.scope.names = {**first, **second}
            for name in first.keys() & second.keys():
                self.scope.names[name] = merge(
                    test, first[name], second[name], name, at
                )

    def on_For(self, node: ast.For) -> None:
        source = self.evaluate(node.iter)
        listed = library.elements(source)
        jumps = (ast.Break, ast.Continue)
        if (
            listed is None
            or len(listed) > library.MAX_UNROLLED
            or any(isinstance(each, jumps) for each in ast.walk(node))
        ):
            escape(source)
            return self.loop(node, None)
        for each in list(listed):
            self.assign(node.target, each)
            self.run_block(node.body)
        return self.run_block(node.orelse)

    def on_While(self, node: ast.While) -> None:
        self.loop(node, node.test)

    def loop(self, node: ast.For | ast.While, test: ast.expr | None) -> None:
        changed = names_set_in([node])
        before, region, start = self.conditions, self.region, dict(self.scope.names)

        def forget(kinds: tuple[type, ...], names: set[str]) -> None:
            for name in names:
                old = self.scope.names.get(name)
                if old is None or isinstance(old, kinds):
                    escape(old)
                    self.scope.names[name] = Unknown(name, begin(node))

        forget(SIZES, changed)
        if isinstance(node, ast.For):
            forget((object,), names_set_in([node.target]))
        self.region = object()
        if test:
            self.conditions = [*before, truth(self.evaluate(test))]
        self.run_block(node.body)
        self.conditions, self.region, self.is_reached = before, region, True
        forget(SIZES, changed)
        for name in changed & start.keys():
            if isinstance(now := self.scope.names[name], Text):
                self.scope.names[name] = merge(
                    unseen(), now, start[name], name, begin(node)
                )
        self.run_block(node.orelse)
