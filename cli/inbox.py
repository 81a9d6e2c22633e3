"""`sayso inbox`: reviewing from a terminal."""

import json
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer

from cli.options import DEFAULT_DATA, AsJson, Data, Token, Url
from cli.output import print_table, visible
from cli.questions import describe_question, read_answer
from cli.reads import describe_reads
from sayso.base.errors import Invalid, shorten

app = typer.Typer(help="Review from a terminal.", no_args_is_help=True, rich_markup_mode=None)

Id = Annotated[str, typer.Argument(metavar="ID")]
Note = Annotated[str | None, typer.Option("--note", "--reason", help="The agent reads it.")]
Revision = Annotated[int, typer.Option(help="The revision that you saw. It rises when an item is edited or reopened.")]

_PARTLY_RUN = "The tool reported an error, and may have done part of its work."
_RUN_BY_CALLER = {
    "pending_approval": "Its agent runs this itself. If you approve, it waits for the agent to pick it up.",
    "queued": "It waits for its agent to pick it up, and runs only if the agent comes back before it expires.",
    "executing": "Its agent is running it, and must report by {reportBy}.",
    "unknown": "Its agent picked it up, and never reported whether it ran.",
}
_WENT_WRONG = ("failed", "stale", "unknown", "denied", "expired")
_ASKING = {"attention": True, "executionStatus": "executing"}


