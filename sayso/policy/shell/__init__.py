"""Shell commands: what would run, whether it only reads, and whether it touches a protected place."""

from sayso.policy.shell.command import Command, Part, parse_command
from sayso.policy.shell.protected import protected_by

__all__ = ["Command", "Part", "parse_command", "protected_by"]
