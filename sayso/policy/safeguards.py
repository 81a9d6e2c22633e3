"""How to run a call that is of several action types at once. None of them can switch off what another guards."""

from collections.abc import Iterable, Sequence

from sayso.policy.model import ActionType, FurtherRead, PreCheck, ToolName

_FROM_THE_FIRST = ("record", "verify", "group")


def combined(winner: ActionType, specs: Sequence[ActionType]) -> ActionType | None:
    """None when their pre-checks make different reads, as an action has one baseline."""
    checks = [spec.pre_check for spec in specs if spec.pre_check]
    prefix = f"{ToolName.parse(winner.tool or '').upstream}."
    reads = [(check.tool.removeprefix(prefix), check.arguments) for check in checks]
    if any(read != reads[0] for read in reads):
        return None
    borrowed = {key: next(filter(None, (getattr(spec, key) for spec in specs)), None) for key in _FROM_THE_FIRST}
    failed_when = _any_of(spec.failed_when for spec in specs)
    united = borrowed | {"failed_when": failed_when, "pre_check": _watching_all(checks)}
    return winner.guarded_like(specs).model_copy(update=united)


def _watching_all(checks: list[PreCheck]) -> PreCheck | None:
    if not checks:
        return None
    also: dict[str, FurtherRead] = {}
    for number, check in enumerate(checks, 1):
        for name, read in check.also.items():
            also[name if also.get(name, read) == read else f"{name} ({number})"] = read
    united = {
        "also": also,
        "watch": list(dict.fromkeys(entry for check in checks for entry in check.watch)),
        "absent_when": _any_of(check.absent_when for check in checks),
        "failed_when": _any_of(check.failed_when for check in checks),
    }
    return checks[0].model_copy(update=united)


def _any_of(tests: Iterable[str | None]) -> str | None:
    # A test may end in a comment, which runs to the end of its line.
    distinct = list(dict.fromkeys(filter(None, tests)))
    return " || ".join(f"({test}\n)" for test in distinct) if distinct[1:] else next(iter(distinct), None)
