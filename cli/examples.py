"""`sayso check --tests`: a policy against a team's own examples."""

from pathlib import Path

import typer

from cli.output import counted, visible
from sayso.base.errors import Invalid
from sayso.core.policies import load_policy
from sayso.features.trust.examples import Examples, failure
from sayso.policy.parse import MAX_POLICY_BYTES, locate, parse_beside


def run_examples(config: Path, file: Path) -> None:
    policy = load_policy(config)
    try:
        with file.open("rb") as opened:
            source = opened.read(MAX_POLICY_BYTES + 1)
    except OSError as error:
        raise Invalid(f"{file}: {error.strerror}. --tests takes a YAML file of examples.") from None
    examples = parse_beside(Examples, source, str(file), "`tests:`, and under it a list of examples").tests
    at, failed = locate(source, str(file)), 0
    for index, example in enumerate(examples):
        if problem := failure(policy, example):
            failed += 1
            print(visible(f"failed: {at(('tests', index), f'{example.name}: {problem}' if example.name else problem)}"))
    print(f"{counted(len(examples), 'example')}: {len(examples) - failed} passed, {failed} failed.")
    if failed:
        raise typer.Exit(1)
