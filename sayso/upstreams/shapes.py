"""What Sayso goes by in a tool's definition: its arguments and its hints."""

from mcp import types

from sayso.policy.fit import ToolFacts


def contradicts_itself(tool: types.Tool) -> bool:
    """Whether it is marked both read-only and destructive."""
    return bool(tool.annotations and tool.annotations.read_only_hint and tool.annotations.destructive_hint)


def marked_as_read(tool: types.Tool) -> bool:
    return bool(tool.annotations and tool.annotations.read_only_hint) and not contradicts_itself(tool)


def facts_about(tools: dict[str, types.Tool]) -> dict[str, ToolFacts]:
    return {name: ToolFacts(tool.input_schema, marked_as_read(tool)) for name, tool in tools.items()}
