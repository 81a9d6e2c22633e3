"""Each host's events, tools and answers."""

from cli.hook.hosts.base import Host
from cli.hook.hosts.claude_code import ClaudeCode
from cli.hook.hosts.codex import Codex
from cli.hook.hosts.gemini import Gemini
from cli.hook.hosts.opencode import Opencode

HOSTS: dict[str, Host] = {host.name: host for host in (ClaudeCode(), Codex(), Gemini(), Opencode())}
