"""What can be wrong with a valid policy, as far as the file alone shows it."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Literal

from sayso.base.values import Json
from sayso.policy.addresses import Address, Upstream
from sayso.policy.model import ActionType, Fallback, Policy, Tuning

Place = tuple[str | int, ...]

_REQUIRED_VARIABLE = re.compile(r"\$\{(\w+)\}")


@dataclass(frozen=True)
class Finding:
    place: Place
    message: str
    """The fault and its fix."""
    level: Literal["error", "down", "warning", "note"] = "error"
    """An error keeps a policy from going live. An upstream that is `down` does not, though it fails `sayso check`."""


def variables_of(address: Address, upstream: Upstream | None = None) -> Iterator[tuple[Place, str]]:
    """Each environment variable that has no default, with its place in the address, which may be a tenant's."""
    whole = upstream or address
    only_named = {"base_url", "headers"} if isinstance(whole, Upstream) and whole.generates else None
    for place, text in _texts(address.model_dump(exclude=only_named)):
        for name in _REQUIRED_VARIABLE.findall(text):
            yield place, name


def _texts(value: Json, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*place, key))


def missing_variables(policy: Policy, environment: Container[str]) -> Iterator[Finding]:
    addresses: dict[Place, Address] = {("upstreams", name): upstream for name, upstream in policy.upstreams.items()}
    for tenant, settings in policy.tenants.items():
        addresses |= {("tenants", tenant, "upstreams", name): own for name, own in settings.upstreams.items()}
    needed = [
        ((*place, *within), name)
        for place, address in addresses.items()
        for within, name in variables_of(address, policy.upstreams[str(place[-1])])
    ]
    for place, text in _texts(policy.model_dump(include={"slack"})):
        needed += [(place, name) for name in _REQUIRED_VARIABLE.findall(text)]
    for place, name in needed:
        if name not in environment:
            yield Finding(place, f"the environment variable {name} is not set. Set it where Sayso runs.")


def silent_skips(policy: Policy) -> Iterator[Finding]:
    """Settings under which a call is dropped, and no person hears of it."""
    for name, spec in policy.actions.items():
        yield from _skips(("actions", name), spec, None)
    for playbook, entries in policy.playbooks.items():
        for name, tuning in entries.items():
            if tuning.threshold is not None or tuning.fallback:
                yield from _skips(("playbooks", playbook, name), policy.actions[name], tuning)


def _skips(place: Place, spec: ActionType, tuning: Tuning | None) -> Iterator[Finding]:
    threshold, fallback, blocked = spec.limits(tuning)
    if spec.tool and fallback is Fallback.SKIP and not blocked and (threshold > 0 or not spec.auto_execute):
        which = f"a call below the threshold of {threshold:g}" if spec.auto_execute else "every call"
        message = f"the fallback is `skip`, so {which} is dropped unseen. Set `fallback: inbox_review` or `draft`."
        yield Finding(place, message, "warning")
