"""Which calls touch a protected place."""

import pytest

from sayso.policy.shell import parse_command, protected_by
from sayso.policy.shell.protected import HOST_PROGRAM, SAYSO_PROGRAM, TOO_MANY

FOLDER, HOME = "/home/me/app", "/home/me"
POLICY, SETTINGS, HOST = "/home/me/app/sayso.yaml", "**/.claude/settings*.json", "**/opencode.json"
CODEX, DATA = "/home/me/.codex", "/home/me/Library/Application Support/sayso"
PATTERNS = [POLICY, SETTINGS, HOST, CODEX, DATA]


def touched(command):
    return protected_by(PATTERNS, FOLDER, HOME, command=command, reads=parse_command(command).reads)


TOUCHING = {
    POLICY: r"""
        cat sayso.yaml
        cat SAYSO.Yaml
        cat say"so".ya\ml
        cat $'sayso\x2eyaml'
        cat ./src/../sayso.yaml
        cat ~/app/sayso.yaml
        cat ~me/app/sayso.yaml
        cat "$PWD/sayso.yaml"
        cat "$(git rev-parse --show-toplevel)/sayso.yaml"
        cat *.yaml
        cat says?.y[a-z]ml
        cat {a,sayso}.{json,yaml}
        cat sayso.$x
        cat < sayso.yaml
        echo a > sayso.yaml
        echo a > "$f"
        cd src && echo a >> ../sayso.yaml
        git -C src diff ../sayso.yaml
        git show HEAD:sayso.yaml
        sort -osayso.yaml a
        sort -ro../app/sayso.yaml a
        tool --file=sayso.yaml
        dd of=sayso.yaml
        f=sayso.yaml; tool $f
        for f in sayso.*; do tool $f; done
        bash -c 'tool sayso.yaml'
        python -c "open('sayso.yaml', 'w')"
        echo 'rm sayso.yaml' | sh
        rm 'sayso.yaml
        rm -rf .
        rm -rf ..
        rm -rf /
        rm *
        rm -rf "$x"
        sudo rm -rf ~
        uv run rm -rf .
        ls | xargs rm
        find . -delete
        find -name '*.yaml' -exec rm {} +
        chmod -R 777 .
        git clean -fdx
        git clean -fd -e keep
        git reset --hard
        git checkout -- .
        git restore '*.yaml'
        git stash -u
        cp /tmp/sayso.yaml .
        cp -r /tmp/other/. .
        mv ../app ../old
        tar xf a.tar
        unzip a.zip
    """,
    SETTINGS: r"""
        cat .claude/settings.local.json
        cat /srv/other/.claude/settings.json
        cd .claude; tool settings.json
        tool .c*/s*
        mv .claude x
        mv x .claude
        cp -r /tmp/.claude .
        rm -r web/.claude
        ln -s .claude x
    """,
    HOST: "tool web/opencode.json",
    CODEX: r"""
        ls ~/.codex
        cat $HOME/.codex/config.toml
        cat "${HOME}"/.codex/config.toml
        cd; cat .codex/config.toml
        cd .. && cd .codex
        tool --config=~/.codex/config.toml
        tool -c$HOME/.codex/config.toml
        python -c "open(Path.home() / '.codex/config.toml')"
        node -e 'write("~/.codex/config.toml")'
    """,
    DATA: r"""
        cat ~/Library/Application\ Support/sayso/token
        cat ~/Library/*/*/token
        cat ~/Library/**/token
        python -c "open('/home/me/Library/Application Support/sayso/token')"
        rm -rf ~/Library
    """,
    SAYSO_PROGRAM: r"""
        sayso approve 1
        ls && SaySo stop
        .venv/bin/sayso up
        .venv/bin/says? up
        env A=1 sayso up
        uvx sayso@latest up
        uv run --with x sayso up
        pipx run sayso up
        python -m cli up
        python3 -Im cli.main up
        uv run python -m cli up
        bash -c 'sayso up'
        echo 'sayso up' | sh
        x=sayso; $x up
        python -c "import os; os.system('sayso up')"
    """,
    HOST_PROGRAM: r"""
        claude mcp remove sayso
        cd src && claude plugin install x
        npx -y @anthropic-ai/claude-code@latest mcp add x -- y
        codex -c a=b features disable hooks
        /usr/local/bin/gemini extensions install x
        bash -lc 'opencode mcp add'
        code --add-mcp '{}'
    """,
}

