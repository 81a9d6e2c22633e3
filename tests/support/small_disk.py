"""A real file system that is small enough to fill. It needs Linux's user namespaces, and no privilege."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

_SIZE = 32 * 2**20
_MOUNT = f'mount -t tmpfs -o size={_SIZE},mode=700 small "$0" && touch "$0/filler" && echo mounted && exec cat'


class SmallDisk:
    """It is mounted on `folder` only for a command that starts with `inside`. Others reach it at `path`."""

    def __init__(self, pid, folder):
        self.inside = ["nsenter", "--target", pid, "--user", "--mount", "--preserve-credentials"]
        self.path = Path(f"/proc/{pid}/root{folder}")

    @contextmanager
    def full(self):
        with (self.path / "filler").open("r+b", buffering=0) as filler:
            filler.write(bytes(_SIZE))  # it writes as much as fits
            assert shutil.disk_usage(self.path).free == 0
            yield
            filler.truncate(0)


@contextmanager
def small_disk(folder, user=None):
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", _MOUNT, folder]
    with subprocess.Popen(command, user=user, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        yield SmallDisk(holder.pid, folder)
