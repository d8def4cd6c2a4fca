#!/usr/bin/env python3
"""Counts how many of the real bugs in real-bugs.tsv a build finds.

Each row names a public commit that fixes a bug. `check` runs on the row's file, in
its project's source tree and with no flags, before and after that commit. The bug
is found if a warning about it is there before and gone after. A warning is about
it if it, or one of its notes, lies in a function of the `kernel` column, at a launch
of one, or in the function that holds `parent_line`.

The held-out rows give a fair figure only while nobody tunes on them, so that set
shows only its total unless --details is given.
"""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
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
        partial.rename(tree)
    return tree


def functions_at(tree: Path, place: Place) -> set[str]:
    """The function that holds a line, and the kernel that is launched on it."""
    code = code_of(read(tree / place.file))
    launch = rf"(\w+)\s*(?:<[^;{{}}]*?>\s*)?{LAUNCH}[^;]*"
    spans = [(match[1], *match.span()) for match in re.finditer(launch, code)]
    return {
        name
        for name, start, end in [*definitions_in(code), *spans]
        # A definition starts where the one before it ends.
        if line_of(code, end - len(code[start:end].lstrip()))
        <= place.line
        <= line_of(code, end)
    }


def warnings_about(
    bug: Bug, names: set[str], tree: Path, found: list[Finding]
) -> list[Finding]:
    return [
        finding
        for finding in found
        if is_about(bug, finding)
        and any(
            names & functions_at(tree, place)
            for place in {finding.place, *finding.notes}
            if (tree / place.file).is_file()
        )
    ]


def is_about(bug: Bug, finding: Finding) -> bool:
    """Strict mode warns of most kernels, and any edit may silence such a warning."""
    is_overflow = finding.check == "cuda-index-overflow"
    return "is not decided" not in finding.message and is_overflow == (
        bug.kind == "overflow"
    )


def score(bug: Bug, options: argparse.Namespace) -> tuple[str, str]:
    """The verdict, and the warning or error behind it."""
    name = bug.repo.replace("/", "+")
    repository, trees = options.checkouts / name, options.trees / name / bug.commit[:12]
    arguments = [f"./{bug.file}", *options.option]

    tree = source_tree(repository, f"{bug.commit}^", trees / "before")
    before = run_check(options.build, tree, arguments)
    line = Place(Path(bug.file), int(bug.parent_line))
    names = {*bug.kernel.split(","), *functions_at(tree, line)}
    warnings = warnings_about(bug, names, tree, before.findings)
    if not warnings:
        return (
            ("not analysed", before.problems[0]) if before.problems else ("missed", "")
        )

    tree = source_tree(repository, bug.commit, trees / "after")
    after = run_check(options.build, tree, arguments)
    left = warnings_about(bug, names, tree, after.findings)
    if not left and len(after.problems) > len(before.problems):
        return "not analysed", f"after the fix, {after.problems[0]}"
    # The fix moves and rewords lines, so warnings are matched by their check.
    gone = Counter(each.check for each in warnings) - Counter(e.check for e in left)
    shown = next((each for each in warnings if each.check in gone), warnings[0])
    text = f"{shown.place.file}:{shown.place.line}: {shown.message} [{shown.check}]"
    return "found" if gone else "warned after the fix too", text


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("build", type=Path, help="a build folder or install prefix")
    add("checkouts", type=Path, help="holds a clone, bare or not, in each OWNER+NAME")
    add("set", choices=["tuning", "held-out"])
    add("--option", action="append", default=[], help="for `check`: --option=--strict")
    add("--only", default="", help="the rows that match this regular expression")
    add("--details", action="store_true", help="show each held-out row")
    add("--bugs", type=Path, default=Path(__file__).with_name("real-bugs.tsv"))
    add("--trees", type=Path, help="keeps the source trees; default: CHECKOUTS/trees")
    options = parser.parse_args()
    options.checkouts = options.checkouts.resolve()
    options.trees = (options.trees or options.checkouts / "trees").resolve()
    return options


def main() -> int:
    options = parse_options()
    with options.bugs.open(newline="") as file:
        table = csv.DictReader(file, dialect="excel-tab", quoting=csv.QUOTE_NONE)
        bugs = [
            bug
            for row in table
            if (bug := Bug(**row)).set == options.set
            and re.search(options.only, "\t".join(bug))
        ]
    if not bugs:
        print("no row matches", file=sys.stderr)
        return 2
    details = options.details or options.set == "tuning"
    verdicts = []
    for bug in bugs:
        verdict, reason = score(bug, options)
        verdicts.append(verdict)
        if details:
            print(
                f"{verdict}: {bug.repo} {bug.commit[:12]} {bug.file}:{bug.parent_line}"
            )
            print(
                f"  {bug.kind}: {bug.note}" + (reason and f"\n  {reason}"), flush=True
            )
    for kind in sorted({bug.kind for bug in bugs} if details else []):
        of_kind = [v for v, bug in zip(verdicts, bugs, strict=True) if bug.kind == kind]
        print(f"{kind}: found {of_kind.count('found')} of {len(of_kind)}")
    print(
        f"{options.set}: found {verdicts.count('found')} of {len(bugs)}"
        f" ({verdicts.count('not analysed')} not analysed)"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
