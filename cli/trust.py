"""`sayso trust`: the thresholds that reviewers' verdicts support."""

import json
import sys
from pathlib import Path

from cli.output import print_table, visible
from sayso.errors import Invalid
from sayso.trust.assessment import assess, percent
from sayso.trust.bound import Bound
from sayso.trust.verdict_file import MAX_BYTES, read_verdicts
from sayso.values import JsonObject


def report_on_file(source: Path, bound: Bound, *, as_json: bool) -> None:
    try:
        with sys.stdin.buffer if str(source) == "-" else source.open("rb") as file:
            evidence = read_verdicts(file.read(MAX_BYTES + 1), str(source))
    except OSError as error:
        raise Invalid(f"{source}: {error.strerror}. --from takes a CSV or JSON lines file.") from None
    items = [{"actionType": name} | assess(own, bound).model_dump() for name, own in evidence.items()]
    if as_json:
        print(json.dumps({"items": items}, indent=2))
        return
    print_table(["TYPE", *_FIGURES], [[item["actionType"], *_figures(item)] for item in items], "")
    for item in items:
        _explain(item["actionType"], item)


_FIGURES = ["VERDICTS", "WRONG", "THRESHOLD", "RUNS ALONE", "ERROR"]


def _figures(item: JsonObject) -> list[object]:
    shares = [None if item[name] is None else percent(item[name]) for name in ("automated", "error")]
    return [item["verdicts"], item["wrong"], item["threshold"], *shares]


def _explain(name: str, item: JsonObject) -> None:
    print(f"\n{visible(name)}: {item['message']}")
    for warning in item["warnings"]:
        print(f"  warning: {warning['message']}")
