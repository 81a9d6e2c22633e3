"""The credentials of a server that was added through the API are encrypted, with a key outside the database."""

import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import insert, select, update

from sayso.base.clock import now
from sayso.core.tables import Entry
from sayso.db.database import Database
from tests.support.ledger import tool
from tests.support.people import Agent, Reviewer, body, refusal, text_of
from tests.support.policy import policy_text
from tests.support.processes import run_sayso, sayso_up
from tests.upgrades.recordings import DATABASES, dump, restore, store_of

KEY, OTHER_KEY = "5f" * 32, "a0" * 32
TOKEN, IN_ADDRESS = "tok-Zq81hunter2Vw93kLm27Xp", "key-Hh72plover9Qa15nBv48Rt"
EMPTY = "upstreams: {}"


def server(ledger, name="more"):
    address = {"url": f"{ledger.url}?key={IN_ADDRESS}", "headers": {"Authorization": f"Bearer {TOKEN}"}}
    return {"name": name, "prefix": f"{name}_", **address}


def health(person):
    return {one["name"].partition("-")[0]: one for one in body(person.get("/v1/upstreams"))["items"]}


def leaks(content):
    return [secret for secret in (TOKEN, IN_ADDRESS) if secret.encode() in content]


def files_of(folder):
    return b"".join(path.read_bytes() for path in folder.glob("sayso.db*"))


def test_a_dump_of_the_database_holds_no_credential(start, new_database, ledger, caplog):
    sayso = start(policy_text(ledger.url), url := new_database(), secret_key=KEY)
    agent, admin = sayso.agent(), sayso.reviewer("admin", "admin")
    body(admin.post("/v1/upstreams", json=server(ledger)))
    ledger.next_call("wipe", error=f"{TOKEN} may not wipe {IN_ADDRESS}")
    assert admin.approve(agent.verdict("more_wipe")["actionId"])["executionStatus"] == "failed"
    assert ledger.call_headers[-1]["authorization"] == f"Bearer {TOKEN}"
    assert leaks((dump(url) + caplog.text).encode()) == []


def test_a_credential_in_a_tools_schema_is_not_stored_with_it(start, ledger, tmp_path):
    ledger.tools["whoami"] = tool("whoami", {"token": {"enum": [TOKEN]}}, reads=True)
    admin = start(EMPTY, secret_key=KEY).reviewer("admin", "admin")
    assert "whoami" in str(body(admin.post("/v1/upstreams", json=server(ledger)))["tools"])
    assert leaks(files_of(tmp_path)) == []


@pytest.mark.parametrize(
    ("key", "why"), [(None, "SAYSO_SECRET_KEY is not set"), (OTHER_KEY, "is not the one")], ids=["missing", "wrong"]
)
def test_a_missing_or_wrong_key_disables_only_those_servers(key, why, start, ledger):
    sayso = start(policy_text(ledger.url), tenant="acme", secret_key=KEY)
    admin = sayso.reviewer("admin", "admin")
    body(admin.post("/v1/upstreams", json=server(ledger)))
    body(admin.post("/v1/upstreams", json={"name": "plain", "url": ledger.url, "prefix": "plain_"}))
    waiting = sayso.agent().verdict("more_wipe")["actionId"]
    sayso.stop()

    sayso = start(policy_text(ledger.url), tenant="acme", secret_key=key)
    agent, found = sayso.agent(), health(sayso.reviewer())
    assert {name: one["health"] for name, one in found.items()} == {"ledger": "up", "plain": "up", "more": "down"}
    assert why in found["more"]["problem"]
    assert why in text_of(agent.call("more_echo"))
    assert text_of(agent.call("plain_echo")) == "{}"
    sayso.stop()

    sayso = start(policy_text(ledger.url), tenant="acme", secret_key=KEY)
    assert sayso.reviewer().approve(waiting)["executionStatus"] == "executed"


def test_with_no_key_a_credential_is_refused_and_not_stored(start, ledger, tmp_path):
    admin = start(EMPTY, secret_key=None).reviewer("admin", "admin")
    with_password = ledger.url.replace("//", f"//me:{TOKEN}@")
    addresses = [f"{ledger.url}?key={TOKEN}", f"{ledger.url}/{TOKEN}", with_password]
    for given in [server(ledger), *({"name": "more", "url": url} for url in addresses)]:
        assert "SAYSO_SECRET_KEY is not set" in refusal(admin.post("/v1/upstreams", json=given), 422)
    assert leaks(files_of(tmp_path)) == []


