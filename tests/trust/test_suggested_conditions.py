"""What is guessed from verdicts, and that its bound holds. `python -m bench.suggestions` is the full simulation."""

import random

import pytest

from bench import suggestions as simulation
from sayso.features.trust.conditions.learning import learn
from sayso.policy.earned import covers
from sayso.policy.expressions import is_true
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


def test_a_usual_amount_is_not_given_up_because_the_next_is_sometimes_refused():
    good = [plain(amount=one) for one in (10, 80, 10, 80, 200)] * 10
    calls = [plain(amount=80), plain(amount=200)]
    assert covered(learned(good, [plain(amount=200)] * 12), calls) == calls[:1]


def test_a_domain_must_hold_for_every_recipient():
    def mail(to, **more):
        return {"args": {"to": to, "cc": [], "subject": "Hello"} | more}

    good = [mail([f"u{n}@example.com", "Pat <pat@Example.com>"][: 1 + n % 2]) for n in range(40)]
    condition = learned(good, [mail([f"u{n}@example.com", "x@other.example"]) for n in range(8)])
    inside = [mail(["new@EXAMPLE.com"], subject="Any"), mail(["a@example.com", "b@example.com"])]
    tricks = ["x@other.example", "a@example.com.other.example", "a@exampleXcom", "a@example.com, x@other.example"]
    tricks += ["a@example.com <x@other.example>", "x%other.example@example.com", "a@example.com\nBcc: x@other.example"]
    outside = [mail(["a@example.com", one]) for one in tricks]
    outside += [mail(["a@example.com"], cc=["x@other.example"]), mail(["a@example.com"], bcc=["x@other.example"])]
    outside += [mail({"a@example.com": 1}), mail(["a@example.com"] * 500), mail([])]
    assert covered(condition, inside + outside) == inside


def test_recipients_in_one_text_are_no_more_than_were_seen():
    def mail(many):
        return plain(to=", ".join(f"u{n}@example.com" for n in range(many)))

    assert covered(learned([mail(1), mail(2)] * 15), [mail(2), mail(3)]) == [mail(2)]


ORDERS = [plain(order=f"A-{n}") for n in range(30)]
DEEP = {"a": {"b": {"c": {"d": {"e": {"f": {"amount": 1}}}}}}}


@pytest.mark.parametrize(
    ("good", "inside", "outside"),
    [
        (ORDERS, [plain(order="new")], [plain(), *(plain(order=one) for one in ("", None, ["A", "B"], {"$ne": 1}))]),
        ([plain(amount=str(n)) for n in range(60)], [plain(amount="7.5")], [plain(amount="5000e-2")]),
        ([plain(account=1001), plain(account=9005)] * 15, [plain(account=9005)], [plain(account=5000)]),
        (
            [plain(sql=one) for n in range(20) for one in (f"DELETE FROM t WHERE id = {n}", "VACUUM t")],
            [plain(sql="VACUUM t")],
            [plain(sql="DROP TABLE t"), plain(sql="DELETE FROM t")],
        ),
        ([plain(path="/etc/hosts")] * 30, [plain(path="/etc/hosts")], [plain(path="/etc/passwd")]),
        ([plain(path=f"n{n}.txt") for n in range(30)], [plain(path="a.txt")], [plain(path="~"), plain(path="~/")]),
        ([plain(path=f"/a/b/{n}") for n in range(30)], [plain(path="/a/b/c")], [plain(path="/a/b/c\n/etc/hosts")]),
        ([plain(path="[redacted]")] * 30, [], [plain(path="a.txt"), plain(path="[redacted]")]),
        ([plain(**DEEP)] * 30, [], [plain(a={"b": {"c": {"d": {"e": {"f": {"amount": 10**6}}}}}})]),
        ([plain(kind=2**64)] * 30, [], [plain(kind=1)]),
    ],
    ids=[
        "free",
        "exponent",
        "account",
        "SQL",
        "one file",
        "home",
        "two lines",
        "redacted path",
        "deep",
        "huge integer",
    ],
)
def test_it_reaches_past_no_kind_of_value(good, inside, outside):
    assert covered(learned(good, [plain(other=1)] * 3), inside + outside) == inside


def test_a_path_that_the_caller_did_not_resolve_is_limited_too():
    def copy(name, to="/work/out"):
        arguments = {"source": f"/work/in/{name}", "destination": f"{to}/{name}"}
        return {"args": arguments, "local": Local(folder="/work", paths=[arguments["source"]]).scope({})}

    assert covered(learned(copy(n) for n in range(30)), [copy("a"), copy("a", to="/etc")]) == [copy("a")]


