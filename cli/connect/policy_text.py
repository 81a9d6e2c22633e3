"""Adding upstreams and action types to a policy's text, which otherwise stays as it is."""

import json
import re
from pathlib import Path

import yaml

from cli.connect.files import line_end
from sayso.base.errors import Invalid
from sayso.policy.model import Policy
from sayso.policy.parse import parse_policy
from sayso.policy.yaml_reader import load_yaml


def extended(text: str, path: Path, **sections: list[str]) -> str:
    """Each entry is YAML indented by two spaces, and goes at the end of its section."""
    new, wanted = text, _parse(text, path).model_dump()
    try:
        for section, entries in sections.items():
            if entries:
                new = _with_entries(new, section, "\n".join(entries))
    except yaml.YAMLError:
        new = text
    got = _parse(new, path).model_dump()
    for section, entries in sections.items():
        for name in load_yaml("".join(entries).encode()) or ():
            wanted[section][name] = got[section].get(name)
    if got != wanted:
        raise Invalid(f"{path} is written in a form that cannot be added to. Name another policy with --config.")
    return new


def _parse(text: str, path: Path) -> Policy:
    return parse_policy(text.encode(), str(path))


def _with_entries(text: str, section: str, entries: str) -> str:
    root = yaml.compose(text)
    assert isinstance(root, yaml.MappingNode)
    key, value = next((pair for pair in root.value if pair[0].value == section), (None, None))
    one_line = json.dumps(load_yaml(entries.encode()), ensure_ascii=False)
    if isinstance(value, yaml.MappingNode) and value.flow_style and (value.value or root.flow_style):
        return _first_in(text, value, one_line[1:-1])
    if root.flow_style:
        return _first_in(text, root, f'"{section}": {one_line}')

    margin = " " * root.value[0][0].start_mark.column
    indent, at = margin + "  ", len(text)
    if key is None or value is None:
        heading = f"\n{margin}{section}:\n"
        if marker := re.search(r"(?m)^\.\.\.\s*$", text):
            at = marker.start()
    elif isinstance(value, yaml.MappingNode) and value.value:
        heading, indent = "\n", " " * value.value[0][0].start_mark.column
        at = _end_of_block(text, value.end_mark.index, margin)
    else:  # It is empty: `{}`, `null` or nothing.
        heading, text = "", text[: value.start_mark.index].rstrip(" ") + text[value.end_mark.index :]
        at = text.find("\n", key.end_mark.index) + 1 or len(text)
    added = ("" if text[:at].endswith("\n") else "\n") + heading + re.sub(r"(?m)^  ", indent, entries)
    return text[:at] + added.replace("\n", line_end(text)) + text[at:]


def _first_in(text: str, mapping: yaml.Node, members: str) -> str:
    at = text.index("{", mapping.start_mark.index) + 1
    return text[:at] + members + (", " if mapping.value else "") + text[at:]


def _end_of_block(text: str, next_key: int, margin: str) -> int:
    """The blank lines and the comments at the margin before the next key belong to that key."""
    lines = text[:next_key].splitlines(keepends=True)
    while not lines[-1].strip() or lines[-1].startswith((f"{margin}#", "#")):
        lines.pop()
    return len("".join(lines))
