"""The policy file, as types. Field descriptions are the reference that editors show."""

from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from sayso.base.durations import Duration
from sayso.base.errors import suggest
from sayso.base.spelling import Word, as_word
from sayso.policy.addresses import Address, Tenant, Upstream
from sayso.policy.channels import Channel
from sayso.policy.expressions import AnswerTest, CallTest, CallValue, RuleTest, UndoValue, WatchedValue, needs_context
from sayso.policy.section import ONE_OR_MORE, Name, People, Risk, Section, Several, Share
from sayso.policy.slack import Slack

T = TypeVar("T")


Approvals = Annotated[int, Field(ge=1, le=10)]

OWN_UPSTREAM = "sayso"
"""Changes to Sayso's own settings are logged as calls of `sayso.<change>`."""
CALLER = "caller"
"""`caller.<name>` is a tool that its caller runs, unless the policy has an upstream of that name."""
_REPORT_WITHIN = timedelta(hours=1)
"""This is long enough for a build."""


class Fallback(StrEnum):
    INBOX_REVIEW = "inbox_review"
    DRAFT = "draft"
    SKIP = "skip"


class Tier(NamedTuple):
    threshold: float
    fallback: Fallback
    compliance_blocked: bool


TIERS = {
    1: Tier(0.0, Fallback.SKIP, compliance_blocked=False),
    2: Tier(0.95, Fallback.INBOX_REVIEW, compliance_blocked=False),
    3: Tier(1.0, Fallback.INBOX_REVIEW, compliance_blocked=True),
}


class ToolName(NamedTuple):
    upstream: str
    name: str

    @classmethod
    def parse(cls, qualified: str) -> Self:
        upstream, _, name = qualified.partition(".")
        return cls(upstream, name)

    def __str__(self) -> str:
        return f"{self.upstream}.{self.name}"


class Rule(Section):
    when: RuleTest
    """A test of `args`, of `local` for a call on its caller's machine and, if the type reads one, of `context`."""
    then: Word[Literal["review", "deny"]] = "review"
    """What happens to a call that passes the test."""
    reason: str | None = None
    """What the reviewer and the agent are told, in place of the expression."""
    approvals: Approvals = 1
    """How many different people must approve such a call."""
    reviewers: People | None = None
    """Who decides such a call. Of several rules, the one with most approvals names them, and then the last."""


class Read(Section):
    tool: str
    """A tool of the same upstream, or `upstream.tool`."""
    arguments: dict[str, CallValue] = {}
    """An expression for each argument."""


def _as_watch_list(value: object) -> object:
    if isinstance(value, str):
        return ["written" if as_word(value) == "written" else value]
    return value


class WatchedRead(Read):
    watch: Annotated[list[Literal["written"] | WatchedValue], BeforeValidator(_as_watch_list), ONE_OR_MORE] = ["result"]
    """The values that must not change, or `written` for the fields that the call sets."""
    absent_when: AnswerTest | None = None
    """The record does not exist. Absent then and absent now passes."""
    failed_when: AnswerTest | None = None
    """The read failed, though the tool reported it as an ordinary result."""


class FurtherRead(WatchedRead):
    when: AnswerTest | None = None
    """A test of the first read's answer. If it is false, this read is not made."""


class PreCheck(WatchedRead):
    also: dict[Name, FurtherRead] = {}
    """Further reads that must not change either, each under the name that reviewers see."""


class Verify(Read):
    found_when: AnswerTest
    """The call's effect is there, which settles an `unknown` as executed."""


class ContextRead(Read):
    failed_when: AnswerTest | None = None
    """The read failed, though the tool reported it as an ordinary result."""


class Undo(Section):
    tool: str
    """A tool of the same upstream, or `upstream.tool`."""
    arguments: dict[str, UndoValue] | UndoValue = {}
    """An expression of `args`, `baseline` and `result` for each argument, or one that gives them all."""


class Escalation(Section):
    after: Duration
    """How long the item may wait first."""
    to: People
    """These people and teams are told, and may then decide too."""


class Budget(Section):
    limit: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    """The most that calls may cost in one `window`."""
    window: Duration
    """The limit holds for every stretch of this length."""
    actions: Several[Name] | None = None
    """The action types that it covers. By default, all."""
    sum: CallValue | None = None
    """What a call costs. By default 1, which counts calls."""
    per: Word[Literal["agent", "subject", "tenant"]] = "tenant"
    """Each of these has the whole limit to itself."""
    then: Word[Literal["review", "deny"]] = "review"
    """What happens to a call that would pass the limit."""

    def covers(self, action_type: str) -> bool:
        return self.actions is None or action_type in self.actions


