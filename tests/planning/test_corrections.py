"""Talk that changes its mind, against the demo's wedding contract."""

import pytest

THURSDAY, FRIDAY, MONDAY = "2026-06-04", "2026-06-05", "2026-06-08"
TASK = "Create a task to call the florist by Thursday."
MOVED = TASK, "Make that Friday."
FLOWERS, CAKE = "Set the flowers budget to 2,400 dollars.", "Set the cake budget to 500 dollars."
PRIYA = "Add Priya Raman to the guest list."


@pytest.fixture
def talk(start, wedding):
    return start(wedding)


@pytest.mark.parametrize(
    "line",
    [
        "No, Thursday after all.",
        "thursday after all",
        "Let's go back to Thursday.",
        "Let's stick with Thursday.",
        "Thursday was better.",
        "Actually, change it back.",
        "Scratch that, Thursday.",
        "Never mind, keep it on Thursday.",
        "Never mind Friday, make it Thursday.",
        "Forget Friday, Thursday is fine.",
    ],
)
async def test_going_back_revises_the_same_proposal(talk, line):
    await talk.values_after(*MOVED)
    [call] = await talk.say(line)
    assert (call.key, call.withdrawn, call.arguments["dueDate"]) == ("call-1", False, THURSDAY)


@pytest.mark.parametrize(
    "line",
    [
        "Is Thursday better?",
        "Thursday is not good.",
        "We can't do Thursday after all.",
        "The florist works on Thursday.",
        "I go back to work on Monday.",
        "Sorry, I was away on Monday.",
    ],
)
async def test_a_day_that_is_only_mentioned_changes_nothing(talk, line):
    assert await talk.values_after(*MOVED, line) == [("call the florist", FRIDAY)]


@pytest.mark.parametrize(
    ("lines", "values"),
    [
        ([FLOWERS, "make that 2,800"], [("flowers", 2800)]),
        ([FLOWERS, "No, 2,800."], [("flowers", 2800)]),
        ([FLOWERS, "2,800 instead."], [("flowers", 2800)]),
        ([FLOWERS, "No, she is 30."], [("flowers", 2400)]),
        ([FLOWERS, "Set the flowers budget to 2,800."], [("flowers", 2800)]),
        ([FLOWERS, "And the cake to 500."], [("flowers", 2400), ("cake", 500)]),
        ([FLOWERS, CAKE, "Make that 2,400."], [("flowers", 2400), ("cake", 2400)]),
        ([FLOWERS, CAKE, "Actually, set the flowers budget to 2,800."], [("flowers", 2800), ("cake", 500)]),
        (["Set the flowers budget to 2,400 dollars, no, 2,800."], [("flowers", 2800)]),
        (["Create a task to uh call the florist by Thursday, no wait, Friday."], [("call the florist", FRIDAY)]),
        ([TASK, "Let's go with Monday."], [("call the florist", MONDAY)]),
        ([TASK, "Never mind, I'll do it on Friday myself."], []),
        (["Add Tom Reed, sorry, Tom Read to the guest list."], [("Tom Read",)]),
        ([PRIYA, "Actually, Priya is vegan."], [("Priya Raman", "vegan")]),
        ([PRIYA, "And Tom Reed."], [("Priya Raman",), ("Tom Reed",)]),
        ([PRIYA, "And Tom Reed is away."], [("Priya Raman",)]),
        ([PRIYA, "She can go with Tom Reed."], [("Priya Raman",)]),
        ([PRIYA, "Never mind, Ben."], []),
    ],
)
async def test_the_calls_end_as_they_were_meant(talk, lines, values):
    assert await talk.values_after(*lines) == values


@pytest.mark.parametrize("more", [[], ["So that's a task to pay the band, right?", "Yes."]])
async def test_a_second_task_takes_no_date_from_the_first(talk, more):
    values = await talk.values_after(*MOVED, "Create a task to pay the band.", *more)
    assert values == [("call the florist", FRIDAY), ("pay the band",)]


async def test_a_question_about_another_task_leaves_the_first_alone(talk):
    values = await talk.values_after(TASK, "Just to confirm, you also want a task to pay the band?", "Yes.")
    assert values[0] == ("call the florist", THURSDAY)


@pytest.mark.parametrize("line", ["No, 2,400 after all.", "No, 2,400.", FLOWERS])
async def test_going_back_past_a_decided_correction_is_a_new_call(talk, line):
    for said in (FLOWERS, "Make that 2,800."):
        [call] = await talk.say(said)
        talk.state = talk.state.settle(call.key)
    [call] = await talk.say(line)
    assert (call.key, call.arguments["amount"]) == ("call-3", 2400)
    assert await talk.values_after(FLOWERS) == [("flowers", amount) for amount in (2400, 2800, 2400)]


async def test_going_back_past_a_rejected_correction_and_an_approved_one_is_a_new_call(talk):
    for said in (FLOWERS, "Make that 2,800.", "Make that 3,000."):
        [call] = await talk.say(said)
        talk.state = talk.state.settle(call.key).reviewed(stopped={"call-2"})
    [call] = await talk.say("No, 2,400 after all.")
    assert (call.key, call.arguments["amount"]) == ("call-4", 2400)


@pytest.mark.parametrize(
    ("review", "needed"),
    [({}, False), ({"stopped": {"call-1"}}, True), ({"edited": {"call-1"}}, True), ({"edited": {"call-2"}}, True)],
)
async def test_a_revision_is_dropped_only_for_a_call_that_does_the_same(talk, review, needed):
    await talk.say(TASK)
    talk.state = talk.state.settle("call-1")
    await talk.say("Make that Friday.")
    talk.state = talk.state.reviewed(**review)
    [call] = await talk.say("No, Thursday after all.")
    assert (call.key, call.withdrawn) == ("call-2", not needed)
    assert talk.state.calls[-1].arguments["dueDate"] == THURSDAY
