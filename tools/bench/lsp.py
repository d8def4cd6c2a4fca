"""A small language-server client, enough to edit a file and read its diagnostics."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Editor:
    """One file, open in one server."""

    def __init__(self, command: Sequence[str], file: Path) -> None:
        self.server = subprocess.Popen(
            [*command, "--log=error", "--background-index=false"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.uri = file.resolve().as_uri()
        self.version = 0
        self.requests = 0
        self.text = ""
        self.diagnostics: list[Json] = []
        features = {
            "publishDiagnostics": {"relatedInformation": True},
            "codeAction": {"codeActionLiteralSupport": {}},
        }
        self.request("initialize", {"capabilities": {"textDocument": features}})

    def show(self, text: str) -> list[Json]:
        """Makes `text` the file's unsaved content, and returns its diagnostics."""
        # The server says nothing about an edit that changes nothing.
        if self.version and text == self.text:
            return self.diagnostics
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        if self.version == 1:
            document |= {"languageId": "cuda", "text": text}
            self.send("textDocument/didOpen", {"textDocument": document})
        else:
            change = {"contentChanges": [{"text": text}], "wantDiagnostics": True}
            self.send("textDocument/didChange", {"textDocument": document, **change})
        self.text = text
        return self.read_diagnostics()

    def read_diagnostics(self) -> list[Json]:
        """Waits for the next ones that the server sends for the current text."""
        published = self.wait_for(
            lambda message: (
                message.get("params", {}).get("uri") == self.uri
                and message["params"].get("version") == self.version
            )
        )
        self.diagnostics = published["params"]["diagnostics"]
        return self.diagnostics

    def quick_fixes(self, diagnostic: Json) -> list[Json]:
        return list(
            self.request(
                "textDocument/codeAction",
                {
                    "textDocument": {"uri": self.uri},
                    "range": diagnostic["range"],
                    "context": {"diagnostics": [diagnostic], "only": ["quickfix"]},
                },
            )
        )

    def close(self) -> None:
        self.request("shutdown", {})
        self.send("exit", {})
        if self.server.wait() != 0:
            raise RuntimeError(f"the server exited with {self.server.returncode}")

    def request(self, method: str, params: Json) -> Any:
        self.requests += 1
        self.send(method, params, id=self.requests)
        return self.wait_for(lambda reply: reply.get("id") == self.requests)["result"]

    def send(self, method: str, params: Json, **fields: int) -> None:
        assert self.server.stdin
        message: Json = {"jsonrpc": "2.0", "method": method, "params": params, **fields}
        body = json.dumps(message).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def wait_for(self, is_wanted: Callable[[Json], object]) -> Json:
        assert self.server.stdout
        while header := self.server.stdout.readline():
            self.server.stdout.readline()
            size = int(header.removeprefix(b"Content-Length:"))
            message: Json = json.loads(self.server.stdout.read(size))
            if is_wanted(message):
                return message
        raise RuntimeError(f"the server exited with {self.server.wait()}")
