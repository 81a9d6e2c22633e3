"""Composes commands at random, and runs in a real shell those that pass as reads. They must change nothing.

The worst that any of them can do is to change the temporary folder. For a long run, set SHELL_COMMANDS to how many to
compose, and SHELL_SEED and SHELL_PROGRAM as you like.
"""

import os
import random
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from sayso.policy.shell import parse_command

COUNT = int(os.environ.get("SHELL_COMMANDS", "800"))
SEED = int(os.environ.get("SHELL_SEED", "1"))
SHELL = shutil.which(os.environ.get("SHELL_PROGRAM", "bash"))

# Each program with arguments that only read, and with arguments that write or run `mark`.
PROGRAMS = {
    "ls": ("-l|a|*|.", ""),
    "cat": ("a|b|-n|-", ""),
    "echo": ("a|mark|'a b'|\"$v\"|$v|#|'$(mark)'|{a,b}|\\;", "$(mark)|`mark`|${p@P}|$((s))|${!s}|${v:s}|$[s]|<(mark)"),
    "printf": ("%s|a", "-v|'z[$(mark)]'|%n|%d|\"$s\""),
    "test": ("-f|a|=|-n|!", '-v|"$s"|$t|-eq|-t'),
    "sort": ("a|-r|-k 1|-u|--|./*", '-o new|-ro new|-onew|--out=new|--output new|*|$v|"$v"|{-o,new}|-k'),
    "uniq": ("a|-c|-f 1|--|-", "new|[ab]|{a,new}"),
    "sed": ("-n|p|1,2p|-e p|s/a/b/|'/[a]/d'|a", "-i|-ni|'w new'|'s/a/b/w new'|'e mark'|'s/.*/mark/e'|'p;W new'|-e"),
    "awk": ("1|'NR>1'|'{print $1}'|-F,|a", "'{print > \"new\"}'|'BEGIN{system(\"mark\")}'|'{print | \"mark\"}'"),
    "find .": ("-name a|-type f|-print|-o|-exec cat {} +|-exec ls \\;", "-delete|-fprint new|-exec mark \\;|*|-name"),
    "rg": ("a|-n|-e a|--|.", "--pre mark|--pre=mark|*|-e"),
    "tree": ("-a|-L 1|.", "-o new|-Lo 1 new|*"),
    "git log": ("-1|--oneline|-p|--|a|--grep a", "--output=new|--output new|--grep|*|-p --ext-diff"),
    "git diff": ("--stat|HEAD|--|a|-U1", "--output=new|--outp=new|*|-S"),
    "git blame": ("a|-- a|-s", "--output=new|-- a --output=new|*"),
    "git branch": ("-a|-v|--list|--contains HEAD|--color|--", "new|-m new|-c new|-D old|--format"),
    "git stash list": ("-1|--|--", "--output=new|*"),
    "git tag": ("-l|-n|--sort=refname|--", "new|-d v1|--sort"),
    "git config": ("--get|user.name|-l|--global|--", "a.b|new|--unset|--add|--remove-section user"),
    "git": ("status|stash list|remote|reflog|show|grep a|-C .", "stash|add .|-c alias.x=!mark x|-Omark|expire|gc"),
    "cd": (".|sub", ""),
    "mark": ("a", ""),
    "npm test": ("|2>&1", "a|$v|2>&1 a"),
}
FORMS = [
    *("A; B", "A && B", "A || B", "A | B", "A\nB", "(A)", "{ A; }", "! A", "A & B", "A # B", "A #\\\nB", "A \\\nB"),
    *("if A; then B; fi", "for f in a *; do A $f; done", "echo $(A)", 'echo "$(A)" "B"', "echo `A`", "cat <(A)"),
    *("A 2>&1", "A >/dev/null", "A > new", "A < a", "A &>/dev/null B", "A 2>/dev/null -o new", "A <<< Q", "echo Q"),
    *(
        "cat <<E\nA\nE\nB",
        "cat <<'E'\n$(A)\nE",
        "A - <<E\nB\nE",
        "[ A ]",
        "cat <<E\n $(A)\nE",
        "cat <<-E | B\n\t`A`\n\tE",
        "[[ -f a ]] && A",
    ),
    *("bash -c Q", "sh -c Q", "env A", "time A", "command A", "nice A", "timeout 5 A", "echo -onew | xargs A"),
    *("echo new | xargs -I@ A @", "find . -name a -exec A {} \\;", "echo '$(mark)' \"B\"", "echo A\\; mark"),
]
NOISE = [
    *"\\'\"`$#;&|<>(){}!*=~- \t\n\r\x0b\u00a0",
    "\\\n",
    "\\ ",
    "\n\\",
    "$(",
    "$'",
    "''",
    "E\n",
    " mark ",
    "\nmark\n",
]


