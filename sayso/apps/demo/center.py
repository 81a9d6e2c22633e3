"""The sample desk's Agent Center, set up through the REST API as an admin would."""

from typing import NamedTuple

import httpx2

from sayso.apps.demo.agents import AGENTS
from sayso.base.values import JsonObject


class _Profile(NamedTuple):
    title: str
    avatar: str
    team: str
    goal: str


_TEAMS = ("Processing", "Borrower care")
_PROFILES = {
    "P1": _Profile("Morning brief", "MB", "Processing", "Give each processor a summary of the risks in their loans."),
    "P2": _Profile("At-risk loans", "AR", "Processing", "Flag the tasks that put a closing at risk, and report them."),
    "P3": _Profile("Loan officer status", "LO", "Borrower care", "Tell each loan officer where their loans stand."),
    "P4": _Profile("Follow-ups", "FU", "Borrower care", "Remind borrowers of the documents that they still owe."),
    "P5": _Profile("Ageing tasks", "AT", "Processing", "Flag tasks that have been open too long."),
    "R1": _Profile("Draft a reply", "DR", "Borrower care", "Answer borrowers' emails from what their files say."),
    "R2": _Profile("Conditional approval", "CA", "Processing", "Turn an underwriter's conditions into tasks."),
    "R3": _Profile("Document matching", "DM", "Processing", "Match arriving documents to the tasks that want them."),
}
_PERSONA = {
    "name": "Loan processor",
    "avatar": "LP",
    "prompt": "You are a careful loan processor. Read a file before you change it, and say when you are unsure.",
    "mcpIds": ["loans"],
}
_SKILL = {
    "name": "Writing to borrowers",
    "instructions": "Name the loan, ask for one thing at a time, and never promise a rate or a closing date.",
}


async def furnish(admin: httpx2.AsyncClient) -> None:
    """A template for each playbook, an external agent of each, and one hosted agent on a schedule."""

    async def create(what: str, given: JsonObject) -> str:
        return str((await admin.post(f"/v1/{what}", json=given)).raise_for_status().json()["id"])

    desk = await create("workspaces", {"name": "Lending desk", "members": ["reviewer"]})
    teams = {name: await create("teams", {"name": name, "members": ["reviewer"]}) for name in _TEAMS}
    await create("personas", _PERSONA)
    await create("skills", _SKILL)
    templates = {}
    for playbook, profile in _PROFILES.items():
        name = AGENTS[playbook].name
        shared = {"goal": profile.goal, "avatar": profile.avatar, "mcpIds": ["loans"], "memoryScopes": ["personal"]}
        hosted = shared | {"hosting": "hosted", "script": f"lending/{name}", "autonomyLevel": "medium"}
        template = {"name": profile.title, "description": profile.goal, "playbook": playbook, "agent": hosted}
        templates[playbook] = await create("templates", template)
        place = {"type": "team", "teamId": teams[profile.team], "workspaceIds": [desk]}
        await create("agents", shared | place | {"name": name, "playbook": playbook, "autonomyLevel": "high"})
    daily = {"type": "autonomous", "workspaceIds": [desk], "schedule": {"cron": "0 7 * * mon-fri"}}
    await create("agents", daily | {"name": "weekday-brief", "templateId": templates["P1"]})
