"""Reading actions, as far as a caller may see them."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from sqlalchemy import ColumnElement, and_, func, or_, select
from sqlalchemy.orm import Session

from sayso.base.errors import Invalid, NotFound, shorten
from sayso.base.spelling import unaccented
from sayso.base.wire import Label, Strict
from sayso.core import search
from sayso.core.caller import Caller
from sayso.core.repository import find
from sayso.core.reviewers.routing import View, in_view
from sayso.core.states import Kind, State, Status, Urgency
from sayso.core.tables import Action, Principal

_PAGE_BYTES = 16 * 1024 * 1024
"""A page ends early rather than hold more contents than this."""
_ID = re.compile(r"[0-9a-f-]{36}")
_CURSOR = re.compile(r"([0-2])-([0-9]{1,18})")


def _in_utc(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 9000:
        raise ValueError("the year must be from 1970 to 8999")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Moment = Annotated[datetime, AfterValidator(_in_utc)]


class Filters(Strict):
    """A filter that takes a list may be repeated, and matches any of its values."""

    status: list[Status] = Field([])
    execution_status: list[State] = Field([])
    kind: list[Kind] = Field([])
    urgency: list[Urgency] = Field([])
    action_type: Label | None = None
    called: list[Label] = Field([])
    """An action type or, for calls that no type covers, a tool. `GET /v1/actions/choices` lists them."""
    agent: Label | None = None
    """An agent's name."""
    agent_search: Label | None = None
    """Part of an agent's name, in any letter case, with or without accents. A whole name finds only that agent."""
    agent_id: Label | None = None
    run_id: Label | None = None
    conversation_id: Label | None = None
    subject: Label | None = None
    assignee: Label | None = None
    """A `targetUserId`, in any letter case."""
    group: Label | None = None
    """A `groupId`."""
    group_key: Label | None = None
    view: View = "all"
    """`mine` is what names you or someone you stand in for, and `teams` what names your teams."""
    q: Label | None = None
    """Words that must all appear in the type, agent, subject, reasoning or arguments, in any letter case."""
    attention: bool | None = None
    """Inbox items that failed, went stale, are unknown or have a question, and that nobody has dealt with."""
    since: Moment | None = None
    until: Moment | None = None

    @property
    def words(self) -> list[str]:
        return search.distinct_words([self.q or ""]).split()

    def conditions(self, tx: Session, caller: Caller) -> list[ColumnElement[bool]]:
        one_of: list[tuple[Any, Sequence[str]]] = [
            (Action.status, self.status),
            (Action.execution_status, self.execution_status),
            (Action.kind, self.kind),
            (Action.urgency, self.urgency),
        ]
        equal = [
            (Action.action_type, self.action_type),
            (Action.agent_name, self.agent),
            (Action.agent_id, self.agent_id),
            (Action.run_id, self.run_id),
            (Action.conversation_id, self.conversation_id),
            (Action.subject_id, self.subject),
            (Action.group_id, self.group),
            (Action.group_key, self.group_key),
        ]
        found = [visible_to(caller), *in_view(tx, caller, self.view)]
        found += [column.in_(set(values)) for column, values in one_of if values]
        found += [column == value for column, value in equal if value is not None]
        if self.called:
            untyped = and_(Action.action_type.is_(None), Action.tool.in_(self.called))
            found.append(or_(Action.action_type.in_(self.called), untyped))
        if self.agent_search:
            found.append(_by_agents_like(tx, caller.tenant, self.agent_search))
        if self.assignee:
            found.append(func.lower(Action.target_user_id) == func.lower(self.assignee))
        if self.words:
            found.append(search.has_all(self.words))
        if self.attention is not None:
            found.append(Action.attention_since.is_not(None) if self.attention else Action.attention_since.is_(None))
        if self.since:
            found.append(Action.created_at >= self.since)
        if self.until:
            found.append(Action.created_at < self.until)
        return found


