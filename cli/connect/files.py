"""Reading and replacing the user's files."""

import hashlib
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp

from sayso.base.errors import Conflict, Invalid

PRIVATE = 0o600


def read(path: Path) -> str | None:
    """The exact text, with its line ends and any byte order mark. None if there is no such file."""
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Invalid(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Invalid(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def require_writable(path: Path) -> None:
    """Replacing a file would succeed even if its owner had made it read-only."""
    real = path.resolve()
    folder = next(parent for parent in real.parents if parent.exists())
    if not os.access(folder, os.W_OK) or (real.exists() and not real.stat().st_mode & stat.S_IWUSR):
        raise Invalid(f"{real} is read-only. Make it and its folder writable, or leave its host out.")


def write(path: Path, text: str, new_mode: int = PRIVATE) -> None:
    """Replaces the file in one step. It keeps its mode and owner, and a link to it stays a link."""
    real = path.resolve()
    with _reported(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = mkstemp(dir=real.parent, prefix=f".{real.name}.")
        new = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(descriptor)
            old, made = real.stat() if real.exists() else None, new.stat()
            if sys.platform != "win32" and old and (old.st_uid, old.st_gid) != (made.st_uid, made.st_gid):
                shutil.chown(new, old.st_uid, old.st_gid)
            new.chmod(stat.S_IMODE(old.st_mode) if old else new_mode)
            new.replace(real)
        finally:
            new.unlink(missing_ok=True)


def replace(path: Path, old: str | None, new: str, new_mode: int = PRIVATE) -> None:
    if read(path) != old:
        raise Conflict(f"{path} was changed meanwhile, and is left as it is. Run this again.")
    write(path, new, new_mode)


def delete(path: Path) -> None:
    with _reported(path):
        path.resolve().unlink(missing_ok=True)


def digest(text: str | None) -> str:
    return "" if text is None else hashlib.sha256(text.encode()).hexdigest()


def line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Invalid(f"{path} cannot be written: {error.strerror}.") from None
