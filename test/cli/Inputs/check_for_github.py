"""Checks a SARIF log for what GitHub's code scanning documents as required.

Prints each result's fingerprint.
"""

import json
import sys

log = json.load(sys.stdin)
assert log["$schema"] and log["version"] == "2.1.0"
(run,) = log["runs"]
assert all(invocation["executionSuccessful"] for invocation in run["invocations"])
driver = run["tool"]["driver"]
assert driver["name"]
for rule in driver["rules"]:
    for description in ("shortDescription", "fullDescription"):
        assert 0 < len(rule[description]["text"]) <= 1024, rule["id"]
    assert rule["help"]["text"].startswith(f"# {rule['id']}\n")
    assert "\n## " in rule["help"]["markdown"], f"{rule['id']} has no page"
    assert ".md" not in rule["help"]["markdown"], "a relative link would be dead"
for result in run["results"]:
    assert result["ruleId"] in [rule["id"] for rule in driver["rules"]]
    assert result["message"]["text"] and result["locations"]
    for location in result["locations"] + result["relatedLocations"]:
        place = location["physicalLocation"]
        assert not place["artifactLocation"]["uri"].startswith(("/", "file:", ".."))
        start, end = (
            (place["region"][f"{side}Line"], place["region"][f"{side}Column"])
            for side in ("start", "end")
        )
        assert start < end
    # The upload computes this one, and warns if the log has another value.
    assert "primaryLocationLineHash" not in result["partialFingerprints"]
    print(result["partialFingerprints"]["cudaIndexPlaces/v1"])
