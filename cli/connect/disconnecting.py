"""`sayso disconnect`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cli.connect import files, tokens
from cli.connect.documents import Document
from cli.connect.hosts import HOSTS, require_known
from cli.connect.record import Record, forget, load_record, load_stored
from cli.connect.telling import confirm, say, short
from cli.connect.wiring import hook_removals
from cli.hook import stored
from cli.init import warn
from sayso.base.errors import SaysoError


@dataclass(frozen=True)
class _Connected:
    name: str
    record: Record
    saved: stored.Stored | None

    @property
    def paths(self) -> list[Path]:
        """The projects' files get their servers back before Sayso's entry goes."""
        return list(reversed(dict.fromkeys(step.path for step in self.record.steps)))

    def restored(self, document: Document) -> Document:
        steps = [step for step in self.record.steps if step.path == document.path]
        for step in reversed(steps):
            before = Document(step.path, step.before)
            document = before if files.digest(document.text) == step.after else document.undone(step.edits, before)
        if any(edit.keys[:1] == ("hooks",) for step in steps for edit in step.edits):
            for edit in hook_removals(self.name, document):  # The user has changed these.
                document = document.edited([edit]).pruned(edit.keys, Document(document.path, steps[0].before))
        return document


def run_disconnect(names: list[str], *, yes: bool) -> None:
    wanted = [_Connected(name, load_record(name), load_stored(name)) for name in require_known(names) or HOSTS]
    hosts = [one for one in wanted if one.saved or one.record.steps]
    if not hosts:
        say(f"{', '.join(names)}: not connected." if names else "No host is connected.")
        return
    for host in hosts:
        say(HOSTS[host.name].title, *(f"  {line}" for line in _lines(host)))
    if not yes:
        confirm()
    for host in hosts:
        _disconnect(host)
    say("", f"Disconnected {', '.join(HOSTS[host.name].title for host in hosts)}. Restart what is running.")
    for config, data in {(one.saved.config, one.saved.data) for one in hosts if one.saved}:
        if config and data:
            say(f"{short(Path(config))} is left, and so are the log and the credentials in {short(Path(data))}.")


def _lines(host: _Connected) -> Iterator[str]:
    """Whatever would stop an edit is found here, before the first is made."""
    for path in host.paths:
        now = Document.read(path)
        if (restored := host.restored(now)).text == now.text:
            continue
        files.require_writable(path)
        edits = [edit for step in host.record.steps if step.path == path for edit in step.edits]
        yield short(path)
        if any(edit.kind != "remove" for edit in edits):
            yield "  - the whole file, which Sayso made" if restored.text is None else "  - what Sayso added"
        for keys in dict.fromkeys(edit.keys for edit in edits if edit.kind == "remove"):
            yield f"  + {keys[-1]} comes back" if now.get(*keys) is None else f"  {keys[-1]} stays as you have it now"
    yield "Its token is revoked, so its calls that still wait will not run."


def _disconnect(host: _Connected) -> None:
    for path in host.paths:
        now = Document.read(path)
        if (text := host.restored(now).text) is None:
            files.delete(path)
        elif text != now.text:
            files.replace(path, now.text, text)
    for folder in sorted((one for step in host.record.steps for one in step.new_folders), reverse=True):
        with suppress(OSError):  # It stays if it is no longer empty.
            folder.rmdir()
    if host.saved and host.saved.data:
        try:
            tokens.withdraw(Path(host.saved.data), host.saved.token)
        except SaysoError as error:
            warn(f"the token of {host.name} was not revoked: {error}")
    forget(host.name)
