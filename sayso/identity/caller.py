from dataclasses import dataclass
from enum import StrEnum, auto

from sayso.errors import Forbidden

DEFAULT_TENANT = "default"


class Role(StrEnum):
    AGENT = auto()
    REVIEWER = auto()
    ADMIN = auto()


class TokenKind(StrEnum):
    API = auto()
    SESSION = auto()
    """The dashboard's cookie."""
    LINK = auto()
    """Traded once for a session."""


@dataclass(frozen=True)
class Caller:
    id: str
    tenant: str
    name: str
    role: Role
    playbook: str | None
    token_id: str

    @property
    def is_agent(self) -> bool:
        return self.role is Role.AGENT

    def require(self, *roles: Role) -> None:
        if self.role not in roles:
            raise Forbidden(f"This needs a token with the role {' or '.join(roles)}; yours has {self.role}.")
