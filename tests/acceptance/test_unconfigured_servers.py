"""The real filesystem, git and Playwright servers, behind a policy that has only `upstreams`."""

import json
import sys
from uuid import uuid4

import pytest

from tests.support.page import playwright_command, refs, serving_page
from tests.support.people import Agent
from tests.support.repository import Repository

BEFORE, WAITING = "before the proposal", "while it waits"
OUTCOMES = [(None, "executed"), (BEFORE, "stale at once"), (WAITING, "stale")]


@pytest.fixture(scope="module")
def served(new_project, node):
    project = new_project(node.env)
    commands = {
        "files": [str(node.filesystem_server), "."],
        "git": [sys.executable, "-m", "mcp_server_git"],
        "web": playwright_command(node, project.folder),
    }
    project.config.write_text(json.dumps({"upstreams": {name: {"command": one} for name, one in commands.items()}}))
    with project.up():
        yield project


class Session:
    """One conversation of the agent, with a repository of its own."""

    def __init__(self, served, agent):
        (folder := served.folder / uuid4().hex).mkdir()
        agent.options["headers"]["Sayso-Session"] = folder.name
        self.agent, self.reviewer, self.repository = agent, served.reviewer, Repository(folder)
        self.file, self.repo = {"path": str(folder / "a.txt")}, {"repo_path": str(folder)}

    def read(self, tool, arguments):
        assert not self.agent.call(tool, arguments).is_error

    def outcome(self, tool, arguments, when=None, change=None):
        """How the call ends if it is approved, and `change` is made at this moment."""
        if when == BEFORE:
            change()
        verdict = self.agent.verdict(tool, arguments)
        if when == WAITING:
            change()
        if verdict["status"] == "stale":
            return "stale at once"
        return self.reviewer.approve(verdict["actionId"])["executionStatus"]


@pytest.fixture
def session(served):
    with Agent(served.url, served.agent.token) as agent:
        yield Session(served, agent)


@pytest.mark.parametrize(("when", "outcome"), OUTCOMES)
def test_a_file_that_the_agent_read_is_not_overwritten_once_it_has_changed(session, when, outcome):
    session.read("read_text_file", session.file)
    write = session.file | {"content": "mine"}
    assert session.outcome("write_file", write, when, lambda: session.repository.edit("theirs")) == outcome
    assert (session.repository.folder / "a.txt").read_text() == ("theirs" if when else "mine")


@pytest.mark.parametrize(("when", "outcome"), OUTCOMES)
def test_staged_changes_that_the_agent_read_are_not_committed_once_they_differ(session, when, outcome):
    (repository := session.repository).stage("two")
    session.read("git_diff_staged", session.repo)
    commit = session.repo | {"message": "two"}
    assert session.outcome("git_commit", commit, when, lambda: repository.stage("three")) == outcome
    assert repository.git("show", "HEAD:a.txt") == ("one" if when else "two")


@pytest.mark.parametrize("when", [BEFORE, WAITING])
def test_the_agents_own_writes_do_not_count_whichever_server_they_go_to(session, when):
    def write_twice():
        for text in ("two", "three"):
            assert session.outcome("write_file", session.file | {"content": text}) == "executed"

    session.read("read_text_file", session.file)
    session.read("git_status", session.repo)
    session.read("git_diff_staged", session.repo)
    assert session.outcome("git_add", session.repo | {"files": ["a.txt"]}, when, write_twice) == "executed"
    assert session.outcome("git_commit", session.repo | {"message": "three"}) == "executed"
    assert session.repository.git("show", "HEAD:a.txt") == "three"


def test_the_agents_write_to_one_file_hides_no_staged_change_to_another(session):
    session.read("git_diff_staged", session.repo)
    own = {"path": str(session.repository.folder / "b.txt"), "content": "mine"}
    assert session.outcome("write_file", own) == "executed"
    session.repository.stage("theirs")
    assert session.outcome("git_commit", session.repo | {"message": "two"}) == "stale at once"


def test_a_click_on_a_ref_is_guarded_by_the_snapshot_that_the_agent_took(session):
    with serving_page() as page:
        assert session.outcome("browser_navigate", {"url": page.url}) == "executed"
        for when, outcome in reversed(OUTCOMES):
            page.show(total="Total: 40")
            click = {"element": f"The button, {when}", "target": refs(session.agent)["Pay now"]}
            assert session.outcome("browser_click", click, when, lambda: page.show(total="Total: 4000")) == outcome
