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
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

from lsp import Editor

ROOT = Path(__file__).resolve().parents[2]
FAULTY = ROOT / "test/Inputs/faulty.cu"
HOOK_SOURCE, HOOK_HEADER = "src/part0/m0.cu", "include/kernels/m0.cuh"

# It matches a rare declaration, so its cost is the parse and one traversal.
IDLE_CHECK = "misc-unused-alias-decls"
FINDING = re.compile(r"^(.+?):(\d+):\d+: warning: .* \[(cuda-index-.*)]$", re.MULTILINE)

EDITS = 20
# Comments are matched so that no edit lands in one.
BLOCK = re.compile(r"//[^\n]*|/\*.*?\*/|(?P<opens>\)\s*\{)", re.DOTALL)

# The file's name, the line and the check.
Finding = tuple[str, int, str]


@dataclass
class Run:
    seconds: float
    kilobytes: int
    succeeded: bool
    output: str
    # By clang-tidy's profile, if it was asked for.
    seconds_in_checks: float = 0

    def findings(self) -> set[Finding]:
        found = FINDING.findall(self.output)
        return {(Path(file).name, int(line), check) for file, line, check in found}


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
        self.sample: int | None = options.sample
        self.flags = ["-p", options.p] if options.p else []
        self.flags += [f"--extra-arg={flag}" for flag in options.extra_arg]
        os.environ["CUDA_INDEX_CACHE"] = str(scratch / "cache")
        # clangd would index the standard library while it is being timed.
        os.environ["XDG_CONFIG_HOME"] = str(scratch)
        (scratch / "clangd").mkdir()
        (scratch / "clangd/config.yaml").write_text("Index: {StandardLibrary: No}")

    def list_files(self, paths: Sequence[str]) -> list[str]:
        """In a seeded order. Also writes the database that the stock tools read."""
        command = [self.build / "bin/cuda-index", "commands", *self.flags, *paths]
        commands = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        (self.scratch / "compile_commands.json").write_bytes(commands)
        files = sorted({entry["file"] for entry in json.loads(commands)})
        random.Random(1).shuffle(files)
        return files

    def parsed(
        self, files: Sequence[str], tool: Callable[[str], Run]
    ) -> Iterator[tuple[str, Run]]:
        """The sample: files that the tool parses, of at most three times as many."""
        runs = ((file, tool(file)) for file in files[: self.sample and 3 * self.sample])
        return islice((each for each in runs if each[1].succeeded), self.sample)

    def check(self, *arguments: str) -> Run:
        """With the headers that are in the cache, but none of its results."""
        for result in Path(os.environ["CUDA_INDEX_CACHE"]).glob("*.result"):
            result.unlink()
        return self.check_again(*arguments)

    def check_again(self, *arguments: str) -> Run:
        program = self.build / "bin/cuda-index"
        return measure([program, "check", *self.flags, *arguments], (0, 1))

    def check_text(self, file: str, text: bytes, *options: str) -> Run:
        Path(file).write_bytes(text)
        return self.check(*options, file)

    def copy(self, folder: str) -> str:
        target = Path(tempfile.mkdtemp(dir=self.scratch), Path(folder).name)
        return str(shutil.copytree(folder, target, ignore_dangling_symlinks=True))

    def tidy(self, file: str, checks: str = IDLE_CHECK, *options: str) -> Run:
        program = self.llvm / "clang-tidy"
        return measure(
            [program, "-p", self.scratch, f"--checks=-*,{checks}", *options, file]
        )

    def plugin(self, file: str) -> Run:
        with tempfile.TemporaryDirectory() as folder:
            run = self.tidy(
                file,
                "cuda-index-*",
                f"--load={self.build}/lib/cuda-index.so",
                "--header-filter=.*",
                "--enable-check-profile",
                f"--store-check-profile={folder}",
            )
            run.seconds_in_checks = sum(
                value
                for profile in Path(folder).glob("*.json")
                for name, value in json.loads(profile.read_text())["profile"].items()
                if name.endswith((".user", ".sys"))
            )
        return run

    def edit(self, file: str) -> tuple[float, float, set[Finding]]:
        """The mean CPU time from an edit to its diagnostics in stock clangd and in
        ours, which take turns, and our findings once the edits are undone."""
        editors = [
            Editor([str(server), f"--compile-commands-dir={self.scratch}"], Path(file))
            for server in (
                self.llvm / "clangd",
                self.build / "libexec/cuda-index/clangd",
            )
        ]
        text = Path(file).read_text(errors="replace")
        costs = dict.fromkeys(editors, 0.0)
        for editor in editors:
            editor.show(text)
        for edited in edits_of(text):
            for editor in editors:
                before = cpu_seconds(editor.server.pid)
                editor.show(edited)
                costs[editor] += (cpu_seconds(editor.server.pid) - before) / EDITS
        stock, ours = editors
        ours.show(text)
        for editor in editors:
            editor.close()
        findings = {
            (Path(file).name, each["range"]["start"]["line"] + 1, each["code"])
            for each in ours.diagnostics
            if str(each.get("code")).startswith("cuda-index-")
        }
        return costs[stock], costs[ours], findings


