"""An agent's settings, as they are stored and as the API takes them."""

from collections.abc import Container
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, Field, StringConstraints, model_validator

from sayso.base.clock import now
from sayso.base.errors import suggest
from sayso.base.wire import Label, Prose, Strict, advising
from sayso.core.caller import Place, Scope
from sayso.policy.grant import Autonomy, Grant


class AgentType(StrEnum):
    PERSONAL = auto()
    WORKSPACE = auto()
    TEAM = auto()
    AUTONOMOUS = auto()


class Lifecycle(StrEnum):
    DRAFT = auto()
    ENABLED = auto()
    PAUSED = auto()
    ARCHIVED = auto()


def _cron(text: str) -> str:
    try:
        if len(text.split()) != 5:
            raise CronSimError("it needs five fields")
        parsed = CronSim(text, now())
    except CronSimError as error:
        raise ValueError(f"{text!r} is not a cron line such as '0 7 * * mon-fri': {str(error).lower()}") from None
    if not all(isinstance(day, int) and day >= 0 for day in (*parsed.days, *parsed.weekdays)):
        raise ValueError("a schedule cannot use L or #")
    if len(parsed.days) < 31 and len({day % 7 for day in parsed.weekdays if isinstance(day, int)}) < 7:
        # Cron would run on either, and Temporal only on both.
        raise ValueError("give days of the month or days of the week, not both")
    return " ".join(text.split())


_zones = cache(available_timezones)


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone such as Europe/Paris.{suggest(name, _zones())}") from None


_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


