"""`sayso connect`.

The order of the writes is such that a crash loses nothing: credentials, the policy, the token, the record of a
change, and only then the host's file.
"""

import sys
from pathlib import Path

from cli.connect import files, tokens
from cli.connect.checking import check
from cli.connect.documents import Document, Edit
from cli.connect.moving import move_servers
from cli.connect.plan import HostPlan, Plan, make_plan
from cli.connect.record import Step, prepare_folder, save_record
from cli.connect.telling import confirm, say, show_next, show_plan, show_ungated
from cli.hook.address import running_at
from cli.probe import quiet_logs
from sayso.base.errors import SaysoError


def run_connect(names: list[str], config: Path | None, data: Path | None, *, yes: bool, tracked: bool) -> None:
    plan, problems = make_plan(names, config, data, tracked=tracked), {}
    quiet_logs()
    if plan.is_empty:
        say(f"There is nothing to change in {', '.join(one.host.title for one in plan.hosts)}.")
    else:
        show_plan(plan)
        if not yes:
            confirm()
        say("")
        problems = carry_out(plan, may_ask=not yes and sys.stdin.isatty())
    # A Sayso that is started for the check writes to its data, which a run that changes nothing must not do.
    url, faults = running_at(plan.data), []
    if url or not all(one.record.checked for one in plan.hosts):
        faults = check(plan, url)
        for one in plan.hosts:
            one.record.checked = not faults
            save_record(one.host.name, one.record)
    show_ungated(plan, problems)
    if faults:
        fix = "Mend that and run `sayso connect` again, or undo it all with `sayso disconnect`."
        raise SaysoError("\n".join(["The changes were made, but the check failed:", *faults, fix]))
    show_next(plan, is_running=bool(url))


def carry_out(plan: Plan, *, may_ask: bool = False) -> dict[str, str]:
    """Returns why each upstream that does not answer was not moved."""
    problems = move_servers(plan, may_ask=may_ask)
    moved = [server for move in plan.moves if move.name not in problems for server in move.moving]
    prepare_folder()
    for one in plan.hosts:
        if one.needs_token:
            one.record.checked = False
            tokens.issue(one.host.name, plan.config, plan.data)
        save_record(one.host.name, one.record)
        for path, edits in one.changes(moved).items():
            _edit(one, path, edits)
    return problems


def _edit(one: HostPlan, path: Path, edits: list[Edit]) -> None:
    """The file is read again, since a host that is running may have written it since the plan was made."""
    planned, before = one.host.read(path), Document.read(path)
    edits = [edit for edit in edits if edit.kind != "remove" or before.get(*edit.keys) == planned.get(*edit.keys)]
    after = before.edited(edits).text
    if after is None or after == before.text:
        return
    new_folders = [folder for folder in path.parents if not folder.exists()]
    step = Step(path=path, before=before.text, after=files.digest(after), edits=edits, new_folders=new_folders)
    one.record.steps.append(step)
    one.record.checked = False
    save_record(one.host.name, one.record)
    files.replace(path, before.text, after)
