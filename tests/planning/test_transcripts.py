import re

import pytest

from sayso.apps.planning.talk import MAX_TURN_CHARACTERS
from sayso.apps.planning.transcripts import MAX_TRANSCRIPT_BYTES, read_transcript
from sayso.base.errors import Invalid, TooLarge

SAID = [("Ana Ruiz", "Book the band for Friday at 7:30."), ("Ben", "Fish & chips < 5 pounds?"), ("Ana Ruiz", "Yes.")]
FILES = {
    "text": "Ana Ruiz: Book the band for Friday at 7:30.\nBen: Fish & chips < 5 pounds?\nAna Ruiz: Yes.\n",
    "titled and wrapped": (
        "Planning call\nDate: 3 June\nAttendees: Ana, Ben\n\nAna Ruiz: Book the band\n  for Friday at 7:30.\n\n"
        "Ben:Fish & chips < 5 pounds?\n\nANA RUIZ: Yes."
    ),
    "markdown": (
        "# The Ruiz wedding\n---\n**Date:** 3 June\nAttendees:\n- Ana Ruiz\n- Ben\n\n"
        "**Ana Ruiz:** Book the band for Friday at 7:30.\n**Ben:** Fish & chips < 5 pounds?\n**Ana Ruiz:** Yes."
    ),
    "stamps on their own lines": (
        "0:01\nAna Ruiz: Book the band for Friday at 7:30.\n0:05\nBen: Fish & chips < 5 pounds?\n1:09 Ana Ruiz: Yes."
    ),
    "words beside the timings": (
        "00:01.000 --> 00:02.000 Ana Ruiz: Book the band for Friday at 7:30.\n"
        "00:02.000 --> 00:03.000 Ben: Fish & chips < 5 pounds?\n00:03.000 --> 00:04.000 Ana Ruiz: Yes."
    ),
    "stamped": (
        "[00:00:01] Ana Ruiz: Book the band for Friday at 7:30.\nBen (00:05): Fish & chips < 5 pounds?\n"
        "00:00:09 **Ana Ruiz:** Yes."
    ),
    "headings": (
        "Ana Ruiz   0:01\nBook the band for Friday at 7:30.\n\nBen   0:05\nFish & chips < 5 pounds?\n\n"
        "Ana Ruiz   0:09\nYes."
    ),
    "webvtt": (
        "WEBVTT - call\nKind: captions\n\nNOTE Ben: not speech\n\nSTYLE\n::cue {color: red}\n\n"
        "a1f/0\n00:01.000 --> 00:02.000 align:start\n<v Ana Ruiz>Book the <b>band</b></v>\n\n"
        "a1f/1\n00:02.000 --> 00:03.000\n<v Ana Ruiz>for Friday\nat 7:30.</v>\n\n"
        "00:04.000 --> 00:05.000\n<v.loud Ben>Fish &amp; chips &lt; 5 pounds?</v> <v Ana Ruiz>Yes.</v>\n"
    ),
    "srt": (
        "Planning call\n\n1\n00:00:01,000 --> 00:00:02,000\n{\\an8}Ana Ruiz: <i>Book the band</i>\n"
        "2\n00:00:02,000 --> 00:00:03,000\nfor Friday at 7:30.\n\n\n3\n00:00:03,000 --> 00:00:04,000\n[music]\n\n"
        "4\n00:00:04,000 --> 00:00:05,000\n- Ben: Fish & chips < 5 pounds?\n- [Ana Ruiz] Yes."
    ),
}
SAVED = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "double-spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "no empty lines": lambda text: re.sub("\n+", "\n", text).encode(),
    "line separators": lambda text: text.replace("\n", "\u2028").encode(),
    "titled": lambda text: f"Weekly meeting, 3 June\n\n{text}".encode(),
    "padded": lambda text: ("\n\n" + text.replace("\n", " \n") + "\n\n").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", FILES)
