"""Gemini CLI."""

import re
from pathlib import Path
from urllib.parse import unquote

from cli.hook.hosts.base import READS, Host, text_of
from cli.hook.values import Claim, Cleared, Denied, JsonObject, Moment, Outcome, Tool

_FAILED_COMMAND = (
    r"\ACommand was (automatically )?cancelled"
    r"|\n(Exit Code: -?\d+|Signal: \w+)(\n(Signal|Background PIDs|Process Group PGID): .*)*\Z"
)
"""Only the text for the model says that a command failed."""


class Gemini(Host):
    name = "gemini"
    events = {
        "BeforeTool": Moment.BEFORE,
        "AfterTool": Moment.AFTER,
        "AfterAgent": Moment.TURN_END,
        "SessionEnd": Moment.SESSION_END,
    }
    tools = {
        "run_shell_command": Tool(shell="command", folder="dir_path", cosmetic=("description",)),
        "replace": Tool(path="file_path", cosmetic=("instruction",)),
        "write_file": Tool(path="file_path"),
        "web_fetch": Tool(),
        "read_file": Tool(reads=True, path="file_path"),
        "list_directory": Tool(reads=True, path="dir_path"),
        "glob": Tool(reads=True, path="dir_path"),
        "grep_search": Tool(reads=True, path="dir_path"),
        "google_web_search": READS,
        "list_mcp_resources": READS,
        "read_mcp_resource": READS,
    }
    bookkeeping = frozenset(
        {"write_todos", "update_topic", "enter_plan_mode", "exit_plan_mode", "ask_user", "invoke_agent"}
        | {"complete_task", "activate_skill", "get_internal_docs", "list_background_processes"}
        | {"read_background_output", "tracker_create_task", "tracker_update_task", "tracker_get_task"}
        | {"tracker_list_tasks", "tracker_add_dependency", "tracker_visualize"}
    )
    scheduling = ("wait_for_previous",)
    default_wait = 45  # unless its settings say otherwise, it runs the tool after 60 seconds

    def server_of(self, event: JsonObject) -> str | None:
        return str(event["mcp_context"]["server_name"]) if event.get("mcp_context") else None

    def spellings(self, event: JsonObject, path: str) -> list[str]:
        """It drops NULs and a leading `@`, and decodes `%2e`."""
        path = path.replace("\0", "")
        literal = Path(event["cwd"], path)
        searches = event["tool_name"] == "replace" and event["tool_input"].get("old_string")
        if searches and not Path(path).is_absolute() and not literal.exists():
            raise Denied(f"There is no {literal}, and Gemini CLI would edit any file of that name. Give its full path.")
        bare = path[1:].lstrip("/\\") if path.startswith("@") else path
        return [unquote(one) for one in (path, bare, path.removeprefix("file://"))]

    def can_apply(self, event: JsonObject, edited: JsonObject) -> bool:
        """It lays the hook's arguments over the model's, so none can be taken away."""
        return bool(self.arguments(event).keys() <= edited.keys())

    def outcome(self, event: JsonObject, claim: Claim) -> Outcome:
        response = event["tool_response"]
        if error := response.get("error"):
            return Outcome(text_of(error.get("message", error) if isinstance(error, dict) else error), failed=True)
        text = text_of(response.get("llmContent"))
        text = text.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")
        return Outcome(text, failed=claim.tool == "run_shell_command" and bool(re.search(_FAILED_COMMAND, text)))

    def deny(self, reason: str) -> JsonObject:
        return {"decision": "deny", "reason": reason}

    def allow(self, cleared: Cleared) -> JsonObject:
        edit = {"hookSpecificOutput": {"hookEventName": "BeforeTool", "tool_input": cleared.edited}}
        return {"decision": "allow"} | ({} if cleared.edited is None else edit)

    def after(self, notice: str) -> JsonObject:
        return {"hookSpecificOutput": {"hookEventName": "AfterTool", "additionalContext": notice}} if notice else {}