class Retry(Section):
    """How often a call that is known not to have been sent is tried. The defaults take about five seconds."""

    maximum_attempts: Annotated[int, Field(ge=1, le=1000)] = 5
    """The first counts too."""
    initial_interval: Duration = timedelta(milliseconds=350)
    """The wait after the first attempt."""
    backoff_coefficient: Annotated[float, Field(ge=1, le=10)] = 2
    """Each wait is this many times the one before."""
    maximum_interval: Duration = timedelta(minutes=1)
    """No wait is longer."""

    def delay_after(self, attempt: int) -> timedelta | None:
        """How long to wait after this attempt, or None when it was the last."""
        if attempt >= self.maximum_attempts:
            return None
        seconds = self.initial_interval.total_seconds() * self.backoff_coefficient ** min(attempt - 1, 64)
        return timedelta(seconds=min(seconds, self.maximum_interval.total_seconds()))


class Tuning(Section):
    """What a playbook may change about an action type."""

    threshold: Share | None = None
    """The confidence that a call needs to run by itself."""
    fallback: Word[Fallback] | None = None
    """What happens to a call that does not run by itself."""
    max_confidence: Share = 1.0
    """A higher claimed confidence counts as this."""
    target: CallValue | None = None
    """The person whom the action is for: its `targetUserId`."""
    reviewers: People | None = None
    """The people and teams who may decide it, beside admins. By default, any reviewer."""


def _says_none(value: object) -> bool:
    return isinstance(value, str) and as_word(value) == "none"


def _none_as_absent(value: object) -> object:
    return None if _says_none(value) else value


