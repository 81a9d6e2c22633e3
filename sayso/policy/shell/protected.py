"""Whether a call touches a protected place."""

import posixpath
import re
from collections.abc import Sequence

from sayso.policy.shell.command import parse_command


def protected_by(
    patterns: Sequence[str],
    folder: str,
    home: str,
    *,
    paths: Sequence[str] = (),
    command: str | None = None,
    reads: bool,
) -> str | None:
    """Returns the protected place that the call touches, if any."""
    named = list(paths)
    if command is not None:
        for part in parse_command(command).parts:
            if part.program == "sayso":
                return "the sayso program"
            named += part.words or re.split(r"[\s<>'\"]+", part.text)
    for name in named:
        path = posixpath.normpath(posixpath.join(folder, home + name[1:] if name.startswith("~") else name))
        for pattern in patterns:
            expression = re.escape(pattern).replace(r"\*\*", ".*").replace(r"\*", "[^/]*")
            if re.match(expression + "(/|$)", path, re.IGNORECASE):
                return pattern
    return None
