import json

import pytest

from sayso.base.errors import Invalid, TooLarge
from sayso.features.trust.verdict_file import MAX_BYTES
from tests.support.processes import run_sayso
from tests.trust.commands import run

ROWS = [("EMAIL", 0.95, True)] * 200 + [("EMAIL", 0.57, False)] * 40 + [("RÉSUMÉ", 0.9, True)] * 10
CSV = "actionType,confidence,correct\n" + "".join(f"{kind},{claim},{str(ok).lower()}\n" for kind, claim, ok in ROWS)
OBJECTS = [dict(zip(("actionType", "confidence", "correct"), row, strict=True)) for row in ROWS]
LINES = "".join(f"{json.dumps(one)}\n" for one in OBJECTS)
HEADER, _, BODY = CSV.partition("\n")

AS_SAVED = {
    "in a code fence": f"```csv\n{CSV}\n```\n",
    "as a Markdown table": CSV.replace("\n", "\n---,---,:-:\n", 1).replace(",", " | "),
    "json lines": LINES,
    "json lines from Windows": ("\ufeff" + LINES.replace("\n", "\r\n\r\n")),
    "json lines under a title": "# Verdicts, March\n" + LINES,
    "json with other keys": LINES.replace("actionType", "action_type").replace("true", '"Yes", "note": {"a": 1}'),
    "a json list": json.dumps(OBJECTS, indent=2),
    "jq's output": "\n".join(json.dumps(one, indent=2) for one in OBJECTS),
    "Excel's UTF-8": "\ufeff" + CSV.replace("\n", "\r\n").replace("true", "TRUE").replace("false", "FALSE") + ",,\r\n",
    "Excel's plain CSV": CSV.encode("cp1252"),
    "Excel in Germany": "sep=;\n" + CSV.replace(",", ";").replace(".", ","),
    "Excel's Unicode text": CSV.replace(",", "\t").encode("utf-16"),
    "percentages": CSV.replace("0.95", "95%").replace("0.57", "57 %"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "a title and empty lines": f"[Draft] Verdicts, March\n\nAction Type, Confidence, CORRECT\n\n{BODY}\n\n",
    "quoted, with more columns": '"","actionType","confidence","correct","note"\n'
    + "".join(f'{n},"{kind}",{claim},{int(ok)},"a,\n""b"""\n' for n, (kind, claim, ok) in enumerate(ROWS)),
    "sorted another way": "\n".join([HEADER, *reversed(BODY.splitlines())]),
    "two files joined": CSV.replace("RÉSUMÉ", f"\ufeff{HEADER}\nRÉSUMÉ", 1),
}


@pytest.fixture
def report(tmp_path):
    def read(content, *options):
        (file := tmp_path / "verdicts").write_bytes(content if isinstance(content, bytes) else content.encode())
        return json.loads(run("trust", "--from", file, "--max-error", 0.05, "--json", *options))["items"]

    return read


def test_it_works_as_a_process_with_no_server(tmp_path):
    (tmp_path / "verdicts.csv").write_text(CSV)
    done = run_sayso("trust", "--from", "verdicts.csv", "--max-error", "0.05", "--delta", "0.1", "--json", cwd=tmp_path)
    email, resume = json.loads(done.stdout)["items"]
    assert (email["actionType"], email["threshold"], email["verdicts"], email["wrong"]) == ("EMAIL", 0.95, 240, 40)
    assert (email["automated"], email["error"], email["delta"]) == (200 / 240, 0, 0.1)
    assert resume["threshold"] is None
    assert resume["verdictsNeeded"] > 50


def test_the_table_says_what_is_promised_and_what_is_missing():
    text = run("trust", "--from", "-", "--max-error", 0.05, input=CSV + "\x1b[2J,1,1\n")
    assert "of 0.95, 83.3% of calls would run alone. With 95% certainty, at most 5% of them" in text
    assert "RÉSUMÉ: There is too little evidence." in text
    assert "\x1b" not in text


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_report(report, how):
    assert report(AS_SAVED[how]) == report(CSV)


def test_sampled_verdicts_stand_for_the_calls_that_were_not_reviewed(report):
    rows = "EMAIL,0.9,true,\n" * 2000 + "EMAIL,0.99,true,5%\n" * 80 + "EMAIL,0.99,false,0.05\n" * 20
    assert report(f"{HEADER},ignored\n{rows}")[0]["threshold"] == 0.9
    rows += "EMAIL,0.99,,0.05\n" * 1900
    assert report(f"{HEADER},reviewChance\n{rows}")[0]["threshold"] is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n", "it is empty"),
        (HEADER, "no verdicts"),
        ("[]", "no verdicts"),
        ("type,confidence,correct\nA,1,1", "lacks actionType"),
        (f"{HEADER},Correct\nA,1,1,0", "line 1: correct is there twice"),
        (f"title\n{HEADER}\nA,95,true", "line 3: confidence must be a number from 0 to 1"),
        (f"{HEADER}\nA,nan,true", "line 2: confidence"),
        (f"{HEADER}\nA,0,95,true", "line 2: it has more values than the header"),
        (f"{HEADER}\nA,0.9", "line 2: it has no correct"),
        (f"{HEADER}\nA,0.9,", "Leave out calls that have no verdict"),
        (f"{HEADER}\n,0.9,true", "line 2: actionType must be a name"),
        (f'{HEADER},note\nA,1,1,"open\nA,1,0,x', "quotation mark"),
        (f"{HEADER}\nEmail,1,1\nEMAIL,1,1", "differ only in letter case"),
        (f"{HEADER},reviewChance\nA,1,1,0", "reviewChance must be at least"),
        (f"{HEADER},reviewChance\nA,1,1,0.5", "list the calls that were not reviewed"),
        (LINES + '{"actionType": "A", "conf', "line 251: this is not valid JSON"),
        (LINES + "7", "line 251: expected an object"),
        ('[{"actionType": "A", "confidence": true, "correct": true}]', "item 1: confidence"),
        ('{"a": ' + "[" * 100_000, "nested too deeply"),
        (b"PK\x03\x04", "Save the verdicts as CSV"),
        (CSV.encode("utf-16-le"), "Save it as UTF-8"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_is_refused_with_its_cause(report, content, cause):
    with pytest.raises(Invalid, match=cause):
        report(content)


def test_a_file_that_is_missing_or_too_large_is_refused(tmp_path):
    with pytest.raises(Invalid, match="No such file"):
        run("trust", "--from", tmp_path / "big")
    with (tmp_path / "big").open("wb") as file:
        file.truncate(10 * MAX_BYTES)
    with pytest.raises(TooLarge, match="larger than 50,000,000 bytes"):
        run("trust", "--from", tmp_path / "big")


@pytest.mark.parametrize("option", ["--max-error", "--delta"])
@pytest.mark.parametrize("value", ["0", "1", "5", "nan"])
def test_a_bound_that_is_not_a_share_is_refused(option, value):
    assert "such as 0.05 for 5%" in run("trust", "--from", "-", option, value, status=2)
