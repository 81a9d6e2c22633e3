"""Data passes unchanged, credentials do not, and a mask is not written back unseen."""

import base64
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, quote_plus

import pytest

from cli.logs import _Formatter
from tests.support.ledger import TEXT, tool
from tests.support.marks import on_one_store
from tests.support.people import body, text_of
from tests.support.policy import PRE_CHECK
from tests.support.rows import stored
from tests.support.stdio_server import STDIO
from tests.support.waiting import eventually

MASK = "[redacted]"
TOKEN, OTHER = "tk_9fQ2xLr7Vb41ZpWm0sYe", "tk_5Hn3Kd8Ws62TcJq9uRa1"
AWKWARD = 'p9/Xk2+Lq7"Zr4 &Vb8=é'
ORDINARY = "PLATFORM runs on postgres in production, for customer-support, with /etc/keys/account.json."


def signed_in(ledger, **headers):
    return {"ledger": {"url": ledger.url, "headers": headers or {"Authorization": f"Bearer {TOKEN}"}}}


def idle(**env):
    """An upstream that only brings its credentials. Nothing listens on port 1."""
    return {"url": "http://127.0.0.1:1/mcp", "env": env}


def echo(agent, text):
    return json.loads(text_of(agent.call("echo", {"text": text})))["text"]


@on_one_store
def test_a_document_with_ordinary_words_is_read_and_written_back_unchanged(sayso, agent, ledger):
    jira = idle(
        JIRA_PROJECT_KEY="PLATFORM",
        DATABASE_URL="postgresql://postgres:postgres@db/app",
        DB_PASSWORD="production",
        SPACE_KEY="customer-support",
        GOOGLE_APPLICATION_CREDENTIALS="/etc/keys/account.json",
    )
    sayso.use_policy(upstreams={"jira": jira})
    ledger.records["doc"] = {"text": ORDINARY}
    text = json.loads(text_of(agent.call("get_record", {"id": "doc"})))["text"]
    agent.propose("UPDATE", {"id": "doc", "text": text + " More."}, confidence=1)
    assert ledger.records["doc"]["text"] == ORDINARY + " More."


@on_one_store
def test_what_a_schema_allows_is_never_masked(sayso, agent, ledger):
    text = TEXT | {"enum": ["PLATFORM", TOKEN], "description": f"Signed with {OTHER}"}
    ledger.tools["add_note"] = tool("add_note", {"text": text, "key": TEXT | {"default": OTHER}})
    sayso.use_policy(upstreams=signed_in(ledger, Project_Key="PLATFORM", Space_Key=TOKEN, Token=OTHER))
    shown = agent.tools()["add_note"]
    assert shown.input_schema["properties"]["text"]["enum"] == ["PLATFORM", TOKEN]
    assert OTHER not in shown.model_dump_json()
    assert agent.propose("NOTE", {"text": "PLATFORM"})["executionStatus"] == "executed"


@on_one_store
def test_one_tenants_credential_masks_nothing_for_another(sayso, agent, ledger):
    theirs = f"{sayso.tenant}-b"
    only_theirs = idle(API_TOKEN=OTHER) | {"only_for": [theirs]}
    sayso.use_policy(upstreams={"other": only_theirs}, tenants={theirs: {"upstreams": signed_in(ledger)}})
    assert echo(sayso.agent(tenant=theirs), f"{TOKEN} {OTHER}") == f"{MASK} {MASK}"
    assert echo(agent, f"{TOKEN} {OTHER}") == f"{TOKEN} {OTHER}"
    assert agent.propose("NOTE", {"text": f"The name was {MASK}."})["executionStatus"] == "executed"


@on_one_store
def test_a_credential_is_masked_in_its_common_encodings(sayso, agent, ledger):
    sayso.use_policy(upstreams={"other": idle(DB_PASSWORD=AWKWARD)})
    raw = AWKWARD.encode()
    forms = [AWKWARD, quote(AWKWARD), quote(AWKWARD, safe=""), quote_plus(AWKWARD), base64.b64encode(raw).decode()]
    forms += [json.dumps(AWKWARD)[1:-1].replace("/", "\\/"), "".join(f"\\u{ord(one):04X}" for one in AWKWARD)]
    assert echo(agent, " | ".join(forms)) == " | ".join([MASK] * len(forms))
    for user in (b"a:", b"ab:", b"abc:"):
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            left = echo(agent, encode(user + raw + b"\n").decode())
            assert (MASK in left, len(left) <= len(MASK) + 12) == (True, True), left


@on_one_store
def test_a_weak_password_stays_out_of_saysos_own_errors_and_logs(sayso, agent, ledger):
    sayso.use_policy(upstreams=signed_in(ledger, Password="sunshine", Project_Key="PLANET", Token=TOKEN))
    ledger.next_call("add_note", code=-32000, error="sunshine is wrong for PLANET")
    assert f"{MASK} is wrong for PLANET" in agent.propose("NOTE", {"text": "hi"})["error"]
    record = logging.makeLogRecord({"msg": f"sunshine {quote(TOKEN)} PLANET", "levelname": "INFO"})
    assert json.loads(_Formatter(as_json=True).format(record))["message"] == f"{MASK} {MASK} PLANET"
    assert echo(agent, "sunshine") == "sunshine"


