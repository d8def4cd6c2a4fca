#!/usr/bin/env python3
"""Counts how many of the real bugs in real-bugs.tsv a build finds.

Each row names a public commit that fixes a bug. `check` runs on the row's file, in
its project's source tree and with no flags, before and after that commit. The bug
is found if a warning about it is there before and gone after. A warning is about
it if it, or one of its notes, lies in a function of the `kernel` column, at a launch
of one, or in the function that holds `parent_line`.

The `knowable` column is model-labelled, and says what shows the bug:

  source    the source as it stood contradicts itself or CUDA's rules
  contract  it is wrong only for sizes that a caller may or may not pass
  intent    only the author's intent says that it is wrong

The held-out rows give a fair figure only while nobody tunes on them, so that set
shows only its totals unless --details is given.
"""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from accuracy.check import Finding, Place, run_check
from accuracy.source import (
    LAUNCH,
    SOURCE_SUFFIXES,
    code_of,
    definitions_in,
    line_of,
    read,
)

# Headers with no suffix, such as Eigen's, and the files that describe a build.
OTHER_SUFFIXES = {"", ".def", ".cmake"}
BUILD_FILES = {"CMakeLists.txt", "meson.build", "setup.py", "pyproject.toml"}


class Bug(NamedTuple):
    repo: str
    commit: str
    file: str
    kernel: str
    parent_line: str
    kind: str
    note: str
    set: str
    date: str
    knowable: str


class Score(NamedTuple):
    verdict: str
    # The warning or error behind the verdict.
    reason: str
    # What `check` said before the fix and, if it ran there, after it.
    said: list[str]


def source_tree(repository: Path, revision: str, tree: Path) -> Path:
    """Extracts a revision's source files once, and leaves the repository alone."""
    if tree.exists():
        return tree
    if not repository.is_dir():
        raise SystemExit(f"error: '{repository}' is missing; clone the project there")
    tree.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=tree.parent) as folder:
        partial = Path(folder, "tree")
        # Marks the root, below which `check` looks for headers.
        (partial / ".git").mkdir(parents=True)
        git_dir = repository / ".git" if (repository / ".git").exists() else repository

        def git(*arguments: str, stdin: bytes = b"") -> bytes:
            run = subprocess.run(
                ["git", f"--git-dir={git_dir}", f"--work-tree={partial}", *arguments],
                env={**os.environ, "GIT_INDEX_FILE": f"{folder}/index"},
                input=stdin,
                capture_output=True,
            )
            if run.returncode:
                cause = run.stderr.decode(errors="replace").strip()
                raise SystemExit(f"error: '{repository}': {cause}")
            return run.stdout

        git("read-tree", revision)
        wanted = [
            name + b"\0"
            for name in git("ls-files", "-z").split(b"\0")[:-1]
            if (path := Path(os.fsdecode(name))).name in BUILD_FILES
            or path.suffix in SOURCE_SUFFIXES | OTHER_SUFFIXES
        ]
        git("checkout-index", "-z", "--stdin", stdin=b"".join(wanted))
        try:
            partial.rename(tree)
        except OSError:
            # Another run may have extracted it meanwhile.
            if not tree.exists():
                raise
    return tree


@cache
def spans_in(file: Path) -> list[tuple[str, range]]:
    """The lines of each function, macro and launch."""
    code = code_of(read(file))
    launch = rf"(\w+)\s*(?:<[^;{{}}]*?>\s*)?{LAUNCH}[^;]*"
    spans = [(match[1], *match.span()) for match in re.finditer(launch, code)]
    lines = []
    for name, start, end in [*definitions_in(code), *spans]:
        # A definition starts where the one before it ends.
        first = line_of(code, end - len(code[start:end].lstrip()))
        lines.append((name, range(first, line_of(code, end) + 1)))
    return lines


def functions_at(tree: Path, place: Place) -> set[str]:
    """The function that holds a line, and the kernel that is launched on it."""
    return {name for name, lines in spans_in(tree / place.file) if place.line in lines}


def warnings_in(names: set[str], tree: Path, found: list[Finding]) -> list[Finding]:
    return [
        finding
        for finding in found
        if any(
            names & functions_at(tree, place)
            for place in {finding.place, *finding.notes}
            if (tree / place.file).is_file()
        )
    ]


def is_about(bug: Bug, finding: Finding) -> bool:
    """Strict mode warns of most kernels, and any edit may silence such a warning."""
    is_overflow = finding.check == "cuda-index-overflow"
    is_undecided = (
        finding.check == "cuda-index-undecided" or "is not decided" in finding.message
    )
    return not is_undecided and is_overflow == (bug.kind == "overflow")


def text_of(finding: Finding) -> str:
    file, line = finding.place
    return f"{file}:{line}: {finding.message} [{finding.check}]"


