"""Edits a small project at random, and checks it with and without the cache.

Usage: cache-edits.py CUDA_INDEX FOLDER SEED EDITS
"""

import os
import random
import subprocess
import sys
from pathlib import Path

PROGRAM, ROOT = sys.argv[1], Path(sys.argv[2])
CHANCE = random.Random(int(sys.argv[3]))
CACHE = ROOT / "cache"
PROJECT = ROOT / "project"

# Each store collides unless its macro is 64, and the warning shows the value.
KERNELS = """#include "own.h"
#include <found.h>
#include <library.hpp>
#include "linked.h"
#if __has_include("optional.h")
#include "optional.h"
#else
#define OPTIONAL 64
#endif
#define X threadIdx.x
__global__ void own(int *out) { out[blockIdx.x * OWN + X] = X; }
__global__ void found(int *out) { out[blockIdx.x * FOUND + X] = X; }
__global__ void library(int *out) { out[blockIdx.x * LIBRARY + X] = X; }
__global__ void linked(int *out) { out[blockIdx.x * LINKED + X] = X; }
__global__ void optional(int *out) { out[blockIdx.x * OPTIONAL + X] = X; }
__global__ void flag(int *out) { out[blockIdx.x * FLAG + X] = X; }
__global__ void direct(int *out) { out[blockIdx.x * %d + X] = X; }
__global__ void remote(int *out) { out[blockIdx.x * 48 + X] = X; }
void run(int *out) {
""" + "".join(
    f"  {name}<<<4, 64>>>(out);\n"
    for name in ["own", "found", "library", "linked", "optional", "flag", "direct"]
)
LAUNCHER = """__global__ void remote(int *);
void other(int *out) { remote<<<4, %d>>>(out); }
"""

# Its kernel is a string, and includes a header that other edits change.
SCRIPT = """import cupy
%s
kernel = cupy.RawKernel(r'''
#include "own.h"
extern "C" __global__ void scripted(int *out) {
  out[blockIdx.x * OWN + threadIdx.x] = threadIdx.x;
}
''', "scripted")
def run(out):
    kernel((4,), (%d,), (out,))
"""

options: list[str] = []
flag = 64
environment = dict(os.environ)


def number() -> int:
    return CHANCE.randrange(50, 65)


def write(name: str, text: str) -> None:
    """Keeps the old time, and mostly the size, as some tools do."""
    path = PROJECT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, (1e9, 1e9))


def define(name: str, macro: str) -> None:
    write(name, f"#pragma once\n#define {macro} {number()}\n")


def toggle(name: str, text: str) -> None:
    if (PROJECT / name).exists():
        (PROJECT / name).unlink()
    else:
        write(name, text)


def relink() -> None:
    link = PROJECT / "src/linked.h"
    wanted = "b.h" if link.is_symlink() and link.readlink().name == "a.h" else "a.h"
    link.unlink(missing_ok=True)
    link.symlink_to(PROJECT / "targets" / wanted)


def change_script() -> None:
    """Moves the kernel, or changes its launch, or both."""
    lines = "\n" * CHANCE.randrange(3)
    write("src/script.py", SCRIPT % (lines, CHANCE.choice([32, 128])))


def change_options() -> None:
    options[:] = CHANCE.choice(
        [["--stats"], ["--strict"], ["--checks=-cuda-index-non-unique"], []]
    )


def change_flag() -> None:
    global flag
    flag = number()


def change_environment() -> None:
    if not environment.pop("CPATH", None):
        environment["CPATH"] = str(PROJECT / "environment")


EDITS = {
    "source": lambda: write("src/k.cu", KERNELS % number() + "}\n"),
    "header": lambda: define("src/own.h", "OWN"),
    "header in a folder": lambda: define("late/found.h", "FOUND"),
    "hiding header": lambda: toggle("early/found.h", "#define FOUND 40\n"),
    "system header": lambda: define("system/library.hpp", "LIBRARY"),
    "hiding system header": lambda: toggle("early/library.hpp", "#define LIBRARY 41\n"),
    "optional header": lambda: toggle("src/optional.h", "#define OPTIONAL 42\n"),
    "link": relink,
    "script": change_script,
    "launching file": lambda: toggle("src/other.cu", LAUNCHER % number()),
    "configuration": lambda: toggle(".clang-tidy", "WarningsAsErrors: '*'\n"),
    "options": change_options,
    "flag": change_flag,
    "environment": change_environment,
}


def check(cache: Path) -> tuple[int, str, str]:
    flags = ["-Iearly", "-Ilate", "-isystem", "system", f"-DFLAG={flag}"]
    done = subprocess.run(
        [PROGRAM, "check", *options, "src", "--", *flags],
        cwd=PROJECT,
        env={**environment, "CUDA_INDEX_CACHE": str(cache)},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout, done.stderr


def check_afresh() -> tuple[int, str, str]:
    """Keeps the preludes, which other tests cover and which take long to build."""
    for entry in (ROOT / "fresh").glob("*.result"):
        entry.unlink()
    return check(ROOT / "fresh")


def entries() -> dict[Path, int]:
    """A unit that is linted again gets a new file."""
    return {path: path.stat().st_ino for path in CACHE.glob("*.result")}


def main() -> None:
    (PROJECT / ".git").mkdir(parents=True)
    (PROJECT / "early").mkdir()
    write("targets/a.h", "#define LINKED 43\n")
    write("targets/b.h", "#define LINKED 44\n")
    write("environment/library.hpp", "#define LIBRARY 45\n")
    for name in ["source", "header", "header in a folder", "system header", "link"]:
        EDITS[name]()
    change_script()
    outcomes = {check(CACHE)}
    # Every kind of edit comes once before any comes again.
    rounds = int(sys.argv[4]) // len(EDITS)
    names = [n for _ in range(rounds) for n in CHANCE.sample(list(EDITS), len(EDITS))]
    for step, name in enumerate(names):
        EDITS[name]()
        expected = check_afresh()
        assert check(CACHE) == expected, f"edit {step} ({name}) was not noticed"
        before = entries()
        assert check(CACHE) == expected, f"the entry of edit {step} ({name}) differs"
        assert before and entries() == before, f"edit {step} ({name}) was not kept"
        outcomes.add(expected)
    assert any("script.py" in output for _, output, _ in outcomes)
    assert len(outcomes) > len(names) // 2, "too few edits changed the result"

    for damaged in [*CACHE.glob("*.result"), *CACHE.glob("*.stamps")]:
        damaged.write_bytes(
            damaged.read_bytes().replace(b"two threads", b"ten threads")
        )
    assert check(CACHE) == check_afresh(), "a damaged entry was used"


main()
