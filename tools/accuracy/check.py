"""Runs `cuda-index check` and reads its SARIF."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

TIME_LIMIT = 600


class Place(NamedTuple):
    file: Path
    line: int


class Finding(NamedTuple):
    check: str
    message: str
    place: Place
    notes: list[Place]
    # SARIF `fix` objects: all of them, and those that ride on the warning.
    fixes: list[Any]
    certain_fixes: list[Any]


class Result(NamedTuple):
    findings: list[Finding]
    # Why something was not analysed.
    problems: list[str]


def file_of(holder: Any) -> Path:
    """Relative to the folder where `check` ran, if it lies there."""
    return Path(unquote(holder["artifactLocation"]["uri"].removeprefix("file://")))


def places_of(locations: list[Any]) -> list[Place]:
    return [
        Place(file_of(place), place["region"]["startLine"])
        for location in locations
        if (place := location.get("physicalLocation"))
    ]


def finding_of(result: Any) -> Finding:
    notes, fixes = result.get("relatedLocations", []), result.get("fixes", [])
    said = [note["message"] for note in notes]
    return Finding(
        result["ruleId"],
        result["message"]["text"],
        places_of(result["locations"])[0],
        places_of(notes),
        fixes,
        [fix for fix in fixes if fix["description"] not in said],
    )


def read_run(sarif: bytes, folder: Path) -> Any:
    """Respells paths from the repository's root as paths from `folder`."""
    root = json.loads(sarif)["runs"][0]["originalUriBaseIds"]["SRCROOT"]["uri"]
    here = f"{folder.resolve().as_uri()}/"

    def respell(node: Any) -> Any:
        if "uriBaseId" in node:
            node["uri"] = (root + node["uri"]).removeprefix(here)
        return node

    return json.loads(sarif, object_hook=respell)["runs"][0]


def run_check(build: Path, folder: Path, arguments: Sequence[str]) -> Result:
    """A crash or a hang is a problem of the files; a wrong command is an error."""
    command = [f"{build.resolve()}/bin/cuda-index", "check", "-j1", "--format=sarif"]
    try:
        run = subprocess.run(
            [*command, *arguments], cwd=folder, capture_output=True, timeout=TIME_LIMIT
        )
    except subprocess.TimeoutExpired:
        return Result([], [f"no result in {TIME_LIMIT} s"])
    except OSError as error:
        raise SystemExit(f"error: {error}") from error
    if run.returncode < 0:
        return Result([], [f"ended by signal {-run.returncode}"])
    if not run.stdout:
        raise SystemExit(run.stderr.decode(errors="replace").strip())
    log = read_run(run.stdout, folder)
    return Result(
        [finding_of(result) for result in log["results"]],
        [
            problem["message"]["text"]
            for problem in log["invocations"][0].get("toolExecutionNotifications", [])
            if problem["level"] == "error"
        ],
    )


def files_of(fix: Any) -> list[Path]:
    return [file_of(change) for change in fix["artifactChanges"]]


def apply_fix(fix: Any, text_of: Callable[[Path], str]) -> dict[Path, str]:
    """The new text of each file that a SARIF fix edits."""
    return {
        file_of(change): replace(text_of(file_of(change)), change["replacements"])
        for change in fix["artifactChanges"]
    }


def replace(text: str, replacements: list[Any]) -> str:
    lines = text.split("\n")

    def offset(replacement: Any, end: str) -> int:
        region = replacement["deletedRegion"]
        before = sum(len(line) + 1 for line in lines[: region[f"{end}Line"] - 1])
        return before + int(region[f"{end}Column"]) - 1

    for each in reversed(sorted(replacements, key=lambda r: offset(r, "start"))):
        inserted = each.get("insertedContent", {}).get("text", "")
        text = text[: offset(each, "start")] + inserted + text[offset(each, "end") :]
    return text
