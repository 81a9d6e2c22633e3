"""Claude Code."""

from cli.hook.hosts.base import READS, Host, before_tool, text_of
from cli.hook.values import Claim, Cleared, JsonObject, Moment, Outcome, Tool

_SHELL = Tool(shell="command", cosmetic=("description",))


class ClaudeCode(Host):
    name = "claude-code"
    events = {
        "PreToolUse": Moment.BEFORE,
        "PostToolUse": Moment.AFTER,
        "PostToolUseFailure": Moment.AFTER,
        "Stop": Moment.TURN_END,
        "SessionEnd": Moment.SESSION_END,
    }
    tools = {
        "Bash": _SHELL,
        "Monitor": _SHELL,
        "Edit": Tool(path="file_path"),
        "Write": Tool(path="file_path"),
        "NotebookEdit": Tool(path="notebook_path"),
        "WebFetch": Tool(cosmetic=("prompt",)),
        "Read": Tool(reads=True, path="file_path"),
        "Glob": Tool(reads=True, path="path"),
        "Grep": Tool(reads=True, path="path"),
        "LSP": Tool(reads=True, path="filePath"),
        "WebSearch": READS,
        "ListMcpResourcesTool": READS,
        "ReadMcpResourceTool": READS,
        "ReadMcpResourceDirTool": READS,
    }
    bookkeeping = frozenset(
        {"TodoWrite", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate", "TaskOutput", "TaskStop"}
        | {"EnterPlanMode", "ExitPlanMode", "AskUserQuestion", "ReportFindings", "StructuredOutput"}
        | {"Agent", "Task", "Workflow", "ListAgents", "SendMessage", "ScheduleWakeup", "CronList"}
        | {"Skill", "ToolSearch", "RefreshMcpTools", "WaitForMcpServers"}
    )

    def server_of(self, event: JsonObject) -> str | None:
        if server := event.get("mcp_server"):
            return str(server["name"])
        # Older versions give only mcp__SERVER__TOOL, where a third `__` could be part of the server's name.
        prefix, _, rest = event["tool_name"].partition("__")
        return str(rest.rpartition("__")[0]) if prefix == "mcp" else None

    def outcome(self, event: JsonObject, claim: Claim) -> Outcome:
        if event["hook_event_name"] == "PostToolUseFailure":
            return Outcome(text_of(event.get("error")), failed=True)
        response = event.get("tool_response")
        if claim.tool != "Bash" or not isinstance(response, dict):
            return Outcome(text_of(response))
        if response.get("backgroundTaskId"):
            return Outcome("The command was left running in the background.")
        # Some exit codes, such as grep's 1, come as a success with an interpretation.
        fault = (
            "The command was interrupted." if response.get("interrupted") else response.get("returnCodeInterpretation")
        )
        return Outcome("\n".join(filter(None, (fault, response.get("stdout"), response.get("stderr")))), bool(fault))

    def details(self, event: JsonObject) -> JsonObject:
        return {"by_subagent": bool(event.get("agent_id"))}

    def is_running(self, turn_end: JsonObject, claim: Claim) -> bool:
        return bool(claim.details["by_subagent"] and turn_end.get("background_tasks"))

    def allow(self, cleared: Cleared) -> JsonObject:
        return before_tool(permissionDecision="allow", updatedInput=cleared.edited, additionalContext=cleared.notice)
