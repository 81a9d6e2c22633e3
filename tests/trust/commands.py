"""The commands, called in this process: starting one for each use would take most of the tests' time."""

from typer.testing import CliRunner

from cli.main import app


def run(*arguments, status=0, **options):
    """What the command printed. Its error, which `sayso` would print, is raised."""
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)
    assert done.exit_code == status, done.output
    return done.output
