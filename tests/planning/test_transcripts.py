import re
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2

import pytest

from sayso.apps.planning.talk import MAX_TURN_CHARACTERS
from sayso.apps.planning.transcripts import MAX_TRANSCRIPT_BYTES, read_transcript
from sayso.apps.planning.transcripts.word import MAX_UNPACKED_BYTES
from sayso.base.errors import Invalid, TooLarge
from tests.support.word import as_docx, document, packed, run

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
    "word": as_docx,
    "coloured": lambda text: re.sub("(.+)", "\x1b[32m\\1\x1b[0m", text).encode(),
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
        ("Ana  0:01\nTwo budgets.\nCake: 600\nRings: 900", ["Ana: Two budgets. Cake: 600 Rings: 900"]),
        (f"WEBVTT\n\n{CUE}\n<v Ana>Set the budget for\ncake: 600.</v>", ["Ana: Set the budget for cake: 600."]),
        ("Ana: The day.\nBreak  10:30\nBen: Fine.", ["Ana: The day. Break  10:30", "Ben: Fine."]),
        ("Ana  0:01\nWhen?\nBen  0:02\n7:30\n0:09\nFine.", ["Ana: When?", "Ben: 7:30", "speaker: Fine."]),
        ("Ana 0:01\nWhen?\nBen 0:02\nFriday 7:30\nAna 0:04\nFine.", ["Ana: When?", "Ben: Friday 7:30", "Ana: Fine."]),
        ("When?\nFriday 7:30\nFine.", ["speaker: When?", "speaker: Friday 7:30", "speaker: Fine."]),
        ("Planning call  10:30\nAna: Add Tom.\nBen: Fine.", ["Ana: Add Tom.", "Ben: Fine."]),
        ("Add Tom.\nAna  0:01\nFine.", ["speaker: Add Tom.", "Ana: Fine."]),
        ("[Ana] 10:02:10\nAdd Tom to the\n\n[Ana] 10:02:12\nguest list.", ["Ana: Add Tom to the guest list."]),
        ("Ana  0:01\nTom left the meeting\nBen joined the meeting", ["Ana: Tom left the meeting"]),
        ("Ana\nAdd Tom.\n\nBen\nWho?\n\nAna\nTom Reed", ["Ana: Add Tom.", "Ben: Who?", "Ana: Tom Reed"]),
        (
            f"{CUE}\nAdd Tom\nto the list.\n\n{CUE}\nAdd Ivy\nas well.",
            ["speaker: Add Tom to the list.", "speaker: Add Ivy as well."],
        ),
        ("Ruiz call\n0:0:0.0 --> 0:0:1.0\nAna\n600\n0:0:1.0 --> 0:0:2.0\nBen\nFine.", ["Ana: 600", "Ben: Fine."]),
        ("10:02:10 From Ana to Everyone:\n\tAdd Tom.\n10:02:15\t From  Ben : Fine.", ["Ana: Add Tom.", "Ben: Fine."]),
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
        (b"a\0b", "not text"),
        (b"%PDF-1.7", "is a PDF"),
        (b"{\\rtf1 Ana: Add Tom.}", "is rich text"),
        (b"\xd0\xcf\x11\xe0", "password"),
        (b"PK\x03\x04\0\0", "damaged"),
        (packed("<w:document>"), "damaged"),
        (packed('<!DOCTYPE a [<!ENTITY b "Hi.">]><t>&b;</t>'), "damaged"),
        (packed("<a>" * 1000 + "</a>" * 1000), "damaged"),
        (packed("<a/>", "xl/workbook.xml"), "not a Word document"),
        (packed("<a/>", method=ZIP_BZIP2), "not a Word document"),
        (packed(document("")), "no speech"),
        (b"WEBVTT\n\n00:01.000 -> 00:02.000\nHi", "line 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(source, cause):
    with pytest.raises(Invalid, match=cause):
        read_transcript(source, "call.txt")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        read_transcript(b"a" * (MAX_TRANSCRIPT_BYTES + 1))


def heard(source):
    return [(turn.speaker, turn.text) for turn in read_transcript(source)]


SAMPLES = {path.name: path.read_text("utf-8") for path in sorted((Path(__file__).parent / "saved").iterdir())}
MEETING = [
    ("Maria Gonzalez", "Thanks for joining, everyone."),
    ("Maria Gonzalez", "Please add Tom Becker to the guest list, he is vegan."),
    ("Dev Patel", "Sure. Set the cake budget to 600 dollars."),
    ("Maria Gonzalez", "Actually, make that 750 dollars."),
    ("Dev Patel", "Create a task to order the rings by January 15th."),
]


@pytest.mark.parametrize("sample", SAMPLES)
def test_zoom_teams_and_otter_give_the_same_turns_however_they_are_saved(sample):
    whole = {"Maria Gonzalez": "Maria Gonzalez (she/her)", "Dev Patel": "Dev Patel | Bloom & Co"}
    expected = [(whole[who], text) for who, text in MEETING] if sample == "zoom_names.vtt" else MEETING
    pasted = {"one space": lambda text: re.sub(" +", " ", text).encode()}
    pasted |= {"spaces that do not break": lambda text: text.replace("  ", "\xa0 ").encode()}
    for how, save in (SAVED | pasted).items():
        assert heard(save(SAMPLES[sample])) == expected, how


@pytest.mark.parametrize(
    "name",
    [
        *("Dev & Ana", "Dev Patel | The Flower Shop", "Dev Patel - Bloom & Co", "Dev @ Bloom", "Dev Patel [Bloom]"),
        *("+1 (555) 010-0199", "15550100199", "1555****199", "Call-in User_1", "Dev\u2019s iPhone (2)", "Room 4B"),
        *("Patel, Dev (Sales, EMEA)", "Dr. Maria de la Cruz Ortega", "Dev (father of the bride)", "So Yeon Kim"),
        *(
            "dev.patel@example.com",
            "Dev \U0001f338",
            "\u738b\u82b3",
            "\u0926\u0947\u0935 \u092a\u091f\u0947\u0932",
            "3M Team",
        ),
    ],
)
def test_any_display_name_gets_its_own_words(name):
    expected = [(name if who == "Dev Patel" else who, text) for who, text in MEETING]
    typed = "\n".join(f"{who}: {text}" for who, text in MEETING)
    for sample, text in (SAMPLES | {"typed": typed}).items():
        if sample != "zoom_names.vtt":
            assert heard(text.replace("Dev Patel", name).encode()) == expected, sample


@pytest.mark.parametrize(
    "line",
    [
        *("Add Tom Reed to the Guest List: vegan", "Okay, Tom: vegan", "Budget - the new figure is: 600"),
        *("2 cakes: lemon", "2026-12-29: the wedding", "Really? Cake: 600", "Add guests (two): Tom and Ivy"),
    ],
)
def test_the_start_of_a_sentence_is_not_a_name(line):
    assert heard(f"Ana: Listen.\n{line}".encode()) == [("Ana", f"Listen. {line}")]


@pytest.mark.parametrize(
    "top",
    [
        "Order the rings!\n29 December 2026, 06:02pm\n1h 1m 6s",
        "Wedding: next steps-20261229_100210-Meeting Transcript\n29. Dezember 2026, 18:02\n45s",
        "Transcript\nDecember 29, 2026, 6:02\u202fPM\nDev Patel started transcription",
        "Add a guest\nTue, 12/29 10:02AM \u2022 12:31\nSUMMARY KEYWORDS\nadd, guest\nSPEAKERS\nSpeaker 1",
        "SUMMARY KEYWORDS\nSPEAKERS",
    ],
)
def test_what_a_program_wrote_above_the_talk_is_not_speech(top):
    assert heard(f"{top}\nAna   0:03\nHello.".encode()) == [("Ana", "Hello.")]


def test_a_word_document_is_read_as_it_shows_with_its_changes_accepted():
    changed = f"<w:del><w:r><w:delText>600</w:delText><w:br/></w:r></w:del><w:ins>{run('750')}</w:ins>"
    first = f"<w:p>{run('Ana')}<w:r><w:tab/></w:r>{run('0:03')}</w:p><w:p>{run('Ma')}{run('ke it ')}{changed}</w:p>"
    moved = f"<w:moveFrom>{run('No.')}</w:moveFrom><w:hyperlink>{run('Yes.')}</w:hyperlink>"
    table = f"<w:tbl><w:tr><w:tc><w:p>{run('Ben  0:09')}</w:p></w:tc><w:tc><w:p>{moved}</w:p></w:tc></w:tr></w:tbl>"
    assert heard(packed(document(first + table), "word/document2.xml")) == [("Ana", "Make it 750"), ("Ben", "Yes.")]


def test_a_word_document_is_limited_by_its_unpacked_size_and_by_its_text():
    with pytest.raises(TooLarge, match="unpacks to more than 33,554,432 bytes"):
        read_transcript(packed(" " * (MAX_UNPACKED_BYTES + 1)))
    with pytest.raises(TooLarge, match="2,097,152 bytes of text"):
        read_transcript(as_docx("a" * (MAX_TRANSCRIPT_BYTES + 1)))


def test_a_word_document_with_any_byte_changed_is_read_rightly_or_refused():
    whole, random = as_docx(SAMPLES["teams.txt"]), Random(1)
    for at in range(4, len(whole)):
        with suppress(Invalid, TooLarge):
            assert heard(whole[:at] + random.randbytes(1) + whole[at + 1 :]) == MEETING
