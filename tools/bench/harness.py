#!/usr/bin/env python3
"""Compares `verify --kernel --run` with compute-sanitizer on five kernels.

Needs a GPU, nvcc and compute-sanitizer. Prints Markdown.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().with_name("kernels.cu")
KERNELS = ("stencil", "product", "reduction", "transpose", "histogram")


class Times(NamedTuple):
    """Of the kernel on the GPU, and of the whole command."""

    milliseconds: float
    seconds: float


def run(*command: object) -> tuple[str, float]:
    words = [str(word) for word in command]
    start = time.perf_counter()
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{shlex.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout, time.perf_counter() - start


def time_program(*command: object) -> Times:
    text, seconds = run(*command)
    return Times(float(re.findall(r"milliseconds (\S+)", text)[0]), seconds)


def time_check(tool: Path, program: Path, name: str) -> Times:
    """The second run finds the driver's compiled code in its cache."""
    bundle = program.with_name(name)
    run(tool, "verify", f"--kernel={name}", f"--bundle={bundle}", SOURCE)
    runner = tool.with_name("cuda-index-run")
    command = shlex.join([str(program), name])
    for _ in range(2):
        text, seconds = run(runner, "--format=json", "--run", command, bundle)
    (result,) = json.loads(text)["results"]
    (trial,) = result["trials"]
    return Times(trial["before"]["milliseconds"], seconds)


def print_row(name: str, plain: float, check: float, others: list[float]) -> None:
    cells = [f"{value:.3g}" for value in (plain, check, *others)]
    cells += [f"{check / other:.2g}" for other in others]
    print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=Path("build/bin/cuda-index"))
    tool = parser.parse_args().tool
    rows = {}
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "kernels"
        run("nvcc", "-O2", "-arch=native", SOURCE, "-o", program)
        for name in KERNELS:
            rows[name] = [time_program(program, name), time_check(tool, program, name)]
            rows[name] += [
                time_program("compute-sanitizer", f"--tool={other}", program, name)
                for other in ("memcheck", "racecheck")
            ]
            print(name, *rows[name], file=sys.stderr)
    for column, title in enumerate(("Kernel, ms", "Whole command, s")):
        print(f"\n| {title} | Plain | Check | memcheck | racecheck ", end="")
        print("| Check / memcheck | Check / racecheck |\n" + "|---" * 7 + "|")
        for name, times in rows.items():
            plain, check, *others = (one[column] for one in times)
            print_row(name, plain, check, others)


if __name__ == "__main__":
    main()
