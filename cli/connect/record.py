"""What `sayso connect` has done to a host, so that it can be undone.

It is kept beside the host's token, and not in the data folder, which people delete to start afresh.
"""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from cli.connect import files
from cli.connect.documents import Edit
from cli.hook import stored
from sayso.base.errors import Invalid

_ORIGINS_FILE = "origins.json"
_ORIGINS = TypeAdapter(dict[str, str])


class Step(BaseModel):
    """One change to one file. It is recorded before it is made."""

    path: Path
    before: str | None
    after: str
    """The SHA-256 of the new text."""
    edits: list[Edit]
    new_folders: list[Path] = []


class Record(BaseModel):
    steps: list[Step] = []
    hidden: dict[str, list[str]] = {}
    """By upstream, the tools that this host had switched off, under their names on /mcp."""
    checked: bool = False

    def has(self, path: Path, edit: Edit) -> bool:
        return any(step.path == path and edit in step.edits for step in self.steps)


def _record_path(host: str) -> Path:
    return stored.path(host).with_suffix(".changes.json")


def tools_path(host: str) -> Path:
    """The tools that Sayso last listed for the host."""
    return stored.path(host).with_suffix(".tools.json")


def prepare_folder() -> None:
    """Many people keep their configuration folder in git, and this one has tokens and old credentials."""
    if not (ignore := _ignore_file()).exists():
        stored.write_private(ignore, "*\n")


def forget(host: str) -> None:
    files.delete(_record_path(host))
    files.delete(tools_path(host))
    stored.remove(host)
    if list((ignore := _ignore_file()).parent.iterdir()) == [ignore]:
        ignore.unlink()
        with suppress(OSError):
            ignore.parent.rmdir()
            stored.folder().rmdir()


def _ignore_file() -> Path:
    return stored.path("any").with_name(".gitignore")


def load_record(host: str) -> Record:
    try:
        return Record.model_validate_json(files.read(_record_path(host)) or "{}")
    except ValueError:
        raise Invalid(f"{_record_path(host)} is damaged. It has {host}'s old settings: restore or delete it.") from None


def save_record(host: str, record: Record) -> None:
    if record != load_record(host):
        files.write(_record_path(host), record.model_dump_json(indent=2))


def load_origins(data: Path) -> dict[str, str]:
    """The upstream that each entry became. This is with the credentials, since both outlast `sayso disconnect`."""
    try:
        return _ORIGINS.validate_json(files.read(data / _ORIGINS_FILE) or "{}")
    except ValueError:
        raise Invalid(f"{data / _ORIGINS_FILE} is damaged. Delete it.") from None


def add_origins(data: Path, origins: dict[str, str]) -> None:
    if (both := (kept := load_origins(data)) | origins) != kept:
        files.write(data / _ORIGINS_FILE, _ORIGINS.dump_json(both, indent=2).decode() + "\n")


def load_stored(host: str) -> stored.Stored | None:
    try:
        return stored.load(host)
    except ValueError as error:
        raise Invalid(str(error)) from None
