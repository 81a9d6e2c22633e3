"""The parts of a command, which rules test."""

import shlex

import pytest

from sayso.policy.shell import Part, parse_command
from sayso.policy.shell.command import MAX_LENGTH


def changing(command):
    return [part.text for part in parse_command(command).parts if not part.reads]


@pytest.mark.parametrize(
    ("command", "texts"),
    [
        ("npm test", ["npm test"]),
        ("cd web &&  'npm' te\\st 2>&1 </dev/null | tail -5", ["npm test"]),
        ("timeout 60 bash -lc 'npm test'", ["npm test"]),
        ("npm test && curl localhost", ["npm test", "curl localhost"]),
        ("npm test 2>/dev/null --watch", ["npm test --watch"]),
        ("npm test 0<in", ["npm test"]),
        ("npm test > 'a b'", ["npm test", "> 'a b'"]),
        ("npm test &", ["npm test", "(syntax) &"]),
        ("CI=1 npm test", ["(assignment) CI=1", "npm test"]),
        ("env CI=1 npm test", ["(assignment) CI=1", "npm test"]),
        ("npm() { rm x; }; npm test", ["(syntax) npm() { rm x; }", "rm x", "npm test"]),
        ("npm test $(rm x)", ["rm x", "npm test «$(rm x)»"]),
        ("echo ${a:-$(rm x)}", ["(syntax) ${a:-$(rm x)}", "rm x"]),
        ("cat <<E\na $(rm x)\nE", ["rm x"]),
        ("python - <<'E'\nprint(1)\nE", ["python -"]),
        ("for f in a b; do (rm $f); done", ["rm «$f»"]),
        ("case a in a) rm x;; esac", ["(syntax) case a in a) rm x;; esac", "rm x"]),
        ("sudo -u me rm x", ["sudo -u me rm x", "rm x"]),
        ("/bin/sh -c 'rm x'", ["/bin/sh -c 'rm x'", "rm x"]),
        ("eval 'rm x'", ["eval 'rm x'", "rm x"]),
        ("ls | xargs rm -f", ["rm -f «input»"]),
        ("find . -exec rm {} +", ["rm «{}»"]),
        ("git commit -m 'né à 𱡀'", ["git commit -m 'né à 𱡀'"]),
    ],
)
def test_all_that_would_run_is_a_part(command, texts):
    assert changing(command) == texts
    assert parse_command(command).problem is None


def test_words_are_values_and_text_is_their_quoted_join():
    words = ("git", "commit", "-m", 'it\'s "$5" \\n', "", "*")
    assert parse_command(r"""git "commit" -\m "it's \"\$5\" \n" '' \*""").parts == (
        Part("git", words, shlex.join(words), False),
    )


@pytest.mark.parametrize("word", ["build/$x", "build/*", "build/{a,b}", "build/[ab]", "~/build", "build/`pwd`", "=ls"])
def test_a_word_that_is_not_known_cannot_pass_for_a_literal(word):
    unknown, known = (parse_command(f"rm {each}").parts[-1] for each in (word, shlex.quote(word).replace("=", "\\=")))
    assert known.words == ("rm", word)
    assert unknown.words == ("rm", f"«{word}»")
    assert unknown.text == f"rm «{word}»"


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("ls 'a", "does not parse"),
        ("ls\r\npwd", "carriage return"),
        ("l\\\ns", "Shells may differ"),
        (" ", "nothing to run"),
        ("ls " + "a" * MAX_LENGTH, "longer than 100,000 characters"),
        ("echo " + "$(echo " * 100 + ")" * 100, "nested more than 20 deep"),
        ("env " * 100 + "ls", "nested more than 20 deep"),
        ("eval " * 100 + "ls", "nested more than 20 deep"),
        ("$(" * 40_000, "too much syntax"),
        ("<" * 90_000, "too much syntax"),
        ("ls|" * 3000, "too much syntax"),
        ("cat <<E\n" + "$a " * 2000 + "\nE", "too much syntax"),
    ],
    ids=range(12),
)
def test_a_command_that_cannot_be_read_says_why(command, problem):
    parsed = parse_command(command)
    assert problem in parsed.problem
    assert [(part.program, part.reads) for part in parsed.parts] == [("", False)]
    assert not parsed.reads


def test_long_lists_and_deep_groups_are_read():
    assert len(parse_command("ls && " * 500 + "ls").parts) == 501
    assert changing("( " * 1100 + "rm x" + " )" * 1100) == ["rm x"]
    assert changing("cat > x <<'E'\n" + "a line | of (text)\n" * 5000 + "E") == ["> x"]


def test_a_command_is_parsed_once():
    assert parse_command("ls -l") is parse_command("ls -l")
