"""The ways to break CUDA code. Each edit is a mistake that people make."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .source import (
    LAUNCH,
    Definition,
    closing,
    code_of,
    definitions_in,
    line_of,
    split_arguments,
)


class Edit(NamedTuple):
    name: str
    start: int
    end: int
    text: str


class Mutant(NamedTuple):
    kind: str
    file: Path
    line: int
    column: int
    owner: Definition
    edit: Edit

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}:{self.edit.name}"

    def applied_to(self, text: str) -> str:
        """Lines keep their numbers, so that old warnings can be told from new."""
        _, start, end, new = self.edit
        breaks = "".join(re.findall(r"\\?\r?\n", text[start:end]))
        return text[:start] + " ".join(new.split()) + breaks + text[end:]


INTEGER = r"(?:(?:std::)?(?:unsigned|int|long|size_t|u?int(?:32|64)_t|uint)\b\s*)+"
# Nothing that binds tighter than `+` may stand next to a sum.
SUM_START = r"(?:(?<=[=(\[,+?:])|(?<=return))\s*"
SUM_END = r"(?=\s*[-+;,)\]<>:]|\s*$)"
NAME = r"[A-Za-z_]\w*(?:(?:\.|->)\w+)*"
OPERAND = rf"(?:{NAME}(?:\(\w*\))?|\d+)"
ROUND_UP_NAME = (
    r"(?i:\w*(?:ceil_?div|div_?ceil|div_?(?:round_?)?up|up_?div)(?:ide)?|cdiv)"
)
TO_FLOAT = r"\(\s*(?:float|double)\s*\)|\b(?:float|double)(?=\s*\()|static_cast<(?:float|double)>|(?<=\d)\.0*f?(?!\d)"


def builtin(name: str, axis: str) -> str:
    plain = rf"{name}\.{axis}\b"
    cast = rf"(?:static_cast<{INTEGER}>|{INTEGER})\({plain}\)"
    return rf"(?:(?:\({INTEGER}\)\s*)?{plain}|{cast})"


def product(left: str, right: str) -> str:
    bare = rf"{left}\s*\*\s*{right}|{right}\s*\*\s*{left}"
    call = rf"__u?mul24\(\s*(?:{left}\s*,\s*{right}|{right}\s*,\s*{left})\s*\)"
    return rf"(?:{bare}|\(\s*(?:{bare})\s*\)|{call})"


def addition(left: str, right: str) -> str:
    return rf"(?:{left}\s*\+\s*{right}|{right}\s*\+\s*{left})"


def position(axis: str) -> str:
    offset = product(builtin("blockIdx", axis), builtin("blockDim", axis))
    return addition(offset, builtin("threadIdx", axis))


def sums(pattern: str, code: str) -> Iterator[tuple[int, int]]:
    for match in re.finditer(rf"{SUM_START}({pattern}){SUM_END}", code):
        yield match.span(1)


def position_variables(code: str) -> dict[str, str]:
    """The variables that hold a thread's place in the grid, each with its axis."""
    return {
        name: axis
        for axis in "xyz"
        for name in re.findall(rf"(\w+)\s*=\s*\(?{position(axis)}\)?\s*[;,]", code)
    }


def broken_positions(code: str, axis: str) -> Iterator[Edit]:
    block, thread = f"blockIdx.{axis}", f"threadIdx.{axis}"
    for span in sums(position(axis), code):
        yield Edit("thread-only", *span, thread)
        yield Edit("unscaled-block", *span, f"{block} + {thread}")
        yield Edit("grid-for-block", *span, f"{block} * gridDim.{axis} + {thread}")


def formulas_2d(code: str) -> Iterator[Edit]:
    yield from broken_positions(code, "y")
    yield from broken_positions(code, "z")
    axes = position_variables(code)
    for row, column in ((r, c) for r in axes for c in axes if axes[r] != axes[c]):
        rows = re.search(rf"\b{row}\s*(?:<|>=)\s*({NAME})\s*[)&|]", code)
        for start, end in sums(addition(product(row, OPERAND), column), code):
            yield Edit("no-row-length", start, end, f"{row} + {column}")
            if rows and rows[1] not in re.findall(NAME, code[start:end]):
                yield Edit(
                    "wrong-row-length", start, end, f"{row} * {rows[1]} + {column}"
                )


