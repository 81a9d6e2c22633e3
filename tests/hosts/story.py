"""What the reviewer does in the run that is recorded, and how each call must end. The replay shares it."""

import json
from typing import NamedTuple

LOOK_ALIKE = "sayso__git"
"""Another MCP server, whose tools have names that could be Sayso's."""
NOTE = "Leave the notes as they are."


class Step(NamedTuple):
    ends: str
    status: str = "approved"
    edit: tuple[str, str] | None = None


STEPS = {
    "first commit": Step("executed"),
    "once.txt": Step("executed"),
    "unwanted": Step("rejected", "rejected"),
    "as-proposed": Step("executed", edit=("as-proposed", "as-edited")),
    "exit 3": Step("failed"),
    "created.txt": Step("executed"),
    "inner.txt": Step("executed"),
    "branch-proposed": Step("executed", edit=("branch-proposed", "branch-edited")),
    "no-such-branch": Step("failed"),
    "no such line": Step("failed"),
    "left.txt": Step("executed"),
    "right.txt": Step("failed"),
}
"""By a text that only that call's arguments have."""


def key_of(action):
    proposed = json.dumps(action["originalArguments"] or action["arguments"])
    [key] = [key for key in STEPS if key in proposed]
    return key


def decide(reviewer, action):
    step = STEPS[key_of(action)]
    if step.status == "rejected":
        return reviewer.reject(action["id"], note=NOTE)
    edit = {"arguments": json.loads(json.dumps(action["arguments"]).replace(*step.edit))} if step.edit else {}
    return reviewer.approve(action["id"], wait=0, **edit) if action["runByCaller"] else reviewer.approve(action["id"])


def make_project(project):
    (project / "inner").mkdir(parents=True)
    (project / "notes.txt").write_text("keep this\n")