@app.command("list")
def list_(
    status: Annotated[str, typer.Option(help="pending, approved, rejected, ... or all.")] = "pending",
    attention: Annotated[
        bool, typer.Option("--attention", help="List what went wrong or has a question, whatever its status.")
    ] = False,
    limit: Annotated[int, typer.Option(min=1, max=500, help="The most items to list.")] = 50,
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """List inbox items, most urgent first."""
    of_status = {} if status.lower() == "all" else {"status": status.lower()}
    wanted = {"attention": True} if attention else of_status
    page = _ask(url, token, data, "GET", None, params={"limit": limit, **wanted})
    if as_json:
        print(json.dumps(page, indent=2))
        return
    fields = ("id", "urgency", "kind", "title", "subjectId", "agent", "executionStatus")
    items = [item | {"title": _title(item)} for item in page["items"]]
    rows = [[item[field] for field in fields] for item in items]
    print_table(("ID", "URGENCY", "KIND", "WHAT", "SUBJECT", "AGENT", "STATE"), rows, "Nothing is here.")
    if page["nextCursor"]:
        print("There are more. Raise --limit to see them.")
    # Such an item is approved, so the usual list of pending ones would never show it.
    for item in _ask(url, token, data, "GET", None, params=_ASKING)["items"]:
        print(f"{visible(item['title'])} is waiting for the answer to a question: sayso inbox show {item['id']}")


@app.command()
def show(id: Id, url: Url = None, token: Token = None, data: Data = DEFAULT_DATA, as_json: AsJson = False) -> None:
    """Show one item, with exactly what would run and what its agent read. Its record is read again."""
    reads = _ask(url, token, data, "POST", id, "/check")
    _print(_ask(url, token, data, "GET", id) | {"reads": reads}, as_json=as_json)


@app.command()
def approve(
    id: Id,
    note: Note = None,
    revision: Revision = 1,
    against: Annotated[
        str | None, typer.Option(help="Approve over the changes that `show` gave with this code.")
    ] = None,
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Approve an item and wait for its outcome. Exits with 1 if the call then did not run, or may not have."""
    change = {"status": "approved", "note": note, "revision": revision, "against": against}
    _report(_ask(url, token, data, "PATCH", id, json=change), as_json=as_json)


@app.command()
def answer(
    id: Id,
    question: Annotated[str, typer.Option(help="The id of the question that you saw, which `show` prints.")],
    values: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="One field. Anything but text is JSON.")
    ] = None,
    decline: Annotated[bool, typer.Option("--decline", help="Decline to answer.")] = False,
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Answer what an upstream asks about an approved call, and wait for the outcome. Exits as `approve` does."""
    if decline and values:
        raise Invalid("Give either --set or --decline.")
    response: dict[str, Any] = {"questionId": question, "action": "decline" if decline else "accept"}
    asked = _ask(url, token, data, "GET", id)["question"]
    if not decline and asked and asked["id"] == question:  # Any other question is for the server to refuse.
        response["content"] = read_answer(asked, values or [])
    _report(_ask(url, token, data, "POST", id, "/answer", json=response), as_json=as_json)


@app.command()
def reject(
    id: Id,
    note: Note = None,
    revision: Revision = 1,
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Reject an item."""
    item = _ask(url, token, data, "PATCH", id, json={"status": "rejected", "note": note, "revision": revision})
    _print(item, as_json=as_json)


def _ask(
    url: str | None, token: str | None, data: Path, method: str, id: str | None, verb: str = "", **options: Any
) -> Any:
    from cli.remote import locate, request

    if id is not None and not id.strip(". /"):
        raise Invalid(f"{id!r} is not an item's id. `sayso inbox list` shows them.")
    path = f"/v1/inbox/{quote(id, safe='', errors='replace')}{verb}" if id else "/v1/inbox"
    return request(locate(url, token, data, role="reviewer"), method, path, **options)


def _report(item: dict[str, Any], *, as_json: bool) -> None:
    _print(item, as_json=as_json)
    if item["executionStatus"] in _WENT_WRONG:
        raise typer.Exit(1)


def _print(item: dict[str, Any], *, as_json: bool) -> None:
    print(json.dumps(item, indent=2) if as_json else _describe(item))


def _title(item: dict[str, Any]) -> str:
    """The title of a shell or a file tool is the same for every call, so its command or its files follow it."""
    local = item["local"]
    what = local and ((item["arguments"] or {}).get(local["shell"]) or ", ".join(local["paths"]))
    return f"{item['title']}: {shorten(str(what), 80)}" if what else str(item["title"])


def _describe(item: dict[str, Any]) -> str:
    def reading(name: str) -> object:
        return item[name] and ("does not exist" if item[name]["absent"] else item[name]["values"])

    threshold, local = item["reason"]["threshold"], item["local"] or {}
    runs = _RUN_BY_CALLER.get(item["executionStatus"]) if item["runByCaller"] else None
    effects = [f"{'reads' if one['reads'] else 'MAY CHANGE':<12}{one['text']}" for one in local.get("parts", ())]
    parts = {
        "id": f"{item['id']} (revision {item['revision']})",
        "what": item["title"] + (f" ({item['tool']})" if item["tool"] else ""),
        "agent": item["agent"],
        "subject": item["subjectId"],
        "status": f"{item['status']}, execution {item['executionStatus']}",
        "runs": runs and runs.format_map(item),
        "stopped": item["reason"]["message"] if item["kind"] == "decisional" else None,
        "session": item["lostSession"] if item["executionStatus"] == "stale" else None,
        "approvals": f"{len(item['approvedBy'])} of {needed}" if (needed := item["approvalsNeeded"]) > 1 else None,
        "reviewers": item["reviewers"] and ", ".join(item["reviewers"]),
        "group": item["groupKey"] and item["groupId"],
        "policy": "\n".join(item["misfits"]) or None,
        "held": item["held"],
        "context": [one["error"] or one["value"] for one in item["contexts"]] or None,
        "confidence": f"{item['confidence']}" + ("" if threshold is None else f", threshold {threshold}"),
        "reasoning": item["reasoning"],
        "arguments": item["arguments"],
        "folder": local.get("folder"),
        "parts": "\n".join(effects) or None,
        "files": "\n".join(local.get("paths", ())) or None,
        "_meta": item["meta"],
        "missing": ", ".join(item["missing"]) or None,
        "proposed": item["originalArguments"],
        "content": item["content"],
        "record then": reading("baseline"),
        "record now": reading("current"),
        **(describe_reads(item["reads"]) if "reads" in item and item["tool"] else {}),
        "expires": item["expiresAt"],
        "notes": "\n".join(f"{note['by']} ({note['step']}): {note['text']}" for note in item["notes"]) or None,
        "result": item["result"],
        "request": item["request"] and item["request"]["curl"],
        "error": item["error"],
        "caution": _PARTLY_RUN if item["mayHavePartlyRun"] and item["executionStatus"] != "executed" else None,
        **(describe_question(item["id"], item["question"]) if item["question"] else {}),
    }
    lines = []
    for label, value in parts.items():
        if value is not None:
            text = value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
            lines.append(f"{label:<12}" + visible(text, lines=True).replace("\n", "\n" + " " * 12))
    return "\n".join(lines)
