"""What the action log can be filtered by."""

from collections import defaultdict

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from sayso.base.wire import Wire
from sayso.core.caller import Caller
from sayso.core.queries import visible_to
from sayso.core.tables import Action, Principal
from sayso.policy.model import Policy
from sayso.policy.summary import title_of

_MOST_TOOLS = 1000
"""An agent names the tools that it runs itself, so there can be any number."""


class TitleChoice(Wire):
    title: str
    called: list[str]
    """The action types and untyped tools that have this title, for the filter `called`."""


class Choices(Wire):
    agents: list[str]
    titles: list[TitleChoice]
    """Of the policy's action types, and of the tools in the log that no type covered."""


def choices(tx: Session, caller: Caller, policy: Policy) -> Choices:
    by_title: defaultdict[str, list[str]] = defaultdict(list)
    for name in policy.actions:
        by_title[title_of(policy, name, None)].append(name)
    for tool in _untyped_tools(tx, caller):
        by_title[title_of(policy, None, tool)].append(tool)
    agents = tx.scalars(select(Principal.name).filter_by(tenant=caller.tenant, is_agent=True))
    return Choices(
        agents=sorted(agents, key=str.casefold),
        titles=[TitleChoice(title=title, called=by_title[title]) for title in sorted(by_title, key=str.casefold)],
    )


def _untyped_tools(tx: Session, caller: Caller) -> list[str]:
    """It steps through an index from one tool to the next, so the time does not grow with the log."""
    first = select(func.min(Action.tool)).where(visible_to(caller), Action.action_type.is_(None))
    found = [""]
    while len(found) <= _MOST_TOOLS and (tool := tx.scalar(first.where(Action.tool > found[-1]))):
        found.append(tool)
    return found[1:]
