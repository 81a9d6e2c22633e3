import json
from datetime import date

import pytest

from bench.dialogues.cases import WRITTEN
from sayso.apps.demo.wedding import Book, create_backend
from sayso.apps.planning.embedding import local_embedder
from sayso.apps.planning.planner import Planner
from sayso.apps.planning.recordings import tools_of
from sayso.apps.planning.talk import State, Utterance
from sayso.upstreams.openapi import read_contract


class Talk:
    """A conversation on Wednesday 3 June 2026, whose state goes through JSON between turns."""

    def __init__(self, planner):
        self.planner, self.state, self.turns = planner, State(today=date(2026, 6, 3)), []

    async def say(self, text, speaker="Ana", memories=()):
        self.turns.append(Utterance(number=len(self.turns), speaker=speaker, text=text))
        self.step = await self.planner.step(self.state, self.turns[-1], memories)
        self.state = State.model_validate_json(self.step.state.model_dump_json())
        for quote in (quote for call in self.step.changed for quote in call.evidence):
            assert self.turns[quote.turn].text[quote.start : quote.end] == quote.text
        return self.step.changed

    async def values_after(self, *lines):
        """Of each standing call, in the order proposed. Ana and Ben take turns."""
        for line in lines:
            await self.say(line, ("Ana", "Ben")[len(self.turns) % 2])
        return [tuple(call.arguments.values()) for call in sorted(self.state.calls, key=lambda call: call.key)]


@pytest.fixture(scope="session")
def office():
    return tools_of(read_contract((WRITTEN / "meetings" / "openapi.yaml").read_bytes()))


@pytest.fixture(scope="session")
def wedding(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("wedding") / "book.db")
    contract = json.dumps(create_backend(book, "token").openapi())
    book.close()
    return tools_of(read_contract(contract.encode()))


@pytest.fixture
def start(office):
    return lambda tools=office, model=None, **options: Talk(Planner(tools, local_embedder(), model, **options))


@pytest.fixture
def talk(start):
    return start()
