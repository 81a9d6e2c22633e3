"""`sayso suggestions`: what need not be asked any more, by the verdicts so far."""

import json
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer

from cli.options import DEFAULT_DATA, AsJson, Data, Token, Url
from cli.output import visible
from sayso.base.errors import NotFound
from sayso.base.values import JsonObject

app = typer.Typer(help="List, accept and revoke what people's verdicts suggest.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="From `sayso suggestions list`.")]
_SECTIONS = {"items": "Ready to accept", "promising": "More verdicts are needed", "accepted": "Accepted"}


def _request(url: str | None, token: str | None, data: Path, role: str, method: str, path: str = "") -> Any:
    from cli.remote import locate, request

    return request(locate(url, token, data, role=role), method, f"/v1/suggestions{path}")


@app.command("list")
def list_suggestions(as_json: AsJson = False, url: Url = None, token: Token = None, data: Data = DEFAULT_DATA) -> None:
    """Show each suggestion with its evidence."""
    found = _request(url, token, data, "reviewer", "GET")
    if as_json:
        print(json.dumps(found, indent=2))
    elif any(found.values()):
        sections = [[f"{title}:", *map(_in_words, found[key])] for key, title in _SECTIONS.items() if found[key]]
        print("\n\n".join(text for section in sections for text in section))
    else:
        print("There are no suggestions. Sayso looks for one once people have decided 30 calls of a type by one agent.")


@app.command()
def accept(id: Id, url: Url = None, token: Token = None, data: Data = DEFAULT_DATA) -> None:
    """Put a suggestion in force for its agent."""
    one = _request(url, token, data, "admin", "POST", f"/{quote(id, safe='')}/accept")
    print(f"{_in_words(one)}\n\nIt holds from the next call. `sayso suggestions revoke {one['id']}` takes it back.")


@app.command()
def revoke(id: Id, url: Url = None, token: Token = None, data: Data = DEFAULT_DATA) -> None:
    """Take back a suggestion that was accepted."""
    _request(url, token, data, "admin", "DELETE", f"/{quote(id, safe='')}")
    print("It is revoked, with any that was earned on top of it. People decide these calls again.")


@app.command()
def policy(id: Id, url: Url = None, token: Token = None, data: Data = DEFAULT_DATA) -> None:
    """Print a suggestion as lines of a policy."""
    listed = _request(url, token, data, "reviewer", "GET").values()
    if (found := next((one for section in listed for one in section if one["id"] == id), None)) is None:
        raise NotFound(f"There is no suggestion {visible(id)!r} now. `sayso suggestions list` shows them.")
    print(found["policy"], end="")


def _in_words(one: JsonObject) -> str:
    condition, verb = one["condition"], "run by itself" if one["effect"] == "allow" else "deny"
    lines = [one["message"], *(f"Also: {limit}." for limit in condition["limits"])]
    lines += [f"Can be anything: {', '.join(condition['free'])}."] if condition["free"] else []
    for key, side in (("covered", "Covered"), ("notCovered", "Not covered")):
        lines += (
            f"{side}, and {x['verdict']}: {json.dumps(x['arguments'], ensure_ascii=False)}" for x in one.get(key, ())
        )
    lines += (f"warning: {text}" for text in (one.get("obstacle"), one.get("void"), *one.get("warnings", ())) if text)
    return "\n  ".join(map(visible, [f"{one['id']}  {one['agent']}: {verb}", *lines]))