class Listing(Filters):
    order: Literal["urgent", "newest"] | None = None
    """`urgent` is by urgency and then oldest first: the inbox's default. The log's is `newest`."""
    limit: int = Field(50, ge=1, le=500)
    cursor: Label | None = None


def _by_agents_like(tx: Session, tenant: str, typed: str) -> ColumnElement[bool]:
    """People count too, as the log has their changes to settings. An agent's earlier name must be given whole."""
    wanted = unaccented(typed.strip())
    known = tx.execute(select(Principal.id, Principal.name).filter_by(tenant=tenant))
    names = {id: unaccented(name) for id, name in known}
    whole = [id for id, name in names.items() if name == wanted]
    ids = whole or [id for id, name in names.items() if wanted in name]
    return Action.agent_id.in_(ids) if ids else Action.agent_name == typed


def visible_to(caller: Caller) -> ColumnElement[bool]:
    own_tenant = Action.tenant == caller.tenant
    if caller.is_agent:
        return and_(own_tenant, Action.agent_id == caller.id, Action.works_for.is_not_distinct_from(caller.works_for))
    return and_(own_tenant, or_(~Action.personal_read, Action.account == caller.name, Action.kind == Kind.DECISIONAL))


def _is_visible(action: Action, caller: Caller) -> bool:
    """It says of one action what `visible_to` says in SQL."""
    if action.tenant != caller.tenant:
        return False
    if caller.is_agent:
        return (action.agent_id, action.works_for) == (caller.id, caller.works_for)
    return not action.personal_read or action.account == caller.name or action.kind is Kind.DECISIONAL


def get(tx: Session, caller: Caller, action_id: str) -> Action:
    """Another tenant's action, another agent's, or one for another person, looks like one that does not exist."""
    wanted = action_id.strip().lower()
    action = find(tx, wanted) if _ID.fullmatch(wanted) else None
    if action is None or not _is_visible(action, caller):
        raise NotFound(
            f"There is no action {shorten(action_id, 60)!r}.", plain="There is no such item, or it is not yours to see."
        )
    return action


def get_item(tx: Session, caller: Caller, action_id: str) -> Action:
    action = get(tx, caller, action_id)
    if action.kind is None:
        raise NotFound(
            f"Action {action.id} is {action.execution_status} and has no inbox item. See /v1/actions.",
            plain="This action never came to the inbox. The action log has it.",
        )
    return action


def page(tx: Session, caller: Caller, listing: Listing, *, inbox: bool) -> tuple[Sequence[Action], str | None]:
    urgent = (listing.order or ("urgent" if inbox else "newest")) == "urgent"
    order: list[Any] = [Action.urgency, Action.seq] if urgent else [Action.seq.desc()]
    conditions = listing.conditions(tx, caller)
    if inbox:
        conditions.append(Action.status.is_not(None))
    if not listing.attention and listing.status != [Status.PENDING]:  # Those lists are short anyway.
        conditions += search.narrow(tx, listing.words)
    if listing.cursor:
        conditions.append(_after(listing.cursor, urgent=urgent))

    sizes = tx.execute(
        select(Action.seq, Action.size).where(*conditions).order_by(*order).limit(listing.limit + 1)
    ).all()
    chosen: list[int] = []
    total = 0
    for seq, size in sizes[: listing.limit]:
        total += size
        if chosen and total > _PAGE_BYTES:
            break
        chosen.append(seq)
    actions = tx.scalars(select(Action).where(Action.seq.in_(chosen)).order_by(*order)).all()
    more = len(sizes) > len(chosen)
    return actions, f"{list(Urgency).index(actions[-1].urgency)}-{actions[-1].seq}" if more else None


def _after(cursor: str, *, urgent: bool) -> ColumnElement[bool]:
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Invalid("cursor must be the `nextCursor` of the previous page.")
    urgency, seq = list(Urgency)[int(parts[1])], int(parts[2])
    return (
        or_(Action.urgency > urgency, and_(Action.urgency == urgency, Action.seq > seq)) if urgent else Action.seq < seq
    )
