from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from sayso.base.errors import Forbidden
from sayso.policy.grant import Grant
from sayso.upstreams.context import Origin, session_key
from sayso.upstreams.signer import Worker


class Role(StrEnum):
    AGENT = auto()
    REVIEWER = auto()
    ADMIN = auto()


class TokenKind(StrEnum):
    API = auto()
    SESSION = auto()
    """A session token is the dashboard's cookie."""
    LINK = auto()
    """A link's token is traded once for a session."""
    WEBHOOK = auto()
    """Starts runs of one agent, and does nothing else."""
    MCP = auto()
    """An MCP host got it by signing in, and only /mcp takes it."""
    CHAT = auto()
    """It stands for a person's linked account in a chat service. Nobody learns its secret."""


class Scope(StrEnum):
    """Whose memory a note is in."""

    PERSONAL = auto()
    WORKSPACE = auto()
    TEAM = auto()
    ORGANIZATION = auto()


Place = tuple[Scope, str]
"""A scope, and the id of the agent, workspace, team or tenant."""


@dataclass(frozen=True)
class Caller:
    id: str
    tenant: str
    name: str
    role: Role
    playbook: str | None
    token_id: str
    grant: Grant = field(default_factory=Grant)
    memory: tuple[Place, ...] = ()
    """Where an agent may remember and recall."""
    run_id: str | None = None
    """The hosted run that is acting."""
    session: str | None = None
    """One conversation of an agent, which has its own trail of reads and its own sessions with upstreams."""
    conversation_id: str | None = None
    """The conversation for which the agent is proposing."""
    model: str | None = None
    """What an agent runs on, as far as its settings say."""
    version: int = 0
    """The caller was read from this version of the agent's settings."""
    works_for: str | None = None
    """The name of the person whom an agent works for: the one that its token names, or a hosted agent's owner."""
    started_with: str | None = None
    """The credential of the person who started the hosted run, if a person did."""
    via: str | None = None
    """The chat service through which a person is deciding."""

    @cached_property
    def origin(self) -> Origin:
        """Anyone can speak in a conversation, so its calls use nobody's account."""
        person = None if self.conversation_id else self.works_for
        worker = Worker(person, self.id, self.token_id, self.started_with) if person else None
        key = session_key(self.id, self.session, None if self.run_id else self.works_for)  # A run is one person's.
        return Origin(self.tenant, key, worker=worker)

    @property
    def as_viewer(self) -> Worker:
        """A person who looks at the tools of their own accounts."""
        return Worker(self.name, token_id=self.token_id)

    @property
    def is_agent(self) -> bool:
        return self.role is Role.AGENT

    @property
    def is_admin(self) -> bool:
        return self.role is Role.ADMIN

    def require(self, *roles: Role) -> None:
        if self.role not in roles:
            plain = "Only an admin can do this." if roles == (Role.ADMIN,) else None
            raise Forbidden(
                f"This needs a token with the role {' or '.join(roles)}; yours has {self.role}.", plain=plain
            )
