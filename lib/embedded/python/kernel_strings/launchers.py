"""Restates each launch as a C++ function, whose parts map to their causes.

    square((v.size // threads,), (threads,), (v, cp.int32(v.size)))

becomes, in outline,

    void launch(array v) {
      long threads = 128;
      square<<<dim3(v.size / threads), dim3(threads)>>>(elements{v.size}, int32(v.size));
    }
"""

from __future__ import annotations

import re

from . import arrays
from .arithmetic import unseen
from .text import Text, computed, identifier, joined
from .values import AND, Array, Launch, Number, Program, Shape, Symbol, Unknown, Value

# `elements` is an array that is taken to hold what its parameter points to.
PREAMBLE = """

namespace __python {
long unseen(...);
int int32(long value) { return value; }
unsigned uint32(long value) { return value; }
struct array { long size; long shape[8]; };
array unseen_array();
template <int Which> struct anything {
  template <class T> operator T() const;
};
struct buffer {
  void *data;
  template <class T> operator T *() const { return (T *)data; }
};
struct elements {
  long count;
  template <class T> static long bytes(T *) {
    return __is_arithmetic(T) && sizeof(T) > 1 ? sizeof(T) : unseen();
  }
  static long bytes(void *) { return unseen(); }
  static long bytes(const void *) { return unseen(); }
  template <class T> operator T *() const {
    void *data;
    cudaMalloc(&data, count * bytes((T *)0));
    unseen(data);
    return (T *)data;
  }
};
}
"""
RESERVED = set(
    "alignas alignof anything array asm auto bool buffer case catch char compl const "
    "constexpr cudaMalloc default delete dim3 do double elements enum explicit export "
    "extern false float friend goto inline int launch long mutable namespace new "
    "operator private protected public register requires short signed sizeof static "
    "struct switch template this throw true typedef typeid typename union unseen "
    "int32 uint32 unsigned using virtual void volatile xor".split()
)
MAX_LAUNCHES = 64