@on_one_store
def test_another_upstreams_credential_is_masked_in_results_and_errors(sayso, agent, ledger):
    sayso.use_policy(upstreams={"child": {"command": STDIO, "env": {"API_KEY": TOKEN}}})
    assert TOKEN not in text_of(agent.call("environment"))
    assert echo(agent, TOKEN) == MASK
    ledger.next_call("add_note", text=f"Signed by {TOKEN}")
    ledger.next_call("add_note", code=-32000, error=f"Not {TOKEN}")
    assert agent.propose("NOTE", {"text": "one"})["result"] == f"Signed by {MASK}"
    assert f"Not {MASK}" in agent.propose("NOTE", {"text": "two"})["error"]
    assert TOKEN not in stored(sayso.db)


@on_one_store
def test_saysos_own_secrets_are_masked_in_results(sayso, agent, monkeypatch):
    monkeypatch.setenv("SAYSO_OIDC_CLIENT_SECRET", TOKEN)
    monkeypatch.setenv("CHAT_TOKEN", OTHER)
    sayso.use_policy(notifications={"chat": {"url": "json://127.0.0.1:1/${CHAT_TOKEN}"}})
    assert echo(agent, f"{TOKEN} {OTHER}") == f"{MASK} {MASK}"


@on_one_store
@pytest.mark.parametrize(
    "carried", [f"token={MASK}", {"deep": [{MASK: 1}]}, quote(MASK), base64.b64encode(f"a {MASK} b".encode()).decode()]
)
def test_a_write_that_carries_a_mask_goes_to_a_person(sayso, agent, reviewer, ledger, carried):
    # Nothing has been read here, as when another process gave the agent the mask.
    sayso.use_policy(upstreams=signed_in(ledger))
    action = agent.propose("NOTE", {"text": "hi", "more": carried}, confidence=1)
    assert (action["executionStatus"], action["reason"]["code"], ledger.effects) == ("pending_approval", "masked", [])
    assert MASK in action["reason"]["message"]
    assert reviewer.approve(action["id"])["executionStatus"] == "executed"


@on_one_store
def test_a_mask_is_still_known_after_its_credential_has_left_the_policy(sayso, agent, ledger):
    sayso.use_policy(upstreams=signed_in(ledger))
    text = echo(agent, TOKEN)
    sayso.use_policy()
    assert agent.propose("NOTE", {"text": text})["reason"]["code"] == "masked"


@on_one_store
def test_a_mask_is_named_after_an_edit_and_no_standing_approval_lifts_it(sayso, agent, reviewer, ledger):
    sayso.use_policy(upstreams=signed_in(ledger))
    refund = {"order": "A", "amount": 5}
    first = agent.propose("REFUND", refund)
    edited = body(reviewer.decide(first["id"], wait=0, arguments=refund | {"note": MASK}))
    assert edited["reason"]["code"] == "masked"
    body(reviewer.post("/v1/standing-approvals", json={"agent": "agent", "actionType": "REFUND"}))
    assert agent.propose("REFUND", refund | {"amount": 7})["reason"]["code"] == "standing"
    assert agent.propose("REFUND", refund | {"note": f"{MASK}!"})["executionStatus"] == "pending_approval"


@on_one_store
def test_a_held_call_is_judged_for_masks_again_before_it_is_sent(sayso, agent, reviewer, ledger):
    sayso.use_policy(NOTE={"retry": {"maximum_attempts": 200, "initial_interval": "3s", "backoff_coefficient": 1}})
    ledger.statuses.append(429)
    with ThreadPoolExecutor() as pool:
        proposing = pool.submit(agent.propose, "NOTE", {"text": MASK})
        eventually(lambda: not ledger.statuses)
        sayso.use_policy(upstreams={"other": idle(API_TOKEN=TOKEN)})
        id = proposing.result()["id"]
    assert (reviewer.until(id, "pending_approval")["reason"]["code"], ledger.effects) == ("masked", [])


@on_one_store
@pytest.mark.parametrize(
    ("watch", "after", "state"),
    [
        ("written", OTHER, "stale"),
        ("written", MASK, "stale"),
        ("written", TOKEN, "executed"),
        ('result.key.startsWith("tk_9")', OTHER, "stale"),
    ],
)
def test_a_mask_hides_no_change_from_a_pre_check(sayso, agent, reviewer, ledger, watch, after, state):
    sayso.use_policy(
        upstreams=signed_in(ledger, Token=TOKEN, Api_Key=OTHER), UPDATE={"pre_check": PRE_CHECK | {"watch": watch}}
    )
    ledger.records["app"] = {"key": TOKEN}
    id = agent.propose("UPDATE", {"id": "app", "key": "new"})["id"]
    ledger.records["app"] = {"key": after}
    assert reviewer.approve(id)["executionStatus"] == state
    assert not any(secret in stored(sayso.db) for secret in (TOKEN, OTHER))
