#!/usr/bin/env python3
"""Prints the cost of cuda-index as ratios to stock LLVM tools, from one run."""

import argparse
import ctypes
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from lsp import Editor

ROOT = Path(__file__).resolve().parents[2]
FAULTY = ROOT / "test/Inputs/faulty.cu"
HOOK_SOURCE, HOOK_HEADER = "src/part0/m0.cu", "include/kernels/m0.cuh"

# It matches a rare declaration, so its cost is the parse and one traversal.
IDLE_CHECK = "misc-unused-alias-decls"
FINDING = re.compile(r"^(.+?):(\d+:\d+: warning: .* \[cuda-index-.*)$", re.MULTILINE)


@dataclass
class Run:
    seconds: float
    kilobytes: int
    succeeded: bool
    output: str

    def findings(self) -> set[tuple[str, str]]:
        return {(Path(file).name, rest) for file, rest in FINDING.findall(self.output)}


def measure(
    command: Sequence[str | Path],
    succeeds: Sequence[int] = (0,),
    folder: Path | None = None,
) -> Run:
    """Measures CPU time, which other load on the machine disturbs least."""
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
    code = os.waitstatus_to_exitcode(status)
    seconds = usage.ru_utime + usage.ru_stime
    return Run(seconds, usage.ru_maxrss, code in succeeds, output)


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.build: Path = options.build.resolve()
        self.llvm: Path = options.llvm
        self.scratch = scratch
        self.flags = ["-p", options.p] if options.p else []
        self.flags += [f"--extra-arg={flag}" for flag in options.extra_arg]
        os.environ["CUDA_INDEX_CACHE"] = str(scratch / "cache")
        # clangd would index the standard library while it is being timed.
        os.environ["XDG_CONFIG_HOME"] = str(scratch)
        (scratch / "clangd").mkdir()
        (scratch / "clangd/config.yaml").write_text("Index: {StandardLibrary: No}")

    def list_files(self, paths: Sequence[str]) -> list[str]:
        """Also writes the database that the stock tools read."""
        command = [self.build / "bin/cuda-index", "commands", *self.flags, *paths]
        commands = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        (self.scratch / "compile_commands.json").write_bytes(commands)
        return sorted({entry["file"] for entry in json.loads(commands)})

    def check(self, file: str, *options: str) -> Run:
        program = self.build / "bin/cuda-index"
        return measure([program, "check", *self.flags, *options, file], (0, 1))

    def check_text(self, file: str, text: bytes, *options: str) -> Run:
        Path(file).write_bytes(text)
        return self.check(file, *options)

    def copy(self, folder: str) -> str:
        target = Path(tempfile.mkdtemp(dir=self.scratch), Path(folder).name)
        return str(shutil.copytree(folder, target, ignore_dangling_symlinks=True))

    def kernel_seconds(self, file: str) -> list[float]:
        """Each kernel with its instantiations, and an equal share of the host code."""
        trace = self.scratch / "trace.json"
        self.check(file, f"--time-trace={trace}")
        kernels: dict[str, float] = defaultdict(float)
        host = 0.0
        for event in json.loads(trace.read_text())["traceEvents"]:
            if event["name"] == "AnalyzeKernel":
                kernels[event["args"]["detail"]] += event["dur"] / 1e6
            elif event["name"] == "FindLaunches":
                host += event["dur"] / 1e6
        return [own + host / len(kernels) for own in kernels.values()]

    def tidy(self, file: str, checks: str, *options: str) -> Run:
        program = self.llvm / "clang-tidy"
        return measure(
            [program, "-p", self.scratch, f"--checks=-*,{checks}", *options, file]
        )

    def plugin(self, file: str) -> tuple[Run, float]:
        """Also returns the seconds spent in the checks, by clang-tidy's profile."""
        with tempfile.TemporaryDirectory() as folder:
            run = self.tidy(
                file,
                "cuda-index-*",
                f"--load={self.build}/lib/cuda-index.so",
                "--enable-check-profile",
                f"--store-check-profile={folder}",
            )
            seconds = sum(
                value
                for profile in Path(folder).glob("*.json")
                for name, value in json.loads(profile.read_text())["profile"].items()
                if name.endswith((".user", ".sys"))
            )
        return run, seconds

    def edit_seconds(self, file: str) -> list[float]:
        """The CPU time from an edit to its diagnostics, stock and ours in turn."""
        editors = [
            Editor([str(server), f"--compile-commands-dir={self.scratch}"], Path(file))
            for server in (
                self.llvm / "clangd",
                self.build / "libexec/cuda-index/clangd",
            )
        ]
        text = Path(file).read_text(errors="replace")
        costs: dict[Editor, list[float]] = {editor: [] for editor in editors}
        for edit in range(20):
            for editor in editors:
                before = cpu_seconds(editor.server.pid)
                editor.show(f"{text}\nint edit{edit};\n")
                costs[editor].append(cpu_seconds(editor.server.pid) - before)
        for editor in editors:
            editor.close()
        return [median(costs[editor]) for editor in editors]


