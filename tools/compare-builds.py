#!/usr/bin/env python3
"""Shows the warnings that differ between two builds of cuda-index.

Exits with 0 if none does, 1 if some do, and 2 if a build gave no result.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from accuracy.check import read_run

# What was said, by file, line and check.
Findings = dict[tuple[str, int, str], list[str]]


def describe(result: dict[str, Any]) -> str:
    edits = [
        edit["insertedContent"].get("text", "")
        for fix in result["fixes"]
        for change in fix["artifactChanges"]
        for edit in change["replacements"]
    ]
    return str(result["message"]["text"]) + (f"; fix: {edits}" if edits else "")


def run(build: Path, arguments: list[str]) -> Findings:
    command = [str(build / "bin/cuda-index"), "check", "--format=sarif", *arguments]
    try:
        log = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        sarif = read_run(log, Path())
    except (OSError, ValueError) as error:
        print(f"{command[0]} gave no result: {error}", file=sys.stderr)
        sys.exit(2)

    findings: Findings = {}
    for result in sarif["results"]:
        place = result["locations"][0]["physicalLocation"]
        file = unquote(place["artifactLocation"]["uri"].removeprefix("file://"))
        key = (file, place["region"]["startLine"], result["ruleId"])
        findings.setdefault(key, []).append(describe(result))
    for problem in sarif["invocations"][0]["toolExecutionNotifications"]:
        file, _, cause = problem["message"]["text"].partition(": ")
        findings.setdefault((file, 1, "not analysed"), [cause])
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="a build folder or install prefix")
    parser.add_argument("new", type=Path)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for `check`")
    options = parser.parse_args()
    old, new = (run(build, options.arguments) for build in (options.old, options.new))

    changed = {key for key in old | new if old.get(key) != new.get(key)}
    for key in sorted(changed):
        file, line, check = key
        for sign, findings in (("-", old), ("+", new)):
            for text in findings.get(key, []):
                print(f"{sign} {file}:{line}: {text} [{check}]")
    gone, added = changed - new.keys(), changed - old.keys()
    print(
        f"{len(added)} new, {len(gone)} gone, {len(changed - gone - added)} changed,"
        f" {len(new.keys() - changed)} the same"
    )
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