def test_the_argument_that_the_caller_resolved_must_be_there():
    def edit(name, **arguments):
        return {"args": arguments, "local": Local(folder="/work", paths=[f"/work/src/{name}"]).scope({})}

    calls = [edit("a", path="src/a"), edit("a"), edit("a", path=["src/a", "/etc/hosts"])]
    assert covered(learned(edit(n, path=f"src/{n}") for n in range(30)), calls) == calls[:1]


def test_a_patch_is_limited_by_its_files():
    def patch(path):
        arguments = {"command": f"*** Begin Patch\n*** Update File: {path}\n*** End Patch"}
        return {"args": arguments, "local": Local(folder="/work", paths=[path]).scope({})}

    calls = [patch("/work/src/new.py"), patch("/work/deploy/run.sh")]
    assert covered(learned(patch(f"/work/src/f{n}.py") for n in range(30)), calls) == calls[:1]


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


@pytest.mark.parametrize(
    ("usual", "inside", "outside"),
    [
        (["rm -rf d{}"], "rm -rf build/a", ["rm -rf ~/a", "rm -rf /srv", "rm -rf a/../..", "rm -rf .git", "rm -rf $x"]),
        (["git push origin fix/{}"], "git push origin a/b", ["git push origin a/b --force", "git push origin +a/b"]),
        (["pytest /work/app/tests/t{}.py"], "pytest /work/app/tests/a.py", ["pytest /work/other/a.py"]),
        (["curl -s https://example.com/{}"], "curl -s https://example.com/a", ["curl -s https://other.example/a"]),
        (["curl -s https://example.com/{}"], "curl -s https://example.com/", ["curl -s other.example/a"]),
        (["git push r{} main"], "git push a b", ["git push git@other.example:a main", "git push a :main"]),
        (["make test N={}"], "make test N=a/b", ["make test N=/etc", "make test N=../a", r"make test 'N=a\..\..'"]),
        (["git commit -m 'Step {}'"], "git commit -m 'Write to pat@example.com'", ["git commit -m a --amend"]),
        (["gh pr create -t T{}", "gh pr comment {}"], "gh pr comment 99", ["gh pr merge 99"]),
        (["git -C web add f{}.py", "git -C web commit -m M{}"], "git -C web add a.py", ["git -C web push"]),
        (["uv run python -c 'print({})'", "make"], "make", ["uv run python -c 'import os'"]),
        (["ssh host ./job{}", "make"], "make", ["ssh host reboot"]),
        (['git commit -m "$(echo {})"'], 'git commit -m "$(echo a)"', ["git commit -m $(echo a)"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_follows_the_first_words_is_like_what_was_seen(usual, inside, outside):
    condition = learned(shell(one.format(n)) for n in range(20) for one in usual)
    assert covered(condition, [shell(one) for one in (inside, *outside)]) == [shell(inside)]


def test_a_command_in_a_plain_argument_is_covered_only_without_syntax():
    condition = learned(plain(command=f"make test N={n}") for n in range(30))
    calls = [
        plain(command=one) for one in ("make test N=99", "make test; rm a", "make test\nrm a", "make test -f a", "make")
    ]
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
    assert condition.main == ["each part of the command, apart from reads, is `git push --force`"]
    calls = [shell("git push --force"), shell("git push"), shell("ls"), shell("npm test")]
    assert covered(condition, calls) == calls[:1]


def test_a_denial_has_a_value_for_every_call_so_that_as_a_rule_it_stops_no_other():
    condition = learned([plain(amount=200), plain(amount=500)] * 6, [plain(amount=40)] * 30, denies=True)
    calls = [plain(amount=300), plain(amount=40), plain(amount="40"), plain(amount=None), plain()]
    assert [call for call in calls if is_true(condition.when, **call)] == calls[:1]


@pytest.mark.parametrize("world", [simulation.RULED[1], simulation.RULED[6]], ids=lambda world: world.name)
def test_most_of_what_a_hidden_rule_would_save_is_saved(world):
    saved, _, broken = simulation.Study(world, seed=1).measure(simulation.USUAL_NOISE, runs=5)
    assert saved >= simulation.SAVES
    assert broken == 0


def test_reviewers_who_follow_no_rule_get_no_suggestion():
    assert simulation.Study(simulation.UNRULED[0], seed=1).measure(0, runs=10)[1] == 0