class Launcher:
    def __init__(self, launch: Launch, source: str, has_holes: bool) -> None:
        self.launch, self.source, self.has_holes = launch, source, has_holes
        self.names: dict[object, str] = {}
        self.symbols: set[Symbol] = set()
        self.globals: list[str] = []
        self.parameters: list[str] = []
        self.shapes: list[Shape] = []
        self.body: list[Text] = []

    def name(self, subject: object, wanted: str) -> str:
        name = identifier(wanted)
        name = "_" + name if name[0].isdigit() else name
        while name in RESERVED or name in self.names.values():
            name += "_"
        return self.names.setdefault(subject, name)

    def declare(self, symbol: Symbol) -> None:
        if shape := symbol.owner:
            if shape not in self.shapes:
                self.shapes.append(shape)
                self.name(shape, shape.name)
            self.names[symbol] = f"{self.names[shape]}.{symbol.name}"
        elif symbol.is_free:
            # A 64-bit parameter would say that the sizes are meant to be huge.
            self.globals.append(f"extern const long {self.name(symbol, symbol.name)};")
        else:
            value = symbol.definition or unseen()
            line = f"{self.name(symbol, symbol.name)} = {self.code(value)};\n"
            kind = "double " if value.is_real else "long "
            self.body.append(computed(kind + line, symbol.at))

    def code(self, number: Number, binding: int = 0) -> str:
        for symbol in list(number.symbols(self.symbols)):
            self.declare(symbol)
        parts = number.within(binding)
        return "".join(
            each if isinstance(each, str) else self.names[each] for each in parts
        )

    def is_used(self, shape: Shape) -> bool:
        return shape.extents is not None or shape in self.shapes

    def argument(self, value: Value) -> str:
        if isinstance(value, Number):
            return self.code(value)
        if isinstance(value, Unknown) and value.symbol in self.symbols:
            return self.names[value.symbol]
        array = arrays.as_array(value)
        is_sized = array and (array.length or self.is_used(array.shape))
        if not array or not is_sized or array.shape.has_gaps:
            # Equal spellings would be taken for one buffer.
            return f"anything<{self.launch.arguments.index(value)}>()"
        # The size of an element whose type is a hole would only be guessed.
        length = None if self.has_holes else arrays.byte_count(array)
        if not length:
            return f"elements{{{self.code(arrays.count(array.shape))}}}"
        return self.names.get(array) or self.allocate(array, self.code(length))

    def allocate(self, array: Array, length: str) -> str:
        name = self.name(array, (array.name or "array") + "_data")
        # Nothing is known of what Python has put into it.
        line = (
            f"buffer {name}; cudaMalloc(&{name}.data, {length}); unseen({name}.data);\n"
        )
        self.body.append(computed(line, array.at))
        return name

    def relate(self, shape: Shape) -> Text:
        """Declares an array's sizes, of which the count is the product."""
        name, line = self.names[shape], ""
        if shape.is_free:
            self.parameters.append(f"array {name}")
        else:
            line = f"array {name} = unseen_array();\n"
        used = [key for key, symbol in shape.members.items() if symbol in self.symbols]
        if "size" in used and len(used) > 1:
            factors = [f"{name}.{key}" for key in sorted(used) if key != "size"]
            if len(factors) != shape.rank:
                factors.append("unseen()")
            line += f"{name}.size = {' * '.join(factors)};\n"
        return computed(line, shape.at)

    def silencer(self) -> str:
        """A NOLINT comment on the launch's lines, or on the line before them."""
        call, source = self.launch.call, self.source
        first = source.rfind("\n", 0, call.at) + 1
        last = source.find("\n", call.end)
        above = source[source.rfind("\n", 0, max(first - 1, 0)) + 1 : first]
        checks = r"(\([\w\-*, ]*\))?(?![\w(])"
        found = re.search(
            "#.*NOLINT" + checks, source[first : last if last >= 0 else None]
        ) or re.search("#.*NOLINTNEXTLINE" + checks, above)
        return f" // NOLINT{found[1] or ''}" if found else ""

    def write(self, namespace: str) -> Text:
        launch, at = self.launch, self.launch.call.at
        tests = [each for each in launch.call.conditions if not each.value]
        guard = " && ".join(self.code(each, AND) for each in tests)
        setup = [f"dim3({', '.join(map(self.code, each))})" for each in launch.shapes]
        if launch.shared.value != 0:
            setup.append(self.code(launch.shared))
        # An array's length is known only if something here uses its sizes.
        for each in launch.arguments:
            if isinstance(each, Number):
                self.code(each)
        arguments = ", ".join(map(self.argument, launch.arguments))
        sizes = [self.relate(shape) for shape in self.shapes]
        own = sorted({name for name in self.names.values() if "." not in name})
        head = [
            *(f'#pragma push_macro("{name}")\n#undef {name}' for name in own),
            f"namespace __python {{ namespace {namespace} {{",
            *self.globals,
            f"void launch({', '.join(self.parameters)}) {{\n",
        ]
        tail = [
            f"if ({guard})" if guard else "",
            f"::{launch.kernel}<<<{', '.join(setup)}>>>({arguments});{self.silencer()}",
            "}}}",
            *(f'#pragma pop_macro("{name}")' for name in own),
            "",
        ]
        return joined(
            [
                computed("\n".join(head), at),
                *sizes,
                *self.body,
                computed("\n".join(tail), at),
            ]
        )


def host_code(program: Program, source: str) -> tuple[Text, list[str]]:
    """The launchers, and the kernels that have no other launch."""
    written: dict[str, Text] = {}
    escaped = set(program.escaped)
    kernels = {launch.kernel for launch in program.launches}
    for launch in program.launches:
        setup = launch, source, not program.text.is_known
        key = Launcher(*setup).write("").value + str(launch.call.at)
        if len(written) >= MAX_LAUNCHES:
            escaped.add(launch.kernel)
        elif key not in written:
            written[key] = Launcher(*setup).write(f"launch_{len(written)}")
    if not written:
        return Text([]), []
    at = program.launches[0].call.at
    lost = kernels if "" in escaped else kernels & escaped
    uses = "".join(f"unseen(&::{name}); " for name in sorted(lost))
    rest = f"namespace __python {{ void elsewhere() {{ {uses}}} }}\n"

    def plain(name: str) -> str:
        return name.partition("<")[0].rpartition(":")[2]

    followed = set(map(plain, kernels - lost)) - set(map(plain, escaped))
    parts = [computed(PREAMBLE, at), *written.values(), computed(rest, at)]
    return joined(parts), sorted(followed)
