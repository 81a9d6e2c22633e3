"""python -m bench.dialogues DATA: the deterministic planner on the Schema-Guided Dialogue data and on written talk."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from bench.dialogues.cases import Case, recorded, written
from bench.dialogues.scoring import errors, fitted, report, run


def main(
    data: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Holds dev.jsonl and openapi.json.")],
    only: Annotated[list[str] | None, typer.Option(help="Score only this set. It can be given several times.")] = None,
    lower: Annotated[bool, typer.Option("--lower", help="Put the talk in lower case, as some captions are.")] = False,
    show: Annotated[bool, typer.Option("--errors", help="List the missed and the extra calls.")] = False,
    fit: Annotated[bool, typer.Option("--fit", help="Print confidence weights from the tuning sets.")] = False,
) -> None:
    sets: dict[str, Callable[[], Iterable[Case]]] = {
        "tuning": lambda: recorded(data, held_out=False),
        "held-out": lambda: recorded(data, held_out=True),
        "meetings": lambda: written("meetings"),
        "desk": lambda: written("desk"),
        "school": lambda: written("school"),
    }
    for name in ("dev.jsonl", "openapi.json"):
        if not (data / name).is_file():
            raise typer.BadParameter(f"{data} has no {name}.")
    if unknown := set(only or ()) - sets.keys():
        raise typer.BadParameter(f"There is no set {unknown.pop()!r}. Choose from {', '.join(sets)}.")
    if fit:
        # The lower-case copies stand for talk that is harder than what the rules were tuned on.
        cases = [*sets["tuning"](), *sets["meetings"](), *sets["desk"]()]
        print(fitted(list(run([*cases, *(case.in_lower_case() for case in cases)]))))
        return
    for name in only or sets:
        outcomes = list(run(case.in_lower_case() if lower else case for case in sets[name]()))
        print(f"{name}: ", end="")
        print(*report(outcomes), *(errors(outcomes) if show else ()), sep="\n  ", flush=True)


if __name__ == "__main__":
    typer.run(main)