def cpu_seconds(pid: int) -> float:
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value)


def compare_with_tidy(bench: Bench, files: Sequence[str]) -> bool:
    speedups, memory, overheads, parsed, different = [], [], [], [], []
    stock_seconds = check_seconds = 0.0
    for file in files:
        stock = bench.tidy(file, IDLE_CHECK)
        if not stock.succeeded:
            continue
        check = bench.check(file)
        plugin, in_checks = bench.plugin(file)
        speedups.append(stock.seconds / check.seconds)
        stock_seconds += stock.seconds
        check_seconds += check.seconds
        memory.append(check.kilobytes / stock.kilobytes)
        overheads.append(in_checks / (plugin.seconds - in_checks))
        if not check.succeeded or check.findings() != plugin.findings():
            different.append(file)
        parsed.append(file)
        print(
            f"{speedups[-1]:5.1f}x {memory[-1]:5.2f} {overheads[-1]:6.1%}  {file}",
            file=sys.stderr,
        )
    if not speedups:
        sys.exit("stock clang-tidy parses none of the files")
    print(f"files that stock clang-tidy parses: {len(speedups)} of {len(files)}")
    print(
        f"stock CPU / check CPU: geometric mean {geometric_mean(speedups):.2f},"
        f" in total {stock_seconds / check_seconds:.2f}"
    )
    print(f"check memory / stock: median {median(memory):.2f}, worst {max(memory):.2f}")
    print(f"plugin adds: median {median(overheads):.1%}, worst {max(overheads):.1%}")
    # Last, as a child's peak memory is at least that of this process.
    if per_kernel := [each for file in parsed for each in bench.kernel_seconds(file)]:
        print(f"median of {len(per_kernel)} kernels: {median(per_kernel) * 1e3:.2f} ms")
    print(f"findings differ from the plugin's in: {', '.join(different) or 'no file'}")
    return not different


def compare_with_clangd(bench: Bench, files: Sequence[str]) -> bool:
    ratios = []
    for file in files:
        # With a missing header, clangd builds its preamble again after each edit.
        if not bench.tidy(file, IDLE_CHECK).succeeded:
            continue
        stock, ours = bench.edit_seconds(file)
        ratios.append(ours / stock)
        print(f"{ratios[-1]:5.2f}x of {stock * 1e3:4.0f} ms  {file}", file=sys.stderr)
    print(f"our CPU / stock: median {median(ratios):.2f}, worst {max(ratios):.2f}")
    return True


def typical_seconds(*jobs: Callable[[], Run]) -> list[float]:
    """Runs the jobs in turn. The first round only fills the cache."""
    rounds = [[job() for job in jobs] for _ in range(4)]
    if not all(run.succeeded for run in rounds[0]):
        return []
    return [
        median(run.seconds for run in runs) for runs in zip(*rounds[1:], strict=True)
    ]


def compare_options(bench: Bench, files: Sequence[str]) -> bool:
    """Adds a fault to each file, so that there is something to fix."""
    fault = b"\nnamespace bench {\n" + FAULTY.read_bytes() + b"}\n"
    ratios = []
    for file in files:
        run = partial(bench.check_text, file, Path(file).read_bytes() + fault)
        if seconds := typical_seconds(
            run, partial(run, "--fix"), partial(run, "--stats")
        ):
            plain, fix, stats = seconds
            ratios.append({"--fix": fix / plain, "--stats": stats / plain})
    print(f"files that parse: {len(ratios)} of {len(files)}")
    for option in ratios[0] if ratios else ():
        each = [ratio[option] for ratio in ratios]
        print(f"{option} / check: median {median(each):.2f}, worst {max(each):.2f}")
    return bool(ratios)


