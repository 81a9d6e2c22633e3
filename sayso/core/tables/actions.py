"""Actions, their words, and their locks on records."""

from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any, Literal, Self, TypedDict

from sqlalchemy import CheckConstraint, ForeignKey, Index, false, true
from sqlalchemy.orm import Mapped, mapped_column

from sayso.base.values import Json, JsonObject
from sayso.core.states import Failure, Kind, State, Status, Urgency
from sayso.db.base import Base, partial_index
from sayso.db.columns import Document, Model, Names, Rank, Serial, Span, word
from sayso.policy.gate import Call, Reason
from sayso.policy.local import Local
from sayso.policy.model import ToolName
from sayso.policy.review import ANYONE, Review
from sayso.policy.watch import Reading
from sayso.upstreams.context import Origin
from sayso.upstreams.openapi import Request
from sayso.upstreams.signer import Worker


class Redaction(StrEnum):
    """How much of an action's contents has been removed."""

    NONE = auto()
    FIELDS = auto()
    ALL = auto()


class ReviewerNote(TypedDict):
    by: str
    step: str
    """The type of the event that it came with."""
    text: str


Caution = Literal["group", "possible_repeat", "restored", "session"]


class Action(Base):
    __tablename__ = "actions"
    __table_args__ = (
        CheckConstraint("execution_status <> 'executing' OR claim_id IS NOT NULL", name="executing_is_claimed"),
        CheckConstraint("(kind IS NULL) = (status IS NULL)", name="items_have_a_status"),
        partial_index(
            "uq_actions_idempotency", "agent_id", "idempotency_key", where="idempotency_key IS NOT NULL", unique=True
        ),
        partial_index("ix_actions_inbox", "tenant", "status", "kind", "urgency", "seq", where="status IS NOT NULL"),
        partial_index("ix_actions_attention", "tenant", "attention_since", where="attention_since IS NOT NULL"),
        partial_index("ix_actions_sweep", "sweep_at", where="sweep_at IS NOT NULL"),
        partial_index("ix_actions_leases", "lease_until", where="lease_until IS NOT NULL"),
        partial_index("ix_actions_edits", "edited_fingerprint", where="edited_fingerprint IS NOT NULL"),
        partial_index("ix_actions_of_run", "run_id", where="run_id IS NOT NULL"),
        partial_index("ix_actions_of_conversation", "conversation_id", where="conversation_id IS NOT NULL"),
        partial_index("ix_actions_held", "tenant", where="held IS NOT NULL"),
        partial_index("ix_actions_group_names", "agent_id", "group_id", "seq", where="group_key IS NOT NULL"),
        partial_index(
            "ix_actions_groups", "group_key", "execution_status", "settled_at", where="group_key IS NOT NULL"
        ),
        partial_index("ix_actions_undoes", "undoes", where="undoes IS NOT NULL"),
        partial_index("ix_actions_decisions", "tenant", "decided_at", where="decided_at IS NOT NULL"),
        partial_index("ix_actions_guarded", "agent_id", where="guarded AND settled_at IS NULL"),
        partial_index("ix_actions_untyped", "tenant", "tool", where="action_type IS NULL"),
        Index("ix_actions_calls", "fingerprint", "execution_status", "settled_at"),
        Index("ix_actions_by_state", "execution_status", "tenant"),
        Index("ix_actions_log", "tenant", "seq"),
        Index("ix_actions_of_agent", "agent_id", "execution_status", "settled_at"),
        Index("ix_actions_over_time", "tenant", "created_at"),
    )

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    tenant: Mapped[str]
    agent_id: Mapped[str] = mapped_column(ForeignKey("principals.id"))
    agent_name: Mapped[str]
    works_for: Mapped[str | None]
    """The name of the person whom its agent was working for."""
    account: Mapped[str | None]
    """That person again, if the call is made in their own account at its upstream."""
    personal_read: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It only reads from that account, so no other reviewer sees it unless it comes to need a decision."""
    playbook: Mapped[str | None]
    run_id: Mapped[str | None]
    session: Mapped[str | None]
    """Its agent's `Sayso-Session`, or the hosted run."""
    session_key: Mapped[str | None]
    """Whose sessions it is sent in: its proposer's, or for an undo those of the action that it undoes."""
    conversation_id: Mapped[str | None]
    missing: Mapped[list[str] | None] = mapped_column(Document)
    """The required arguments that a conversation's draft still lacks."""
    administrative: Mapped[bool] = mapped_column(default=False, server_default=false())
    """A change to Sayso's own settings. Its "agent" is the person who asked."""

    run_by_caller: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its agent claims it and runs it, and Sayso never sends it."""

    # The proposal.
    action_type: Mapped[str | None]
    tool: Mapped[str | None]
    confidence: Mapped[float]
    subject_id: Mapped[str | None]
    target_user_id: Mapped[str | None]
    group_id: Mapped[str | None]
    group_key: Mapped[str | None]
    """The id of its group's first member. A name can be used again, and this cannot."""
    undoes: Mapped[str | None]
    undo_id: Mapped[str | None]
    """The latest action that was proposed to undo this one."""
    corrects: Mapped[str | None]
    """The failed action of which a person made this corrected copy."""
    correction_id: Mapped[str | None]
    """The corrected copy that has taken this one's place."""
    standing_id: Mapped[str | None]
    idempotency_key: Mapped[str | None]
    fingerprint: Mapped[str]
    """Equal for identical calls, as proposed."""
    edited_fingerprint: Mapped[str | None]
    policy_version: Mapped[str]
    destination: Mapped[str | None]
    """A digest of where its upstream was when it was proposed, or last returned to review."""
    trace: Mapped[str | None]
    """The W3C `traceparent` of the agent's call."""
    redaction: Mapped[Redaction] = mapped_column(word(Redaction), default=Redaction.NONE)
    policy_redacted: Mapped[bool] = mapped_column(default=False)
    """The worker has applied its type's `redact`, whether or not that found anything."""

    # The inbox item. `kind` is null for an action that no person needs to see.
    kind: Mapped[Kind | None] = mapped_column(word(Kind))
    status: Mapped[Status | None] = mapped_column(word(Status))
    urgency: Mapped[Urgency] = mapped_column(Rank(Urgency))
    draft: Mapped[bool] = mapped_column(default=False)
    fyi: Mapped[bool] = mapped_column(default=False)
    revision: Mapped[int] = mapped_column(default=1)
    decided_by: Mapped[str | None]
    decided_at: Mapped[datetime | None]
    attention_since: Mapped[datetime | None]
    special_review: Mapped[Review | None] = mapped_column("review", Model(Review))
    reviewers: Mapped[list[str] | None] = mapped_column(Names)
    """The policy's, and those whom an escalation or an admin added."""
    relieved: Mapped[list[str] | None] = mapped_column(Names)
    """The `reviewers` from whom it was reassigned. They may still decide it, and it is no longer listed as theirs."""
    voters: Mapped[dict[str, str]] = mapped_column(Document, default=dict, server_default="{}")
    """Who has approved this revision, and in whose name."""
    remind_at: Mapped[datetime | None]
    escalate_at: Mapped[datetime | None]

    # The execution.
    execution_status: Mapped[State] = mapped_column(word(State))
    version: Mapped[int] = mapped_column(default=1)
    """It rises with every transition. Work done outside a transaction commits only if this is what it saw."""
    held: Mapped[str | None]
    """Why a queued action may not be claimed for now."""
    guarded: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Some of its agent's reads guard it."""
    reads_complete: Mapped[bool] = mapped_column(default=True, server_default=true())
    """All that its agent had read was there to be looked at when it was proposed."""
    outlived_request: Mapped[bool] = mapped_column(default=False)
    """The agent stopped waiting, or was answered, before this automatic call ended."""
    agent_told: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The agent has since been told that it ran as proposed or, if the agent was to run it, what was decided."""
    attempts: Mapped[int] = mapped_column(default=0, server_default="0")
    """How many have been made since it was last cleared to run, by whichever processes."""
    failure: Mapped[Failure | None] = mapped_column(word(Failure))
    """The code for `error`. Unlike the text, it may be shown in a workflow's history."""
    retry_at: Mapped[datetime | None]
    """The next attempt may not be made before this."""
    may_have_partly_run: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The tool took some attempt and reported an error, so it may have done part of its work."""
    claim_id: Mapped[str | None]
    lease_until: Mapped[datetime | None]
    resendable: Mapped[bool] = mapped_column(default=False)
    unanswered: Mapped[dict[str, float]] = mapped_column(Document, default=dict)
    """Each claim that may have landed, with the Unix time until which it still can."""

    # The workflow.
    deferred: Mapped[bool]
    """A workflow drives it, and not the process that took the call."""
    woken_version: Mapped[int] = mapped_column(default=0)
    sweep_at: Mapped[datetime | None]

    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    lifetime: Mapped[timedelta] = mapped_column(Span)
    """Its type's `expires_after`, which is also how long a rejection is remembered."""
    expires_at: Mapped[datetime | None]
    settled_at: Mapped[datetime | None]

    # Contents come last: SQLite reads through a row to reach a column, and these can be megabytes.
    size: Mapped[int] = mapped_column(default=0)
    """Bytes of contents, by which a page of a list is cut short."""
    reason: Mapped[Reason] = mapped_column(Model(Reason))
    reasoning: Mapped[str | None]
    notes: Mapped[list[ReviewerNote] | None] = mapped_column(Document)
    warnings: Mapped[dict[Caution, str] | None] = mapped_column(Document)
    """What a reviewer must read before approving. An item with any is left out of group and bulk approval."""
    error: Mapped[str | None]
    arguments: Mapped[JsonObject | None] = mapped_column(Document)
    meta: Mapped[JsonObject | None] = mapped_column(Document)
    """The agent's `_meta`, which is sent with the call."""
    definition: Mapped[JsonObject | None] = mapped_column(Document)
    """The `description` and `inputSchema` of a tool that its caller runs."""
    local: Mapped[Local | None] = mapped_column(Model(Local))
    question: Mapped[JsonObject | None] = mapped_column(Document)
    """What the upstream asks its reviewers while it runs and, once one has answered, their `response`."""
    original_arguments: Mapped[JsonObject | None] = mapped_column(Document)
    content: Mapped[Json | None] = mapped_column(Document)
    baseline: Mapped[Reading | None] = mapped_column(Model(Reading))
    current: Mapped[Reading | None] = mapped_column("stale_reading", Model(Reading))
    answer: Mapped[JsonObject | None] = mapped_column(Document)
    """The tool's MCP result."""
    request: Mapped[Request | None] = mapped_column(Model(Request))
    """The HTTP request that was generated or sent."""
    contexts: Mapped[list[JsonObject] | None] = mapped_column(Document)
    undo_baseline: Mapped[Reading | None] = mapped_column(Model(Reading))
    """What its undo would overwrite, as read just after it ran."""

    @property
    def review(self) -> Review:
        return self.special_review or ANYONE

    @property
    def origin(self) -> Origin:
        person = None if self.conversation_id else self.works_for
        worker = Worker(person, self.agent_id, proposed_at=self.created_at) if person else None
        return Origin(self.tenant, self.session_key or self.agent_id, self.meta, worker)

    @property
    def call(self) -> Call:
        tool = ToolName.parse(self.tool or "")
        return Call(tool, self.arguments or {}, self.confidence, self.action_type, self.local)

    @property
    def has_callers_reading(self) -> bool:
        """Its baseline came with the proposal, so only its caller can read it again."""
        return self.run_by_caller and self.baseline is not None and self.baseline.target.tool == self.tool

    @property
    def is_redacted(self) -> bool:
        return self.redaction is not Redaction.NONE

    @property
    def is_asking(self) -> bool:
        return self.question is not None and "response" not in self.question

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_sa_"):
            raise TypeError("Only the repository changes an action.")
        super().__setattr__(name, value)

    @classmethod
    def of(cls, values: dict[str, Any]) -> Self:
        """An action that belongs to no session."""
        action = cls.__new__(cls)
        vars(action).update(values)
        return action

    def with_changes(self, changes: dict[str, Any]) -> Self:
        """Returns a changed copy, and stores nothing."""
        return self.of(vars(self) | changes)


class Words(Base):
    """What a search finds an action by. It is not in the action's row, which PostgreSQL indexes anew at each change."""

    __tablename__ = "action_words"
    __table_args__ = (partial_index("ix_action_words_longest", "seq", where="size > 65536"),)

    seq: Mapped[int] = mapped_column(Serial, primary_key=True, autoincrement=False)
    """This is the action's `seq`. Every action has a row here."""
    size: Mapped[int]
    """It counts characters. SQLite indexes short texts in blocks, longer ones at once, and the longest not at all."""
    text: Mapped[str]


class RecordLock(Base):
    """The one action that may check and write a record."""

    __tablename__ = "turns"

    record: Mapped[str] = mapped_column(primary_key=True)
    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"), index=True)
    claim_id: Mapped[str]
    held_until: Mapped[datetime]
