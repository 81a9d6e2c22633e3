"""The four real hosts: how a user has each set up, how it is started, and what its model calls its tools."""

import json
import subprocess
from pathlib import Path

import tomlkit

from tests.hosts.model import Call

PACKAGES = Path(__file__).with_name("node_modules")


class Host:
    """Its settings start with the model's address and nothing of Sayso's."""

    section = "mcpServers"

    def __init__(self, home, project, model_url):
        self.home, self.project, self.model_url = home, project, model_url
        self.env = {}
        self.set_up()

    def write(self, name, settings):
        (path := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(tomlkit.dumps(settings) if name.endswith(".toml") else json.dumps(settings, indent=2))

    def add_server(self, name, program):
        path = self.home / self.file
        settings = (tomlkit.loads if path.suffix == ".toml" else json.loads)(path.read_text())
        settings.setdefault(self.section, {})[name] = self.entry(str(program))
        self.write(self.file, settings)

    def entry(self, program):
        return {"command": program}

    def follow_advice(self, env):
        """What `sayso connect` tells the user to do, beyond starting Sayso."""


class ClaudeCode(Host):
    name, file = "claude-code", ".claude.json"

    def set_up(self):
        self.write(self.file, {})
        self.command = [min(PACKAGES.glob("@anthropic-ai/claude-code-*/claude")), "-p", "go"]
        self.env = {"ANTHROPIC_BASE_URL": self.model_url, "ANTHROPIC_API_KEY": "none"}
        self.env["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1"

    def shell(self, command):
        return Call("Bash", {"command": command, "description": "Do the next step"})

    def shell_in(self, folder, command):
        return [self.shell(f"cd {folder}"), self.shell(command), self.shell("cd ..")]

    def read(self, name):
        return Call("Read", {"file_path": str(self.project / name)})

    def edit(self, name, old, new):
        return Call("Edit", {"file_path": str(self.project / name), "old_string": old, "new_string": new})

    def create(self, name, text):
        return Call("Write", {"file_path": str(self.project / name), "content": f"{text}\n"})

    def mcp(self, server, tool, **arguments):
        return Call(f"mcp__{server}__{tool}", arguments)

    def bookkeeping(self):
        return Call("ToolSearch", {"query": "select:WebFetch", "max_results": 1})


class Codex(Host):
    name, file, section = "codex", ".codex/config.toml", "mcp_servers"

    def set_up(self):
        provider = {"name": "scripted", "base_url": f"{self.model_url}/v1", "wire_api": "responses"}
        settings = {"model": "gpt-5.5", "model_provider": "scripted", "sandbox_mode": "workspace-write"}
        quiet = {"check_for_update_on_startup": False, "analytics": {"enabled": False}}
        self.write(self.file, settings | quiet | {"model_providers": {"scripted": provider}})
        self.command = [PACKAGES / ".bin" / "codex", "exec", "go"]

    def entry(self, program):
        return {"command": program, "default_tools_approval_mode": "approve", "required": True}

    def follow_advice(self, env):
        """Trusts the hooks through Codex's own server, with the requests that its /hooks screen makes."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([self.command[0], "app-server"], env=env, cwd=self.project, **pipes) as server:

            def ask(method, **params):
                print(json.dumps({"id": method, "method": method, "params": params}), file=server.stdin, flush=True)
                return next(reply for reply in map(json.loads, server.stdout) if reply.get("id") == method)["result"]

            ask("initialize", clientInfo={"name": "sayso-tests", "version": "1"})
            hooks = ask("hooks/list", cwds=[str(self.project)])["data"][0]["hooks"]
            trust = {hook["key"]: {"trusted_hash": hook["currentHash"]} for hook in hooks}
            ask("config/batchWrite", edits=[{"keyPath": "hooks.state", "value": trust, "mergeStrategy": "upsert"}])
            server.stdin.close()
            server.stdout.read()

    def shell(self, command, **more):
        return Call("exec_command", {"cmd": command} | more)

    def shell_in(self, folder, command):
        return [self.shell(command, workdir=folder)]

    def read(self, name):
        return self.shell(f"head {name}")

    def edit(self, name, old, new):
        return Call("apply_patch", f"*** Begin Patch\n*** Update File: {name}\n@@\n-{old}\n+{new}\n*** End Patch\n")

    def create(self, name, text):
        """Codex takes this command for a patch, and asks the hook about both."""
        return self.shell(f"apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: {name}\n+{text}\n*** End Patch\nEOF")

    def mcp(self, server, tool, **arguments):
        return Call(tool, arguments, f"mcp__{server}")

    def bookkeeping(self):
        return Call("list_agent_models", {})


class Gemini(Host):
    name, file = "gemini", ".gemini/settings.json"

    def set_up(self):
        auth = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
        self.write(self.file, auth | {"privacy": {"usageStatisticsEnabled": False}})
        self.command = [PACKAGES / ".bin" / "gemini", "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", "go"]
        self.env = {"GOOGLE_GEMINI_BASE_URL": self.model_url, "GEMINI_API_KEY": "none"}

    def follow_advice(self, env):
        self.write(".gemini/trustedFolders.json", {str(self.project): "TRUST_FOLDER"})

    def shell(self, command, **more):
        return Call("run_shell_command", {"command": command, "description": "Do the next step"} | more)

    def shell_in(self, folder, command):
        return [self.shell(command, dir_path=folder)]

    def read(self, name):
        return Call("read_file", {"file_path": name})

    def edit(self, name, old, new):
        return Call("replace", {"file_path": name, "old_string": old, "new_string": new, "instruction": "Mend it"})

    def create(self, name, text):
        return Call("write_file", {"file_path": name, "content": f"{text}\n"})

    def mcp(self, server, tool, **arguments):
        return Call(f"mcp_{server}_{tool}", arguments)

    def bookkeeping(self):
        return Call("write_todos", {"todos": [{"description": "Mend it", "status": "pending"}]})


class Opencode(Host):
    name, file, section = "opencode", ".config/opencode/opencode.json", "mcp"

    def set_up(self):
        options = {"baseURL": f"{self.model_url}/v1", "apiKey": "none"}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"one": {}}}
        self.write(self.file, {"model": "scripted/one", "provider": {"scripted": provider}})
        self.command = [min(PACKAGES.glob("opencode-*/bin/opencode")), "run", "go"]
        self.env = {"OPENCODE_DISABLE_MODELS_FETCH": "1", "npm_config_offline": "true"}

    def entry(self, program):
        return {"type": "local", "command": [program], "timeout": 60_000}

    def shell(self, command, **more):
        return Call("bash", {"command": command} | more)

    def shell_in(self, folder, command):
        return [self.shell(command, workdir=folder)]

    def read(self, name):
        return Call("read", {"filePath": name})

    def edit(self, name, old, new):
        return Call("edit", {"filePath": name, "oldString": old, "newString": new})

    def create(self, name, text):
        return Call("write", {"filePath": name, "content": f"{text}\n"})

    def mcp(self, server, tool, **arguments):
        return Call(f"{server}_{tool}", arguments)

    def bookkeeping(self):
        return Call("todowrite", {"todos": [{"content": "Mend it", "status": "pending", "priority": "low"}]})


HOSTS = {host.name: host for host in (ClaudeCode, Codex, Gemini, Opencode)}