def edits_of(text: str) -> Iterator[str]:
    """Adds a declaration to a random function, loop or branch each time. Every
    fifth edit adds a function to the file."""
    chance = random.Random(1)
    for edit in range(EDITS):
        blocks = [found.end() for found in BLOCK.finditer(text) if found["opens"]]
        if edit % 5 == 4 or not blocks:
            text += f"\n__device__ int edit{edit}() {{ return {edit}; }}\n"
        else:
            place = chance.choice(blocks)
            text = f"{text[:place]} int edit{edit};{text[place:]}"
        yield text


def cpu_seconds(pid: int) -> float:
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value)


def compare_check(bench: Bench, files: Sequence[str]) -> bool:
    stock = dict(bench.parsed(files, bench.tidy))
    if not stock:
        return False
    shutil.rmtree(os.environ["CUDA_INDEX_CACHE"], ignore_errors=True)
    first, again = bench.check(*stock), bench.check(*stock)
    unchanged = bench.check_again(*stock)
    alone = {file: bench.check(file) for file in stock}
    speedups = {file: stock[file].seconds / alone[file].seconds for file in stock}
    for file, speedup in speedups.items():
        print(
            f"{speedup:5.1f}x of {stock[file].seconds:4.1f} s  {file}", file=sys.stderr
        )
    total = sum(run.seconds for run in stock.values())
    memory = max(alone[file].kilobytes / stock[file].kilobytes for file in stock)
    print(
        f"{len(stock)} files; stock CPU / check CPU: {total / again.seconds:.1f} in one"
        f" run, {total / first.seconds:.1f} with an empty cache,"
        f" {total / unchanged.seconds:.0f} with cached results,"
        f" {min(speedups.values()):.1f} for the worst file alone;"
        f" check memory / stock: worst {memory:.2f}"
    )
    for file in stock:
        if not alone[file].succeeded:
            print(f"{file}: check exits with 2")
    return True


def report_differences(
    file: str, tool: str, seen: set[Finding], checked: set[Finding]
) -> None:
    """Only `check` reads the launches in other files, so some are to be expected."""
    for finding in sorted(seen ^ checked):
        print(f"{file}: only {tool if finding in seen else 'check'} finds", *finding)


def compare_plugin(bench: Bench, files: Sequence[str]) -> bool:
    overheads = []
    for file, run in bench.parsed(files, bench.plugin):
        overheads.append(run.seconds_in_checks / (run.seconds - run.seconds_in_checks))
        print(f"{overheads[-1]:6.1%}  {file}", file=sys.stderr)
        report_differences(
            file, "the plugin", run.findings(), bench.check(file).findings()
        )
    if overheads:
        print(
            f"{len(overheads)} files; the plugin adds: median {median(overheads):.1%},"
            f" worst {max(overheads):.1%}"
        )
    return bool(overheads)


