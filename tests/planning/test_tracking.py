"""What both planners do to a call that is taken back, and what a person's own calls do to the state."""

from datetime import date

from sayso.apps.planning.talk import PlannedCall, Quote, State, Tool, Tracked, Utterance
from sayso.apps.planning.tracking import MOST_CALLS, Tracker, with_call

TOOL = Tool("setBudget", "Set a budget", {})
TURN = Utterance(number=9, speaker="Ana", text="Oh, never mind.")
WORDS = Quote.of(TURN, 4, 14)


def tracked(key, amount, touched=1, **more):
    call = PlannedCall(key=key, tool=TOOL.name, arguments={"amount": amount})
    return Tracked(call=call, touched=touched, asker="Ana", **more)


def state_of(*calls):
    last = Utterance(number=8, speaker="Ana", text="Yes.")
    return State(today=date(2030, 6, 3), window=(last,), tracked=calls, heard=8, keys_used=len(calls))


def with_amount(one, amount):
    return one.model_copy(update={"call": one.call.model_copy(update={"arguments": {"amount": amount}})})


def test_a_decided_call_that_is_taken_back_has_the_words_and_is_not_proposed_again():
    tracker = Tracker(state_of(tracked("call-1", 900, settled=True)), TURN)
    tracker.withdraw("call-1", evidence=(WORDS,), reasoning="Taken back.")
    [call] = tracker.step().changed
    assert (call.withdrawn, call.retraction, call.reasoning) == (False, WORDS, "Taken back.")
    assert tracker.keep(TOOL, with_amount(tracker.blank(TOOL), 900)).call.key == "call-1"

    corrected = tracker.keep(TOOL, with_amount(tracker.standing[0], 500)).call
    assert (corrected.key, corrected.retraction, corrected.evidence) == ("call-2", None, ())


def test_with_no_words_quoted_the_whole_turn_takes_it_back():
    tracker = Tracker(state_of(tracked("call-1", 900)), TURN)
    tracker.withdraw("call-1")
    [call] = tracker.step().changed
    assert (call.withdrawn, call.retraction.text) == (True, TURN.text)


def test_a_decided_call_that_is_corrected_into_another_was_not_taken_back():
    decided = tracked("call-1", 900, settled=True)
    tracker = Tracker(state_of(decided, tracked("call-2", 500)), TURN)
    assert tracker.keep(TOOL, with_amount(decided, 500)).call.key == "call-2"
    assert tracker.step().changed == []


def test_a_call_from_an_earlier_line_does_not_become_the_one_last_talked_about():
    state = state_of(*(tracked(f"call-{n}", n, touched=7) for n in range(MOST_CALLS)))
    early, late = (with_call(state, tracked("line", 0, touched=0), turn).calls for turn in (3, 8))
    assert (early[0].key, late[-1].key, len(early), len(late)) == ("line", "line", MOST_CALLS, MOST_CALLS)