class Schedule(Strict):
    cron: Annotated[Label, AfterValidator(_cron)] | None = None
    every_seconds: Annotated[int, Field(ge=1, le=366 * 86_400)] | None = None
    time_zone: Annotated[Label, AfterValidator(_zone)] = "UTC"
    task: Prose | None = None
    """What each run is asked to do. By default, to work on the goal."""
    workspace_id: Label | None = None
    """Needed if the agent has several."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.cron is None) == (self.every_seconds is None):
            raise ValueError("give `cron` or `everySeconds`")
        return self

    def in_words(self) -> str:
        if not self.every_seconds:
            return f"{CronSim(self.cron or '', now()).explain()} ({self.time_zone})"
        unit, size = next((unit, size) for unit, size in _UNITS.items() if self.every_seconds % size == 0)
        return f"Every {unit}" if self.every_seconds == size else f"Every {self.every_seconds // size:,} {unit}s"

    def next_after(self, moment: datetime) -> datetime | None:
        """Counts as Temporal does: an interval runs from 1970, and a day must match both of its fields."""
        if self.every_seconds:
            return datetime.fromtimestamp((moment.timestamp() // self.every_seconds + 1) * self.every_seconds, UTC)
        cron = CronSim(self.cron or "", moment.astimezone(ZoneInfo(self.time_zone)))
        cron.day_and = True
        # In the hour that is repeated when the clocks go back, the first that it offers can be in the past.
        return next((at for local in cron if (at := local.astimezone(UTC)) > moment), None)


class RunLimits(Strict):
    steps: int = Field(25, ge=1, le=500)
    """Model turns."""
    cost: float = Field(1.0, gt=0, le=10_000)
    """US dollars."""
    tokens: int = Field(1_000_000, ge=1, le=1_000_000_000)
    """This also bounds a model whose price is not known."""


_Ids = Annotated[list[Label], Field(max_length=200), AfterValidator(lambda ids: list(dict.fromkeys(ids)))]
ToolNames = Annotated[list[Label], Field(max_length=2000), AfterValidator(lambda names: sorted(set(names)))]
ModelName = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9/_-]+:[!-~]+$", max_length=200),
    advising("write the provider in small letters, a colon and the model's name, as in anthropic:claude-sonnet-5-5"),
]


class AgentSettings(Strict):
    goal: Prose | None = None
    description: Prose | None = None
    avatar: Annotated[Label, StringConstraints(max_length=16)] | None = None
    """An emoji or a few letters."""
    persona_id: Label | None = None
    hosting: Literal["external", "hosted"] = "external"
    """An external agent connects with a token, and Sayso runs a hosted one. A `model` or `script` implies hosted."""
    model: ModelName | None = None
    """`provider:name`, as Pydantic AI spells it."""
    script: Label | None = None
    """A built-in rule-based agent, which runs when there is no model."""
    type: AgentType = AgentType.PERSONAL
    autonomy_level: Autonomy | None = None
    shadow: bool = False
    """A person approves every call, and the log keeps what the policy would have done."""
    workspace_ids: _Ids = Field([])
    team_id: Label | None = None
    memory_scopes: Annotated[list[Scope], AfterValidator(lambda given: [s for s in Scope if s in given])] = Field([])
    skill_ids: _Ids = Field([])
    connector_ids: _Ids | None = Field([])
    """OpenAPI upstreams. Null, which only an admin can give, is all of them, now and later."""
    mcp_ids: _Ids | None = Field([])
    """MCP upstreams. Null, which only an admin can give, is all of them, now and later."""
    permissions: ToolNames | None = None
    """Narrows those upstreams' tools, each as `upstream.tool` or `upstream.*`. Null is no narrowing."""
    schedule: Schedule | None = None
    webhook: bool = False
    """Whether a request with the agent's webhook secret starts a run."""
    limits: RunLimits = RunLimits()
    group_runs: bool = False
    """Each run's calls are one group: they run in order, and after one ends undone a person decides the rest."""

    def grant(self, tier_3_tools: list[str] | None, lifecycle: Lifecycle = Lifecycle.ENABLED) -> Grant:
        unbounded = self.mcp_ids is None or self.connector_ids is None
        return Grant(
            autonomy=self.autonomy_level or Autonomy.MANUAL,
            upstreams=None if unbounded else frozenset([*(self.mcp_ids or ()), *(self.connector_ids or ())]),
            permissions=None if self.permissions is None else frozenset(self.permissions),
            tier_3_tools=None if tier_3_tools is None else frozenset(tier_3_tools),
            halted=None if lifecycle is Lifecycle.ENABLED else lifecycle.value,
            shadow=self.shadow,
        )

    def without(self, gone: Container[str | None]) -> Self:
        """Leaves out the workspaces, team, persona and skills that have these ids."""
        schedule = self.schedule
        if schedule and schedule.workspace_id in gone:
            schedule = schedule.model_copy(update={"workspace_id": None})
        kept = {
            "workspace_ids": [id for id in self.workspace_ids if id not in gone],
            "skill_ids": [id for id in self.skill_ids if id not in gone],
            "team_id": None if self.team_id in gone else self.team_id,
            "persona_id": None if self.persona_id in gone else self.persona_id,
        }
        return self.model_copy(update=kept | {"schedule": schedule})

    def entry_ids(self) -> set[str]:
        """The ids of its workspaces, team, persona and skills."""
        return set(filter(None, [*self.workspace_ids, self.team_id, self.persona_id, *self.skill_ids]))

    def places(self, agent_id: str, tenant: str) -> tuple[Place, ...]:
        owners = {
            Scope.PERSONAL: [agent_id],
            Scope.WORKSPACE: self.workspace_ids,
            Scope.TEAM: [self.team_id] if self.team_id else [],
            Scope.ORGANIZATION: [tenant],
        }
        return tuple((scope, owner) for scope in self.memory_scopes for owner in owners[scope])

    def lacks(self) -> list[str]:
        """What it lacks to be enabled."""
        hosted, scopes = self.hosting == "hosted", self.memory_scopes
        grant = self.grant(None)
        in_workspace = self.type is AgentType.WORKSPACE or Scope.WORKSPACE in scopes
        schedule_has_no_place = self.schedule is not None and self.schedule.workspace_id is None
        absent = {
            "a goal": not (self.goal or "").strip(),
            "a model": hosted and not (self.model or self.script),
            "a memory scope": not scopes,
            "at least one tool": grant.upstreams == frozenset() or grant.permissions == frozenset(),
            "an autonomy level": self.autonomy_level is None,
            "a workspace": in_workspace and not self.workspace_ids,
            "a team": (self.type is AgentType.TEAM or Scope.TEAM in scopes) and not self.team_id,
            "a workspace for its scheduled runs": schedule_has_no_place and len(self.workspace_ids) > 1,
            "a schedule or a webhook": self.type is AgentType.AUTONOMOUS and not (self.schedule or self.webhook),
        }
        return [what for what, is_absent in absent.items() if is_absent]


KNOWN_BY_TOKEN = AgentSettings(autonomy_level=Autonomy.HIGH, mcp_ids=None, connector_ids=None)
