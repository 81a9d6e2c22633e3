"""What a reviewer, or the agent, is shown of an action's reads and of what changed under it."""

import json
from collections.abc import Sequence

from sqlalchemy import case, select
from sqlalchemy.orm import Session

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject, digest, same, storable
from sayso.core.caller import Caller
from sayso.core.queries import visible_to
from sayso.core.states import State
from sayso.core.tables import Action, Read, Redaction
from sayso.core.trail import guards, noise, reads
from sayso.core.trail.choosing import sources_of
from sayso.core.trail.guards import GuardingRead, write_of
from sayso.core.trail.wire import ChangeView, NoiseView, OtherAction, PresentValue, ReadsView, ReadView, Source
from sayso.policy.model import Policy, ToolName
from sayso.policy.summary import title_of
from sayso.policy.trail.explaining import present_values, traceable
from sayso.policy.trail.results import seen_in
from sayso.upstreams.masks import MASK
from sayso.upstreams.replies import Answer

CAN_BE_CHECKED = (State.PENDING_APPROVAL, State.STALE)
_MOST_SHOWN, _MOST_TOLD, _LONGEST_TOLD = 200, 10, 200
_LARGEST_STEP = 100_000
"""Another action's arguments are left out if its contents have more bytes than this."""


def reads_view(tx: Session, policy: Policy, viewer: Caller, action: Action, error: str | None = None) -> ReadsView:
    """Of the reads in a person's own account, other people are shown only those that guard the call."""
    stored, guarding = reads.attached_to(tx, action.id), guards.load(tx, action)
    spec, whole = policy.actions.get(action.action_type or ""), action.redaction is Redaction.NONE
    guarding_ids, stored_ids = {guard.read_id for guard in guarding}, {read.id for read in stored}
    is_theirs = viewer.is_agent or viewer.name == action.works_for
    shown = [read for read in stored if is_theirs or not read.personal or read.id in guarding_ids]
    since = [read for read in reads.since(tx, action) if is_theirs or not read.personal] if whole else []
    items = [_read_view(read, guards=read.id in guarding_ids) for read in shown]
    items += [_guard_view(guard) for guard in guarding if guard.read_id not in stored_ids]
    turned_off = spec is not None and spec.pre_check is None and not spec.is_guarded_by_reads
    return ReadsView(
        items=sorted(items, key=lambda item: item.at),
        withheld=len(stored) - len(shown),
        guarded_by="caller"
        if action.has_callers_reading
        else "pre_check"
        if action.baseline
        else "reads"
        if guarding
        else "turned_off"
        if turned_off
        else "nothing",
        changes=changes_of(action, guarding)[:_MOST_SHOWN],
        state=state_of(action, guarding),
        error=error,
        present=present_of(action, guarding),
        sources=_sources(action, stored) if stored and whole else [],
        complete=whole and action.reads_complete and all(read.answer and not read.redacted for read in stored),
        reads_since=[_read_view(read, guards=False) for read in since],
        actions_before=_steps(tx, policy, viewer, action, earlier=True)[::-1],
        actions_since=_steps(tx, policy, viewer, action, earlier=False),
        noise=[
            NoiseView(id=one.id, tool=one.tool, field=one.field, by=one.marked_by) for one in noise.marks_of(tx, action)
        ],
    )


def changes_of(action: Action, guarding: Sequence[GuardingRead]) -> list[ChangeView]:
    if action.execution_status not in (*CAN_BE_CHECKED, State.UNKNOWN):
        return []
    found = [
        ChangeView(tool=guard.tool, **{name: value for name, value in change if name != "name"})
        for guard in guarding
        for change in guard.changes
    ]
    if (old := action.baseline) and (new := action.current):
        before, now = old.shown(), new.shown()
        pairs = [("" if field == "result" else field, before.get(field), now.get(field)) for field in now or before]
        found += [
            ChangeView(tool=old.target.tool, field=field, before=was, now=value, noise_field=None)
            for field, was, value in pairs
            if not same(was, value)
        ]
    return found


def state_of(action: Action, guarding: Sequence[GuardingRead]) -> str | None:
    """Names the changes that a reviewer was shown, so that an approval over them covers no others."""
    state, changes = action.execution_status, changes_of(action, guarding)
    changed = state is State.PENDING_APPROVAL and (changes or action.current)
    if not (changed or state is State.STALE) or action.administrative or action.redaction is not Redaction.NONE:
        return None
    return digest(action.id, [change.model_dump() for change in changes])[:32]


