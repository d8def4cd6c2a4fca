"""The cells of a notebook that hold CUDA, and the files that cells write."""

from __future__ import annotations

import re

from .compilers import parse_flags
from .text import Piece, Text, computed, joined
from .values import Program

MAGIC = re.compile(r"\s*%%(\w+)([^\r\n]*)")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
CUDA_MAGICS = ("cu", "cuda", "cuda_group_save", "nvcc")
FILE_MAGICS = ("writefile", "file")
PYTHON_MAGICS = ("time", "timeit", "capture", "prun")
HEADERS = (".h", ".cuh", ".hpp")
SOURCES = (".cu", ".cpp", ".cc", ".c", ".hip", *HEADERS)
MAX_INCLUDES = 256


class CudaCell:
    def __init__(self, name: str, text: Text, words: list[str]) -> None:
        self.name, self.text, self.words = name, text, words


def file_name(path: str) -> str:
    return path.strip("'\"").rpartition("/")[2]


class Cells:
    def __init__(self, source: str, spans: list[list[int]]) -> None:
        self.source = source
        self.cuda: list[CudaCell] = []
        self.python: list[tuple[int, int]] = []
        # Those in another language, such as a shell's.
        self.others: list[tuple[int, int]] = []
        for first, last in spans:
            magic = MAGIC.match(source, first, last)
            if not magic or magic[1] in PYTHON_MAGICS:
                self.python.append((magic.end() if magic else first, last))
                continue
            words = magic[2].split()
            names = [file_name(word) for word in words if "." in word] or [""]
            if magic[1] in FILE_MAGICS and names[0].endswith(".py"):
                self.python.append((magic.end(), last))
            elif magic[1] in CUDA_MAGICS or (
                magic[1] in FILE_MAGICS and names[0].endswith(SOURCES)
            ):
                self.add_cuda(magic.end(), last, names[0], words)
            else:
                self.others.append((first, last))

    def add_cuda(self, first: int, last: int, name: str, words: list[str]) -> None:
        text = Text([Piece(self.source[first:last], first, last, {})])
        earlier = [each for each in self.cuda if name and each.name == name]
        if earlier and {"-a", "--append"} & set(words):
            earlier[-1].text = joined([earlier[-1].text, text])
        else:
            self.cuda.append(CudaCell(name, text, words))

    def expanded(self, cell: CudaCell, used: list[CudaCell]) -> Text:
        """With the text of the files that it includes and other cells write."""
        used.append(cell)
        parts, done = [], 0
        position = self.cuda.index(used[0])
        for line in INCLUDE.finditer(cell.text.value):
            for other in self.cuda[position::-1] + self.cuda[position:]:
                if other.name == file_name(line[1]):
                    parts.append(cell.text.cut(done, line.start()))
                    is_guarded = re.search("pragma +once|ifndef", other.text.value)
                    if not (other in used and is_guarded) and len(used) < MAX_INCLUDES:
                        parts.append(self.expanded(other, used))
                    parts.append(computed("\n", cell.text.origin(line.start())))
                    done = line.end()
                    break
        return joined([*parts, cell.text.cut(done)])

    def flags(self, cell: CudaCell) -> list[str]:
        """From its first line, and from the next line that compiles its file."""
        words = cell.words
        for line in re.findall(r"\bnvcc\b.*", self.source[cell.text.origin(0) :]):
            if cell.name in map(file_name, line.split()):
                words = words + line.split()
                break
        return parse_flags([word.strip("'\"") for word in words])

    def programs(self) -> list[Program]:
        result: list[Program] = []
        texts = {}
        included: set[CudaCell] = set()
        for cell in self.cuda:
            used: list[CudaCell] = []
            texts[cell] = self.expanded(cell, used)
            included.update(each for each in used if each is not cell)
        for cell, text in texts.items():
            if cell not in included:
                is_whole = not cell.name or "<<<" in text.value
                result.append(Program(text, self.flags(cell), is_whole))
        return result
