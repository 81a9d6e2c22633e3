"""An upstream with the tools that the MCP conformance suite asks for by name."""

from mcp import types

from tests.support.ledger import TEXT, Ledger

_WORDS = {"type": "text", "text": "This is a simple text response for testing."}
_IMAGE = {"type": "image", "mimeType": "image/png", "data": "iVBORw0KGgo="}
_RESOURCE = {"type": "resource", "resource": {"uri": "test://note", "mimeType": "text/plain", "text": "A note."}}
RESULTS = {
    "test_simple_text": {"content": [_WORDS]},
    "test_image_content": {"content": [_IMAGE]},
    "test_audio_content": {"content": [{"type": "audio", "mimeType": "audio/wav", "data": "UklGRg=="}]},
    "test_embedded_resource": {"content": [_RESOURCE]},
    "test_multiple_content_types": {"content": [_WORDS, _IMAGE, _RESOURCE]},
    "test_error_handling": {"content": [{"type": "text", "text": "It went wrong."}], "isError": True},
    "test_logging_tool": {"content": [_WORDS]},
    "test_streaming_elicitation": {"content": [_WORDS]},
    "json_schema_2020_12_tool": {"content": [_WORDS]},
    "test_header_argument": {"content": [_WORDS]},
}
_SCHEMA_2020_12 = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "$defs": {"address": {"$anchor": "addressDef", "type": "object", "properties": {"city": TEXT}}},
    "properties": {"address": {"$ref": "#/$defs/address"}, "contactMethod": TEXT, "phone": TEXT, "email": TEXT},
    "allOf": [{"anyOf": [{"required": ["phone"]}, {"required": ["email"]}]}],
    "if": {"properties": {"contactMethod": {"const": "phone"}}, "required": ["contactMethod"]},
    "then": {"required": ["phone"]},
    "else": {"required": ["email"]},
    "additionalProperties": False,
}
_SCHEMAS = {
    "json_schema_2020_12_tool": _SCHEMA_2020_12,
    "test_header_argument": {"type": "object", "properties": {"region": TEXT | {"x-mcp-header": "Region"}}},
}


class Exhibit(Ledger):
    def __init__(self):
        super().__init__()
        schemas = {name: {"type": "object"} for name in RESULTS} | _SCHEMAS
        shown = {name: types.Tool(name=name, description=name, input_schema=schemas[name]) for name in RESULTS}
        self.tools = shown | self.tools  # If a tool that the policy names were missing, every call would be held.

    async def _call(self, ctx, params):
        return types.CallToolResult.model_validate(RESULTS[params.name])
