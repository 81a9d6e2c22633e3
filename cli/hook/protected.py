"""The places through which an agent could change what gates it. Every host's are listed, as one can edit another's."""

import os
import sys
from pathlib import Path

from cli.hook import stored

_CLAUDE = ("settings.json", "settings.local.json", "remote-settings.json", ".config.json", "hooks", "plugins", "agents")
_CODEX = ("config.toml", "*.config.toml", "managed_config.toml", "hooks.json", "hooks", "plugins", "rules", ".env")
_GEMINI = (
    *("settings.json", "trustedFolders.json", "trusted_hooks.json", "mcp-server-enablement.json", ".env"),
    *("hooks", "extensions", "policies", "agents"),
)
_OPENCODE_FILES = ("opencode.json", "opencode.jsonc")
_OPENCODE = (*_OPENCODE_FILES, "config.json", "package.json", "node_modules", "plugin", "plugins", "tool", "tools")

_IN_ANY_FOLDER = (
    *(f".claude/{name}" for name in _CLAUDE),
    *(f".codex/{name}" for name in _CODEX),
    *(f".gemini/{name}" for name in _GEMINI),
    *(f".opencode/{name}" for name in _OPENCODE if name not in _OPENCODE_FILES),
    *_OPENCODE_FILES,
    *(".claude.json", ".mcp.json", ".cursor/mcp.json", ".cursor/hooks.json", ".vscode/mcp.json"),
    *("Code/User/mcp.json", "claude_desktop_config.json", "sayso.yaml", ".sayso"),
)
_BY_VARIABLE = {
    "CLAUDE_CONFIG_DIR": (*_CLAUDE, ".claude.json"),
    "CODEX_HOME": _CODEX,
    "GEMINI_CLI_HOME": tuple(f".gemini/{name}" for name in _GEMINI),
    "OPENCODE_CONFIG_DIR": _OPENCODE,
}
_FILE_VARIABLES = (
    *("GEMINI_CLI_SYSTEM_SETTINGS_PATH", "GEMINI_CLI_SYSTEM_DEFAULTS_PATH", "GEMINI_CLI_TRUSTED_FOLDERS_PATH"),
    *("OPENCODE_CONFIG", "SAYSO_CONFIG", "SAYSO_DATA"),
)
_MANAGED = {
    "linux": ("/etc/claude-code", "/etc/codex", "/etc/gemini-cli", "/etc/opencode"),
    "darwin": ("/etc/codex", *(f"/Library/Application Support/{n}" for n in ("ClaudeCode", "GeminiCli", "opencode"))),
    "win32": ("C:/Program Files/ClaudeCode", *(f"C:/ProgramData/{n}" for n in ("OpenAI", "gemini-cli", "opencode"))),
}
_PACKAGES = ("sayso", "api", "cli", "workflows", "activities", "worker.py")


def protected_places(folder: Path, saved: stored.Stored | None) -> list[str]:
    """A tool's paths come with their links resolved, so each place is also given as what it links to."""
    settings = stored.folder()
    places = [settings, *(settings.parent / "opencode" / name for name in _OPENCODE)]
    places += [Path(__file__).parents[2] / name for name in _PACKAGES]
    places += [Path(value, name) for key, names in _BY_VARIABLE.items() if (value := os.getenv(key)) for name in names]
    files = (*map(os.getenv, _FILE_VARIABLES), sys.argv[0], saved and saved.data, saved and saved.config)
    places += [Path(file) for file in (*files, *_MANAGED.get(sys.platform, ())) if file]
    absolute = [str(place.absolute()) for place in places]

    roots = {folder, *folder.parents, Path.home()}
    present = filter(
        os.path.lexists, (f"{root}/{name}".replace("//", "/") for root in roots for name in _IN_ANY_FOLDER)
    )
    linked = {real for place in (*absolute, *present) if (real := os.path.realpath(place)) != place}
    return [*(f"**/{name}" for name in _IN_ANY_FOLDER), *absolute, *sorted(linked)]
