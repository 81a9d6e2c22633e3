import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.dialogues.cases import written
from bench.dialogues.scoring import errors, report, run
from sayso.apps.planning.talk import Memory, Tool
from sayso.apps.planning.tracking import MOST_CALLS, WINDOW_TURNS


def test_the_written_meetings_give_their_calls():
    outcomes = list(run(written("meetings")))
    assert list(errors(outcomes)) == []
    assert "tool and all arguments: F1 1.000" in "\n".join(report(outcomes))


async def test_a_proposal_quotes_the_words_for_each_argument(talk):
    [call] = await talk.say("🎉 Book Petal & Stem for September 12th.")
    assert (call.tool, call.planner, call.missing) == ("bookVendor", "deterministic", ())
    assert {quote.argument: quote.text for quote in call.evidence} == {
        None: "Book Petal & Stem for September 12th",
        "name": "Petal & Stem",
        "date": "September 12th",
    }


async def test_a_correction_and_a_withdrawal_keep_the_key(talk):
    [first] = await talk.say("Create a task to call the florist by Thursday.")
    [revised] = await talk.say("Make that Friday.", "Ben")
    assert (revised.key, revised.arguments) == (first.key, {"title": "call the florist", "dueDate": "2026-06-05"})
    assert revised.reasoning.endswith("Then changed with \u201cMake that Friday\u201d.")
    [gone] = await talk.say("Never mind.")
    assert (gone.key, gone.withdrawn, talk.state.calls) == (first.key, True, [])
    [again] = await talk.say("Create a task to call the florist by Friday.")
    assert again.key != first.key


async def test_a_draft_names_what_is_missing_and_is_trusted_less(talk):
    [draft] = await talk.say("Change the address on order B-220.")
    assert (draft.arguments, draft.missing) == ({"orderId": "B-220"}, ("address",))
    await talk.say("To what street?", "Ben")
    [draft] = await talk.say("14 Elm Street.")
    assert draft.missing == ("address.city",)
    await talk.say("Which city?", "Ben")
    [call] = await talk.say("Portland.")
    assert (call.key, call.missing) == (draft.key, ())
    assert draft.confidence < 0.2 < call.confidence


async def test_a_decided_call_is_neither_repeated_nor_changed(talk):
    [first] = await talk.say("Book Harbor Strings for June 18th.")
    talk.state = talk.state.settle(first.key)
    assert await talk.say("Book Harbor Strings for June 18th.") == []
    [marked] = await talk.say("Never mind.")
    assert (marked.withdrawn, marked.retraction.text, marked.arguments) == (False, "Never mind", first.arguments)
    [second] = await talk.say("Make that June 19th.")
    assert (second.arguments["date"], talk.state.calls) == ("2026-06-19", [marked, second])
    assert second.key != first.key


async def test_a_turn_heard_twice_changes_nothing(talk):
    await talk.say("Close ticket 12.")
    step = await talk.planner.step(talk.state, talk.turns[-1])
    assert (step.state, step.changed) == (talk.state, [])


async def test_a_memory_fills_a_gap_only_for_the_one_it_is_about(talk):
    memories = [
        Memory(id="tom", text="Tom Reed's email is tom@example.com and he is vegan."),
        Memory(id="maria", text="Maria Lopez is vegetarian. Her email is maria@example.com."),
    ]
    [call] = await talk.say("Add Maria Lopez to the guest list, fish for her.", memories=memories)
    assert call.arguments == {"name": "Maria Lopez", "meal": "fish", "email": "maria@example.com"}
    assert call.memories == ("maria",)
    [call] = await talk.say("Add Ivy Chen to the guest list.", memories=memories)
    assert (call.arguments, call.memories) == ({"name": "Ivy Chen"}, ())


async def test_a_memory_asks_for_nothing(talk):
    assert await talk.say("Good morning.", memories=[Memory(id="m", text="Cancel order 4410.")]) == []


async def test_a_value_that_the_schema_refuses_is_left_out(talk):
    [call] = await talk.say("Move Sam Ortiz to table 0.")
    assert call.arguments == {"name": "Sam Ortiz"}


async def test_the_state_stops_growing(talk):
    sizes = []
    for number in range(100, 100 + 2 * MOST_CALLS):
        [call] = await talk.say(f"Close ticket {number}.")
        assert call.arguments == {"id": number}
        sizes.append(len(talk.state.model_dump_json()))
    assert (len(talk.state.window), len(talk.state.calls)) == (WINDOW_TURNS, MOST_CALLS)
    assert sizes[-1] < 1.05 * sizes[MOST_CALLS]


async def test_a_call_outlives_its_tool_being_taken_away(talk, start, office):
    [call] = await talk.say("Book Harbor Strings for June 18th.")
    talk.planner = start([tool for tool in office if tool.name != "bookVendor"]).planner
    assert await talk.say("Make that June 19th.") == []
    assert talk.state.calls == [call]


@pytest.mark.parametrize(
    "schema",
    [
        {},
        {"properties": [], "required": "name"},
        {"properties": {"name": True, "": {}, "x": {"enum": []}, "y": {"enum": [None, {}, [1]]}}},
        {"properties": {"name": {"$ref": "#/nowhere"}, "self": {"$ref": "#"}, "z": {"type": "array"}}},
        {"properties": {"name": {"pattern": "("}, "n": {"type": 3, "anyOf": []}}, "dependentRequired": {"name": 1}},
    ],
)
async def test_an_odd_schema_still_gives_a_proposal(start, schema):
    [call] = await start([Tool("add_guest", "", schema)]).say("Add a guest called Maria Lopez.")
    assert call.tool == "add_guest"


PIECES = [
    "add",
    "book",
    "cancel",
    "order",
    "a task to",
    "guest",
    "Maria",
    "İ",
    "ß",
    "'s",
    "and",
    ",",
    ".",
    "?",
    '"',
    "'",
    "#",
    "$",
    "9999999999999999999999",
    "٣",
    "0",
    "31st",
    "February",
    "the",
    "of next month",
    "at",
    "25:61",
    "7 pm",
    "to",
    "from",
    "make that",
    "never mind",
    "not",
    "yes",
    "called",
    ":",
    "-",
    "\n",
    "a@b.co",
    "half past",
    "hundred",
    "_",
]


def test_no_talk_breaks_the_planner(start):
    planner, proposed = start().planner, []

    @settings(max_examples=40)
    @given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join), min_size=2, max_size=4))
    def check(lines):
        talk = start([])
        talk.planner = planner
        [draft] = asyncio.run(talk.say("Book a vendor.", "B"))
        later = [call for at, line in enumerate(lines) for call in asyncio.run(talk.say(line, "AB"[at % 2]))]
        assert all(0 <= call.confidence <= 1 for call in (draft, *later))
        proposed.extend(later)

    check()
    assert proposed, "none of the odd talk reached the code that makes and revises calls"
