#!/usr/bin/env python3
"""Measures recall on CUDA projects by breaking them, one edit at a time.

Each project is copied, so it is never changed. A mutant is caught if `check`
gives a warning that the unbroken code did not draw. A file that does not parse is
a miss, and so is a harmless mutant that --harmless does not name. A fix is right
if it is shown to mean what the original did; read the others with --review.

What follows `--` goes to the compiler; its paths count from the project's root.
"""

import argparse
import csv
import hashlib
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from accuracy.mutants import KINDS, Mutant, mutants_of
from accuracy.source import line_of, write
from accuracy.trial import Outcome, ProjectCopy, sources_under


class Row(NamedTuple):
    name: str
    mutant: Mutant
    original: str
    outcome: Outcome

    def edit(self) -> str:
        _, start, end, new = self.mutant.edit
        return " ".join(f"{self.original[start:end]} -> {new or 'nothing'}".split())

    def verdict(self) -> str:
        if self.outcome.checks:
            return "caught"
        return "not analysed" if self.outcome.problems else "missed"

    def listing(self) -> str:
        """The function that was broken, with the line marked."""
        _, start, end = self.mutant.owner
        lines = enumerate(
            self.original[start:end].split("\n"), line_of(self.original, start)
        )
        return "".join(
            f"{'>>' if number == self.mutant.line else '  '}{number:5} {line.rstrip()}\n"
            for number, line in lines
            if line.strip()
        )


def sample(mutants: list[Mutant], options: argparse.Namespace) -> list[Mutant]:
    """Ranks by a hash, so that a larger limit only adds to the sample."""

    def rank(mutant: Mutant) -> bytes:
        return hashlib.sha256(ascii(f"{options.seed} {mutant}").encode()).digest()

    ranked = sorted(mutants, key=rank)
    chosen = [
        mutant
        for kind in options.kind or KINDS
        for mutant in [each for each in ranked if each.kind == kind][: options.limit]
    ]
    return sorted(chosen, key=lambda each: (each.file, each.edit.start, each.edit.name))


def measure(root: Path, options: argparse.Namespace) -> list[Row]:
    sources = sources_under(root)
    rows = [
        Row(name, mutant, sources[mutant.file], Outcome([], []))
        for mutant in sample(mutants_of(sources), options)
        if (name := f"{root.resolve().name}/{mutant}") not in options.harmless
    ]
    if options.list or not rows:
        return rows
    with tempfile.TemporaryDirectory() as folder:
        project = ProjectCopy(
            root, Path(folder).resolve(), options.build, options.option
        )
        for index, row in enumerate(rows):
            row = rows[index] = row._replace(outcome=project.try_mutant(row.mutant))
            if not row.outcome.checks:
                print(f"{row.verdict()}: {row.name}: {row.edit()}", flush=True)
            elif row.outcome.applied and not row.outcome.applied_right:
                print(f"applied fix differs: {row.name}: {row.edit()}", flush=True)
    return rows


def summary(kind: str, rows: list[Row]) -> str:
    outcomes = [row.outcome for row in rows]
    caught = sum(row.verdict() == "caught" for row in rows)
    unparsed = sum(row.verdict() == "not analysed" for row in rows)
    return (
        f"{kind}: caught {caught} of {len(rows)} ({unparsed} not analysed);"
        f" fix applied {sum(each.applied for each in outcomes)},"
        f" right {sum(each.applied_right for each in outcomes)};"
        f" fix offered {sum(each.offered for each in outcomes)},"
        f" right {sum(each.offered_right for each in outcomes)}"
    )


def write_rows(path: Path, rows: list[Row]) -> None:
    def grade(exists: bool, is_right: bool) -> str:
        return "right" if is_right else "differs" if exists else "none"

    with path.open("w", newline="", errors="surrogateescape") as file:
        table = csv.writer(file, "excel-tab", lineterminator="\n")
        table.writerow(
            "mutant kind function edit verdict checks applied offered problem".split()
        )
        table.writerows(
            [
                row.name,
                row.mutant.kind,
                row.mutant.owner.name,
                row.edit(),
                row.verdict(),
                ",".join(row.outcome.checks),
                grade(row.outcome.applied, row.outcome.applied_right),
                grade(row.outcome.offered, row.outcome.offered_right),
                "".join(row.outcome.problems[:1]),
            ]
            for row in rows
        )


def review(rows: list[Row]) -> str:
    return "".join(
        f"=== {row.name}: {row.edit()}\n{row.outcome.doubtful or row.listing()}\n"
        for row in rows
        if row.outcome.doubtful or row.verdict() == "missed"
    )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("build", type=Path, help="a build folder or install prefix")
    add("projects", type=Path, nargs="+", help="the root folder of each project")
    add("--limit", type=int, default=10, help="mutants of each kind in each project")
    add("--seed", type=int, default=0, help="chooses the sample")
    add("--kind", action="append", choices=KINDS, help="only this kind; may repeat")
    add("--option", action="append", default=[], help="for `check`: --option=--strict")
    add("--rows", type=Path, help="write a table with a row for each mutant")
    add("--review", type=Path, help="write the code of each miss and doubtful fix")
    add("--list", action="store_true", help="run nothing; --review shows every mutant")
    add(
        "--harmless",
        type=lambda path: set(Path(path).read_text().splitlines()),
        default=set(),
        help="a file of mutants to leave out, one name a line",
    )
    add("-j", type=int, default=1, help="projects to try at once")
    end = [*sys.argv, "--"].index("--")
    options = parser.parse_args(sys.argv[1:end])
    options.option += sys.argv[end:]
    for root in options.projects:
        if not root.is_dir():
            parser.error(f"'{root}' is not a folder")
    return options


def main() -> int:
    options = parse_options()
    with ThreadPoolExecutor(options.j) as pool:
        tables = pool.map(lambda root: measure(root, options), options.projects)
        rows = [row for table in tables for row in table]
    if not rows:
        print("no file has anything to break", file=sys.stderr)
        return 2
    if options.review:
        write(options.review, review(rows))
    if options.list:
        print("\n".join(f"{row.name}: {row.edit()}" for row in rows))
        return 0
    if options.rows:
        write_rows(options.rows, rows)
    for kind in KINDS:
        if of_kind := [row for row in rows if row.mutant.kind == kind]:
            print(summary(kind, of_kind))
    print(summary("all", rows))
    return 0


if __name__ == "__main__":
    sys.exit(main())
