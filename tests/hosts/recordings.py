"""The events of a real host's run, with placeholders for whatever belongs to that run's machine or moment."""

import json
import re
import sys
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "hooks" / "recorded"
_CHANGING = {
    re.escape(sys.prefix): "<venv>",
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}": "<id>",
    r'(?<=: ")(?:[^"\\]|\\.){400,}': "<long text>",
    r"ses_\w{26}": "<id>",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z": "<time>",
    r'(?<="duration_ms": )\d+': "0",
    r"(?<=PGID: )\d+|(?<=Wall time: )[\d.]+|(?<=Chunk ID: )\w+|(?<=from )[0-9a-f]{40}": "0",
}
_OF_THE_TRANSCRIPT = ("type", "call_id", "output", "id", "status", "exit_code", "aggregated_output", "result", "error")


def without_changing_parts(text):
    for pattern, placeholder in _CHANGING.items():
        text = re.sub(pattern, placeholder, text)
    return text


def _about_calls(lines):
    for entry in (json.loads(line)["payload"] for line in lines):
        if entry.get("item", {}).get("status") or "output" in entry:
            kept = {name: entry[name] for name in _OF_THE_TRANSCRIPT if name in entry and name != "id"}
            item = {name: entry["item"][name] for name in _OF_THE_TRANSCRIPT if name in entry.get("item", ())}
            yield {"payload": kept | ({"item": item} if item else {})}


def save(name, home):
    """A line has an event, the hook's answer and, for Codex, what its transcript had gained about calls."""
    lines, seen = [], 0
    for event, answer, transcript in map(json.loads, (home / "events.jsonl").read_text().splitlines()):
        if event.get("transcript_path"):
            event["transcript_path"] = "<home>/transcript.jsonl"
        text = json.dumps({"event": event, "answer": answer, "transcript": list(_about_calls(transcript[seen:]))})
        lines.append(without_changing_parts(text.replace(str(home), "<home>").replace(str(home)[1:], "<home>")))
        seen = max(seen, len(transcript))
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.jsonl").write_text("\n".join(lines) + "\n")


def load(name, home):
    text = (FOLDER / f"{name}.jsonl").read_text().replace("<home>", str(home))
    return [json.loads(line) for line in text.splitlines()]