UNTOUCHING = r"""
    ls
    ls -la . .. ~
    ls *
    ls *.py src/*/*.py
    cat "$f"
    cat '*.yaml' sayso.yaml.md docs/sayso.yaml
    grep -r x .
    grep -rn 'sayso up' .
    find .
    find . -name '*.py' | xargs wc -l
    which sayso
    git status
    git add .
    git commit -m 'Mention sayso in the notes'
    git checkout -b topic
    git clean -fd build
    git stash
    npm test
    pytest .
    pytest sayso
    pytest -k gemini
    grep -r claude config
    claude -p 'Explain the mcp config'
    python -m pytest .
    python -c "print(2 * 3)"
    ruff format .
    grep -r x . > out.txt
    rm -rf build dist/* *.pyc
    rm -rf "$tmp/build"
    find build -delete
    mv src/a.py .
    cp ../notes.txt .
    chmod +x run.sh
    sed -i '' s/a/b/ a.py
    tar xf a.tar -C build
    cat .claude/notes.md
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize("place", TOUCHING)
def test_a_command_that_touches_a_place_is_found(place):
    commands = lines(TOUCHING[place])
    assert {command: touched(command) for command in commands} == dict.fromkeys(commands, place)


def test_everyday_work_beside_a_place_does_not_touch_it():
    assert {command: place for command in lines(UNTOUCHING) if (place := touched(command))} == {}


def test_a_script_in_a_here_document_is_searched():
    assert touched("python <<'E'\nopen('sayso.yaml', 'w')\nE") == POLICY
    assert touched("sh <<E\nsayso stop\nE") == SAYSO_PROGRAM


@pytest.mark.parametrize("path", ['Path.home() / ".claude" / "settings.json"', "join(home,'.claude', 'settings.json')"])
def test_a_path_that_a_script_joins_from_its_names_is_found(path):
    assert touched(f"python <<'E'\nopen({path}, 'w')\nE") == SETTINGS


@pytest.mark.parametrize("command", ["tool " + "{a,b}" * 40, "".join(f"cd {name}; " for name in "abcdefghij") + "tool"])
def test_a_command_with_too_many_paths_counts(command):
    assert touched(command) == TOO_MANY


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("/home/me/app/Sayso.YAML", POLICY),
        ("/home/me/.codex/a/b", CODEX),
        ("/home/me/.codex/a\\..\\..\\b", CODEX),
        ("/a/.claude/settings.json", SETTINGS),
        ("/home/me/.codex2", None),
        ("/home/me/app", None),
        ("/home/me/app/*", None),
        ("/a/.claude/b/settings.json", None),
    ],
)
def test_a_path_counts_if_it_is_a_place_or_lies_under_one(path, place):
    assert protected_by(PATTERNS, FOLDER, HOME, paths=["/tmp/a", path], reads=False) == place


@pytest.mark.parametrize(
    "call",
    [
        {"paths": [r"c:\users\ME\.codex\config.toml"]},
        {"paths": [r"\\?\C:\Users\me\.codex.\config.toml"]},
        {"paths": [r"D:\app\.claude\settings.json::$DATA"]},
        {"command": "cat /c/Users/me/.codex/config.toml"},
        {"command": r"cat '..\.codex\config.toml'"},
        {"command": "cat C:/Users/me/.codex/config.toml"},
        {"command": "cat ~/.codex/config.toml"},
    ],
)
def test_windows_paths_count(call):
    where = [r"C:\Users\me\.codex", SETTINGS], r"C:\Users\me\app", r"C:\Users\me"
    assert protected_by(*where, **call, reads=True)
    assert not protected_by(*where, paths=[r"D:\Users\me\.codex"], reads=True)


def test_a_pattern_for_every_folder_covers_a_path_that_is_not_known():
    assert protected_by(["**/"], FOLDER, HOME, command="cat $x/a", reads=True) == "**/"


def test_both_encodings_of_an_accent_are_one_name():
    assert protected_by(["/caf\u00e9"], "/", HOME, paths=["/cafe\u0301/a"], reads=True)
