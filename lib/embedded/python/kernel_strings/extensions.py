"""Restates Python's calls of a `load_inline` extension as one C++ function.

    y = extension.scale(torch.rand(16, 32), 2.0)

becomes, in outline,

    torch::Tensor t0 = torch::empty({16, 32});
    ::scale(t0, 2.0);

Any other code may call the extension too, so the function is marked as an
example, and the launchers are judged for all sizes as well. A comment in the
file may say that there are no other calls. The function is then an ordinary
caller, as `main` is, provided that every call could be restated.
"""

from __future__ import annotations

import re

from . import arrays
from .library import elements
from .text import Text, computed, joined
from .values import (
    Array,
    Call,
    Nothing,
    Number,
    Program,
    Shape,
    Symbol,
    Unknown,
    Value,
)

# `(call, result())` is the call's result if that is a tensor, whatever it is.
HEAD = """

namespace __python {
template <int Line, int Which> struct anything {
  template <class T> operator T() const;
};
struct result { operator torch::Tensor() const; };
inline torch::Tensor operator,(torch::Tensor made, result) { return made; }
"""
EXAMPLE = '__attribute__((annotate("cuda-index example"))) '
NO_OTHER_CALLS = re.compile(r"#[ \t]*cuda-index:[ \t]*no-other-calls\b")
MAX_CALLS = 64
MAX_CODE = 400


def record(program: Program, name: str, call: Call) -> Value:
    """Gives the call's result, whose shape only the C++ code knows."""
    result = Unknown(call.name, call.at)
    program.calls.append((name, call, result.array.shape))
    return result


class Caller:
    def __init__(self, program: Program) -> None:
        self.source = program.text.value + program.host.value
        # The variables that hold the results of earlier calls.
        self.results: dict[Shape | None, str] = {}
        self.codes: dict[Symbol, str | None] = {}
        self.lines: list[Text] = []
        self.has_sizes = False

    def symbol(self, symbol: Symbol) -> str | None:
        if name := self.results.get(symbol.owner):
            axis = re.search(r"\d", symbol.name)
            return f"{name}.size({axis[0]})" if axis else f"{name}.numel()"
        if symbol not in self.codes:
            code = symbol.definition and self.number(symbol.definition)
            self.codes[symbol] = f"({code})" if code else None
        return self.codes[symbol]

    def number(self, number: Number) -> str | None:
        """Nothing unless it follows from constants and earlier results."""
        if number.value is not None:
            return repr(number.value).lower()
        code = "".join(
            each if isinstance(each, str) else self.symbol(each) or "unseen()"
            for each in number.code
        )
        is_open = re.search(r"unseen\(|int32\(", code) or len(code) > MAX_CODE
        return None if is_open else code

    def tensor(self, array: Array) -> str | None:
        if name := self.results.get(array.shape):
            return f"torch::empty_like({name})"
        sizes = [self.number(each) for each in array.shape.extents or []]
        if array.shape.extents is None or None in sizes or array.shape.has_gaps:
            return None
        # An empty tensor gives a null pointer, which kernels test for.
        if arrays.count(array.shape).value == 0:
            return None
        self.has_sizes = True
        return f"torch::empty(std::vector<int64_t>{{{', '.join(map(str, sizes))}}})"

    def variable(self, wanted: str, value: str, at: int) -> str:
        """A parameter may be a reference, which a temporary cannot be bound to."""
        name = f"{wanted}_{len(self.lines)}"
        self.lines.append(computed(f"torch::Tensor {name} = {value};\n", at))
        return name

    def argument(self, value: Value) -> str | None:
        if isinstance(value, Number):
            return self.number(value)
        if isinstance(value, Nothing):
            return "{}"
        if isinstance(value, Text):
            return f'"{value.value}"' if re.fullmatch(r"[\w ]*", value.value) else None
        if (listed := elements(value)) is not None:
            codes = [code for code in map(self.argument, listed) if code]
            return f"{{{', '.join(codes)}}}" if len(codes) == len(listed) else None
        array = arrays.as_array(value)
        code = array and self.tensor(array)
        if array and (code or isinstance(value, Array)):
            return self.variable("tensor", code or "result()", array.at)
        return None

    def function(self, name: str) -> str | None:
        """The C++ function that Python knows by `name`."""
        binding = rf'\.def\(\s*"{name}"\s*,\s*&?\s*([\w:]+)\s*[,)]'
        if bound := re.search(binding, self.source):
            name = bound[1]
        return name if re.search(rf"\b{name}\s*\(", self.source) else None

    def has_room(self, function: str, call: Call) -> bool:
        """A call that does not compile would cost the others their shapes."""
        heads = re.findall(rf"\b{function}\s*\(([^{{}};]*)\)\s*\{{", self.source)
        commas = len(call.positional) - 1
        return not heads or any(each.count(",") >= commas for each in heads)

    def add(self, name: str, call: Call, result: Shape) -> bool:
        """Returns whether the call could be restated."""
        # A test of no size, as of the device or the type, is taken to pass.
        tests = [
            self.number(each)
            for each in call.conditions
            if each.value is None and any(each.symbols(set()))
        ]
        function = self.function(name)
        if not function or call.named or not call.is_exact or None in tests:
            return False
        if not self.has_room(function, call):
            return False
        arguments = [
            self.argument(each) or f"anything<{len(self.lines)}, {position}>()"
            for position, each in enumerate(call.positional)
        ]
        made = self.results[result] = self.variable("result", "result()", call.at)
        guard = "".join(f"if ({each}) " for each in tests)
        line = f"{guard}{made} = (::{function}({', '.join(arguments)}), result());\n"
        self.lines.append(computed(line, call.at))
        return True


def example(program: Program, has_all_calls: bool) -> Text:
    """Empty unless the file fixes the shape of some tensor that it passes."""
    caller = Caller(program)
    restated = sum(caller.add(*each) for each in program.calls[:MAX_CALLS])
    if not caller.has_sizes:
        return Text([])
    at = program.calls[0][1].at
    is_sole = has_all_calls and restated == len(program.calls) and not program.escaped
    head = f"{HEAD}{'' if is_sole else EXAMPLE}void called_from_python() {{\n"
    return joined([computed(head, at), *caller.lines, computed("}}\n", at)])
