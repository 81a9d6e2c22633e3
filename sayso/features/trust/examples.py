"""A team's own examples of what its policy should do, put through the gate. No upstream is needed."""

import sys
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sayso.base.clock import now
from sayso.base.errors import Invalid, suggest
from sayso.base.spelling import Word
from sayso.base.values import Json, JsonObject, check_value, map_leaves
from sayso.core.proposal import Confidence
from sayso.policy.context import Context
from sayso.policy.gate import Call, Facts, Outcome, ReasonCode, Verdict, decide
from sayso.policy.grant import Autonomy, Grant
from sayso.policy.local import Local
from sayso.policy.model import Policy, ToolName
from sayso.policy.section import Text

Disposition = Literal["read", "run", "deliver", "draft", "review", "skip", "deny"]

DISPOSITIONS: dict[Outcome, Disposition] = {
    Outcome.PASS: "read",
    Outcome.RUN: "run",
    Outcome.DELIVER: "deliver",
    Outcome.DRAFT: "draft",
    Outcome.REVIEW: "review",
    Outcome.ASK: "review",
    Outcome.REQUIRE_REVIEW: "review",
    Outcome.SKIP: "skip",
    Outcome.DENY: "deny",
}
_BY_MISTAKE = {"untyped", "unevaluable", "context"}
"""A slip in an example also ends in review, so one passes for these reasons only if it names them."""


def _as_json(arguments: Json) -> Json:
    """The YAML reader has its own subclasses of the plain types."""

    def plain(leaf: Json) -> Json:
        for kind in (bool, str, int, float):
            if isinstance(leaf, kind):
                return kind(leaf)
        if leaf is not None:
            raise ValueError("these must be values that JSON can hold")
        return None

    return map_leaves(arguments, plain)


class Example(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Text | None = None
    tool: str | None = None
    action_type: str | None = None
    arguments: Annotated[JsonObject, BeforeValidator(_as_json)] = {}
    context: Annotated[Json, BeforeValidator(_as_json)] = None
    """What its type's `context` read gives. Without it, the read has failed."""
    local: Annotated[Local | None, BeforeValidator(_as_json)] = None
    confidence: Confidence = 0.0
    playbook: Text | None = None
    autonomy: Word[Autonomy] = Autonomy.HIGH
    read_only: bool = False
    expect: Word[Disposition]
    reason: Word[ReasonCode] | None = None

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.tool and not self.action_type:
            raise ValueError("give a `tool` or an `action_type`")
        return self


class Examples(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tests: Annotated[list[Example], Field(min_length=1)]


def failure(policy: Policy, example: Example) -> str | None:
    """How the policy differs from the example, if it does."""
    try:
        verdict = _judge(policy, example)
    except Invalid as error:
        return str(error)
    disposition, code = DISPOSITIONS[verdict.outcome], verdict.reason.code
    as_type = f", as {verdict.action_type}" if verdict.action_type else ""
    found = f"{disposition} ({code}{as_type}). {verdict.reason.message}"
    if disposition != example.expect or example.reason not in (None, code):
        return f"expected {example.expect}{f' ({example.reason})' if example.reason else ''}, got {found}"
    if code in _BY_MISTAKE and example.reason is None:
        return f"got {found} If that is what is meant, add `reason: {code}`."
    if example.tool and example.action_type not in (None, verdict.action_type):
        return f"expected the type {example.action_type}, got {found}"
    return None


def _judge(policy: Policy, example: Example) -> Verdict:
    for name, among, what in (
        (example.action_type, policy.actions, "action type"),
        (example.playbook, policy.playbooks, "playbook"),
    ):
        if name is not None and name not in among:
            raise Invalid(f"the policy has no {what} {name!r}.{suggest(name, among)}")
    qualified = example.tool or policy.actions[example.action_type or ""].tool
    tool = ToolName.parse(qualified) if qualified else None
    if tool and (not tool.name or not policy.can_have(tool)):
        raise Invalid(
            f"`tool` must be caller.NAME, or upstream.tool with one of the upstreams {', '.join(policy.upstreams)}."
        )
    check_value(example.arguments, "the arguments", sys.maxsize)
    facts = Facts(read_only_hint=example.read_only, playbook=example.playbook, grant=Grant(autonomy=example.autonomy))
    types = policy.types_of(tool) if tool and example.context is not None else ()
    contexts = [Context(action_type=name, tool="", value=example.context, taken_at=now()) for name in types]
    call = Call(tool, example.arguments, example.confidence, example.action_type, example.local)
    return decide(policy, call, replace(facts, contexts=contexts))
