"""A store that can be read and not written takes no calls, so the API must ask for no traffic."""

import httpx2
from sqlalchemy import make_url

from tests.support.processes import SAYSO, Process, run_sayso
from tests.support.small_disk import small_disk
from tests.support.stack import running_stack
from tests.support.waiting import eventually


def becomes(url, status):
    def answered():
        reply = httpx2.get(f"{url}/readyz", trust_env=False, verify=False)
        return (reply.status_code, reply.json()["database"]) == (status, status == 200)

    eventually(answered)


def test_a_full_disk_under_sqlite_is_not_ready_until_there_is_room(temporal, tmp_path):
    (folder := tmp_path / "disk").mkdir()
    (config := tmp_path / "sayso.yaml").write_text("upstreams: {}")
    run_sayso("migrate", env={"SAYSO_DATABASE_URL": f"sqlite:///{tmp_path}/sayso.db"})
    env = {"SAYSO_DATABASE_URL": f"sqlite:///{folder}/sayso.db", "TEMPORAL_ADDRESS": temporal.address}
    with small_disk(folder) as disk:
        (disk.path / "sayso.db").write_bytes((tmp_path / "sayso.db").read_bytes())
        with Process([*disk.inside, *SAYSO, "api", "--config", config, "--port", 0], tmp_path / "log", env=env) as api:
            becomes(url := api.wait_for(r"listening on (\S+)\n")[1], 200)
            with disk.full():
                becomes(url, 503)
            becomes(url, 200)


def test_a_full_disk_under_postgresql_is_not_ready_until_there_is_room(postgres, temporal, tmp_path):
    name = make_url(database := postgres.new_database()).database
    with small_disk(postgres.folder_for("disk"), postgres.user) as disk:
        postgres.execute(f"CREATE TABLESPACE small LOCATION '{disk.path}'")
        postgres.execute(f"ALTER DATABASE {name} SET TABLESPACE small")
        with running_stack(database, temporal, tmp_path) as (_, _, url):
            becomes(url, 200)
            with disk.full():
                becomes(url, 503)
            becomes(url, 200)
        postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
        postgres.execute("DROP TABLESPACE small")


def test_a_postgresql_that_has_been_made_read_only_is_not_ready(postgres, temporal, tmp_path):
    """This is what hosted services do when the disk is nearly full."""
    name = make_url(database := postgres.new_database()).database
    with running_stack(database, temporal, tmp_path) as (_, _, url):
        for read_only, status in (("on", 503), ("off", 200)):
            postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {read_only}")
            postgres.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
            becomes(url, status)
