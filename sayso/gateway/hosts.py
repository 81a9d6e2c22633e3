"""Tools and results in the form that a host takes. A host that finds one fault in a list drops all of it."""

import json

from mcp import types
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS

from sayso.base.values import JsonObject

_SPELT_OUT: dict[bool, JsonObject] = {True: {}, False: {"not": {}}}


def tool_for_host(tool: types.Tool) -> types.Tool:
    output = tool.output_schema and _without_boolean_properties(tool.output_schema)
    return tool.model_copy(
        update={"input_schema": _without_boolean_properties(tool.input_schema), "output_schema": output}
    )


def listing_for(version: str, tools: list[types.Tool]) -> types.ListToolsResult:
    """Before the 2026 protocol an output schema must be an object's, so any other is left out."""
    if version in HANDSHAKE_PROTOCOL_VERSIONS:
        tools = [tool if _gives_object(tool) else tool.model_copy(update={"output_schema": None}) for tool in tools]
    return types.ListToolsResult(tools=tools)


def result_for(version: str, result: types.CallToolResult) -> types.CallToolResult:
    """Before the 2026 protocol structured content must be an object, so any other goes under `result`."""
    value = result.structured_content
    if version not in HANDSHAKE_PROTOCOL_VERSIONS or value is None or isinstance(value, dict):
        return result
    content = result.content or [types.TextContent(text=json.dumps(value, ensure_ascii=False))]
    return result.model_copy(update={"structured_content": {"result": value}, "content": content})


def _gives_object(tool: types.Tool) -> bool:
    return tool.output_schema is not None and tool.output_schema.get("type") == "object"


def _without_boolean_properties(schema: JsonObject) -> JsonObject:
    """The TypeScript client takes only an object as a property's schema, so `true` and `false` are spelt out."""
    if not isinstance(properties := schema.get("properties"), dict):
        return schema
    spelt = {name: _SPELT_OUT[one] if isinstance(one, bool) else one for name, one in properties.items()}
    return schema | {"properties": spelt}
