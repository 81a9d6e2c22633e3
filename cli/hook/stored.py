"""What `sayso connect` keeps for a host, so that no token has to be in the host's own settings."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from cli.hook.address import running_at


class Stored(NamedTuple):
    token: str
    url: str
    data: str | None = None
    """The absolute path of the data folder of `sayso up`, if Sayso runs on this machine."""
    config: str | None = None
    """The absolute path of its policy."""

    def address(self) -> str | None:
        """While `sayso up` is not running there is none, as anything may then have its port."""
        return running_at(Path(self.data)) if self.data else self.url


def folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "sayso")


def path(host: str) -> Path:
    return folder() / "hosts" / f"{host}.json"


def load(host: str) -> Stored | None:
    """Raises ValueError if the file is not what `save` wrote."""
    try:
        saved = json.loads(path(host).read_bytes())
        stored = Stored(saved["token"], saved["url"], saved.get("data"), saved.get("config"))
        if all(isinstance(value, str) for value in (stored.token, stored.url, stored.data or "", stored.config or "")):
            return stored
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, KeyError):
        pass
    raise ValueError(f"{path(host)} is damaged. Delete it, and run `sayso connect {host}`.")


def save(host: str, token: str, url: str, data: str | Path | None = None, config: str | Path | None = None) -> None:
    stored = Stored(token, url, str(data) if data else None, str(config) if config else None)
    write_private(path(host), json.dumps(stored._asdict(), indent=2) + "\n")


def remove(host: str) -> None:
    path(host).unlink(missing_ok=True)


def write_private(target: Path, text: str) -> None:
    """Only its owner can read the file, and no reader sees half of it."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(8).hex()}")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as file:
        file.write(text)
    draft.replace(target)