def compare_clangd(bench: Bench, files: Sequence[str]) -> bool:
    ratios = []
    # With a missing header, clangd builds its preamble again after each edit.
    for file, _ in bench.parsed(files, bench.tidy):
        stock, ours, shown = bench.edit(file)
        ratios.append(ours / stock)
        print(f"{ratios[-1]:5.2f}x of {stock * 1e3:4.0f} ms  {file}", file=sys.stderr)
        checked = {f for f in bench.check(file).findings() if f[0] == Path(file).name}
        report_differences(file, "clangd", shown, checked)
    if ratios:
        print(
            f"{len(ratios)} files; our CPU / stock: median {median(ratios):.2f},"
            f" worst {max(ratios):.2f}"
        )
    return bool(ratios)


def typical_seconds(*jobs: Callable[[], Run]) -> list[float]:
    """Runs the jobs in turn. The first round only fills the cache."""
    rounds = [[job() for job in jobs] for _ in range(6)]
    if not all(run.succeeded for run in rounds[0]):
        return []
    return [
        median(run.seconds for run in runs) for runs in zip(*rounds[1:], strict=True)
    ]


def compare_options(bench: Bench, files: Sequence[str]) -> bool:
    """Adds a fault to each file, so that there is something to fix."""
    fault = b"\nnamespace bench {\n" + FAULTY.read_bytes() + b"}\n"
    ratios = []
    for file, _ in bench.parsed(files, bench.tidy):
        run = partial(bench.check_text, file, Path(file).read_bytes() + fault)
        if seconds := typical_seconds(
            run, partial(run, "--fix"), partial(run, "--stats")
        ):
            plain, fix, stats = seconds
            ratios.append({"--fix": fix / plain, "--stats": stats / plain})
    print(f"{len(ratios)} files")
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
            # As in any program that links, no two functions have one name.
            for function in re.findall(r"void (\w+)", text):
                text = re.sub(rf"\b{function}\b", f"{function}_m{number}", text)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "all"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    for changed in (HOOK_SOURCE, HOOK_HEADER):
        with (folder / changed).open("a") as file:
            file.write(f"\nint added_to_{Path(changed).suffix[1:]};\n")


def measure_hook(bench: Bench) -> None:
    alone, project = bench.scratch / "alone", bench.scratch / "project"
    write_project(alone, 1)
    write_project(project, 500)
    os.environ["PATH"] = f"{bench.build}/bin{os.pathsep}{os.environ['PATH']}"
    check, hook = ["cuda-index", "check"], str(ROOT / "tools/pre-commit-hook.sh")
    for folder in (alone, project):
        measure([*check, "--write-baseline=known", HOOK_SOURCE], folder=folder)
    modes: list[list[str]] = [[], ["--baseline=known"], ["--diff=HEAD"]]
    for file in (HOOK_SOURCE, HOOK_HEADER):
        for options in modes:
            code = (0 if options else 1,)
            plain, alike, hooked = typical_seconds(
                partial(measure, [*check, file], (1,), alone),
                partial(measure, [*check, *options, file], code, alone),
                partial(measure, [hook, *options, file], code, project),
            )
            print(
                f"hook / file alone: {hooked / alike:.2f}, and {hooked / plain:.2f}"
                " against no option, for",
                *options,
                file,
            )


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
            tries = (bench.plugin(str(file)) for _ in range(3))
            runs.append(min(tries, key=lambda run: run.seconds_in_checks))
        small, large = runs
        growth = large.seconds_in_checks / small.seconds_in_checks
        print(
            f"10x the {subject}: {growth:.1f}x the time in the checks,"
            f" {large.kilobytes / small.kilobytes:.2f}x the process's memory"
        )


def main() -> int:
    comparisons: dict[str, Callable[[Bench, Sequence[str]], bool]] = {
        "check": compare_check,
        "plugin": compare_plugin,
        "clangd": compare_clangd,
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
        if comparisons[options.mode](bench, files):
            return 0
        sys.exit("stock clang-tidy parses none of the files")


if __name__ == "__main__":
    sys.exit(main())
