"""The real `sayso hook`, run as a host runs it."""

import json
import subprocess
from itertools import count

from tests.support.processes import SAYSO

BEFORE = {"claude-code": "PreToolUse", "codex": "PreToolUse", "gemini": "BeforeTool", "opencode": "tool.execute.before"}
SHELL = {"claude-code": "Bash", "codex": "Bash", "gemini": "run_shell_command", "opencode": "bash"}


def denial(host, answer):
    """The reason, if the answer is a denial in this host's own form."""
    if host in ("gemini", "opencode"):
        return answer["reason"] if answer.get("decision") == "deny" else None
    said = answer.get("hookSpecificOutput", {})
    denies = (said.get("hookEventName"), said.get("permissionDecision")) == ("PreToolUse", "deny")
    return said["permissionDecisionReason"] if denies else None


class Hook:
    def __init__(self, host, home, url, token):
        self.host, self.home, self.project = host, home, home / "project"
        self.env = {"HOME": str(home), "SAYSO_URL": url, "SAYSO_TOKEN": token}
        self._calls = count()

    def event(self, tool, arguments, **more):
        call_id = {} if self.host == "gemini" else {"tool_use_id": f"call_{next(self._calls)}"}
        common = {"hook_event_name": BEFORE[self.host], "session_id": "one", "cwd": str(self.project)}
        return common | {"tool_name": tool, "tool_input": arguments} | call_id | more

    def shell(self, command, **more):
        return self.event(SHELL[self.host], {"command": command} | more)

    def start(self, event, options=("--wait", "0"), **env):
        """With None for an event, the hook's input stays open."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen([*SAYSO, "hook", self.host, *options], env=self.env | env, **pipes)
        if event is not None:
            with process.stdin:
                process.stdin.write(event if isinstance(event, bytes) else json.dumps(event).encode())
        return process

    def answer(self, process):
        with process:
            printed = process.stdout.read()
        assert process.returncode == 0
        return json.loads(printed)

    def ask(self, event, *options, **env):
        return self.answer(self.start(event, *options, **env))

    def denied(self, event, *options, **env):
        reason = denial(self.host, answer := self.ask(event, *options, **env))
        assert reason, answer
        assert reason.startswith("This call has not run.")
        return reason
