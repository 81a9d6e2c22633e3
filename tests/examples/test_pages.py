"""The code on the manual's pages is the code that runs."""

import json
import re
import subprocess

from sayso_client import Sayso
from tests.examples.refund import EXAMPLES, REFUND, ROOT, approve_the_refund
from tests.support.launcher import environment
from tests.support.manual import blocks
from tests.support.marks import on_one_store


def test_the_manual_links_to_every_example_and_shows_none_altered():
    manual = "".join(page.read_text() for page in ROOT.glob("docs/*/*.md"))
    files = {file.name: file.read_text() for file in EXAMPLES.glob("[!.]*") if file.is_file()}
    assert set(re.findall(r"\]\(\.\./\.\./examples/(\S+?)\)", manual)) == files.keys()
    shown = re.findall(r"(?ms)^\[`examples/(\S+)`\]\(\.\./\.\./examples/\1\)\n\n```\w+\n(.*?)^```", manual)
    assert shown
    assert shown == [(name, files[name]) for name, _ in shown]


@on_one_store
def test_the_client_pages_agent_leaves_a_refund_that_its_reviewer_approves(env, reviewer, ledger, monkeypatch, capsys):
    as_agent, as_reviewer = blocks("reference/client.md", "python")
    wait = Sayso.wait
    monkeypatch.setattr(Sayso, "wait", lambda self, action, timeout: wait(self, action, timeout / 1000))
    names = {"input": lambda _: "yes"}

    exec(as_agent, names)
    assert capsys.readouterr().out.startswith("Awaiting approval.")
    assert ledger.calls == [("add_note", {"text": "Refund proposed."})]
    assert [item["content"] for item in reviewer.inbox(kind="content")] == ["One refund today."]

    monkeypatch.setenv("SAYSO_TOKEN", reviewer.token)
    exec(as_reviewer, names)
    assert capsys.readouterr().out.splitlines()[-1] == "executed"
    assert ledger.effects_of("refund") == [{"order": "A", "amount": 50}]


@on_one_store
def test_the_connecting_pages_two_requests_propose_and_read_the_outcome(env, reviewer, ledger):
    _, block = blocks("guides/connect-agents.md", "sh")
    propose, read = block.replace("\\\n", "").splitlines()

    def run(line, **more):
        return json.loads(subprocess.check_output(["sh", "-c", line], env=environment(env | more), timeout=60))

    action = run(propose)
    approve_the_refund(reviewer, ledger)
    assert {"executionStatus": "executed", "arguments": REFUND}.items() <= run(read, ID=action["id"]).items()
