"""Python programs whose dependencies are kept apart from Sayso's."""

import hashlib
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def environment_of(name, pins):
    """The `bin` folder of an environment with the packages in the file `pins`. It is installed once."""
    version = hashlib.sha256(pins.read_bytes() + sys.version.encode() + sys.base_prefix.encode()).hexdigest()[:12]
    home = user_cache_path("sayso", ensure_exists=True) / f"{name}-{version}"
    uv, python = Path(sys.executable).with_name("uv"), home / "bin" / "python"
    with FileLock(f"{home}.lock"):
        if not (home / ".installed").exists():
            subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, home], check=True)
            subprocess.run([uv, "pip", "install", "--quiet", "--python", python, "-r", pins], check=True)
            (home / ".installed").touch()
    return python.parent
