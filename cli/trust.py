"""`sayso trust`: the thresholds that verdicts support."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from cli.options import DEFAULT_DATA, AsJson, Data, Token, Url
from cli.output import print_table, visible
from sayso.base.errors import Invalid
from sayso.base.values import JsonObject


def _share(value: float | None) -> float | None:
    if value is not None and not 0.0001 <= value <= 0.9999:
        raise typer.BadParameter("give a share from 0.0001 to 0.9999, such as 0.05 for 5%.")
    return value


def trust(
    source: Annotated[
        Path | None, typer.Option("--from", help="CSV or JSON lines of actionType, confidence and correct.")
    ] = None,
    max_error: Annotated[
        float | None, typer.Option(callback=_share, help="The share of calls that may be wrong.  [default: 0.02]")
    ] = None,
    delta: Annotated[
        float | None, typer.Option(callback=_share, help="The chance that the bound fails.  [default: 0.05]")
    ] = None,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Recommend thresholds from reviewers' verdicts: those in a file, or those of a running Sayso."""
    if source:
        items, names = _from_file(source, max_error, delta), {"TYPE": "actionType"}
    elif max_error or delta:
        raise Invalid("--max-error and --delta go with --from. A running Sayso takes them from each action type.")
    else:
        from cli.remote import locate, request

        items = request(locate(url, token, data, role="reviewer"), "GET", "/v1/trust")["items"]
        names = {"AGENT": "agent", "MODEL": "model", "TYPE": "actionType"}
    if as_json:
        print(json.dumps({"items": items}, indent=2))
    else:
        _print_report(items, names)


def _from_file(source: Path, max_error: float | None, delta: float | None) -> list[JsonObject]:
    from sayso.features.trust.assessment import assess
    from sayso.features.trust.bound import Bound
    from sayso.features.trust.verdict_file import MAX_BYTES, read_verdicts

    try:
        with sys.stdin.buffer if str(source) == "-" else source.open("rb") as file:
            evidence = read_verdicts(file.read(MAX_BYTES + 1), str(source))
    except OSError as error:
        raise Invalid(f"{source}: {error.strerror}. --from takes a CSV or JSON lines file.") from None
    bound = Bound(max_error or 0.02, delta or 0.05)
    return [{"actionType": name} | assess(own, bound).model_dump() for name, own in evidence.items()]


def _print_report(items: list[JsonObject], names: dict[str, str]) -> None:
    from sayso.features.trust.assessment import percent

    def row(item: JsonObject) -> list[object]:
        shares = [None if item[key] is None else percent(item[key]) for key in ("automated", "error")]
        return [*(item[key] for key in (*names.values(), "verdicts", "wrong", "threshold")), *shares]

    header = [*names, "VERDICTS", "WRONG", "THRESHOLD", "RUNS ALONE", "ERROR"]
    print_table(header, list(map(row, items)), "No agent has made a call of any action type yet.")
    for item in items:
        print(f"\n{visible(', '.join(item[key] for key in names.values() if item[key]))}: {item['message']}")
        for line in _level_lines(item):
            print(f"  {visible(line)}")
        for warning in item["warnings"]:
            print(f"  warning: {warning['message']}")


def _level_lines(item: JsonObject) -> list[str]:
    lines = []
    if earned := item.get("earned"):
        promoted = f"Promoted to {earned['threshold']} by {earned['changedBy']}. {earned['void'] or ''}".strip()
        lines.append("Demoted: a person approves every call." if earned["threshold"] is None else promoted)
    if item.get("reviewsSaved"):
        lines.append(f"A promotion would have saved {item['reviewsSaved']:,} reviews of {item['calls']:,} calls.")
    elif item.get("obstacle") and item["threshold"] is not None:
        lines.append(item["obstacle"])
    return lines
