from contextlib import ExitStack, contextmanager

import pytest

from tests.support.people import Agent, Reviewer
from tests.support.processes import run_sayso, sayso_up


class Project:
    """A user's folder, with the policy and the state in their default places."""

    def __init__(self, folder, env=None):
        self.folder, self.env = folder, env or {}
        self.config, self.data = folder / "sayso.yaml", folder / ".sayso"
        self._tokens = {}

    def run(self, *arguments, status=0, **env):
        return run_sayso(*arguments, cwd=self.folder, env=self.env | env, status=status)

    def token(self, role):
        if role not in self._tokens:
            self._tokens[role] = self.run("token", "create", "--name", f"the-{role}", "--role", role).stdout.strip()
        return self._tokens[role]

    @contextmanager
    def up(self):
        """`sayso up`, with an `agent` and a `reviewer` signed in to it."""
        with ExitStack() as stack:
            log = self.folder / "up.log"
            process = stack.enter_context(
                sayso_up(self.config, self.data, log, forked=True, cwd=self.folder, env=self.env)
            )
            self.process, self.url = process, process.url
            self.agent = stack.enter_context(Agent(self.url, self.token("agent")))
            self.reviewer = stack.enter_context(Reviewer(self.url, self.token("reviewer")))
            yield self


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    return lambda env=None: Project(tmp_path_factory.mktemp("project"), env)


@pytest.fixture
def project(new_project):
    return new_project()
