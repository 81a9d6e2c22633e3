"""The work of `sayso tools`. It reads what a running Sayso last saw from the database, and starts no upstream."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import typer
from sqlalchemy import select
from sqlalchemy.orm import Session

from cli.data import database
from cli.output import counted, visible
from sayso.base.errors import Conflict, Invalid, suggest
from sayso.base.values import digest
from sayso.core import administrative
from sayso.core.caller import Role
from sayso.core.policies import load_policy
from sayso.core.tables import Principal
from sayso.features.servers import added
from sayso.features.vetting import known_tools
from sayso.features.vetting.known_tools import EVERY_TENANT, Source
from sayso.policy.fit import is_relied_on_as_read
from sayso.policy.model import Policy, ToolName
from sayso.upstreams.shapes import ToolChange, as_tool, change_between, marked_as_read

_NOTHING = "No tool awaits an admin."


@dataclass(frozen=True)
class _Waiting:
    source: Source
    tool: str
    shape: str
    change: ToolChange
    tenants: list[str]
    """Those for whom it differs in this way."""

    @property
    def name(self) -> ToolName:
        return ToolName(self.source.upstream, self.tool)


def run_list(data: Path | None, config: Path, name: str | None, tenant: str | None, *, as_json: bool) -> None:
    with database(data, create=False) as db:
        waiting = db.read_now(_waiting, load_policy(config), name, tenant)
    if as_json:
        items = [{"tool": str(one.name), "tenants": one.tenants, **one.change.model_dump()} for one in waiting]
        print(json.dumps({"items": items, "digest": _digest_of(waiting)}, indent=2))
    elif waiting:
        print(*_lines(waiting), sep="\n")
        print(f"To accept exactly this, run the same command with `accept --digest {_digest_of(waiting)}` for `list`.")
    else:
        print(_NOTHING)


def run_accept(data: Path | None, config: Path, name: str | None, tenant: str | None, seen: str | None) -> None:
    policy = load_policy(config)
    with database(data, create=False) as db:
        if not (waiting := db.read_now(_waiting, policy, name, tenant)):
            print(_NOTHING)
            return
        print(*_lines(waiting), sep="\n")
        tools = counted(len({(one.source, one.tool) for one in waiting}), "tool")
        if seen is None:
            typer.confirm(f"Let {tools} run with no approval?", abort=True)
        elif seen != _digest_of(waiting):
            raise Conflict("This is not what that digest was shown for, so nothing was accepted. Read it again.")
        db.write_now(_accept, waiting, policy, every_tenant=tenant is None)
    print(f"Accepted {tools}.")


def _waiting(tx: Session, policy: Policy, wanted: str | None, tenant: str | None) -> list[_Waiting]:
    policy = policy.with_upstreams(added.stored(tx))
    tenants = sorted({*tx.scalars(select(Principal.tenant).distinct()), *policy.tenants})
    if tenant is not None and tenant not in tenants:
        raise Invalid(f"There is no tenant {tenant!r}.{suggest(tenant, tenants)}")
    only = ToolName.parse(wanted or "")
    if wanted and only.upstream not in policy.upstreams:
        raise Invalid(f"There is no upstream {only.upstream!r}.{suggest(only.upstream, policy.upstreams)}")

    users: dict[Source, list[str]] = {}
    for name in [only.upstream] if wanted else policy.upstreams:
        for one in tenants if tenant is None else [tenant]:
            if (allowed := policy.upstreams[name].only_for) is None or one in allowed:
                users.setdefault(Source.of(policy, name, one), []).append(one)
    found, offered = [], set()
    for source, its_tenants in users.items():
        known, shapes = known_tools.latest(tx, source) or (None, {})
        offered |= set(shapes)
        for tool, shape in shapes.items():
            name_of = ToolName(source.upstream, tool)
            if (
                known
                and only.name in ("", tool)
                and is_relied_on_as_read(policy, name_of, marked_as_read(as_tool(tool, shape)))
            ):
                by_shape: dict[str | None, list[str]] = {}
                for one in its_tenants:
                    by_shape.setdefault(known.shape_for(one, tool), []).append(one)
                by_shape.pop(shape, None)
                found += [
                    _Waiting(source, tool, shape, change_between(tool, was, shape), who)
                    for was, who in by_shape.items()
                ]
    if only.name and only.name not in offered:
        raise Invalid(f"Sayso has seen no tool {only.name!r} of {only.upstream}.{suggest(only.name, offered)}")
    return found


def _accept(tx: Session, waiting: list[_Waiting], policy: Policy, *, every_tenant: bool) -> None:
    for one in waiting:
        known_tools.accept(tx, one.source, EVERY_TENANT if every_tenant else one.tenants[0], {one.tool: one.shape})
    for one in waiting:
        for tenant in one.tenants:
            operator = administrative.unnamed(tx, tenant, "Operator (command line)", Role.ADMIN)
            known_tools.log_accepted(tx, operator, one.source.upstream, {one.tool: one.change}, policy.version)


def _digest_of(waiting: list[_Waiting]) -> str:
    return digest(sorted([*one.source, one.change.digest] for one in waiting))[:32]


def _lines(waiting: list[_Waiting]) -> Iterator[str]:
    for one in waiting:
        yield visible(f"{one.name} {'is new' if one.change.new else 'has changed'}, for {', '.join(one.tenants)}:")
        for difference in one.change.differences:
            for sign, value in (("-", difference.before), ("+", difference.after)):
                if value is not None:
                    yield visible(f"  {sign} {difference.what}: {value}")
        yield ""
