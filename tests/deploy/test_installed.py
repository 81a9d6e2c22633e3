"""Sayso as a user gets it: HEAD from a git URL, by way of a wheel, in an environment of its own."""

import re
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from tests.deploy.topology import ROOT
from tests.support.launcher import environment
from tests.support.processes import Process


@pytest.mark.timeout(900)
def test_installed_from_git_it_runs_in_a_folder_with_packages_of_the_same_names(temporal, tmp_path):
    uv, installed, project = Path(sys.executable).with_name("uv"), tmp_path / "installed", tmp_path / "project"
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, installed], check=True)
    source = f"git+{ROOT.as_uri()}"
    subprocess.run([uv, "pip", "install", "--python", installed, "-c", ROOT / "constraints.txt", source], check=True)
    for module in ("api/__init__.py", "workflows/__init__.py", "activities/__init__.py", "cli.py", "worker.py"):
        (project / module).parent.mkdir(exist_ok=True, parents=True)
        (project / module).write_text("raise SystemExit('the code of the user was imported')")
    sayso = installed / "bin" / "sayso"

    demo = [sayso, "demo", "--once", "--port", "0"]
    story = subprocess.run(demo, cwd=project, env=environment(), capture_output=True, text=True)
    assert story.returncode == 0, story.stdout + story.stderr

    (project / "sayso.yaml").write_text("upstreams: {}")
    env = {"SAYSO_DATABASE_URL": "sqlite:///sayso.db", "TEMPORAL_ADDRESS": temporal.address}
    subprocess.run([sayso, "migrate"], cwd=project, env=environment(env), check=True)
    with Process([sayso, "api", "--port", 0], tmp_path / "log", cwd=project, env=env) as api:
        url = api.wait_for(r"listening on (http://[\d.:]+)\s")[1]
        with httpx2.Client(base_url=url, trust_env=False, timeout=90) as browser:
            files = re.findall(r'"(/assets/[^"]+)"', browser.get("/").text)
            types = {browser.get(file).raise_for_status().headers["content-type"].partition(";")[0] for file in files}
        assert types == {"text/javascript", "text/css"}
