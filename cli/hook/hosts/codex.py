"""Codex. Its events give no exit code, and none follows a tool that failed, so both are read from its transcript."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cli.hook.hosts.base import READS, SAYSO, Host, before_tool, exited, text_of
from cli.hook.values import Claim, Cleared, JsonObject, Moment, Outcome, Tool

_AGENT_TOOLS = {"spawn_agent", "wait_agent", "list_agents", "interrupt_agent", "send_message", "followup_task"}
_AGENT_TOOLS |= {"send_input", "resume_agent", "close_agent"}


class Codex(Host):
    name = "codex"
    events = {
        "PreToolUse": Moment.BEFORE,
        "PostToolUse": Moment.AFTER,
        "Stop": Moment.TURN_END,
        "SessionEnd": Moment.SESSION_END,
    }
    tools = {
        "Bash": Tool(shell="command", patch="command"),  # Codex applies `apply_patch <<EOF` itself
        "apply_patch": Tool(patch="command"),
        "view_image": Tool(reads=True, path="path"),
        "list_mcp_resources": READS,
        "list_mcp_resource_templates": READS,
        "read_mcp_resource": READS,
    }
    # A tool's name comes joined to that of its namespace.
    bookkeeping = frozenset(
        {"update_plan", "get_goal", "create_goal", "update_goal", "tool_search", "list_agent_models"}
        | {"request_user_input", "request_user_input_async", "send_message_to_user_async"}
        | {"clocksleep", "clockcurr_time"}
        | {namespace + name for namespace in ("", "collaboration", "multi_agent_v1") for name in _AGENT_TOOLS}
    )

    def server_of(self, event: JsonObject) -> str | None:
        """The event has only mcp__SERVER__TOOL, in which the servers `sayso__x` and `sayso_` look like Sayso."""
        prefix, _, rest = event["tool_name"].partition("__")
        if prefix != "mcp":
            return None
        if not rest.startswith(f"{SAYSO}__"):
            return str(rest.partition("__")[0])
        for other in _configured_servers(event["cwd"]) - {SAYSO}:
            if rest.startswith(re.sub(r"\W", "_", other, flags=re.ASCII).strip("_") + "__"):
                return other
        return SAYSO

    def is_exempt(self, event: JsonObject) -> bool:
        return event.get("review_only") is True or super().is_exempt(event)  # Codex runs nothing after such an event

    def can_apply(self, event: JsonObject, edited: JsonObject) -> bool:
        return event["tool_name"] not in ("Bash", "apply_patch") or edited.keys() == {"command"}

    def details(self, event: JsonObject) -> JsonObject:
        transcript = Path(event.get("transcript_path") or "")
        return {"transcript": str(transcript), "offset": transcript.stat().st_size} if transcript.is_file() else {}

    def outcome(self, event: JsonObject, claim: Claim) -> Outcome:
        return Outcome(text_of(event.get("tool_response")))

    def event_is_final(self, claim: Claim) -> bool:
        return claim.tool != "Bash" or not claim.details

    def recorded_outcome(self, claim: Claim) -> Outcome | None:
        for entry in _entries(claim):
            item, output = entry.get("item") or {}, text_of(entry.get("output", ""))
            if item.get("exit_code") is not None:
                return exited(item["exit_code"], item.get("aggregated_output") or "")
            if item.get("status") in ("failed", "declined"):
                said = item.get("result") or item.get("error") or item.get("stderr")
                return Outcome(text_of(said or f"Codex says that the call {item['status']}."), failed=True)
            header, _, printed = output.partition("Output:\n")
            if code := re.search(r"(?m)^(?:Process exited with code|Exit code:) (-?\d+)$", header):
                return exited(int(code[1]), printed)
            if re.match("apply_patch verification failed|patch rejected|exec_command failed", output):
                return Outcome(output, failed=True)
        return None

    def is_running(self, turn_end: JsonObject, claim: Claim) -> bool:
        """A command can outlive its turn, and the transcript would have its end."""
        outputs = [text_of(entry["output"]) for entry in _entries(claim) if "output" in entry]
        return not self.event_is_final(claim) and all("Process running with session ID" in one for one in outputs)

    def allow(self, cleared: Cleared) -> JsonObject:
        """Codex takes `allow` only together with new input."""
        decision = None if cleared.edited is None else "allow"
        return before_tool(permissionDecision=decision, updatedInput=cleared.edited, additionalContext=cleared.notice)


def _entries(claim: Claim) -> Iterator[JsonObject]:
    """What the transcript has gained about the call since it was claimed."""
    if not claim.details:
        return
    with suppress(OSError), Path(claim.details["transcript"]).open("rb") as transcript:
        transcript.seek(claim.details["offset"])
        for line in transcript:
            with suppress(ValueError, KeyError):  # the first and the last line may be cut
                entry = json.loads(line)["payload"] if claim.call.encode() in line else {}
                completed = entry["item"]["id"] if entry.get("type") == "item_completed" else None
                if claim.call in (entry.get("call_id"), completed):
                    yield entry


def _configured_servers(cwd: str) -> set[str]:
    import tomllib

    home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    folders = [Path("/etc/codex"), home, *(folder / ".codex" for folder in (Path(cwd), *Path(cwd).parents))]
    names: set[str] = set()
    for file in (file for folder in folders for file in folder.glob("*config.toml")):
        with suppress(OSError, ValueError):  # Codex has no servers from a file that it cannot read either
            names.update(tomllib.loads(file.read_text(encoding="utf-8-sig")).get("mcp_servers", ()))
    return names
