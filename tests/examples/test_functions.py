"""Each framework's gated function, unchanged, in processes that end while its calls wait."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import pytest

from sayso_client import Sayso
from tests.examples.models import ScriptedAnthropic, ScriptedOpenAI
from tests.examples.refund import EXAMPLES, REFUND
from tests.support.launcher import environment
from tests.support.manual import blocks
from tests.support.marks import on_one_store
from tests.support.model import calls
from tests.support.waiting import eventually

pytestmark = on_one_store

NO_TRACING = {"OPENAI_AGENTS_DISABLE_TRACING": "true", "LANGSMITH_TRACING_V2": "false"}
PAUSED = "Waiting for approval. Run this again later.\n"
SLOW_IMPORTS = {
    "langgraph": ["langchain.agents", "langchain_anthropic", "anthropic.resources.messages"],
    "pydantic_ai": ["pydantic_ai.models.anthropic", "anthropic.resources.beta"],
    "openai": ["agents", "openai.resources.responses"],
}


@contextmanager
def program(example, env, folder):
    """Gives a function that runs the example to its end, and returns what it printed and the refunds that it made."""
    command = [sys.executable, "-I", Path(__file__).with_name("rerun.py"), EXAMPLES / f"{example}_function.py"]
    options = {"cwd": folder, "env": environment(env), "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}

    def run():
        print(file=parent.stdin, flush=True)
        status, errors = parent.stdout.readline(), (folder / "errors").read_text()
        assert status == "0\n", errors
        return (folder / "output").read_text(), [line for line in errors.splitlines() if line.startswith("Refunding")]

    with subprocess.Popen([*command, *SLOW_IMPORTS[example]], text=True, **options) as parent:
        try:
            yield run
        finally:
            parent.kill()


@pytest.mark.parametrize(
    ("example", "provider"),
    [("langgraph", ScriptedAnthropic), ("pydantic_ai", ScriptedAnthropic), ("openai", ScriptedOpenAI)],
)
def test_later_processes_pause_until_each_verdict_and_tell_the_model_of_an_edit_and_a_rejection(
    example, provider, env, reviewer, tmp_path
):
    with provider() as model, program(example, env | model.env | NO_TRACING, tmp_path) as run:
        model.script = [[calls("refund", **REFUND), calls("refund", order="B-2", amount=900)], "One was refunded."]
        assert run() == (PAUSED, [])
        first, second = sorted(reviewer.inbox(), key=lambda item: item["arguments"]["order"])
        assert (first["tool"], first["arguments"]) == ("caller.refund", REFUND)

        reviewer.approve(first["id"], arguments=REFUND | {"amount": 40}, note="Less postage.")
        assert run() == (PAUSED, ["Refunding 40 on A-17."])
        assert ([item["id"] for item in reviewer.inbox(status="pending")], len(model.requests)) == ([second["id"]], 1)

        reviewer.reject(second["id"], note="That order was delivered.")
        assert run() == ("One was refunded.\n", [])

    [offered] = model.requests[0]["tools"]
    assert offered["description"] == "Refund an amount on an order."
    assert (offered.get("input_schema") or offered["parameters"])["properties"].keys() == REFUND.keys()
    edited, rejected = sorted(model.told(), key=lambda told: "rejected" in told)
    assert all(words in edited for words in ("amount is 40 instead of 50", "Less postage.", "Refunded 40."))
    assert all(words in rejected for words in ("A reviewer rejected", "That order was delivered."))
    assert (reviewer.action(first["id"])["result"], len(reviewer.inbox())) == ("Refunded 40.", 2)


def test_the_pages_first_program_waits_and_prints_what_ran(env, reviewer):
    command = [sys.executable, "-c", blocks("reference/caller-tools.md", "python")[0]]
    with subprocess.Popen(command, env=environment(env), stdout=subprocess.PIPE, text=True) as process:
        try:
            [item] = eventually(reviewer.inbox)
            assert item["arguments"] == REFUND | {"notify": True}
            reviewer.approve(item["id"])
            assert process.communicate(timeout=60)[0] == "Refunded 50 on A-17.\n"
        finally:
            process.kill()


def test_the_context_of_each_framework_is_passed_through_and_injected_data_is_shown(env):
    import fastmcp
    from langchain.tools import InjectedState, InjectedStore, InjectedToolArg, InjectedToolCallId
    from langchain_core.callbacks import CallbackManagerForToolRun
    from langchain_core.runnables import RunnableConfig
    from langgraph.runtime import Runtime
    from mcp.server.mcpserver import Context

    with Sayso() as sayso:

        @sayso.gate
        def tool(
            user: Annotated[str, InjectedToolArg],
            state: Annotated[int, InjectedState("count")],
            store: Annotated[object, InjectedStore()],
            call_id: Annotated[str, InjectedToolCallId],
            config: RunnableConfig,
            runtime: Runtime[None],
            official: Context,
            fast: fastmcp.Context,
            run_manager: CallbackManagerForToolRun | None = None,
        ): ...

        assert sayso.propose_call(tool, "u-1", *[object()] * 8).arguments == {"user": "u-1"}
