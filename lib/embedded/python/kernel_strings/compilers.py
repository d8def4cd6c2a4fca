"""The calls that compile a string, and those that launch its kernels."""

from __future__ import annotations

import re

from . import arrays
from .arithmetic import as_number, constant, whole
from .text import Text, computed, hole, joined
from .values import (
    Call,
    Items,
    Kernel,
    Launch,
    Nothing,
    Number,
    Program,
    Shape,
    Value,
    escape,
)

TORCH_HEADER = "#include <torch/extension.h>\n"
# Each needs a parse of its own.
MAX_VARIANTS = 8


def words_of(value: Value | None) -> list[str]:
    if isinstance(value, Items):
        return [each.value for each in value.values if isinstance(each, Text)]
    return []


def parse_flags(words: list[str]) -> list[str]:
    """Only those that shape the parse. Others could name a program to run."""
    flags = []
    long_names = {"--define-macro": "-D", "--include-path": "-I"}
    rest = iter(words)
    for word in rest:
        name, _, value = word.partition("=")
        word = long_names[name] + value if name in long_names else word
        if word in ("-D", "-U", "-I"):
            word += next(rest, "")
        word = re.sub(r"^(-[DUI]) +", r"\1", word)
        if re.fullmatch(r"-[DU][a-zA-Z_]\w*(\([\w, ]*\))?(=.*)?|-I[^-@].*", word):
            flags.append(word.encode("latin-1").decode(errors="replace"))
        elif standard := re.fullmatch(r"(?:--?std[= ])?(c\+\+2[03])", word):
            flags.append("-std=" + standard[1])
        elif target := re.search(r"\b(?:sm|compute)_(\d+a?)\b", word):
            flags.append("-arch=sm_" + target[1])
    return flags


def source_of(value: Value | None, at: int) -> Text:
    """A list of strings is joined by line breaks."""
    if isinstance(value, Items):
        return joined(
            part
            for each in value.values
            for part in (source_of(each, at), computed("\n", at))
        )
    return value if isinstance(value, Text) else hole("source", at)


class Compilers:
    def __init__(self) -> None:
        self.programs: list[Program] = []

    def add(self, text: Text, flags: list[str], is_whole: bool = False) -> Program:
        def places(text: Text) -> list[int]:
            return [each.begin for each in text.pieces if "__global__" in each.value]

        made = Program(text, parse_flags(flags), is_whole)
        variants = [old for old in self.programs if places(old.text) == places(text)]
        for old in variants:
            if (old.text.value, old.flags) == (text.value, made.flags):
                return old
        if len(variants) < MAX_VARIANTS:
            self.programs.append(made)
        else:
            for old in variants:
                escape(old)
        return made

    def call_function(self, path: str, call: Call) -> Value | None:
        name = path.rpartition(".")[2]

        def flags(options: Value | None, folders: str = "") -> list[str]:
            included = words_of(call.named.get(folders))
            return words_of(options) + ["-I" + each for each in included]

        if name == "load_inline":
            cuda = source_of(call.get(2, "cuda_sources"), call.at)
            host = source_of(call.get(1, "cpp_sources"), call.at)
            options = flags(call.get(5, "extra_cuda_cflags"), "extra_include_paths")
            text = joined([computed(TORCH_HEADER, call.at), cuda])
            program = self.add(text, options, is_whole=True)
            if "{" in host.value and "__global__" not in host.value:
                program.host = joined([computed("\n\n", call.at), host])
            return program
        code = call.get(0, "code", "source", "kernel_source")
        if not isinstance(code, Text):
            return None
        cooperates = call.named.get("enable_cooperative_groups", constant(0))
        if not (isinstance(cooperates, Number) and cooperates.value == 0):
            # Its launches are not those that `<<<>>>` makes.
            self.add(code, flags(call.named.get("options")))
            return None
        if name in ("RawKernel", "_compile_kernel"):
            program = self.add(code, flags(call.get(2, "options", "nvcc_options")))
            return kernel_of(program, call.get(1, "name", "kernel_name"))
        if name in ("RawModule", "compile_with_cache"):
            return self.add(code, flags(call.get(1, "options")))
        if name in ("SourceModule", "DynamicSourceModule"):
            return self.add(code, flags(call.get(2, "options"), "include_dirs"))
        return None


def kernel_of(program: Program, name: Value | None) -> Kernel | None:
    # The name goes into C++ code, so it must be no more than a name.
    if isinstance(name, Text):
        found = re.fullmatch(r"(?:\w+::)*(\w+)(?:<[\w:, <>*]*>)?", name.value)
        if found and re.search(rf"\b{found[1]}\b", program.text.value):
            return Kernel(program, name.value)
    escape(program)
    return None


def extents_of(value: Value | None) -> list[Number] | None:
    values: list[Value] = []
    if isinstance(value, Shape):
        values += arrays.extents(value) or []
    elif isinstance(value, Items) and not value.is_spoiled:
        values += value.values
    numbers = [whole(number) for number in map(as_number, values) if number]
    return numbers if 1 <= len(numbers) == len(values) <= 3 else None


def launch(kernel: Kernel, method: str, call: Call) -> None:
    """`method` is empty if the kernel itself is called."""
    arguments: list[Value] | None
    grid, block = call.get(0, "grid"), call.get(1, "block")
    shared = call.get(-1, "shared_mem", "shared", "shared_size")
    if method:
        arguments = call.positional[3 if method == "prepared_async_call" else 2 :]
    elif "block" in call.named and "args" not in call.named:
        # PyCUDA's form.
        grid, block = call.named.get("grid", Items([constant(1)])), call.named["block"]
        arguments = call.positional
    else:
        listed = call.get(2, "args")
        shared = shared or call.get(3)
        is_listed = isinstance(listed, Items) and not listed.is_spoiled
        arguments = listed.values if isinstance(listed, Items) and is_listed else None
    grids, blocks = extents_of(grid), extents_of(block)
    size = as_number(
        constant(0) if isinstance(shared, (Nothing, type(None))) else shared
    )
    if call.is_exact and grids and blocks and size and arguments is not None:
        kernel.program.launches.append(
            Launch(kernel.name, call, [grids, blocks], whole(size), list(arguments))
        )
    else:
        escape(kernel)


def call_method(owner: Program | Kernel, name: str, call: Call) -> Value | None:
    if isinstance(owner, Program):
        if name == "get_function":
            return kernel_of(owner, call.get(0, "name"))
    elif name in ("prepared_call", "prepared_async_call", "prepared_timed_call"):
        launch(owner, name, call)
        return Nothing()
    elif name == "prepare":
        return owner
    if not re.match("get_|set_|compile$", name):
        escape(owner)
    return None