def test_every_way_of_saving_gives_the_same_turns(kind, saved):
    turns = read_transcript(SAVED[saved](FILES[kind]))
    assert [(turn.speaker, turn.text) for turn in turns] == SAID
    assert [turn.number for turn in turns] == [1, 2, 3]


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize("kind", FILES)
def test_letter_case_changes_only_the_letters(kind, case):
    turns = read_transcript(case(FILES[kind]).encode())
    assert [(turn.speaker, turn.text) for turn in turns] == [(case(who), case(text)) for who, text in SAID]


CUE = "00:01.000 --> 00:02.000"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Add Tom Reed.\nand Ivy\nBen: Fine.", ["speaker: Add Tom Reed.", "speaker: and Ivy", "Ben: Fine."]),
        ("Planning call\nDate: 3 June\nreboot server 4\nBen: Fine.", ["speaker: reboot server 4", "Ben: Fine."]),
        ("Ruiz wedding\n===\nWednesday, June 3, 2026\nCall with Ana\nBen: Fine.", ["Ben: Fine."]),
        ("Cancel meeting\n\nBen: Fine.", ["speaker: Cancel meeting", "Ben: Fine."]),
        ("You: Add Tom.\nBen: Who?\nyou: Tom Reed.", ["You: Add Tom.", "Ben: Who?", "You: Tom Reed."]),
        ("The Planner: Hello.\nMark Lee: Hi.", ["The Planner: Hello.", "Mark Lee: Hi."]),
        ("Add guest: Tom Reed", ["speaker: Add guest: Tom Reed"]),
        ("Book the hall.\nDate: Friday", ["speaker: Book the hall.", "speaker: Date: Friday"]),
        ("Ana: Book the hall.\nDate: Friday", ["Ana: Book the hall. Date: Friday"]),
        ("What time?\n7:30", ["speaker: What time?", "speaker: 7:30"]),
        ("7:30 works for us, so: book it", ["speaker: 7:30 works for us, so: book it"]),
        ("[00:01.000 --> 00:02.000]  Add Tom.", ["speaker: Add Tom."]),
        (f"Ana: Add Tom.\n\n1\n{CUE}\nBen: Fine.", ["Ana: Add Tom.", "Ben: Fine."]),
        (f"WEBVTT\n\n{CUE}\nYou: Add Tom\n\nand Ivy.\n\n{CUE}\nBen: Fine.", ["You: Add Tom and Ivy.", "Ben: Fine."]),
        (f"WEBVTT\n{CUE}\nAna: Close ticket\n12\n{CUE}\nBen: Fine.", ["Ana: Close ticket 12", "Ben: Fine."]),
        (f"WEBVTT\n\n{CUE}\nAna: Hi.\n\ufeffWEBVTT\n\nintro\n{CUE}\nBen: Fine.", ["Ana: Hi.", "Ben: Fine."]),
    ],
)
def test_nothing_that_was_said_is_dropped(written, said):
    assert [f"{turn.speaker}: {turn.text}" for turn in read_transcript(written.encode())] == said


def test_lines_without_speakers_are_turns_and_a_colon_does_not_make_one():
    lines = ["Meet at 7:30 tomorrow", "One more thing: the cake", "see https://example.com"]
    assert [turn.text for turn in read_transcript("\n".join(lines).encode())] == lines


def test_a_monologue_is_split_and_no_word_is_lost():
    turns = read_transcript(b"Ana: " + b"word " * 2000)
    assert max(len(turn.text) for turn in turns) <= MAX_TURN_CHARACTERS
    assert sum(len(turn.text.split()) for turn in turns) == 2000


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b" \n", "no speech"),
        (b"WEBVTT\n\nNOTE nothing", "no speech"),
        ("Zoë: hi".encode("cp1252"), "not UTF-8"),
        (b"PK\x03\x04\0\0", "not text"),
        (b"WEBVTT\n\n00:01.000 -> 00:02.000\nHi", "line 3"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(source, cause):
    with pytest.raises(Invalid, match=cause):
        read_transcript(source, "call.txt")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        read_transcript(b"a" * (MAX_TRANSCRIPT_BYTES + 1))