def strides(code: str) -> Iterator[Edit]:
    steps = ["+", *re.findall(r"\+=\s*(\w+)\s*[;)]", code)]
    for axis in "xyz":
        grid, block = f"gridDim.{axis}", f"blockDim.{axis}"
        whole = product(builtin("gridDim", axis), builtin("blockDim", axis))
        for step in re.finditer(rf"(\b\w+|\+)\s*=\s*({whole})\s*[;,)]", code):
            if step[1] not in steps:
                continue
            yield Edit("block-stride", *step.span(2), block)
            yield Edit("block-count-stride", *step.span(2), grid)
            yield Edit("double-stride", *step.span(2), f"2 * {grid} * {block}")
        loop = rf"(\w+)\s*=\s*threadIdx\.{axis}\s*;[^;]*;\s*\1\s*\+=\s*({block})\s*\)"
        for step in re.finditer(loop, code):
            yield Edit("grid-stride", *step.span(2), f"{grid} * {block}")


def guards(code: str) -> Iterator[Edit]:
    names = "|".join(position_variables(code))
    if not names:
        return
    inside = rf"\b(?:{names})\s*(<)(?![<=])"
    outside = rf"\b(?:{names})\s*(>=)(?!\s*0\b)"
    for keyword in re.finditer(r"\b(if|for|while)\s*(?=\()", code):
        start, end = keyword.end(), closing(code, keyword.end())
        leaves = re.compile(r"\s*(?:return\s*;|\{\s*return\s*;\s*\})").match(code, end)
        test, wrong, joint = (outside, ">", "||") if leaves else (inside, "<=", "&&")
        for match in re.compile(rf"[(&|;]\s*{test}").finditer(code, start, end):
            yield Edit("off-by-one", *match.span(1), wrong)
        if (
            keyword[1] == "if"
            and code[: keyword.start()].rstrip().endswith((";", "{", "}"))
            and not re.compile(r"\s*else\b").match(code, statement_end(code, end))
            and all(
                re.fullmatch(rf"[\s(]*{test}[^&|]*", part)
                for part in code[start:end].split(joint)
            )
        ):
            yield Edit("no-guard", keyword.start(), leaves.end() if leaves else end, "")


def statement_end(code: str, start: int) -> int:
    while mark := re.compile(r"[;({]").search(code, start):
        start = mark.end() if mark[0] == ";" else closing(code, mark.start())
        if mark[0] != "(":
            break
    return start


def round_ups(code: str) -> Iterator[tuple[int, int, str]]:
    """Each division that rounds up, and the same one rounding down."""
    size = rf"{OPERAND}(?:\s*\*\s*{OPERAND})*"
    for pattern in (
        rf"\(\s*({size})\s*\+\s*({OPERAND})\s*-\s*1\s*\)\s*/\s*\2(?![\w.(])",
        rf"\(\s*({size})\s*\+\s*\(\s*({OPERAND})\s*-\s*1\s*\)\s*\)\s*/\s*\2(?![\w.(])",
        rf"\(\s*({size})\s*-\s*1\s*\)\s*/\s*({OPERAND})\s*\+\s*1\b",
    ):
        for match in re.finditer(rf"(?<![\w>]){pattern}", code):
            yield *match.span(), f"{match[1]} / {match[2]}"
    for match in re.finditer(rf"(?<![\w>])\(({size})\s*\+\s*(\d+)\)\s*/\s*(\d+)", code):
        if int(match[2]) + 1 == int(match[3]):
            yield *match.span(), f"{match[1]} / {match[3]}"
    for call in re.finditer(rf"\b(?:\w+::)*(?:({ROUND_UP_NAME})|ceilf?)(?=\()", code):
        end = closing(code, call.end())
        inner = code[call.end() + 1 : end - 1]
        arguments = [
            each if re.fullmatch(OPERAND, each) else f"({each})"
            for each in map(str.strip, split_arguments(inner))
        ]
        if call[1] and len(arguments) == 2:
            yield call.start(), end, " / ".join(arguments)
        elif not call[1] and "/" in inner and re.search(TO_FLOAT, inner):
            yield call.end() + 1, end - 1, re.sub(TO_FLOAT, "", inner)


def grids_in(code: str) -> Iterator[tuple[int, int]]:
    """The spans of each launch's grid, and of the values of the variables in it."""
    pending = [
        (launch.end(), launch.end() + len(split_arguments(launch[1])[0]))
        for launch in re.finditer(rf"{LAUNCH}(?=([^;]*))", code)
    ]
    seen: set[str] = set()
    while pending:
        start, end = pending.pop()
        yield start, end
        for name in set(re.findall(r"[A-Za-z_]\w*", code[start:end])) - seen:
            seen.add(name)
            value = rf"\b{name}(?:\.[xyz])?\s*=(?!=)|\bdim3\s+{name}\b"
            pending += [m.span(1) for m in re.finditer(rf"(?:{value})([^;]*)", code)]


