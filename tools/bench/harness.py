#!/usr/bin/env python3
"""Compares `verify --kernel --run` with compute-sanitizer on five kernels.

Needs a GPU, nvcc and compute-sanitizer. Prints Markdown.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

SOURCE = Path(__file__).resolve().with_name("kernels.cu")
KERNELS = ("stencil", "product", "reduction", "transpose", "histogram")
MANY_LAUNCHES = 100


class Times(NamedTuple):
    """Of the kernel on the GPU, and of the whole command."""

    milliseconds: float
    seconds: float


def run(*command: object) -> tuple[str, float]:
    words = [str(word) for word in command]
    time.sleep(0.25)  # The driver is still clearing up after the last command.
    start = time.perf_counter()
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{shlex.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout, time.perf_counter() - start


def time_program(*command: object) -> Times:
    text, seconds = run(*command)
    return Times(float(re.findall(r"milliseconds (\S+)", text)[0]), seconds)


def time_check(runner: Path, bundle: Path, command: list[str]) -> Times:
    text, seconds = run(runner, "--format=json", "--run", shlex.join(command), bundle)
    (result,) = json.loads(text)["results"]
    (trial,) = result["trials"]
    return Times(trial["before"]["milliseconds"], seconds)


def compare(runner: Path, bundle: Path, command: list[str], rounds: int) -> list[Times]:
    """The medians of the plain program, the check and memcheck, which take turns."""
    samples = [
        (
            time_program(*command),
            time_check(runner, bundle, command),
            time_program("compute-sanitizer", "--tool=memcheck", *command),
        )
        for _ in range(rounds)
    ]
    return [
        Times(median(t.milliseconds for t in one), median(t.seconds for t in one))
        for one in zip(*samples, strict=True)
    ]


def print_table(title: str, rows: dict[str, list[float]]) -> None:
    """Each row has the plain time, the check's, and those of its rivals."""
    rivals = ["memcheck", "racecheck"][: len(rows[KERNELS[0]]) - 2]
    heads = [title, "Plain", "Check", *rivals, *(f"Check / {one}" for one in rivals)]
    print(f"\n| {' | '.join(heads)} |\n" + "|---" * len(heads) + "|")
    for name, times in rows.items():
        cells = [f"{value:.3g}" for value in times]
        cells += [f"{times[1] / other:.2g}" for other in times[2:]]
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=Path("build/bin/cuda-index"))
    tool = parser.parse_args().tool
    runner = tool.with_name("cuda-index-run")
    short, long, from_source = {}, {}, {}
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/kernels"
        os.environ["CUDA_CACHE_PATH"] = f"{folder}/cache"
        run("nvcc", "-O2", "-arch=native", SOURCE, "-o", program)
        for name in KERNELS:
            print(name, file=sys.stderr)
            bundle, command = Path(folder) / name, [program, name]
            verify = [tool, "verify", f"--kernel={name}", SOURCE]
            run(*verify, f"--bundle={bundle}")
            # Only this first check waits for the driver to compile the kernel.
            _, seconds = run(*verify, f"--run={shlex.join(command)}")
            short[name] = [
                *compare(runner, bundle, command, 5),
                time_program("compute-sanitizer", "--tool=racecheck", *command),
            ]
            long[name] = compare(runner, bundle, [*command, str(MANY_LAUNCHES)], 1)
            from_source[name] = [one.seconds for one in short[name]]
            from_source[name][1] = seconds
    print_table(
        "Kernel, ms", {k: [t.milliseconds for t in row] for k, row in short.items()}
    )
    for title, rows in (
        ("2 launches, s", short),
        (f"{MANY_LAUNCHES} launches, s", long),
    ):
        print_table(title, {k: [t.seconds for t in row] for k, row in rows.items()})
    print_table("From source, s", from_source)


if __name__ == "__main__":
    main()
