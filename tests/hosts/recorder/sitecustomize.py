"""On PYTHONPATH, this copies what each `sayso hook` is given and answers into ~/events.jsonl, and changes neither."""

import io
import json
import sys
from pathlib import Path


class Recorder(io.TextIOWrapper):
    def write(self, text):
        if text.strip():
            # Codex's transcript is read after the hook has read it, so this has at least what the hook saw.
            path = json.loads(EVENT).get("transcript_path") if "codex" in sys.orig_argv else None
            transcript = Path(path).read_text().split("\n")[:-1] if path else []
            with (Path.home() / "events.jsonl").open("a") as log:
                print(json.dumps([json.loads(EVENT), json.loads(text), transcript]), file=log)
        return super().write(text)


if "hook" in sys.orig_argv:
    EVENT = sys.stdin.buffer.read()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(EVENT)), Recorder(sys.stdout.detach())
