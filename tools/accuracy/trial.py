"""Tries mutants in a copy of their project, and judges the fixes that they draw."""

import difflib
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from .check import Finding, Result, apply_fix, files_of, run_check
from .meaning import means_the_same
from .mutants import Mutant
from .source import HEADER_SUFFIXES, LAUNCH, SOURCE_SUFFIXES, read, write

# The text of some files of a project; the others are as in the original.
Changes = dict[Path, str]

LARGEST_FILE = 4 << 20
USERS_TO_CHECK = 2
KERNEL_OR_LAUNCH = re.compile(f"__global__|{LAUNCH}")


class Outcome(NamedTuple):
    checks: list[str]
    problems: list[str]
    applied: bool = False
    applied_right: bool = False
    offered: bool = False
    offered_right: bool = False
    # The fixes that could not be confirmed, as differences from the original.
    doubtful: str = ""


def files_under(root: Path) -> list[Path]:
    """Leaves out compilation databases, whose paths lead back to the original."""
    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in set(names) - {"compile_commands.json", "compile_flags.txt"}:
            path = Path(folder, name)
            if path.is_file() and path.stat().st_size <= LARGEST_FILE:
                found.append(path.relative_to(root))
    return sorted(found)


def sources_under(root: Path) -> Changes:
    files = files_under(root)
    return {file: read(root / file) for file in files if file.suffix in SOURCE_SUFFIXES}


class ProjectCopy:
    def __init__(self, root: Path, copy: Path, build: Path, options: list[str]) -> None:
        for file in files_under(root):
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / file, copy / file)
        # Marks the root, below which `check` looks for headers.
        (copy / ".git").mkdir()
        self.copy, self.build = copy, build
        self.options = [
            each.replace(str(root.resolve()), str(copy)) for each in options
        ]
        self.sources = sources_under(copy)
        self.includes = {
            file: set(re.findall(r'#\s*include\s*[<"](?:.*/)?(.+?)[>"]', text))
            for file, text in self.sources.items()
        }
        self.baselines: dict[tuple[Path, ...], tuple[Result, Changes]] = {}

    def includers_of(self, header: Path) -> set[Path]:
        found: set[Path] = set()
        names = {header.name}
        while more := {f for f in self.includes if self.includes[f] & names} - found:
            found |= more
            names = {file.name for file in more}
        return found

    def files_to_check(self, mutant: Mutant) -> tuple[Path, ...]:
        """A fault may show only where its helper is used, or its kernel is defined."""
        if mutant.file.suffix in HEADER_SUFFIXES:
            candidates = self.includers_of(mutant.file)
        elif KERNEL_OR_LAUNCH.search(self.sources[mutant.file]):
            candidates = set()
        else:
            candidates = set(self.sources)
        users = sorted(
            (
                file
                for file in candidates - {mutant.file}
                if re.search(rf"\b{mutant.owner.name}\b", self.sources[file])
                and KERNEL_OR_LAUNCH.search(self.sources[file])
            ),
            key=lambda file: (
                file.suffix != ".cu",
                os.path.relpath(file, mutant.file).count("/"),
                file,
            ),
        )
        owner = self.sources[mutant.file][mutant.owner.start : mutant.owner.end]
        kernels = [
            file
            for name in re.findall(rf"(\w+)\s*(?:<[^;{{}}]*?>\s*)?{LAUNCH}", owner)
            for file, text in self.sources.items()
            if file.suffix == ".cu"
            and re.search(rf"__global__[^;{{]*\b{name}\s*\([^;]*?\)\s*{{", text)
        ]
        if mutant.file in kernels:
            kernels = []
        files = [mutant.file, *users[:USERS_TO_CHECK], *kernels[:USERS_TO_CHECK]]
        return tuple(dict.fromkeys(files))

    def check(self, files: tuple[Path, ...], *options: str) -> Result:
        paths = [f"./{file}" for file in files]
        return run_check(self.build, self.copy, [*options, *paths, *self.options])

    def text_of(self, file: Path) -> str:
        return read(self.copy / file)

    def fix(self, files: tuple[Path, ...], findings: list[Finding]) -> Changes:
        """What `--fix` changes. The copy is left as it was."""
        edited = {
            file
            for finding in findings
            for fix in finding.certain_fixes
            for file in files_of(fix)
        }
        # Flags may lead to headers outside the copy, which must not be edited.
        if not edited or not edited <= self.sources.keys():
            return {}
        before = {file: self.text_of(file) for file in self.sources}
        self.check(files, "--fix")
        after = {file: self.text_of(file) for file in self.sources}
        changes = {file: text for file, text in after.items() if text != before[file]}
        for file in changes:
            write(self.copy / file, before[file])
        return changes

    def baseline(self, files: tuple[Path, ...]) -> tuple[Result, Changes]:
        """The findings of the unbroken files, and what `--fix` does about them."""
        if files not in self.baselines:
            result = self.check(files)
            self.baselines[files] = result, self.fix(files, result.findings)
        return self.baselines[files]

    def is_right(self, repaired: Changes, reference: Changes) -> bool:
        return all(
            file in self.sources
            and means_the_same(
                reference.get(file, self.sources[file]),
                repaired.get(file, self.sources[file]),
            )
            for file in repaired | reference
        )

    def difference(self, title: str, repaired: Changes) -> str:
        return "".join(
            f"{line.rstrip()}\n"
            for file, text in repaired.items()
            for line in difflib.unified_diff(
                self.sources.get(file, "").split("\n"),
                text.split("\n"),
                f"{file} (original)",
                f"{file} ({title})",
                n=6,
            )
        )

    def try_mutant(self, mutant: Mutant) -> Outcome:
        files = self.files_to_check(mutant)
        original = self.sources[mutant.file]
        broken = {mutant.file: mutant.applied_to(original)}
        write(self.copy / mutant.file, broken[mutant.file])
        result = self.check(files)
        write(self.copy / mutant.file, original)
        if not result.findings:
            return Outcome([], result.problems)

        old, old_fixed = self.baseline(files)
        known = {(finding.check, finding.place) for finding in old.findings}
        new = [
            each for each in result.findings if (each.check, each.place) not in known
        ]
        write(self.copy / mutant.file, broken[mutant.file])
        offers = [
            broken | apply_fix(fix, self.text_of) for each in new for fix in each.fixes
        ]
        fixed = self.fix(files, new)
        write(self.copy / mutant.file, original)

        # `--fix` also repairs the faults that the project had before.
        applied_right = bool(fixed) and (
            self.is_right(broken | fixed, {})
            or self.is_right(broken | fixed, old_fixed)
        )
        offered_right = applied_right or any(self.is_right(each, {}) for each in offers)
        doubtful = ""
        if fixed and not applied_right:
            doubtful = self.difference("applied fix", broken | fixed)
        elif not offered_right:
            doubtful = "".join(self.difference("offered fix", each) for each in offers)
        return Outcome(
            sorted({each.check for each in new}),
            result.problems,
            bool(fixed),
            applied_right,
            bool(offers),
            offered_right,
            doubtful,
        )
