"""`sayso audit`, called in this process: starting one for each use would take most of the tests' time."""

import json
import os
from unittest.mock import patch

from typer.testing import CliRunner

from cli.main import app


def audit(db, *arguments):
    """What the command printed. Its error, which `sayso` would print, is raised."""
    with patch.dict(os.environ, SAYSO_DATABASE_URL=db.engine.url.render_as_string(hide_password=False)):
        done = CliRunner().invoke(app, ["audit", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout.strip()


def exported(db, *arguments):
    return [json.loads(line) for line in audit(db, "export", *arguments).splitlines()]
