"""`make record`: a database of each store in the newest format, what the API showed of it, and workflows' histories.

Run it for each release, once the version is raised. It replaces what was recorded for that format and that version.
"""

import json
import os
import re
import shutil
import socket
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from sayso import __version__
from sayso.core.temporal.contract import checkpoint_workflow_id
from sayso.features.audit.sealing import seal
from sayso.features.audit.verify import verify
from tests.support.ledger import Ledger
from tests.support.model import ScriptedModel
from tests.support.people import body
from tests.support.services import Postgres, temporal_server
from tests.support.stack import Sayso, running_stack
from tests.upgrades.recordings import DATABASES, FORMATS, HISTORIES, dump, store_of
from tests.upgrades.stories import POLICY, REPLAYED, STORIES, Stories, hosted_run

_LISTS = ("/v1/actions", "/v1/inbox", "/v1/tokens", "/v1/skills")


def record(url, temporal, folder):
    """The files for one store, by path."""
    ledger = Ledger().start()
    try:
        with running_stack(url, temporal, folder, temporal_ui_url=None) as stack:
            sayso = Sayso(stack, ledger)
            with closing(sayso.cleanup):
                shown, histories = _play(sayso)
    finally:
        ledger.stop()
    stored = DATABASES / FORMATS[-1] / store_of(url)
    return {stored.with_suffix(".sql"): dump(url), stored.with_suffix(".json"): _as_lines(shown), **histories}


def _play(sayso):
    sayso.tenant = "default"
    sayso.use_policy(**POLICY)
    agent, admin, revoked = sayso.agent(), sayso.reviewer(role="admin"), sayso.reviewer("former")
    [former] = [token for token in body(admin.get("/v1/tokens"))["items"] if token["name"] == "former"]
    assert admin.delete(f"/v1/tokens/{former['id']}").is_success

    stories = Stories(sayso, agent, admin)
    ids = {name: story(stories) for name, story in STORIES.items()}
    with ScriptedModel() as model, patch.dict(os.environ, model.env):
        clerk, workflows = hosted_run(sayso, admin, model)
    workflows |= {name: sayso.workflow(ids[name]) for name in REPLAYED}
    sayso.run(sayso.services.checkpoints.take())
    checkpoints = checkpoint_workflow_id(sayso.services.driver.task_queue)
    workflows["checkpoints"] = sayso.run(sayso.services.driver.client()).get_workflow_handle(checkpoints)
    sayso.run(seal(sayso.db))
    paths = [*_LISTS, f"/v1/agents/{clerk}/traces", *(f"/v1/actions/{id}/events" for id in ids.values())]
    paths.append(f"/v1/actions/{ids['guarded']}/reads")
    shown = {
        "tokens": {"agent": agent.token, "admin": admin.token, "revoked": revoked.token},
        "head": str(verify(sayso.db)),
        "actions": ids,
        **{path: body(admin.get(path))["items"] for path in paths},
    }
    return shown, {HISTORIES / __version__ / f"{name}.json": _history(sayso, one) for name, one in workflows.items()}


def _history(sayso, workflow):
    """Without the name and the paths of the machine that recorded it."""
    text = json.dumps(sayso.run(workflow.fetch_history()).to_json_dict())
    text = re.sub(rf"\d+@{re.escape(socket.gethostname())}", "sayso", text)
    return _as_lines(json.loads(text, object_hook=lambda part: {k: v for k, v in part.items() if k != "stackTrace"}))


def _as_lines(document):
    """JSON with a line for each item of a list, which is short and can still be compared."""

    def spell(value):
        if isinstance(value, list):
            return "[\n" + ",\n".join(json.dumps(item) for item in value) + "\n]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f"{json.dumps(key)}: {spell(value)}" for key, value in document.items()) + "\n}\n"


def main():
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres, temporal_server(Path(name)) as temporal:
        files = record(f"sqlite:///{name}/sayso.db", temporal, Path(name))
        files |= record(postgres.new_database(), temporal, Path(name))
    for folder in sorted({path.parent for path in files}):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        print(f"Writing {folder}")
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
