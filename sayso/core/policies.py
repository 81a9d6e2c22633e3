"""The policy that is in force in this process."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from sayso.base.errors import Invalid
from sayso.policy.addresses import Upstream
from sayso.policy.model import Policy
from sayso.policy.parse import MAX_POLICY_BYTES, parse_policy
from sayso.upstreams.pool import Upstreams


def read_policy_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_POLICY_BYTES + 1)
    except OSError as error:
        raise Invalid(
            f"{path}: {error.strerror}. Name the policy with --config; `sayso connect` or `sayso init` writes one."
        ) from None


def load_policy(path: Path) -> Policy:
    return parse_policy(read_policy_file(path), str(path))


class LivePolicy:
    def __init__(self, policy: Policy, upstreams: Upstreams) -> None:
        self.current = policy
        """It is replaced whole, so whoever keeps a reference to it judges by one version."""
        self.added: dict[str, Upstream] = {}
        """The upstreams that do not come from the policy file."""
        self.look_for_added: Callable[[], Awaitable[None]] | None = None
        """Whoever adds upstreams sets this, so that one which another process has just added can be found."""
        self._upstreams = upstreams

    def enforce(self, policy: Policy) -> None:
        policy = policy.with_upstreams(self.added)
        self._upstreams.configure(policy)
        self.current = policy

    def replace_added(self, upstreams: dict[str, Upstream]) -> None:
        before, self.added = self.added, upstreams
        self.enforce(self.current.with_upstreams({}, without=before))

    async def has_upstream(self, name: str) -> bool:
        if name not in self.current.upstreams and self.look_for_added:
            await self.look_for_added()
        return name in self.current.upstreams