def in_words(guarding: Sequence[GuardingRead]) -> str:
    """What changed, for the agent. A long value is not quoted, since the agent must read it again anyway."""
    told = [(guard, change) for guard in guarding for change in guard.changes]
    sentences = []
    for guard, change in told[:_MOST_TOLD]:
        read = f"{ToolName.parse(guard.tool).name}({shorten(_json(guard.arguments), _LONGEST_TOLD)})"
        what, before, now = change.field or "the result", _json(change.before), _json(change.now)
        how = f"was {before} and is now {now}" if max(len(before), len(now)) <= _LONGEST_TOLD else "has changed"
        if change.before == MASK:
            how = "is no longer kept, so Sayso cannot tell whether it has changed"
        sentences.append(f"In {read}, {shorten(what, _LONGEST_TOLD)} {how}.")
    more = [f"There are {len(told) - _MOST_TOLD} more changes."] if told[_MOST_TOLD:] else []
    return storable(" ".join(sentences + more))


def _json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read_view(read: Read, *, guards: bool) -> ReadView:
    return _view(read.id, read, read.answer, guards=guards, by_agent=True)


def _guard_view(guard: GuardingRead) -> ReadView:
    return _view(guard.read_id or guard.call, guard, guard.baseline, guards=True, by_agent=guard.read_id is not None)


def _view(id: str, read: Read | GuardingRead, wire: JsonObject | None, *, guards: bool, by_agent: bool) -> ReadView:
    answer = Answer(wire) if wire else None
    return ReadView(
        id=id,
        tool=read.tool,
        arguments=read.arguments,
        result=answer and answer.value,
        attachments=answer.attachments if answer else [],
        is_error=answer is not None and answer.is_error,
        kept=answer is not None,
        by_agent=by_agent,
        at=read.at,
        guards=guards,
    )


def present_of(action: Action, guarding: Sequence[GuardingRead]) -> list[PresentValue]:
    write, answers = write_of(action), [(guard, guard.current or guard.baseline) for guard in guarding]
    records = [guard.watch(write).of(seen_in(answer)).get("result") for guard, answer in answers if answer]
    ids = {id for guard in guarding for id in guard.scope.ids}
    return [PresentValue(path=path, value=value) for path, value in present_values(write, ids, records)]


def _sources(action: Action, stored: Sequence[Read]) -> list[Source]:
    """A value that a reviewer typed has no source to show."""
    proposed = action.original_arguments or action.arguments or {}
    found, still = sources_of(proposed, stored), set(traceable(action.arguments or {}))
    return [
        Source(path=list(path), value=value, read_id=found.get(value))
        for path, value in traceable(proposed)
        if (path, value) in still
    ]


def _steps(tx: Session, policy: Policy, viewer: Caller, action: Action, *, earlier: bool) -> list[OtherAction]:
    """The agent's nearest other actions within a day, nearest first."""
    at = action.created_at
    side = Action.created_at.between(*((at - reads.MAX_AGE, at) if earlier else (at, at + reads.MAX_AGE)))
    # Compared as an expression, the agent cannot draw SQLite away from the index of times.
    of_agent = Action.agent_id + "" == action.agent_id
    query = select(Action.seq).where(Action.tenant == action.tenant, side, of_agent, Action.id != action.id)
    query = query.filter_by(works_for=action.works_for)
    query = query if viewer.is_agent else query.where(visible_to(viewer))
    query = query.filter_by(session=action.session) if action.session else query
    order = Action.created_at.desc() if earlier else Action.created_at.asc()
    seqs = tx.scalars(query.order_by(order).limit(reads.STEPS_SHOWN)).all()
    small = case((Action.size <= _LARGEST_STEP, Action.arguments))
    columns = Action.id, Action.action_type, Action.tool, small, Action.execution_status, Action.created_at
    return [
        OtherAction(id=id, title=title_of(policy, kind, tool), arguments=arguments, execution_status=state, at=at)
        for id, kind, tool, arguments, state, at in tx.execute(
            select(*columns).where(Action.seq.in_(seqs)).order_by(order)
        )
    ]
