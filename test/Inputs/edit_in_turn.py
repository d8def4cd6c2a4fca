"""Usage: edit_in_turn.py BUILD FILE [EDITED_FILE OLD NEW]...

Opens FILE, which has no finding, in our clangd. Makes each edit, waits for a
finding, prints its line, and undoes the edit. A header is edited on disk.
"""

import os
import signal
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/bench"))
from lsp import Editor


def show(edited: Path, text: str, count: int) -> None:
    """clangd may first answer from its old preamble, so this waits for `count`."""
    if edited != file:
        # clangd knows a changed header by its size and its time in whole seconds.
        later = edited.stat().st_mtime + 2
        edited.write_text(text)
        os.utime(edited, (later, later))
        text = editor.text + "\n"
    editor.show(text)
    while len(editor.diagnostics) != count:
        editor.read_diagnostics()


signal.alarm(300)  # A result that stays stale must not hang the suite.
build, name, *edits = sys.argv[1:]
file = Path(name)
editor = Editor([f"{build}/libexec/cuda-index/clangd"], file)
show(file, file.read_text(), 0)
for edited, old, new in zip(
    map(Path, edits[::3]), edits[1::3], edits[2::3], strict=True
):
    original = edited.read_text()
    show(edited, original.replace(old, new), 1)
    (found,) = editor.diagnostics
    print(f"{found['code']}:{found['range']['start']['line'] + 1}")
    show(edited, original, 0)
editor.close()
