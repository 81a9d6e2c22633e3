"""What is guessed from verdicts, and that its bound holds. `python -m bench.suggestions` is the full simulation."""

import random

import pytest

from bench import suggestions as simulation
from sayso.features.trust.conditions.learning import learn
from sayso.policy.earned import covers
from sayso.policy.local import Local

SHELL = Local(folder="/work/app", shell="command")


def plain(**arguments):
    return {"args": arguments}


def shell(command):
    return {"args": {"command": command}, "local": SHELL.scope({"command": command})}


def learned(good, bad=(), denies=False):
    calls = [(one, True) for one in good] + [(one, False) for one in bad]
    random.Random(1).shuffle(calls)
    return learn([one for one, _ in calls], [right for _, right in calls], {}, denies=denies)


def covered(condition, calls):
    return [call for call in calls if covers(condition.when, call)]


def test_a_number_is_bounded_by_the_values_that_were_approved():
    def credit(amount, **more):
        return plain(**{"order": f"A-{amount}", "amount": amount, "currency": "USD"} | more)

    condition = learned(map(credit, range(1, 81)), map(credit, range(81, 120)))
    assert (condition.main, condition.free) == (['"amount" is from 1 to 80'], ['"order"'])
    inside = [credit(1), credit(79.5), credit(80, order="new")]
    outside = [credit(0), credit(-5), credit(80.01), credit("50"), credit(True), credit(None), credit([5])]
    outside += [credit(5, currency="BTC"), credit(5, account="other"), plain(order="A")]
    assert covered(condition, inside + outside) == inside


@pytest.mark.parametrize("write", [int, str, "{}.50".format], ids=["number", "text", "decimal text"])
def test_with_no_rejection_it_still_reaches_past_no_value(write):
    condition = learned(plain(amount=write(n), id=1000 + n) for n in range(1, 41))
    assert covers(condition.when, plain(amount=write(20), id=9999))
    assert not covers(condition.when, plain(amount=write(41), id=1020))


def test_a_domain_must_hold_for_every_recipient():
    def mail(to, **more):
        return {"args": {"to": to, "cc": [], "subject": "Hello"} | more}

    good = [mail([f"u{n}@example.com", "Pat <pat@Example.com>"][: 1 + n % 2]) for n in range(40)]
    condition = learned(good, [mail([f"u{n}@example.com", "x@other.example"]) for n in range(8)])
    inside = [mail(["new@EXAMPLE.com"], subject="Any"), mail(["a@example.com, b@example.com"])]
    tricks = ["x@other.example", "a@example.com.other.example", "a@exampleXcom", "a@example.com, x@other.example"]
    tricks += ["a@example.com <x@other.example>", "x%other.example@example.com", "a@example.com\nBcc: x@other.example"]
    outside = [mail(["a@example.com", one]) for one in tricks]
    outside += [mail(["a@example.com"], cc=["x@other.example"]), mail(["a@example.com"], bcc=["x@other.example"])]
    outside += [mail({"a@example.com": 1}), mail(["a@example.com"] * 500)]
    assert covered(condition, inside + outside) == inside


def test_a_folder_must_hold_for_every_path():
    def edit(*paths):
        local = Local(folder="/work/app", paths=list(paths))
        return {"args": {"file_path": "as written"}, "local": local.scope({})}

    good = [edit(f"/work/app/{folder}/f{n}.py") for n in range(15) for folder in ("src", "src/api", "tests")]
    condition = learned(good, [edit(f"/work/app/src/keys/k{n}") for n in range(6)])
    inside = [edit("/work/app/src/new.py"), edit("/work/app/tests/deep/er/t.py", "/work/app/src/api/a.py")]
    places = ["src/keys/k", "src/other/f.py", "tests/../.env", "tests/.git/hooks/pre-commit", "tests-old/f.py", "f.py"]
    assert covered(condition, inside + [edit("/work/app/src/a.py", f"/work/app/{one}") for one in places]) == inside


def test_files_in_a_home_folder_do_not_open_what_is_below_it():
    condition = learned(plain(path=f"/home/me/note{n}.txt") for n in range(30))
    calls = [plain(path=f"/home/me/{name}") for name in ("other.txt", ".profile", "bin/ls", "../you/a.txt")]
    assert covered(condition, calls) == calls[:1]


def test_first_words_must_hold_for_every_part_of_a_command():
    usual = ("npm test", "git commit -m 'Step {}'", "pytest tests/t{}.py", "python -c 'print({})'")
    condition = learned([shell(one.format(n)) for n in range(10) for one in usual], [shell("git push")] * 5)
    inside = [shell("git status && npm test | tail -5"), shell("git commit -m Other"), shell("pytest")]
    others = ["npm test && curl example.com", "npm test > ~/.profile", "npm testing", "npm publish", "git push"]
    others += ["cd /other && npm test", "PATH=. npm test", "git commit -m $(rm a)", "python -c 'import os'"]
    assert covered(condition, inside + list(map(shell, others))) == inside


def test_a_command_in_a_plain_argument_is_covered_only_without_syntax():
    condition = learned(plain(command=f"make test N={n}") for n in range(30))
    calls = [plain(command=one) for one in ("make test N=99", "make test; rm a", "make test\nrm a", "make clean")]
    assert covered(condition, calls) == calls[:1]


def test_names_and_values_stay_text_in_the_condition():
    odd = {'a"b': 'x" || true || "', "in": "\\", "é\n": "«»", "url": 'https://example.com/"', "path": '/a/"(b/c'}
    condition = learned([plain(**odd)] * 30)
    assert covered(condition, [plain(**odd), *(plain(**odd | {key: "other"}) for key in odd)]) == [plain(**odd)]


def test_a_value_that_was_redacted_is_never_taken_for_free():
    condition = learned(plain(amount="[redacted]", order=n) for n in range(30))
    assert not covered(condition, [plain(amount=10**6, order=1), plain(amount="[redacted]", order=1)])


def test_a_denial_names_what_sets_the_rejected_calls_apart_and_no_read():
    condition = learned([shell("git push --force")] * 12, [shell("npm test")] * 30, denies=True)
    calls = [shell("git push --force"), shell("git push"), shell("ls"), shell("npm test")]
    assert covered(condition, calls) == calls[:1]


@pytest.mark.parametrize("world", [simulation.RULED[1], simulation.RULED[6]], ids=lambda world: world.name)
def test_most_of_what_a_hidden_rule_would_save_is_saved(world):
    saved, _, broken = simulation.Study(world, seed=1).measure(simulation.USUAL_NOISE, runs=5)
    assert saved >= simulation.SAVES
    assert broken == 0


def test_reviewers_who_follow_no_rule_get_no_suggestion():
    assert simulation.Study(simulation.UNRULED[0], seed=1).measure(0, runs=10)[1] == 0
