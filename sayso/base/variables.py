"""`${NAME}` and `${NAME:-default}`."""

import re
from collections.abc import Mapping

from sayso.base.errors import Invalid


def value_of(found: re.Match[str], environment: Mapping[str, str], needed_by: str) -> str:
    """`found` holds the name and the default. As in a shell, a default also stands in for an empty value."""
    name, default = found.groups()
    value = environment.get(name) if default is None else environment.get(name) or default
    if value is None:
        raise Invalid(f"{needed_by} needs the environment variable {name}, which is not set.")
    return value
