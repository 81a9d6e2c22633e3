"""The names that an upstream's tools have on /mcp. The policy, grants and the log keep the upstream's own."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable

from sayso.policy.addresses import Upstream

_LONGEST = 64
"""Some hosts drop a whole list for one name that is longer, or that has anything but letters, digits, `_` and `-`."""
_REFUSED = re.compile(r"[^A-Za-z0-9_-]")


def served_names(upstream: Upstream, tools: Iterable[str]) -> dict[str, str]:
    """An MCP server's names are as a host would get them directly, unless the prefix makes one too long."""
    whole = {tool: upstream.prefix + tool for tool in tools}
    plain = {
        tool: _REFUSED.sub("_", name)
        for tool, name in whole.items()
        if upstream.openapi or len(tool) <= _LONGEST < len(name)
    }
    uses = Counter((whole | plain).values())
    return whole | {
        tool: name if len(name) <= _LONGEST and (uses[name] == 1 or name == whole[tool]) else _marked(name, tool)
        for tool, name in plain.items()
    }


def _marked(name: str, tool: str) -> str:
    """The mark depends on the tool alone, so the order of a document does not decide which tool gets which name."""
    mark = hashlib.sha256(tool.encode()).hexdigest()[:8]
    return f"{name[: _LONGEST - len(mark) - 1]}_{mark}"
