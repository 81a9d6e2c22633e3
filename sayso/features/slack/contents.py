"""What of a call may be shown in a place that gets arguments: everything, less what the policy redacts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from sayso.base.values import Json, JsonObject
from sayso.core import notes
from sayso.core.masking import Fields
from sayso.core.redacted_fields import fields_to_redact, versions_of
from sayso.core.tables import Action
from sayso.core.trail import reads
from sayso.core.trail.guards import GuardingRead
from sayso.core.trail.showing import present_of
from sayso.policy.model import Policy
from sayso.upstreams.replies import Answer
from sayso.upstreams.secrets import MASK


@dataclass(frozen=True)
class Contents:
    subject: str | None
    call: dict[str, JsonObject]
    """All that would run, under the headings that people see."""
    current: JsonObject
    """What the record holds, by field."""
    reasoning: str | None
    notes: list[str]
    is_masked: bool
    """Some of `call` is not what would run."""
    redacted: Fields | None
    """It is None if the policy redacts nothing of this call."""


def contents_of(tx: Session, policy: Policy, action: Action, guarding: Sequence[GuardingRead]) -> Contents:
    local = action.local
    where: JsonObject = {"folder": local.folder} | ({"paths": local.paths} if local.paths else {}) if local else {}
    call = {"What will be sent": action.arguments or {}, "The agent also sends this": action.meta or {}}
    if action.run_by_caller:
        call = {"What the agent will run": action.arguments or {}, "Where": where, "It also gives": action.meta or {}}
    current = action.baseline.shown() if action.baseline else {}
    current |= {".".join(one.path): one.value for one in present_of(action, guarding)}
    said = notes.in_words(action)[-3:]

    versions = versions_of(tx, action)
    if not (names := fields_to_redact(policy, action, versions)):
        return Contents(action.subject_id, call, current, action.reasoning, said, False, None)
    nested = {path: _nest(path, value) for path, value in current.items()}
    answers = [Answer(read.answer).value for read in reads.attached_to(tx, action.id) if read.answer]
    looked_up = [context["value"] for context in action.contexts or ()]
    fields = Fields(names, [versions, action.meta, list(nested.values()), answers, looked_up])
    masked = {heading: _without_echoing_keys(fields, values) for heading, values in call.items()}
    unmasked = {path: value for path, value in current.items() if fields.mask(nested[path]) == nested[path]}
    return Contents(
        subject=fields.mask_label(action.subject_id),
        call=masked,
        current=_without_echoing_keys(fields, dict.fromkeys(current, MASK) | unmasked),
        reasoning=fields.mask(action.reasoning),
        notes=fields.mask(said),
        is_masked=masked != call,
        redacted=fields,
    )


def _without_echoing_keys(fields: Fields, values: JsonObject) -> JsonObject:
    return {fields.mask(key): value for key, value in fields.mask_members(values).items()}


def _nest(path: str, value: Json) -> Json:
    """A redacted name can be any step of a path."""
    for step in reversed(re.findall(r"""[^.\[\]"']+""", path)):
        value = {step: value}
    return value
