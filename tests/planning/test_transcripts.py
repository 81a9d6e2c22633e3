import pytest

from sayso.errors import Invalid, TooLarge
from sayso.planning.talk import MAX_TURN_CHARACTERS
from sayso.planning.transcripts import MAX_TRANSCRIPT_BYTES, read_transcript

SAID = [("Ana Ruiz", "Book the band for Friday at 7:30."), ("Ben", "Fish & chips < 5 pounds?"), ("Ana Ruiz", "Yes.")]
FILES = {
    "text": "Ana Ruiz: Book the band for Friday at 7:30.\nBen: Fish & chips < 5 pounds?\nAna Ruiz: Yes.\n",
    "titled and wrapped": (
        "Planning call\nDate: 3 June\nAttendees: Ana, Ben\n\nAna Ruiz: Book the band\n  for Friday at 7:30.\n\n"
        "Ben:Fish & chips < 5 pounds?\n\nANA RUIZ: Yes."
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
    "padded": lambda text: ("\n\n" + text.replace("\n", " \n") + "\n\n").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", FILES)
def test_every_way_of_saving_gives_the_same_turns(kind, saved):
    turns = read_transcript(SAVED[saved](FILES[kind]))
    assert [(turn.speaker, turn.text) for turn in turns] == SAID
    assert [turn.number for turn in turns] == [1, 2, 3]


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
