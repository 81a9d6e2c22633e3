"""Each agent framework's example, unchanged, with its real model client talking to a scripted endpoint."""

import json
import runpy

import pytest

from tests.examples.models import ScriptedAnthropic, ScriptedOpenAI
from tests.examples.refund import CLAIM, EXAMPLES, REFUND, approve_the_refund
from tests.support.marks import on_one_store
from tests.support.model import calls

pytestmark = on_one_store

NO_TRACING = {"OPENAI_AGENTS_DISABLE_TRACING": "true", "LANGSMITH_TRACING_V2": "false"}
ANSWER = "The refund is awaiting approval."


@pytest.mark.parametrize(
    ("example", "provider"),
    [("pydantic_ai", ScriptedAnthropic), ("openai", ScriptedOpenAI), ("langchain", ScriptedAnthropic)],
)
def test_the_model_is_told_that_its_call_waits_and_the_call_runs_once_after_the_agent_has_gone(
    example, provider, env, reviewer, ledger, monkeypatch, capsys, recwarn
):
    with provider() as model:
        model.script = [calls("refund", **REFUND, **CLAIM), ANSWER]
        for name, value in (model.env | NO_TRACING).items():
            monkeypatch.setenv(name, value)
        runpy.run_path(str(EXAMPLES / f"{example}_agent.py"), run_name="__main__")

    # LangChain puts its own filter before ours, so its notice cannot be ignored by a mark.
    assert [str(one.message) for one in recwarn if "is in beta" not in str(one.message)] == []
    assert capsys.readouterr().out == f"{ANSWER}\n"
    [offered] = [tool for tool in model.requests[0]["tools"] if tool["name"] == "refund"]
    assert CLAIM.keys() <= (offered.get("input_schema") or offered["parameters"])["properties"].keys()
    [verdict] = map(json.loads, model.told())
    assert verdict["status"] == "pending_approval"
    assert "awaiting approval" in verdict["message"]
    item = approve_the_refund(reviewer, ledger)
    assert item["id"] == verdict["actionId"]
    assert CLAIM.items() <= item.items()
