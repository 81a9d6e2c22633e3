"""opencode, whose events come from the plugin in opencode.js."""

import re

from cli.hook.hosts.base import READS, SAYSO, Host, exited, text_of
from cli.hook.values import Claim, Cleared, JsonObject, Moment, Outcome, Tool


class Opencode(Host):
    name = "opencode"
    events = {
        "tool.execute.before": Moment.BEFORE,
        "tool.execute.after": Moment.AFTER,
        "tool.execute.error": Moment.AFTER,
        "session.idle": Moment.TURN_END,
        "dispose": Moment.SESSION_END,
    }
    tools = {
        "bash": Tool(shell="command", folder="workdir", cosmetic=("description",)),
        "edit": Tool(path="filePath"),
        "write": Tool(path="filePath"),
        "apply_patch": Tool(patch="patchText"),
        "webfetch": Tool(),
        "read": Tool(reads=True, path="filePath"),
        "lsp": Tool(reads=True, path="filePath"),
        "glob": Tool(reads=True, path="path"),
        "grep": Tool(reads=True, path="path"),
        "websearch": READS,
        "list_mcp_resources": READS,
        "list_mcp_resource_templates": READS,
        "read_mcp_resource": READS,
    }
    bookkeeping = frozenset({"todowrite", "question", "task", "skill", "plan_enter", "plan_exit", "invalid"})

    def server_of(self, event: JsonObject) -> str | None:
        """A tool is named SERVER_TOOL, so `sayso_x_put` is Sayso's only if no server is called `sayso_x`."""
        servers = sorted(event.get("mcp_servers", ()), key=lambda server: server == SAYSO)
        prefixes = {server: re.sub(r"[^\w-]", "_", server, flags=re.ASCII) + "_" for server in servers}
        return next((server for server, prefix in prefixes.items() if event["tool_name"].startswith(prefix)), None)

    def outcome(self, event: JsonObject, claim: Claim) -> Outcome:
        if "error" in event:
            return Outcome(text_of(event["error"]), failed=True)
        response = event["tool_response"]
        text = text_of(response.get("output", response))
        if claim.tool != "bash":
            return Outcome(text, failed=bool(response.get("isError")))
        code = response["metadata"].get("exit")
        return Outcome(f"The command was stopped.\n{text}", failed=True) if code is None else exited(code, text)

    def deny(self, reason: str) -> JsonObject:
        return {"decision": "deny", "reason": reason}

    def allow(self, cleared: Cleared) -> JsonObject:
        return {"decision": "allow"} | ({} if cleared.edited is None else {"args": cleared.edited})

    def after(self, notice: str) -> JsonObject:
        return {"notice": notice} if notice else {}