def score(bug: Bug, options: argparse.Namespace) -> Score:
    name = bug.repo.replace("/", "+")
    repository, trees = options.checkouts / name, options.trees / name / bug.commit[:12]
    parent = source_tree(repository, f"{bug.commit}^", trees / "before")
    line = Place(Path(bug.file), int(bug.parent_line))
    names = {*bug.kernel.split(","), *functions_at(parent, line)}
    said: list[str] = []

    def check(tree: Path) -> tuple[list[Finding], list[str]]:
        """The warnings about the bug, and why something was not analysed."""
        result = run_check(options.build, tree, [f"./{bug.file}", *options.option])
        near = warnings_in(names, tree, result.findings)
        said.extend(f"{tree.name}: {text_of(each)}" for each in near)
        said.extend(f"{tree.name}: error: {each}" for each in result.problems)
        return [each for each in near if is_about(bug, each)], result.problems

    warnings, problems = check(parent)
    left: list[Finding] = []
    problems_left: list[str] = []
    if warnings or options.warnings:
        fixed = source_tree(repository, bug.commit, trees / "after")
        left, problems_left = check(fixed)
    if not warnings and problems:
        return Score("not analysed", problems[0], said)
    if not warnings:
        return Score("missed", "", said)
    if not left and len(problems_left) > len(problems):
        return Score("not analysed", f"after the fix, {problems_left[0]}", said)
    # The fix moves and rewords lines, so warnings are matched by their check.
    gone = Counter(each.check for each in warnings) - Counter(e.check for e in left)
    shown = next((each for each in warnings if each.check in gone), warnings[0])
    return Score("found" if gone else "warned after the fix too", text_of(shown), said)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("build", type=Path, help="a build folder or install prefix")
    add("checkouts", type=Path, help="holds a clone, bare or not, in each OWNER+NAME")
    add("set", choices=["tuning", "held-out"])
    add(
        "commits", nargs="*", help="only the rows whose commit starts with one of these"
    )
    add("--option", action="append", default=[], help="for `check`: --option=--strict")
    add("--only", default="", help="the rows that match this regular expression")
    add("--details", action="store_true", help="show each held-out row")
    add("--warnings", action="store_true", help="list them, before and after each fix")
    add("-j", "--jobs", type=int, default=1, help="how many rows to score at once")
    add("--bugs", type=Path, default=Path(__file__).with_name("real-bugs.tsv"))
    add("--trees", type=Path, help="keeps the source trees; default: CHECKOUTS/trees")
    options = parser.parse_intermixed_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    options.checkouts = options.checkouts.resolve()
    options.trees = (options.trees or options.checkouts / "trees").resolve()
    return options


def chosen_bugs(options: argparse.Namespace) -> list[Bug]:
    with options.bugs.open(newline="") as file:
        table = csv.DictReader(file, dialect="excel-tab", quoting=csv.QUOTE_NONE)
        bugs = [bug for row in table if (bug := Bug(**row)).set == options.set]
    for commit in options.commits:
        if not any(bug.commit.startswith(commit) for bug in bugs):
            raise SystemExit(f"error: no {options.set} row has the commit '{commit}'")
    return [
        bug
        for bug in bugs
        if bug.commit.startswith(tuple(options.commits) or "")
        and re.search(options.only, "\t".join(bug))
    ]


def print_row(bug: Bug, result: Score, options: argparse.Namespace) -> None:
    place = f"{bug.file}:{bug.parent_line}"
    lines = [
        f"{result.verdict}: {bug.repo} {bug.commit[:12]} {place}",
        f"{bug.kind}, {bug.knowable}: {bug.note}",
        *(result.said if options.warnings else [result.reason]),
    ]
    print("\n  ".join(filter(None, lines)), flush=True)


def print_totals(groups: list[str], verdicts: list[str]) -> None:
    counts = Counter(zip(groups, verdicts, strict=True))
    for group in sorted(set(groups)):
        print(f"{group}: found {counts[group, 'found']} of {groups.count(group)}")


def main() -> int:
    options = parse_options()
    bugs = chosen_bugs(options)
    if not bugs:
        print("no row matches", file=sys.stderr)
        return 2
    details = options.details or options.set == "tuning"
    verdicts = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for bug, result in pool.map(lambda bug: (bug, score(bug, options)), bugs):
            verdicts.append(result.verdict)
            if details:
                print_row(bug, result, options)
    if details:
        print_totals([bug.kind for bug in bugs], verdicts)
    print_totals([f"knowable from {bug.knowable}" for bug in bugs], verdicts)
    print(
        f"{options.set}: found {verdicts.count('found')} of {len(bugs)}"
        f" ({verdicts.count('not analysed')} not analysed)"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
