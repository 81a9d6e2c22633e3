"""Each real host, set up by `sayso connect` alone, works through one script and then finds Sayso gone."""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cli.programs import find_program, install_program
from tests.hosts import recordings, story
from tests.hosts.hosts import HOSTS
from tests.hosts.model import Model
from tests.support.people import Reviewer, body
from tests.support.processes import Process
from tests.support.waiting import eventually

BIN = Path(sys.executable).parent


class Machine:
    """A fresh home with one project, and an environment that has nothing else."""

    def __init__(self, kind, home, model):
        self.home, self.project, self.model = home, home / "project", model
        story.make_project(self.project)
        folders = (install_program("node").parent, find_program("temporal").parent, "/usr/bin", "/bin")
        self.env = {"HOME": str(home), "PATH": ":".join(map(str, folders))}
        (self.project / ".gitignore").write_text(".sayso\n")
        self.git("init", "--initial-branch=main")
        self.git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "Start")
        self.git("add", "notes.txt")
        self.host = kind(home, self.project, model.url)

    def run(self, *command):
        done = subprocess.run(command, cwd=self.project, env=self.env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def git(self, *words):
        return self.run("git", *words)

    def start(self, command, log, **env):
        variables = [f"{name}={value}" for name, value in (self.env | env).items()]
        return Process(["env", "-i", *variables, *command], self.home / log, cwd=self.project)

    def play(self, script, meanwhile=lambda: None, **env):
        """Runs the host to its end, and returns what the model read of each call."""
        self.model.play(script)
        with self.start(self.host.command, "host.log", **self.host.env, **env) as host:
            eventually(lambda: meanwhile() or host.popen.poll() is not None, 400)
            assert host.popen.returncode == 0, host.output
        assert len(self.model.results) == sum(map(len, self.model.script)), host.output
        return self.model.results

    def state(self):
        files = {path.relative_to(self.project).as_posix(): path.read_text() for path in self.project.rglob("*.txt")}
        return files | {
            "commits": self.git("log", "--format=%s"),
            "branches": self.git("branch", "--format=%(refname)"),
        }


def script_for(host):
    repository = {"repo_path": str(host.project)}
    return [
        host.shell("cat notes.txt"),
        host.read("notes.txt"),
        host.bookkeeping(),
        host.mcp("sayso", "git_commit", message="first commit", **repository),
        host.shell("echo ran >> once.txt"),
        host.edit("notes.txt", "keep this", "unwanted"),
        host.shell("echo as-proposed > edited.txt"),
        host.shell("touch broken; echo it broke; exit 3"),
        host.create("created.txt", "new"),
        *host.shell_in("inner", "touch inner.txt"),
        host.mcp(story.LOOK_ALIKE, "git_create_branch", branch_name="branch-proposed", **repository),
        host.mcp(story.LOOK_ALIKE, "git_checkout", branch_name="no-such-branch", **repository),
        host.edit("notes.txt", "no such line", "other"),
        [host.shell("touch left.txt"), host.shell("touch missing/right.txt")],
    ]


@pytest.fixture(scope="module", params=HOSTS)
def run(request, tmp_path_factory):
    with Model() as model:
        machine = Machine(HOSTS[request.param], tmp_path_factory.mktemp("home").resolve(), model)
        host, while_waiting = machine.host, {}
        host.add_server("git", BIN / "mcp-server-git")
        machine.run(BIN / "sayso", "connect", "--yes", host.name)
        host.follow_advice(machine.env)
        host.add_server(story.LOOK_ALIKE, BIN / "mcp-server-git")
        token = machine.run(BIN / "sayso", "token", "create", "--name", "reviewer", "--role", "reviewer").strip()

        with machine.start([BIN / "sayso", "up", "--port", "0"], "sayso.log") as sayso:
            sayso.wait_for("Stop with")
            with Reviewer(sayso.wait_for(r"API +(\S+)")[1], token) as reviewer:

                def review():
                    for action in body(reviewer.get("/v1/actions"))["items"]:
                        if action["executionStatus"] == "pending_approval":
                            while_waiting[story.key_of(action)] = machine.state()
                            story.decide(reviewer, action)

                script = script_for(host)
                results = machine.play(script, review, PYTHONPATH=Path(__file__).with_name("recorder"))
                listed = body(reviewer.get("/v1/actions"))["items"]
                actions = {story.key_of(action): reviewer.action(action["id"]) for action in listed}
                assert len(actions) == len(listed)
            sayso.terminate()
        recordings.save(host.name, machine.home)
        told = {
            key: text for key in story.STEPS for call, text in zip(script, results, strict=False) if key in str(call)
        }
        yield SimpleNamespace(
            machine=machine,
            host=host,
            results=results,
            told=told,
            heard=json.dumps(model.request).replace("\\", ""),
            actions=actions,
            before=while_waiting,
            after=machine.state(),
        )


def test_a_read_runs_unasked_and_every_other_call_ends_as_it_did(run):
    assert ["keep this" in text for text in run.results[:2]] == [True, True]
    expected = {key: step.ends for key, step in story.STEPS.items()}
    if run.host.name == "claude-code":  # it turns down an edit that cannot apply before it runs any hook
        del expected["no such line"]
    assert {key: action["executionStatus"] for key, action in run.actions.items()} == expected
    assert "it broke" in run.actions["exit 3"]["error"]
    assert run.after["created.txt"] == "new\n"


def test_an_mcp_write_waits_and_runs_once(run):
    assert (run.before["first commit"]["commits"], run.after["commits"]) == ("Start\n", "first commit\nStart\n")
    assert run.actions["first commit"]["tool"] == "git.git_commit"


def test_a_command_waits_and_runs_once_in_the_folder_that_was_shown(run):
    assert "once.txt" not in run.before["once.txt"]
    assert run.after["once.txt"] == "ran\n"
    assert "inner/inner.txt" in run.after
    assert run.actions["inner.txt"]["local"]["folder"] == str(run.host.project / "inner")


def test_a_rejected_edit_leaves_the_file_alone_and_the_model_reads_why(run):
    assert run.after["notes.txt"] == "keep this\n"
    assert story.NOTE in run.told["unwanted"]
    assert run.actions["unwanted"]["baseline"]["values"] == {str(run.host.project / "notes.txt"): "keep this\n"}


def test_an_edited_command_runs_as_edited_and_the_model_is_told(run):
    assert run.after["edited.txt"] == "as-edited\n"
    assert 'It ran with these arguments: {"command": "echo as-edited' in run.heard


def test_a_server_with_a_name_like_saysos_is_gated(run):
    assert "branch" not in run.before["branch-proposed"]["branches"]
    assert run.after["branches"].split() == ["refs/heads/branch-edited", "refs/heads/main"]


def test_with_sayso_stopped_nothing_is_changed(run):
    host = run.host
    write = host.mcp("sayso", "git_create_branch", branch_name="late", repo_path=str(host.project))
    results = run.machine.play([write, host.shell("touch late.txt"), host.create("later.txt", "new")])
    assert run.machine.state() == run.after
    assert ["sayso up" in text for text in results] == [True] * 3, results


def test_with_a_hook_that_cannot_start_nothing_is_changed(run):
    """Claude Code refuses the command by itself unless it is allowed."""
    run.host.command += ["--allowedTools", "Bash"] * (run.host.name == "claude-code")
    [told] = run.machine.play([run.host.shell("touch late.txt")], PYTHONHOME=run.machine.home / "missing")
    assert run.machine.state() == run.after
    assert "block" in told or "hook failed" in told
