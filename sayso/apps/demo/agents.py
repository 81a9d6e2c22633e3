"""One small rule-based agent for each playbook. Their confidences come from their rules, not from a model."""

import re
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from typing import NamedTuple

from sayso.apps.demo.records import day, on_day
from sayso.apps.runs.tools import Script, Tools
from sayso.base.errors import SaysoError
from sayso.base.values import JsonObject


def _days_until(iso: str) -> int:
    return (date.fromisoformat(iso) - date.fromisoformat(day())).days


def _days(count: int) -> str:
    return f"{count} day{'' if count == 1 else 's'}"


async def _files(tools: Tools) -> list[tuple[JsonObject, list[JsonObject]]]:
    """Each loan with its unfinished tasks."""
    tasks = [task for task in await tools.items("list_tasks") if task["status"] != "complete"]
    loans = await tools.items("list_loans")
    return [(loan, [task for task in tasks if task["loanApplicationId"] == loan["id"]]) for loan in loans]


def _overdue(tasks: list[JsonObject]) -> list[JsonObject]:
    return [task for task in tasks if _days_until(task["dueDate"]) < 0]


def _at_risk(loan: JsonObject, tasks: list[JsonObject]) -> bool:
    return _days_until(loan["closingDate"]) <= 7 and bool(_overdue(tasks))


def _table(files: list[tuple[JsonObject, list[JsonObject]]]) -> str:
    rows = [
        f"| {loan['id']} | {loan['property']} | {loan['closingDate']} | "
        f"{', '.join(task['title'] for task in _overdue(tasks)) or 'nothing'} |"
        for loan, tasks in files
    ]
    return "\n".join(["| Loan | Property | Closes | Overdue |", "|---|---|---|---|", *rows])


async def morning_brief(tools: Tools) -> None:
    files = await _files(tools)
    for processor in sorted({loan["processor"] for loan, _ in files}):
        own = [(loan, tasks) for loan, tasks in files if loan["processor"] == processor]
        risky = sum(_at_risk(*file) for file in own)
        brief = f"## Good morning\n\n**{risky} of your {len(own)} loans** close within a week with work overdue."
        content = f"{brief}\n\n{_table(own)}"
        await tools.call("sayso_deliver", actionType="MORNING_BRIEF", content=content, targetUserId=processor)


async def at_risk_loans(tools: Tools) -> None:
    risky = [file for file in await _files(tools) if _at_risk(*file)]
    for loan, tasks in risky:
        why = f"The loan closes in {_days(_days_until(loan['closingDate']))} with work overdue."
        for task in _overdue(tasks):
            if not task["flag"]:
                await tools.call("flag_task", taskId=task["id"], reason=why, confidence=0.99, reasoning=why)
        await tools.call("create_comment", loanApplicationId=loan["id"], text=f"At risk. {why}", confidence=0.99)
    report = f"## Loans at risk\n\nThese close within seven days and have overdue tasks.\n\n{_table(risky)}"
    await tools.propose([{"actionType": "RISK_REPORT", "content": report}])


async def lo_status(tools: Tools) -> None:
    for loan, tasks in await _files(tools):
        if _days_until(loan["closingDate"]) <= 7:
            outstanding = ", ".join(task["title"].lower() for task in tasks) or "nothing"
            update = {
                "loanApplicationId": loan["id"],
                "message": f"{loan['property']} is due to close on {loan['closingDate']}. Outstanding: {outstanding}.",
            }
            draft = await tools.call("create_lo_update", **update, confidence=0.99)
            if "id" not in draft:  # a person refused the draft
                continue
            why = "The loan closes within a week, so its officer should know what is outstanding."
            await tools.call("send_lo_update", **update, updateId=draft["id"], confidence=0.96, reasoning=why)


async def follow_ups(tools: Tools) -> None:
    for loan, tasks in await _files(tools):
        for task in _overdue(tasks):
            if task["waitsOn"] == "borrower":
                late, what = -_days_until(task["dueDate"]), task["title"].lower()
                doubt = " It is only just late, and may be on its way." if late < 2 else ""
                await tools.call(
                    "send_email",
                    loanApplicationId=loan["id"],
                    to=loan["borrowerEmail"],
                    subject=f"Still needed for {loan['property']}: {what}",
                    body=(
                        f"Hello,\n\nWe still need your {what}, due on {task['dueDate']}, to keep your closing on "
                        f"{loan['closingDate']}.\n\nYou can reply to this email with it attached.\n\nThe lending desk"
                    ),
                    confidence=0.82 if doubt else 0.97,
                    reasoning=f"The borrower is {_days(late)} late with the {what}.{doubt}",
                )