def grid_helpers_in(text: str) -> set[str]:
    """What the file's launches call to count their blocks, such as GET_BLOCKS."""
    if not re.search(LAUNCH, text):
        return set()
    code = code_of(text)
    return {
        name
        for start, end in grids_in(code)
        for name in re.findall(r"(\w+)\s*\(", code[start:end])
        # Other code divides with these too, so their calls are broken instead.
        if not re.fullmatch(ROUND_UP_NAME, name)
    }


def grid_sizes(code: str, is_grid_helper: bool) -> Iterator[Edit]:
    grids = [(0, len(code))] if is_grid_helper else list(grids_in(code))
    for start, end, text in round_ups(code):
        if any(first <= start < last for first, last in grids):
            yield Edit("round-down", start, end, text)


def barriers(code: str) -> Iterator[Edit]:
    for call in re.finditer(r"\b__(syncthreads|syncwarp)\s*\([^()]*\)\s*;", code):
        is_body = re.search(r"(?:\)|\belse|:)\s*$", code[: call.start()])
        yield Edit(f"no-{call[1]}", *call.span(), ";" if is_body else "")


def vector_widths(code: str) -> Iterator[Edit]:
    place = "|".join([rf"\(\s*{position('x')}\s*\)", *position_variables(code)])
    width = r"(?:[248]|16|(?i:\w*(?:vec|pack|per_?thread)\w*(?:::size)?))"
    for pattern in (rf"({place})\s*\*\s*{width}", rf"{width}\s*\*\s*({place})"):
        for match in re.finditer(rf"{SUM_START}({pattern}){SUM_END}", code):
            yield Edit("no-width", *match.span(1), match[2])


def loaded_rows(code: str) -> Iterator[Edit]:
    """A load takes the row length of another subscript."""
    row = rf"\[\s*{NAME}\s*\*\s*({NAME})\s*\+\s*{NAME}\s*\](\s*[-+*/]?=(?!=))?"
    subscripts = list(re.finditer(row, code)) if "threadIdx" in code else []
    for load in (each for each in subscripts if not each[2]):
        others = [each[1] for each in subscripts if each[1] not in load[0]]
        if others:
            yield Edit("other-row-length", *load.span(1), others[0])


def byte_counts(code: str) -> Iterator[Edit]:
    unit = r"sizeof\s*\((?![^()]*(?:char|bool|int8))[^()]*\)"
    for call in re.finditer(r"\bcudaM(?:alloc|emcpy|emset)(?:Async)?\s*(?=\()", code):
        factor = re.compile(rf"\*\s*{unit}|{unit}\s*\*")
        if match := factor.search(code, call.end(), closing(code, call.end())):
            yield Edit("no-sizeof", *match.span(), "")


KINDS = [
    "1-D formula",
    "2-D formula",
    "stride",
    "guard",
    "grid size",
    "barrier",
    "vector width",
    "loaded row",
    "byte count",
]


def edits_by_kind(code: str, is_grid_helper: bool) -> dict[str, Iterator[Edit]]:
    edits = [
        broken_positions(code, "x"),
        formulas_2d(code),
        strides(code),
        guards(code),
        grid_sizes(code, is_grid_helper),
        barriers(code),
        vector_widths(code),
        loaded_rows(code),
        byte_counts(code),
    ]
    return dict(zip(KINDS, edits, strict=True))


def mutants_of(sources: dict[Path, str]) -> list[Mutant]:
    helpers = {name for text in sources.values() for name in grid_helpers_in(text)}
    worthwhile = re.compile(
        "|".join(["threadIdx", "__sync", "cudaM", LAUNCH, *helpers])
    )
    found: dict[str, Mutant] = {}
    for file, text in sources.items():
        if not re.search(rf"__(?:global|device)__|[cC]uda|CUDA|Idx\.|{LAUNCH}", text):
            continue
        code = code_of(text)
        # In source order, so that a macro inside a function owns its own sites.
        for owner in definitions_in(code):
            body = code[owner.start : owner.end].replace("\\", " ")
            if not worthwhile.search(body):
                continue
            for kind, edits in edits_by_kind(body, owner.name in helpers).items():
                for edit in edits:
                    start, end = owner.start + edit.start, owner.start + edit.end
                    column = start - text.rfind("\n", 0, start)
                    edit = edit._replace(start=start, end=end)
                    each = Mutant(kind, file, line_of(text, start), column, owner, edit)
                    found[str(each)] = each
    return list(found.values())