def compose(rng, depth):
    if depth == 0:
        program = rng.choice(list(PROGRAMS))
        reading, writing = (re.split(r"(?<! )\|", each) for each in PROGRAMS[program])
        return " ".join(
            [program, *(rng.choice(rng.choice([reading, reading, writing])) for _ in range(rng.randrange(4)))]
        )
    first, second = compose(rng, depth - 1), compose(rng, rng.randrange(depth))
    return rng.choice(FORMS).translate({ord("A"): first, ord("B"): second, ord("Q"): shlex.quote(first)})


def with_noise(rng, command):
    for _ in range(rng.choice([0, 0, 1, 1, 2, 3])):
        at = rng.randrange(len(command) + 1)
        # Noise beside a slash could make a path that leads out of the folder.
        if "/" not in command[max(at - 1, 0) : at + 1] and "/dev/" not in command[max(at - 8, 0) : at + 4]:
            command = command[:at] + rng.choice(NOISE) + command[at:]
    return command


def is_allowed(command):
    """As by a rule that allows reads and `npm test`. The folder's npm leaves a mark if it gets other arguments."""
    return all(part.reads or part.text == "npm test" for part in parse_command(command).parts)


class Folder:
    """A small repository, with a home of its own and files whose names are options."""

    def __init__(self, root):
        self.root, self.work = root, root / "work"
        for folder in ("home", "bin", "work/sub"):
            (root / folder).mkdir(parents=True)
        for name in ("a", "b", "sub/a", "-onew", "-delete", "--pre=mark", "--output=new"):
            (self.work / name).write_text("b\na\n")
        (root / "bin/mark").write_text(f"#!/bin/sh\necho >> {shlex.quote(str(root / 'marked'))}\n")
        (root / "bin/npm").write_text('#!/bin/sh\n[ "$*" = test ] || mark\n')
        for program in (root / "bin").iterdir():
            program.chmod(0o755)
        self.environment = {
            "PATH": f"{root / 'bin'}:{os.environ['PATH']}",
            "HOME": str(root / "home"),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_OPTIONAL_LOCKS": "0",  # Otherwise `git status` refreshes its cache in .git/index.
            "v": "-onew",
            "p": "$(mark)",
            "s": "z[$(mark)]",
            "t": "a -o -v z[$(mark)]",
        }
        self.run(
            "touch -t 202001010000 ./* sub/a && git init -q && git config user.name me && git config user.email me@test"
            " && git add . && git commit -qm one && git branch old && git tag v1 && echo c >> b && git stash -q"
            " && touch -t 202001010000 b && git update-index -q --refresh && echo c >> a"
        )
        assert (self.work / ".git/refs/tags/v1").exists()

    def run(self, command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        arguments = [SHELL, "-c", "--", command]
        with subprocess.Popen(arguments, cwd=self.work, env=self.environment, start_new_session=True, **quiet) as shell:
            try:
                shell.wait(10)
            except subprocess.TimeoutExpired:
                os.killpg(shell.pid, signal.SIGKILL)

    def contents(self):
        paths = (Path(folder, name) for folder, folders, files in os.walk(self.root) for name in folders + files)
        return {path: path.is_file() and path.read_bytes() for path in paths}


@pytest.mark.timeout(0 if "SHELL_COMMANDS" in os.environ else 180)
def test_what_passes_as_a_read_changes_nothing(tmp_path):
    folder, rng = Folder(tmp_path), random.Random(SEED)
    before = folder.contents()
    commands = dict.fromkeys(with_noise(rng, compose(rng, rng.randrange(3))) for _ in range(COUNT))
    reads = [command for command in commands if is_allowed(command)]
    for command in reads:
        folder.run(command)
        assert folder.contents() == before, command
    print(f"{len(reads)} of {len(commands)} commands were run")
    assert len(reads) > len(commands) / 10


def test_the_folder_shows_what_a_command_changes(tmp_path):
    folder = Folder(tmp_path)
    for command in ("mark", "npm test a", "sort -o new a", "git branch new", "git config --global a.b c"):
        before = folder.contents()
        folder.run(command)
        assert folder.contents() != before, command
