"""The official filesystem and git servers, behind a policy that `sayso init` wrote and nobody edited."""

import json
import sys
from uuid import uuid4

import pytest

from tests.support.people import Agent, body, text_of
from tests.support.repository import Repository
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def served(new_project, node):
    project = new_project(node.env)
    (project.folder / "docs").mkdir()
    servers = {
        "files": {"command": str(node.filesystem_server), "args": ["./docs"]},
        "git": {"command": sys.executable, "args": ["-m", "mcp_server_git"]},
    }
    (project.folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    assert project.run("init", "--from", "mcp.json").stderr == ""
    with project.up():
        yield project


@pytest.fixture
def file(served):
    (path := served.folder / "docs" / f"{uuid4().hex}.txt").write_text("one\n")
    return path


def held(served, tool, **arguments):
    verdict = served.agent.verdict(tool, arguments | {"confidence": 1})
    assert verdict["status"] == "pending_approval"
    return verdict["actionId"]


def outcome(served, action_id):
    return served.reviewer.approve(action_id)["executionStatus"]


def test_check_finds_nothing_wrong_with_what_init_wrote(served):
    assert served.run("check").stdout.splitlines()[2:] == ["0 errors, 0 warnings."]


def test_a_read_passes(served, file, tmp_path):
    assert text_of(served.agent.call("read_text_file", {"path": str(file)})) == "one\n"
    Repository(tmp_path)
    assert "Message: one" in text_of(served.agent.call("git_log", {"repo_path": str(tmp_path)}))


def test_a_write_waits_and_runs_on_approval(served, file):
    action = held(served, "write_file", path=str(file), content="two\n")
    assert file.read_text() == "one\n"
    assert outcome(served, action) == "executed"
    assert file.read_text() == "two\n"


def test_a_write_is_stale_if_the_file_changed_and_shows_both_texts(served, file):
    action = held(served, "write_file", path=str(file), content="two\n")
    file.write_text("theirs\n")
    item = served.reviewer.approve(action)
    assert (item["executionStatus"], file.read_text()) == ("stale", "theirs\n")
    assert (item["baseline"]["values"], item["current"]["values"]) == ({"content": "one\n"}, {"content": "theirs\n"})


def test_a_new_file_is_written_once_however_its_path_is_spelt(served, file):
    file.unlink()
    first = held(served, "write_file", path=str(file), content="first")
    second = held(served, "write_file", path=f"./{file.name}", content="second")
    assert (outcome(served, first), outcome(served, second), file.read_text()) == ("executed", "stale", "first")


def test_a_file_can_be_proposed_for_a_folder_that_is_yet_to_be_approved(served, file):
    inside = file.with_suffix("") / "new.txt"
    folder = held(served, "create_directory", path=str(inside.parent))
    write = held(served, "write_file", path=str(inside), content="new")
    assert (outcome(served, folder), outcome(served, write), inside.read_text()) == ("executed", "executed", "new")


@pytest.mark.parametrize("changed", [False, True])
def test_an_edit_runs_unless_the_file_changed(served, file, changed):
    action = held(served, "edit_file", path=str(file), edits=[{"oldText": "one", "newText": "two"}])
    if changed:
        file.write_text("one more\n")
    assert (outcome(served, action), file.read_text()) == (
        ("stale", "one more\n") if changed else ("executed", "two\n")
    )


@pytest.mark.parametrize("changed", [None, "source", "destination"])
def test_a_move_runs_unless_either_end_changed(served, file, changed):
    ends = {"source": file, "destination": file.with_suffix(".md")}
    action = held(served, "move_file", **{end: str(path) for end, path in ends.items()})
    if changed:
        ends[changed].write_text("theirs\n")
    assert (outcome(served, action), file.exists()) == (("stale", True) if changed else ("executed", False))


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize(
    ("tool", "arguments", "change"),
    [
        ("git_add", {"files": ["a.txt"]}, Repository.edit),
        ("git_commit", {"message": "two"}, Repository.stage),
        ("git_reset", {}, Repository.stage),
        ("git_checkout", {"branch_name": "docs"}, Repository.commit),
        ("git_create_branch", {"branch_name": "new"}, Repository.commit),
        ("git_create_branch", {"branch_name": "new", "base_branch": None}, Repository.commit),
        ("git_create_branch", {"branch_name": "new", "base_branch": "main"}, Repository.commit),
    ],
)
def test_a_git_write_runs_unless_what_it_acts_on_changed(served, tmp_path, tool, arguments, change, changed):
    change(repository := Repository(tmp_path), "two")
    action = held(served, tool, repo_path=str(tmp_path), **arguments)
    if changed:
        change(repository, "three")
    before = repository.state()
    assert outcome(served, action) == ("stale" if changed else "executed")
    assert (repository.state() == before) is changed


@pytest.mark.parametrize(("tool", "arguments"), [("git_commit", {"message": "two"}), ("git_reset", {})])
@pytest.mark.parametrize("elsewhere", ["docs", "--detach"])
def test_an_approved_commit_or_reset_does_not_land_on_another_branch(served, tmp_path, tool, arguments, elsewhere):
    (repository := Repository(tmp_path)).stage("two")
    action = held(served, tool, repo_path=str(tmp_path), **arguments)
    repository.git("checkout", "-q", elsewhere)
    before, item = repository.state(), served.reviewer.approve(action)
    assert (item["executionStatus"], repository.state()) == ("stale", before)
    assert item["baseline"]["values"]["branch"] == "On branch main" != item["current"]["values"]["branch"]


def test_the_first_commit_of_a_repository_runs(served, tmp_path):
    (repository := Repository(tmp_path)).git("checkout", "-q", "--orphan", "new")
    assert outcome(served, held(served, "git_commit", repo_path=str(tmp_path), message="first")) == "executed"
    assert repository.git("log", "--format=%s") == "first"


def test_adding_everything_does_not_add_a_file_that_appeared_meanwhile(served, tmp_path):
    repository = Repository(tmp_path)
    (tmp_path / "wanted.txt").write_text("new")
    action = held(served, "git_add", repo_path=str(tmp_path), files=["."])
    (tmp_path / ".env").write_text("SECRET=1")
    item = served.reviewer.approve(action)
    assert (item["executionStatus"], repository.git("diff", "--cached")) == ("stale", "")
    assert item["current"]["values"]["untracked"].split() == [".env", "wanted.txt"]


@pytest.mark.parametrize(("now", "state"), [(b"caf\xe9", "executed"), (b"caf\xe8", "stale")])
def test_a_file_that_is_not_utf_8_is_compared_byte_for_byte(served, file, now, state):
    file.write_bytes(b"caf\xe9")
    action = held(served, "write_file", path=str(file), content="two")
    file.write_bytes(now)
    assert outcome(served, action) == state


@pytest.mark.parametrize("changed", [False, True])
def test_a_folder_is_moved_unless_something_was_put_in_it(served, file, changed):
    (inner := file.with_suffix("") / "inner").mkdir(parents=True)
    action = held(served, "move_file", source=str(inner.parent), destination=f"{inner.parent}-moved")
    if changed:
        (inner / "theirs.txt").write_text("theirs")
    assert (outcome(served, action), inner.exists()) == (("stale", True) if changed else ("executed", False))


def commits_on_two_branches(served, folder):
    repository = Repository(folder)
    (folder / "for_docs.txt").write_text("docs")
    (folder / "for_main.txt").write_text("main")
    with Agent(served.url, served.agent.token) as agent:
        agent.options["headers"]["Sayso-Group"] = uuid4().hex
        steps = [
            {"id": agent.verdict(tool, {"repo_path": str(folder)} | arguments)["actionId"], "revision": 1}
            for branch in ("docs", "main")
            for tool, arguments in [
                ("git_checkout", {"branch_name": branch}),
                ("git_add", {"files": [f"for_{branch}.txt"]}),
                ("git_commit", {"message": f"On {branch}"}),
            ]
        ]
    return repository, steps


def test_a_group_carries_the_branch_forward_past_its_own_checkouts(served, tmp_path):
    repository, steps = commits_on_two_branches(served, tmp_path)
    assert approve_together(served, steps[0]["id"], steps) == ["executed"] * 6
    for branch in ("docs", "main"):
        assert repository.git("show", "--name-only", "--format=%s", f"{branch}^0") == f"On {branch}\n\nfor_{branch}.txt"


def test_a_group_does_not_carry_forward_somebody_elses_checkout(served, tmp_path):
    repository, steps = commits_on_two_branches(served, tmp_path)
    assert [outcome(served, step["id"]) for step in steps[:2]] == ["executed"] * 2
    eventually(lambda: "for_docs.txt" in served.reviewer.action(steps[2]["id"])["baseline"]["values"]["text"])
    repository.git("checkout", "-q", "main")
    assert (outcome(served, steps[2]["id"]), repository.git("log", "--all", "--format=%s")) == ("stale", "one")


def five_steps(served):
    """A coding agent's work, by an agent that knows nothing of Sayso. Its host sends the group's header."""
    (folder := served.folder / "docs" / uuid4().hex).mkdir()
    repository, path = Repository(folder), str(folder / "plan.txt")
    calls = [
        ("write_file", {"path": path, "content": "one\n"}),
        ("edit_file", {"path": path, "edits": [{"oldText": "one", "newText": "two"}]}),
        ("edit_file", {"path": path, "edits": [{"oldText": "two", "newText": "three"}]}),
        ("git_add", {"repo_path": str(folder), "files": ["plan.txt"]}),
        ("git_commit", {"repo_path": str(folder), "message": "Plan"}),
    ]
    with Agent(served.url, served.agent.token) as agent:
        agent.options["headers"]["Sayso-Group"] = folder.name
        return repository, [{"id": agent.verdict(*call)["actionId"], "revision": 1} for call in calls]


def approve_together(served, key, steps):
    answer = served.reviewer.post(f"/v1/groups/{key}/approve", json={"steps": steps}, params={"wait": 80})
    return [step["executionStatus"] for step in body(answer)["items"]]


def test_one_approval_writes_edits_twice_adds_and_commits(served):
    repository, steps = five_steps(served)
    assert approve_together(served, steps[0]["id"], steps) == ["executed"] * 5
    assert (repository.git("show", "HEAD:plan.txt"), repository.git("log", "-1", "--format=%s")) == ("three", "Plan")


def test_with_the_second_step_rejected_nothing_after_it_runs_unasked(served):
    repository, (first, second, *rest) = five_steps(served)
    assert approve_together(served, first["id"], [first, *rest]) == ["executed", "queued", "queued", "queued"]
    served.reviewer.reject(second["id"])
    assert {served.agent.action(step["id"])["executionStatus"] for step in rest} == {"pending_approval"}
    assert ((repository.folder / "plan.txt").read_text(), repository.git("status", "-s")) == ("one\n", "?? plan.txt")
