"""Tools in the form that a host takes. A host that finds one fault in a list drops all of it."""

from mcp import types

from sayso.base.values import JsonObject


def tool_for_host(tool: types.Tool) -> types.Tool:
    output = tool.output_schema and _without_boolean_properties(tool.output_schema)
    return tool.model_copy(
        update={"input_schema": _without_boolean_properties(tool.input_schema), "output_schema": output}
    )


def _without_boolean_properties(schema: JsonObject) -> JsonObject:
    """The TypeScript client takes only an object as a property's schema, so `true` and `false` are spelt out."""
    if not isinstance(properties := schema.get("properties"), dict):
        return schema
    spelt = {name: {} if one is True else {"not": {}} if one is False else one for name, one in properties.items()}
    return schema | {"properties": spelt}
