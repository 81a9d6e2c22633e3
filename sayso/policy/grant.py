"""What one agent has been granted. It can only tighten the policy."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Autonomy(StrEnum):
    MANUAL = auto()
    """Every write waits."""
    GUIDED = auto()
    """Only tier 1 runs by itself."""
    MEDIUM = auto()
    """The types' own thresholds, or the playbook's where those are stricter."""
    HIGH = auto()
    """The playbook's thresholds."""

    def always_asks(self, tier: int) -> bool:
        return self is Autonomy.MANUAL or (self is Autonomy.GUIDED and tier > 1)


@dataclass(frozen=True)
class Grant:
    """The defaults are those of an agent known only by a token. None means no narrowing."""

    autonomy: Autonomy = Autonomy.HIGH
    upstreams: frozenset[str] | None = None
    permissions: frozenset[str] | None = None
    """Each is `upstream.tool` or `upstream.*`."""
    tier_3_tools: frozenset[str] | None = None
    """The tools of which it may propose tier 3 calls. `caller.*` is all that it runs itself."""
    halted: str | None = None
    """`draft`, `paused` or `archived`."""
    shadow: bool = False

    def includes(self, upstream: str, tool: str) -> bool:
        permitted = self.permissions is None or not self.permissions.isdisjoint({f"{upstream}.{tool}", f"{upstream}.*"})
        return permitted and (self.upstreams is None or upstream in self.upstreams)

    def includes_tier_3(self, qualified_tool: str) -> bool:
        every_tool = f"{qualified_tool.partition('.')[0]}.*"
        return self.tier_3_tools is None or not self.tier_3_tools.isdisjoint({qualified_tool, every_tool})