def write_project(folder: Path, modules: int) -> None:
    """A git checkout in which each module is a file and a header with a fault."""
    for number in range(modules):
        source = f"#include <kernels/m{number}.cuh>\n{generate(kernels=3)}"
        for name, text in {
            f"include/kernels/m{number}.cuh": FAULTY.read_text(),
            f"src/part{number % 10}/m{number}.cu": source,
        }.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "all"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    for changed in (HOOK_SOURCE, HOOK_HEADER):
        with (folder / changed).open("a") as file:
            file.write("\n// A change.\n")


def measure_hook(bench: Bench) -> None:
    alone, project = bench.scratch / "alone", bench.scratch / "project"
    write_project(alone, 1)
    write_project(project, 500)
    os.environ["PATH"] = f"{bench.build}/bin{os.pathsep}{os.environ['PATH']}"
    check, hook = ["cuda-index", "check"], str(ROOT / "tools/pre-commit-hook.sh")
    measure([*check, "--write-baseline=known", HOOK_SOURCE], folder=project)
    modes: list[list[str]] = [[], ["--baseline=known"], ["--diff=HEAD"]]
    for file in (HOOK_SOURCE, HOOK_HEADER):
        for options in modes:
            plain, hooked = typical_seconds(
                partial(measure, [*check, file], (1,), alone),
                partial(
                    measure, [hook, *options, file], (0 if options else 1,), project
                ),
            )
            print(f"hook / file alone: {hooked / plain:.2f} for", *options, file)


def generate(kernels: int = 1, stores: int = 1, launches: int = 1) -> str:
    """Constants differ, so that no answer can be reused."""
    lines = []
    for k in range(kernels):
        lines.append(f"__global__ void k{k}(int *out, int n) {{")
        lines.append("int i = blockIdx.x * blockDim.x + threadIdx.x;")
        lines += [f"if (i < n) out[i * {stores} + {k + s}] = i;" for s in range(stores)]
        lines.append(f"}} void launch{k}(int *out, int n) {{")
        lines += [
            f"k{k}<<<(n + {size - 1}) / {size}, {size}>>>(out, n);"
            for size in range(32, 32 + launches)
        ]
        lines.append("}")
    return "\n".join(lines)


def measure_scaling(bench: Bench) -> None:
    file = bench.scratch / "generated.cu"
    for subject in ("kernels", "stores", "launches"):
        runs = []
        for count in (90, 900):
            file.write_text(generate(**{subject: count}))
            bench.list_files([str(file)])
            runs.append(min((bench.plugin(str(file)) for _ in range(3)), key=second))
        (small, short), (large, long) = runs
        print(
            f"10x the {subject}: {long / short:.1f}x the time in the checks,"
            f" {large.kilobytes / small.kilobytes:.2f}x the process's memory"
        )


def second(pair: tuple[Run, float]) -> float:
    return pair[1]


def main() -> int:
    comparisons: dict[str, Callable[[Bench, Sequence[str]], bool]] = {
        "check": compare_with_tidy,
        "clangd": compare_with_clangd,
        "options": compare_options,
    }
    on_generated_code = {"scaling": measure_scaling, "hook": measure_hook}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=[*comparisons, *on_generated_code])
    parser.add_argument("paths", nargs="*", help="CUDA files or folders")
    parser.add_argument("-p", help="folder that holds their compile_commands.json")
    parser.add_argument("--sample", type=int, help="use this many files, seeded")
    parser.add_argument("--extra-arg", action="append", default=[], metavar="FLAG")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--llvm", type=Path, default="/usr/lib/llvm-22/bin")
    options = parser.parse_intermixed_args()

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        if options.mode in on_generated_code:
            on_generated_code[options.mode](bench)
            return 0
        if options.mode == "options":
            # It edits the files.
            if options.p or not all(map(os.path.isdir, options.paths)):
                parser.error("'options' takes folders, and no -p")
            options.paths = [bench.copy(folder) for folder in options.paths]
        files = bench.list_files(options.paths)
        random.Random(1).shuffle(files)
        return 0 if comparisons[options.mode](bench, files[: options.sample]) else 1


if __name__ == "__main__":
    sys.exit(main())