class ActionType(Tuning):
    tool: str | None = None
    """`upstream.tool`, or `caller.NAME` for a tool that its caller runs. Content has none."""
    strategy: Word[Literal["direct", "pre_check", "none"]] | None = None
    """`none` makes the type content. The other two follow from `pre_check`."""
    tier: Annotated[int, Field(ge=1, le=3)] = 3
    """Defaults for `threshold`, `fallback` and `compliance_blocked`."""
    compliance_blocked: bool | None = None
    """A person must approve, whatever the confidence."""
    auto_execute: bool = True
    """When false, every call takes the fallback."""
    fyi: bool = False
    """Leave a notice in the inbox when a call ran by itself."""
    shadow: bool = False
    """A person approves every call, and the log keeps what the policy would have done."""
    spot_check: Share = 0.0
    """The share of calls that could run by themselves which go to a person, at random."""
    max_error: Risk = 0.02
    """The share of calls that run by themselves which may be wrong. Promotion and demotion go by it."""
    delta: Risk = 0.05
    """The chance that a threshold which breaks `max_error` is ever recommended."""
    match: CallTest | None = None
    """Which of the tool's calls are of this type. By default, all."""
    rules: list[Rule] = []
    """Tests that send a call to review or deny it, whatever its confidence."""
    subject: CallValue | None = None
    """What the action is about: its `subjectId`."""
    pre_check: Annotated[
        PreCheck | None, BeforeValidator(_none_as_absent, json_schema_input_type=PreCheck | Literal["none"] | None)
    ] = None
    """A read taken when the call is proposed and again before it is sent. If it differs, the action is stale.

    Without one, the agent's own reads guard a call that waits. `none` turns that off.
    """
    record: CallValue | None = None
    """Calls on one record are checked and sent one at a time. By default, the pre-check's tool and arguments."""
    failed_when: AnswerTest | None = None
    """The call failed, though the tool reported it as an ordinary result."""
    verify: Verify | None = None
    """A read that can settle an `unknown` without a person."""
    context: ContextRead | None = None
    """A read that rules can test as `context`, and that reviewers see. If it fails, the call goes to review."""
    undo: Undo | None = None
    """The call that the Undo button proposes."""
    group: CallValue | None = None
    """Names a group for a call that brings none, so that the agent's calls of that name run in order."""
    hold_for: Duration | None = None
    """Keep an MCP call open this long for a decision, before answering that it waits."""
    approvals: Approvals = 1
    """How many different people must approve a call that waits."""
    owner_may_approve: bool = True
    """When false, whoever created the agent cannot approve its calls."""
    remind_every: Annotated[Duration, Field(ge=timedelta(seconds=1))] | None = None
    """Notify the reviewers again this often while a call waits."""
    escalate: Escalation | None = None
    """Bring in more people when a call has waited too long."""
    expires_after: Duration = timedelta(days=7)
    """A call that has not been sent by then expires, approved or not."""
    timeout: Duration = timedelta(seconds=30)
    """How long the tool has to answer. A caller that runs it has an hour to report, unless this is set."""
    retry: Retry = Retry()
    """How often to try a call that was not sent."""
    idempotent: bool = False
    """Sending the call twice is harmless, so one that got no answer is sent again."""
    idempotency_argument: str | None = None
    """An argument that Sayso fills with the action's id, and by which the tool drops repeats."""
    dedupe_for: Duration | None = None
    """For this long after a call ran, the same agent's identical call returns it."""
    redact: list[str] = []
    """Fields whose values are removed from the action and its log once it has ended."""
    minutes_saved: Annotated[float, Field(ge=0, le=10_000)] | None = None
    """How long a person would take to do this. The Agent Center adds these up as hours saved."""
    title: str | None = None
    """What reviewers see in place of the type's name."""
    labels: dict[str, str] = {}
    """What reviewers see in place of each argument's name."""

    _unguarded: bool = PrivateAttr(False)

    @model_validator(mode="wrap")
    @classmethod
    def _note_if_unguarded(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        spec = validate(given)
        if isinstance(given, dict) and _says_none(given.get("pre_check")):
            spec._unguarded = True
        return spec

    @model_validator(mode="after")
    def _strategy_fits(self) -> Self:
        if self.strategy == "none":
            about_content = {"strategy", "rules", "subject", "target", "dedupe_for", "redact", "title", "labels"}
            about_content |= {"minutes_saved", "reviewers"}
            if extra := sorted(self.model_fields_set - about_content):
                raise ValueError(f"content (`strategy: none`) runs no tool, so it takes no `{extra[0]}`")
        elif self.tool is None:
            raise ValueError("give a `tool`, or `strategy: none` for content")
        elif self.strategy == "pre_check" and not self.pre_check:
            raise ValueError("`strategy: pre_check` needs a `pre_check`")
        elif self.strategy == "direct" and self.pre_check:
            raise ValueError("`strategy: direct` would ignore the `pre_check`; remove one of them")
        if not self.context and (rule := next((rule for rule in self.rules if needs_context(rule.when)), None)):
            raise ValueError(f"the rule `{rule.when}` tests `context`, so give the type a `context` to read")
        return self

    @property
    def reads(self) -> dict[tuple[str, ...], Read]:
        """Every read that it names, by its place in the type."""
        own: dict[tuple[str, ...], Read | None] = {
            (key,): getattr(self, key) for key in ("pre_check", "verify", "context")
        }
        if self.pre_check:
            own |= {("pre_check", "also", name): read for name, read in self.pre_check.also.items()}
        return {place: read for place, read in own.items() if read}

    @property
    def reads_first(self) -> bool:
        """Whether something is read from an upstream when a call of this type is proposed."""
        return bool(self.pre_check or self.context)

    @property
    def is_guarded_by_reads(self) -> bool:
        return self.pre_check is None and not self._unguarded

    def guarded_like(self, others: Iterable["ActionType"]) -> Self:
        """A copy for which `pre_check: none` holds only if the others say so too."""
        spec = self.model_copy()
        spec._unguarded = all(other._unguarded for other in others)
        return spec

    def limits(self, tuning: Tuning | None = None) -> Tier:
        """The tier's defaults, under the type's own settings, under a playbook's."""
        threshold, fallback, blocked = TIERS[self.tier]
        for layer in (self, tuning or self):
            threshold = threshold if layer.threshold is None else layer.threshold
            fallback = layer.fallback or fallback
        return Tier(threshold, fallback, blocked if self.compliance_blocked is None else self.compliance_blocked)

    def confidence_cap(self, tuning: Tuning | None) -> float:
        """A playbook can only lower it."""
        return min(self.max_confidence, (tuning or self).max_confidence)


_Entries = Annotated[dict[Name, T], BeforeValidator(lambda value: {} if value is None else value)]


class Policy(Section):
    upstreams: _Entries[Upstream] = {}
    actions: _Entries[ActionType] = {}
    playbooks: _Entries[_Entries[Tuning]] = {}
    budgets: _Entries[Budget] = {}
    notifications: _Entries[Channel] = {}
    slack: Slack | None = None
    tenants: _Entries[Tenant] = {}

    _version: str = PrivateAttr("")

    def model_post_init(self, context: Any) -> None:
        self._version = (context or {}).get("version", "")

    @cached_property
    def _by_tool(self) -> dict[str, dict[str, ActionType]]:
        types: dict[str, dict[str, ActionType]] = {}
        for name, kind in self.actions.items():
            if kind.tool:
                types.setdefault(kind.tool, {})[name] = kind
        return types

    @property
    def version(self) -> str:
        return self._version

    def with_upstreams(self, more: dict[str, Upstream], without: Collection[str] = ()) -> Self:
        kept = {name: upstream for name, upstream in self.upstreams.items() if name not in without}
        return self.model_copy(update={"upstreams": more | kept})

    def types_of(self, tool: ToolName) -> dict[str, ActionType]:
        return self._by_tool.get(str(tool), {})

    def runs_at_caller(self, tool: ToolName) -> bool:
        return tool.upstream == CALLER and CALLER not in self.upstreams

    def can_have(self, tool: ToolName) -> bool:
        return tool.upstream in self.upstreams or tool.upstream == CALLER

    def report_within(self, types: Iterable[str]) -> timedelta:
        """How long a caller has, from its claim, to say how a call of these types ended."""
        specs = (self.actions[name] for name in types)
        return max((spec.timeout for spec in specs if "timeout" in spec.model_fields_set), default=_REPORT_WITHIN)

    def idempotency_arguments(self, tool: ToolName) -> set[str]:
        return {kind.idempotency_argument for kind in self.types_of(tool).values() if kind.idempotency_argument}

    def tool_of(self, read: Read | Undo, beside: ToolName) -> ToolName:
        named = ToolName.parse(read.tool)
        return named if named.name and named.upstream in self.upstreams else ToolName(beside.upstream, read.tool)

    def override(self, upstream: str, tenant: str) -> Address | None:
        return self.tenants[tenant].upstreams.get(upstream) if tenant in self.tenants else None

    def upstream_for(self, name: str, tenant: str) -> Upstream:
        if (override := self.override(name, tenant)) is None:
            return self.upstreams[name]
        return self.upstreams[name].overridden_by(override)

    def _unfit_for_caller(self, kind: ActionType) -> Iterator[tuple[tuple[str, ...], str]]:
        if kind.idempotent:
            yield ("idempotent",), "its caller runs this tool, and a claim is never given twice. Remove this"
        if kind.undo:
            yield ("undo",), "its caller runs this tool, so Sayso cannot see what it left behind. Remove this"
        for place, read in kind.reads.items():
            if self.runs_at_caller(self.tool_of(read, ToolName.parse(kind.tool or ""))):
                yield (*place, "tool"), "Sayso makes this read itself, so name an upstream's tool as upstream.tool"

    def broken_references(self) -> list[tuple[tuple[str, ...], str]]:
        """Each name that points to nothing, with its place in the file."""
        found: list[tuple[tuple[str, ...], str]] = []

        def need(name: str, among: dict[str, Any], what: str, *place: str) -> None:
            if name not in among:
                found.append((place, f"there is no {what} {name!r}.{suggest(name, among)}"))

        if OWN_UPSTREAM in self.upstreams:
            found.append((("upstreams", OWN_UPSTREAM), "this name is kept for Sayso's own actions. Choose another"))
        for name, kind in self.actions.items():
            if kind.tool is not None and not ToolName.parse(kind.tool).name:
                example = f"{next(iter(self.upstreams), 'upstream')}.{kind.tool}"
                found.append((("actions", name, "tool"), f"name the upstream too, as in {example}"))
            elif kind.tool and self.runs_at_caller(ToolName.parse(kind.tool)):
                found += [(("actions", name, *place), why) for place, why in self._unfit_for_caller(kind)]
                continue
            elif kind.tool:
                need(ToolName.parse(kind.tool).upstream, self.upstreams, "upstream", "actions", name, "tool")
            if kind.undo and kind.pre_check:
                undoer = self.tool_of(kind.undo, ToolName.parse(kind.tool or ""))
                if not any(other.pre_check for other in self.types_of(undoer).values()):
                    why = f"give {undoer} an action type with a `pre_check`, or an undo could overwrite later work"
                    found.append((("actions", name, "undo"), why))
        for label, budget in self.budgets.items():
            for name in budget.actions or ():
                need(name, self.actions, "action type", "budgets", label, "actions")
            for name, kind in self.actions.items():
                if budget.per == "subject" and budget.covers(name) and kind.tool and not kind.subject:
                    found.append((("budgets", label, "per"), f"give {name} a `subject`, or its agent could name any"))
        for playbook, entries in self.playbooks.items():
            for name in entries:
                need(name, self.actions, "action type", "playbooks", playbook, name)
        for tenant, settings in self.tenants.items():
            for name, own in settings.upstreams.items():
                need(name, self.upstreams, "upstream", "tenants", tenant, "upstreams", name)
                is_service = name in self.upstreams and self.upstreams[name].openapi
                unfit = ("url", "command") if is_service else ("base_url",)
                if any(getattr(own, key) for key in unfit) or ("base_url" in own.model_fields_set and not own.base_url):
                    fits = "`base_url`" if is_service else "`url` or `command`"
                    found.append((("tenants", tenant, "upstreams", name), f"give this upstream's address as {fits}"))
                if name in self.upstreams and (fault := self.upstream_for(name, tenant).sign_in_fault):
                    found.append((("tenants", tenant, "upstreams", name), fault))
        return found
