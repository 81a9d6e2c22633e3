"""A command as rules and reviewers see it: the parts that would run, and whether each only reads."""

from dataclasses import dataclass
from functools import lru_cache

from sayso.policy.shell.script import steps_of
from sayso.policy.shell.steps import Step, Unreadable
from sayso.policy.shell.words import join, literal

MAX_LENGTH = 100_000


@dataclass(frozen=True)
class Part:
    program: str
    """Empty for a redirection, an assignment or other syntax."""
    words: tuple[str, ...]
    text: str
    reads: bool


@dataclass(frozen=True)
class Command:
    parts: tuple[Part, ...]
    reads: bool
    problem: str | None = None


def parse_command(text: str) -> Command:
    return analyse(text)[0]


def analyse(text: str) -> tuple[Command, tuple[Step, ...]]:
    if len(text) > MAX_LENGTH:
        return _unread(text[:80] + "…", f"The command is longer than {MAX_LENGTH:,} characters.")
    return _analyse(text)


@lru_cache(maxsize=64)  # The gate judges one call several times.
def _analyse(text: str) -> tuple[Command, tuple[Step, ...]]:
    try:
        steps = steps_of(text)
    except Unreadable as error:
        return _unread(text, str(error))
    parts = tuple(_part(step) for step in steps if step.kind != "data")
    if not parts:
        return _unread(text, "The command has nothing to run.")
    return Command(parts, all(part.reads for part in parts)), tuple(steps)


def _unread(text: str, problem: str) -> tuple[Command, tuple[Step, ...]]:
    step = Step("syntax", (literal(text),))
    return Command((_part(step),), False, problem), (step,)


def _part(step: Step) -> Part:
    words = tuple(word.shown for word in step.words)
    if step.kind == "program":
        return Part(words[0], words, join(step.words), step.reads)
    if step.kind == "redirection":
        return Part("", words, f"{words[0]} {step.words[1].quoted}", False)
    # The label keeps `npm=1` and `npm() { ...; }` from a rule that tests how a part starts.
    label = f"({step.kind})"
    return Part("", (label, *words), f"{label} {join(step.words) if step.kind == 'assignment' else words[0]}", False)
