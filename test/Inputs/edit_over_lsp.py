"""Usage: edit_over_lsp.py BUILD [--fix] [--type] [CLANGD_OPTION...] FILE

Opens FILE in our clangd and prints its diagnostics. --fix then applies the
first quick-fix; --type sends the file again, a few more characters each time.
"""

import signal
import sys
from pathlib import Path
from urllib.parse import unquote

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/bench"))
from lsp import Editor, Json


def report(diagnostics: list[Json]) -> None:
    for diagnostic in diagnostics:
        line = diagnostic["range"]["start"]["line"] + 1
        print(f"line {line}: {diagnostic.get('code')}: {diagnostic['message']}")
        for note in diagnostic.get("relatedInformation", []):
            print(f"  note: {note['message']}")
        if link := diagnostic.get("codeDescription"):
            page = Path(unquote(link["href"].removeprefix("file://")))
            print(f"  page: {page.name if page.exists() else link}")


def apply(text: str, edits: list[Json]) -> str:
    def offset(place: Json) -> int:
        before = text.splitlines(keepends=True)[: place["line"]]
        return len("".join(before)) + place["character"]

    for edit in sorted(edits, key=lambda edit: -offset(edit["range"]["start"])):
        start, end = offset(edit["range"]["start"]), offset(edit["range"]["end"])
        text = text[:start] + edit["newText"] + text[end:]
    return text


signal.alarm(300)  # A silent server must not hang the suite.
build, *options, file = sys.argv[1:]
for_clangd = [option for option in options if option not in ("--fix", "--type")]
editor = Editor([f"{build}/libexec/cuda-index/clangd", *for_clangd], Path(file))
source = Path(file).read_text()
found = editor.show(source)
report(found)
if "--fix" in options:
    source = apply(
        source, editor.quick_fixes(found[0])[0]["edit"]["changes"][editor.uri]
    )
    print(source, "after the fix:", len(editor.show(source)), "diagnostics")
if "--type" in options:
    for cut in range(0, len(source), 3):
        editor.show(source[:cut])
        editor.show(source[:cut] + source[cut + 5 :])
    report(editor.show(source))
editor.close()
