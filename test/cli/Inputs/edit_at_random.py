"""Usage: edit_at_random.py CUDA_INDEX FOLDER SEED ROUNDS

Commits a random project with old findings and a baseline, and edits it at random.
A baseline and --diff must both report the kernels that the edits broke, and no other.
"""

import random
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

FILES = ["a.cu", "src/b.cu", "src/two words.cu", "shared.cuh"]
LOCAL_NAMES = ["x y at", "col row cell", "y x index", "at i y"]
BLOCKS = [32, 64, 128, 256]

RIGHT_INDEX, WRONG_INDICES = "{y} * w + {x}", ["{x} + {y}", "{y} + {x}"]
RIGHT_GRID, WRONG_GRID = "(n + {block} - 1) / {block}", "n / {block}"


@dataclass
class Launch:
    function: str
    file: str
    block: int
    grid: str = RIGHT_GRID


@dataclass
class Kernel:
    """A plane has a store for each index. A line has launches."""

    name: str
    file: str
    indices: list[str] = field(default_factory=list)
    launches: list[Launch] = field(default_factory=list)
    local_names: str = LOCAL_NAMES[0]
    compiles: bool = True

    def is_faulty(self) -> bool:
        return any(index != RIGHT_INDEX for index in self.indices) or any(
            launch.grid == WRONG_GRID for launch in self.launches
        )

    def head(self) -> str:
        sizes = "int w, int h" if self.indices else "int n"
        return f"__global__ void {self.name}(int *p0, int *p1, int *p2, {sizes})"

    def text(self) -> str:
        x, y, at = self.local_names.split()
        body = f"int {x} = blockIdx.x * blockDim.x + threadIdx.x;\n"
        if self.indices:
            body += f"int {y} = blockIdx.y * blockDim.y + threadIdx.y;\n"
            body += f"if ({x} >= w || {y} >= h) return;\n"
        else:
            body += f"if ({x} < n) p0[{x}] = {x};\n"
        for number, index in enumerate(self.indices):
            body += f"int {at}{number} = {index.format(x=x, y=y)};\n"
            body += f"p{number}[{at}{number}] = {x};\n"
        return f"{self.head()} {{\n{body}{'' if self.compiles else '1 * ;'}\n}}\n"

    def launcher(self, launch: Launch) -> str:
        count = self.local_names.split()[0]
        return (
            f"void {launch.function}(int *p, int *q, int *r, int n) {{\n"
            f"int {count} = {launch.grid.format(block=launch.block)};\n"
            f"{self.name}<<<{count}, {launch.block}>>>(p, q, r, n);\n}}\n"
        )


class Project:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.names = 0
        self.kernels: list[Kernel] = []
        for _ in range(8):
            self.add_kernel(is_faulty=rng.random() < 0.7)
        self.add_kernel(is_faulty=False).compiles = False
        # The kernels that the edits have broken.
        self.planted: set[str] = set()

    def new_name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def add_kernel(self, is_faulty: bool) -> Kernel:
        file = self.rng.choice([*FILES, self.new_name("file") + ".cu"])
        kernel = Kernel(self.new_name("kernel"), file)
        if self.rng.random() < 0.5:
            kernel.indices = [
                self.rng.choice(WRONG_INDICES) if is_faulty else RIGHT_INDEX
            ]
        else:
            self.add_launch(kernel, WRONG_GRID if is_faulty else RIGHT_GRID)
        self.kernels.append(kernel)
        return kernel

    def add_launch(self, kernel: Kernel, grid: str) -> None:
        file = self.rng.choice([kernel.file, self.new_name("host") + ".cu"])
        block = self.rng.choice(BLOCKS)
        kernel.launches.append(Launch(self.new_name("run"), file, block, grid))

    def edit(self) -> str:
        kernel = self.rng.choice(
            [k for k in self.kernels if k.compiles and k.name not in self.planted]
        )
        kinds = ["rename", "add right", "add wrong", "mend", "lose"]
        if kernel.launches:
            kinds.append("right launch")
        kinds += ["wrong launch" if kernel.launches else "wrong store"] * 3
        kind = self.rng.choice(kinds)
        if kind == "rename":
            for each in self.kernels:
                each.local_names = self.rng.choice(LOCAL_NAMES)
        elif kind in ("add right", "add wrong"):
            kernel = self.add_kernel(is_faulty=kind == "add wrong")
        elif kind == "mend":
            kernel.indices = [RIGHT_INDEX for _ in kernel.indices]
            for launch in kernel.launches:
                launch.grid = RIGHT_GRID
        elif kind == "lose":
            kernel.compiles = False
        elif kind == "wrong store":
            kernel.indices.append(self.rng.choice(WRONG_INDICES))
        else:
            self.add_launch(kernel, WRONG_GRID if "wrong" in kind else RIGHT_GRID)
        if "wrong" in kind or kind == "lose":
            self.planted.add(kernel.name)
        return f"{kind}: {kernel.name}"

    def restyle(self, code: str) -> str:
        space = self.rng.choice([" ", "\t", "\n", "\r\n", " /* größe */ "])
        return re.sub(" ", lambda _: self.rng.choice([" ", " ", space]), code)

    def write(self, root: Path) -> dict[str, list[str]]:
        """In a new order and style. Returns the kernel that each line is about."""
        parts: dict[str, list[tuple[str, str]]] = {file: [] for file in FILES}
        for kernel in self.kernels:
            parts.setdefault(kernel.file, []).append((kernel.name, kernel.text()))
            for launch in kernel.launches:
                code = f"{kernel.head()};\n{kernel.launcher(launch)}"
                parts.setdefault(launch.file, []).append((kernel.name, code))
        owners = {}
        for file, pieces in parts.items():
            self.rng.shuffle(pieces)
            pieces = [(name, self.restyle(code)) for name, code in pieces]
            if file == "a.cu":
                pieces.insert(0, ("", '#include "shared.cuh"\n'))
            owners[file] = [name for name, code in pieces for _ in code.splitlines()]
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_bytes("".join(c for _, c in pieces).encode("latin-1"))
        return owners


def try_round(product: str, root: Path, seed: int) -> bool:
    def run(*command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, cwd=root, capture_output=True, encoding="latin-1", check=False
        )

    shutil.rmtree(root, ignore_errors=True)
    project = Project(random.Random(seed))
    project.write(root)
    run(product, "check", "--write-baseline=known", ".").check_returncode()
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Start"]):
        run("git", *words).check_returncode()

    edits = [project.edit() for _ in range(project.rng.randint(1, 4))]
    owners = project.write(root)
    is_lost = any(not k.compiles and k.name in project.planted for k in project.kernels)
    wanted = (project.planted, 2 if is_lost else int(bool(project.planted)))
    for way in ("--baseline=known", "--diff=HEAD"):
        done = run(product, "check", way, ".")
        places = re.findall(r"^(.+):(\d+):\d+: (?:warning|error)", done.stdout, re.M)
        got = ({owners[file][int(line) - 1] for file, line in places}, done.returncode)
        if got != wanted:
            print(f"seed {seed}, {way}, {edits}: got {got}, wanted {wanted}")
            print(done.stdout, done.stderr)
            return False
    return True


product, folder, first, rounds = sys.argv[1:]
seeds = range(int(first), int(first) + int(rounds))
sys.exit(not all(try_round(product, Path(folder), seed) for seed in seeds))
