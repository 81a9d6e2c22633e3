"""What an agent proposes, by any way in."""

from typing import Annotated, Self

from pydantic import AfterValidator, AliasChoices, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject
from sayso.base.wire import Label, Prose, Wire
from sayso.policy.arguments import parse_confidence
from sayso.policy.local import Local


def _confidence(value: Json) -> float:
    try:
        return parse_confidence(value)
    except Invalid as error:
        raise ValueError(str(error).removeprefix("confidence ")) from None


def _not_empty(content: str | JsonObject) -> str | JsonObject:
    if not (content.strip() if isinstance(content, str) else content):
        raise ValueError("must not be empty")
    return content


Confidence = Annotated[
    float,
    BeforeValidator(_confidence),
    WithJsonSchema({"type": ["number", "string", "null"], "minimum": 0, "maximum": 1}),
]


class Proposal(Wire):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    action_type: Label | None = None
    """An action type of the policy. Give this or `tool`."""
    tool: Label | None = None
    """`upstream.tool`, the tool's name on /mcp, or `caller.NAME` for one that you will claim and run yourself."""
    arguments: JsonObject | None = None
    input_schema: JsonObject | None = Field(None, validation_alias=AliasChoices("inputSchema", "schema"))
    """For `caller.NAME`: the JSON Schema that the arguments, and any edit of them, must fit."""
    description: Prose | None = None
    """For `caller.NAME`: what the tool does."""
    reading: JsonObject | None = None
    """For `caller.NAME`: the values that the call is based on, by name. The claim gives them again."""
    local: Local | None = None
    """For `caller.NAME`: where a shell command or a file tool runs, and what it touches."""
    meta: JsonObject | None = None
    """Sent to an MCP upstream as the call's `_meta`. Reviewers see it."""
    content: Annotated[str | JsonObject, AfterValidator(_not_empty)] | None = None
    """For a content type: Markdown, or an object."""
    confidence: Confidence = 0.0
    reasoning: Prose | None = None
    subject_id: Label | None = None
    target_user_id: Label | None = None
    group_id: Label | None = None
    model: Label | None = None
    """The model that made this call. Trust is earned by one model, and ends when another takes over."""
    idempotency_key: Annotated[Label | None, Field(description="The same as the `Idempotency-Key` header.")] = None

    @property
    def expects_to_run_it(self) -> bool:
        return any(field is not None for field in (self.input_schema, self.description, self.reading, self.local))

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.action_type and not self.tool:
            raise ValueError("give `actionType` or `tool`")
        if self.arguments is not None and self.content is not None:
            raise ValueError("give `arguments` or `content`, not both")
        return self
