"""python -m bench.remarks ERRANDS: how often the deterministic planner finds the tool that one remark asks for."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from bench.remarks import sets
from bench.remarks.sets import TODAY, Remark
from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.deterministic import plan_turn
from sayso.apps.planning.embedding import local_embedder
from sayso.apps.planning.talk import State, Utterance


def main(
    errands: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Holds dev.jsonl and openapi.json.")],
    tuning: Annotated[bool, typer.Option("--tuning", help="Score what was trained on, and list the errors.")] = False,
) -> None:
    for name, remarks in (
        ("errands", sets.errands(errands, held_out=not tuning)),
        ("meetings", sets.written("tuning" if tuning else "scoring")),
    ):
        outcomes = list(proposals(remarks))
        print(f"{name}:", *report(outcomes), sep="\n  ", flush=True)
        for remark, tools in outcomes if tuning else []:
            if tools != _wanted(remark):
                print(f"    {remark.text!r} gave {sorted(tools)}, not {sorted(_wanted(remark))}")


def proposals(remarks: Iterable[Remark]) -> Iterator[tuple[Remark, set[str]]]:
    """A draft counts as a proposal."""
    catalogs: dict[str, Catalog] = {}
    for remark in remarks:
        if remark.setting not in catalogs:
            catalogs[remark.setting] = Catalog(remark.tools, local_embedder())
        state = State(today=TODAY)
        for at, text in enumerate([*remark.before, remark.text]):
            state = plan_turn(catalogs[remark.setting], state, Utterance(number=at, speaker="Ana", text=text), ()).state
        yield remark, {call.tool for call in state.calls}


def _wanted(remark: Remark) -> set[str]:
    return {remark.tool.name} if remark.tool else set()


def report(outcomes: list[tuple[Remark, set[str]]]) -> Iterator[str]:
    def share(among: Callable[[Remark], object], counts: Callable[[Remark, set[str]], object]) -> str:
        counted = [bool(counts(*one)) for one in outcomes if among(one[0])]
        return f"{sum(counted)} of {len(counted)}" + (f" ({sum(counted) / len(counted):.1%})" if counted else "")

    yield f"requests given just their tool: {share(_wanted, lambda one, tools: tools == _wanted(one))}"
    yield f"requests given another tool: {share(_wanted, lambda one, tools: tools - _wanted(one))}"
    yield f"other talk with a proposal: {share(lambda one: one.act == 'talk', lambda _, tools: tools)}"
    unserved = share(lambda one: one.act == "request" and not one.tool, lambda _, tools: tools)
    yield f"requests that no tool serves, with a proposal: {unserved}"


if __name__ == "__main__":
    typer.run(main)
