"""Finds the CUDA programs in Python files and notebooks, and runs none of them.

Standard input is a JSON list of {"hex": the bytes, "cells": [[begin, end]]},
where only a notebook has cells. Standard output has one answer for each, with
the members that ../Python.cpp reads. Needs Python 3.8 and no package.
"""

import json
import sys

from kernel_strings.document import answer

sys.setrecursionlimit(3000)
print(
    json.dumps(
        [
            answer(bytes.fromhex(each["hex"]).decode("latin-1"), each.get("cells"))
            for each in json.load(sys.stdin)
        ]
    )
)