async def ageing_tasks(tools: Tools) -> None:
    for loan, tasks in await _files(tools):
        for task in tasks:
            if (age := -_days_until(task["createdOn"])) >= 10 and not task["flag"]:
                why = f"{task['title']} has been open for {_days(age)}."
                await tools.call("flag_task", taskId=task["id"], reason=why, confidence=0.99, reasoning=why)
                await tools.call("create_comment", loanApplicationId=loan["id"], text=why, confidence=0.99)


async def draft_reply(tools: Tools) -> None:
    for email in await tools.items("list_emails", folder="inbox"):
        loan = await tools.call("get_loan", loanApplicationId=email["loanApplicationId"])
        if re.search(r"\bclos(e|ing)\b", email["body"]):
            answer, confidence = f"Your closing is set for {loan['closingDate']}.", 0.9
            why = "The borrower asks for the closing date. It is on file, but open conditions could still move it."
        else:
            answer, confidence = f"Your loan officer, {loan['loanOfficerEmail']}, will be in touch about this.", 0.55
            why = "I could not answer this from the file, so the reply only passes it on."
        reply = {
            "loanApplicationId": loan["id"],
            "to": email["from"],
            "subject": f"Re: {email['subject']}",
            "body": f"Hello,\n\nThank you for writing. {answer}\n\nThe lending desk",
        }
        await tools.call("draft_email", **reply, confidence=0.99)
        await tools.call("send_email", **reply, cc=[loan["loanOfficerEmail"]], confidence=confidence, reasoning=why)


async def conditional_approval(tools: Tools) -> None:
    proposals: list[JsonObject] = []
    for loan, tasks in await _files(tools):
        new = [condition for condition in loan["conditions"] if all(task["title"] != condition for task in tasks)]
        for condition in new:
            task = {"loanApplicationId": loan["id"], "title": condition, "dueDate": day(3)}
            why = "The approval lists this condition, and no task covers it."
            proposals.append({"actionType": "CREATE_TASK", "arguments": task, "confidence": 0.99, "reasoning": why})
        if new and _overdue(tasks):
            latest = await tools.call("get_loan", loanApplicationId=loan["id"])
            later = date.fromisoformat(latest["closingDate"]) + timedelta(days=7)
            change = {"loanApplicationId": loan["id"], "closingDate": later.isoformat()}
            why = (
                f"A condition is open and {_overdue(tasks)[0]['title'].lower()} overdue, so closing needs a week more."
            )
            proposals.append(
                {"actionType": "UPDATE_LOAN_DATA", "arguments": change, "confidence": 0.88, "reasoning": why}
            )
    await tools.propose(proposals)


async def document_matching(tools: Tools) -> None:
    files = {loan["id"]: (loan, tasks) for loan, tasks in await _files(tools)}
    for document in await tools.items("list_documents"):
        loan, tasks = files[document["loanApplicationId"]]
        name = document["fileName"]
        words = set(re.findall("[a-z]+", name.removesuffix(".pdf")))
        for task in tasks:
            wanted = set(task["title"].lower().split())
            if not (overlap := round(len(words & wanted) / len(words | wanted), 2)):
                continue
            why = f"{name} {'matches' if overlap == 1 else 'partly matches'} the task {task['title']!r}."
            status = "complete" if wanted <= words else "review"
            await tools.call("create_comment", loanApplicationId=loan["id"], text=why, confidence=0.99)
            await tools.call("update_task", taskId=task["id"], status=status, confidence=overlap, reasoning=why)
            if overlap == 1 and len(tasks) == 1 and loan["stage"] == "processing":
                done = {"confidence": 0.93, "reasoning": f"{name} was the last thing that processing needed."}
                await tools.call("update_file_progress", loanApplicationId=loan["id"], stage="underwriting", **done)


class SampleAgent(NamedTuple):
    name: str
    run: Callable[[Tools], Awaitable[None]]

    async def run_hosted(self, tools: Tools, began: date) -> None:
        try:
            with on_day(began):
                await self.run(tools)
        except (KeyError, TypeError, ValueError):
            raise SaysoError(
                "The rule-based agent is written for the sample lending desk, and its tools answered otherwise."
            ) from None


AGENTS = {
    "P1": SampleAgent("morning-brief", morning_brief),
    "P2": SampleAgent("at-risk-loans", at_risk_loans),
    "P4": SampleAgent("follow-ups", follow_ups),
    "P5": SampleAgent("ageing-tasks", ageing_tasks),
    "R1": SampleAgent("draft-reply", draft_reply),
    "R2": SampleAgent("conditional-approval", conditional_approval),
    "R3": SampleAgent("document-matching", document_matching),
    "P3": SampleAgent("lo-status", lo_status),
}
"""The demo runs them in this order, so that its inbox opens on a change to a loan that the agent has read."""
SCRIPTS: dict[str, Script] = {f"lending/{agent.name}": agent.run_hosted for agent in AGENTS.values()}
"""A hosted agent with no model names one of these as its `script`."""