def test_credentials_copied_to_another_servers_row_are_of_no_use(start, ledger):
    sayso = start(EMPTY, secret_key=KEY)
    admin = sayso.reviewer("admin", "admin")
    first, second = (body(admin.post("/v1/upstreams", json=server(ledger, name)))["name"] for name in ("one", "two"))
    copied = sayso.db.read_now(lambda tx: tx.scalar(select(Entry.body).filter_by(id=first)))
    sayso.db.write_now(lambda tx: tx.execute(update(Entry).filter_by(id=second).values(body=copied)))
    sayso.call(sayso.services.servers.refresh)
    assert {name: one["health"] for name, one in health(admin).items()} == {"one": "up", "two": "down"}


def as_released(url, ledger):
    """A database of 0.1.0, with a server as that version stored it."""
    restore(url, (DATABASES / "0010" / f"{store_of(url)}.sql").read_text(encoding="utf-8"))
    given = server(ledger)
    row = {"id": "more-1", "tenant": "acme", "kind": "server", "name": given.pop("name"), "created_by": "admin"}
    row |= {"body": given | {"only_for": ["acme"]}, "created_at": now(), "updated_at": now()}
    with closing(Database(url)) as db:
        db.write_now(lambda tx: tx.execute(insert(Entry).values(row)))


def test_stored_credentials_are_encrypted_once_there_is_a_key(start, new_database, ledger):
    as_released(url := new_database(), ledger)
    unkeyed = run_sayso("migrate", env={"SAYSO_DATABASE_URL": url})
    assert "more-1" in unkeyed.stderr
    assert "SAYSO_SECRET_KEY" in unkeyed.stderr
    sayso = start(EMPTY, url, tenant="acme", secret_key=None)
    assert "SAYSO_SECRET_KEY is not set" in health(sayso.reviewer())["more"]["problem"]
    sayso.stop()

    agent = start(EMPTY, url, tenant="acme", secret_key=KEY).agent()
    assert leaks(dump(url).encode()) == []
    assert text_of(agent.call("more_echo")) == "{}"
    assert ledger.headers[-1]["authorization"] == f"Bearer {TOKEN}"


def test_migrating_leaves_no_clear_copy_in_sqlites_file_or_journal(ledger, tmp_path):
    url = f"sqlite:///{tmp_path / 'sayso.db'}"
    # While a connection is open, closing another does not empty the journal.
    with closing(sqlite3.connect(tmp_path / "sayso.db")) as other:
        other.execute("PRAGMA journal_mode=WAL")
        other.execute("SELECT * FROM sqlite_master").fetchall()
        as_released(url, ledger)
        assert leaks(files_of(tmp_path)) == [TOKEN, IN_ADDRESS]
        assert run_sayso("migrate", "--data", tmp_path).stderr == ""
        assert leaks(files_of(tmp_path)) == []


def test_up_makes_a_key_that_only_its_user_can_read_and_uses_it_again(ledger, tmp_path):
    (config := tmp_path / "sayso.yaml").write_text(EMPTY)
    data = tmp_path / "data"
    admin, agent = (
        run_sayso("token", "create", "--data", data, "--name", role, "--role", role).stdout.strip()
        for role in ("admin", "agent")
    )
    with sayso_up(config, data, tmp_path / "log", forked=True) as up, Reviewer(up.url, admin) as person:
        body(person.post("/v1/upstreams", json=server(ledger)))
        assert leaks(files_of(data) + up.output.encode()) == []
        up.terminate()
    assert stat.S_IMODE((data / "secret.key").stat().st_mode) == 0o600
    with sayso_up(config, data, tmp_path / "log", forked=True) as up, Agent(up.url, agent) as caller:
        assert text_of(caller.call("more_echo")) == "{}"


def test_a_short_key_is_refused_without_being_shown(tmp_path):
    done = run_sayso("migrate", cwd=tmp_path, env={"SAYSO_SECRET_KEY": "hunter2"}, status=1)
    assert ("SAYSO_SECRET_KEY" in done.stderr, "hunter2" in done.stderr) == (True, False)
