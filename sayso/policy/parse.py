"""From the bytes of a policy file to a `Policy`, or to errors that name their place in it."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from sayso.base.errors import Invalid, shorten, suggest
from sayso.base.values import Json
from sayso.policy.model import Policy
from sayso.policy.section import Section
from sayso.policy.yaml_reader import Misread, load_yaml, quoting_hint

MAX_POLICY_BYTES = 1_000_000
_MAX_VALUES = 500_000
"""Aliases let a small file stand for a huge one."""
_NO_BREAK_SPACE = re.compile(rb"(?m)(^[ -]*|:)\xc2\xa0")
"""Where YAML needs a space. Text copied from a web page has these, and they look like spaces."""
_A_POLICY = "`upstreams:` and `actions:`. `sayso init` writes a starter policy"

Place = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)


class PolicyError(Invalid):
    def __init__(self, name: str, problems: list[str]) -> None:
        self.problems = [f"{name}{problem}" for problem in problems]
        super().__init__("\n".join(self.problems))


def parse_policy(source: bytes, name: str = "policy") -> Policy:
    document = _load(source, name)
    try:
        policy = Policy.model_validate(document, context={"version": hashlib.sha256(source).hexdigest()[:16]})
    except ValidationError as error:
        # A `watch` entry is tried as the word `written` first. That it is not one is no news.
        faults = [fault for fault in error.errors() if not str(fault["loc"][-1:]).count("literal['written']")]
        problems = [_at(document, fault["loc"], _explain(fault, _keys())) for fault in faults]
        raise PolicyError(name, _no_break_space(source) or problems) from None
    if broken := policy.broken_references():
        raise PolicyError(name, [_at(document, place, why) for place, why in broken])
    return policy


def parse_beside(model: type[M], source: bytes, name: str, expected: str) -> M:
    """Another YAML file that goes with a policy, with the same care for its errors."""
    document = _load(source, name, expected)
    try:
        return model.model_validate(document)
    except ValidationError as error:
        schema = model.model_json_schema()
        keys = {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
        problems = [_at(document, fault["loc"], _explain(fault, keys)) for fault in error.errors()]
        raise PolicyError(name, _no_break_space(source) or problems) from None


def locate(source: bytes, name: str) -> Callable[[Place, str], str]:
    """A function that puts the file, line and path of a place before a message about it."""
    document = cache(lambda: _load(source, name))  # a large file takes seconds, and may have nothing to locate
    return lambda place, why: name + _at(document(), place, why)


def _load(source: bytes, name: str, expected: str = _A_POLICY) -> Json:
    if len(source) > MAX_POLICY_BYTES:
        raise PolicyError(name, [f": the file is larger than {MAX_POLICY_BYTES:,} bytes"])
    try:
        document = load_yaml(source)
        overflow = list(islice(_walk(document), _MAX_VALUES, _MAX_VALUES + 1))
    except Misread as error:
        raise PolicyError(name, _no_break_space(source) or [str(error)]) from None
    except MarkedYAMLError as error:
        raise PolicyError(name, _no_break_space(source) or [_explain_yaml(error)]) from None
    except ReaderError as error:
        raise PolicyError(name, [f": this is not text: {str(error).splitlines()[0]}. Save it as UTF-8."]) from None
    except RecursionError:
        raise PolicyError(name, [": the file is nested too deeply"]) from None
    except Exception as error:  # for a wrong tag, date or directive, ruamel raises whatever Python does
        raise PolicyError(name, [f": this is not valid YAML: {shorten(str(error), 120)}"]) from None
    if overflow:
        raise PolicyError(name, [f": its aliases expand to more than {_MAX_VALUES:,} values"])
    if not isinstance(document, dict):
        raise PolicyError(name, [f": expected {expected}"])
    return document


def _walk(value: Json) -> Iterator[None]:
    yield None
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _walk(child)


def _no_break_space(source: bytes) -> list[str]:
    lines = (source.count(b"\n", 0, found.end()) + 1 for found in islice(_NO_BREAK_SPACE.finditer(source), 20))
    return [f":{line}: this line has a no-break space (U+00A0). Replace it with an ordinary one." for line in lines]


def _explain_yaml(error: MarkedYAMLError) -> str:
    if "another document" in str(error.problem):
        return f":{error.problem_mark.line + 1}: a policy is one YAML document. Remove this `---`."
    # The library's own message quotes the line and its values, which may be credentials.
    problem = str(error.problem).partition(" with value")[0]
    hint = " Indent with spaces, not tabs." if "'\\t'" in problem else ""
    hint += " Remove the Markdown fence." if "'`'" in problem and error.problem_mark.column == 0 else ""
    hint += " Start a title with #, and quote text that has a colon in it." if "mapping values" in problem else ""
    if error.context_mark and error.context and error.context_mark.line != error.problem_mark.line:
        hint += f" It was found {error.context} that starts on line {error.context_mark.line + 1}."
    return f":{error.problem_mark.line + 1}: this is not valid YAML: {problem}.{quoting_hint(error) or hint}"


def _at(document: Any, place: Place, why: str) -> str:
    """`:line: path: why`, where the line is that of the deepest part of `place` that the file has."""
    line, path = 0, []
    for key in place:
        positions = getattr(getattr(document, "lc", None), "data", None) or {}
        if isinstance(key, str) and "[" in key and key not in positions:  # pydantic's own, such as a union's arm
            continue
        path.append(f"[{key}]" if isinstance(key, int) and isinstance(document, list) else f".{key}")
        line, document = (positions[key][0], document[key]) if key in positions else (line, None)
    return f":{line + 1}: {''.join(path).lstrip('.')}: {why}"


def _keys(section: type[Section] = Section) -> set[str]:
    return set(section.model_fields).union(*map(_keys, section.__subclasses__()))


def _explain(fault: ErrorDetails, keys: set[str]) -> str:
    match fault["type"]:
        case "extra_forbidden" if fault["loc"] in (("mcpServers",), ("servers",)):
            return "this is an MCP host's file. `sayso init --from` writes a policy from it"
        case "extra_forbidden":
            key = str(fault["loc"][-1])
            return "this key belongs in another section" if key in keys else f"unknown key.{suggest(key, keys)}"
        case "invalid_key" if isinstance(fault["input"], int):
            return "a comma inside a number splits it in two. Write numbers as 0.8 and 2000"
        case "missing":
            return "this key is required"
        case "value_error":
            return str(fault["ctx"]["error"])
        case "string_pattern_mismatch":
            return "use only letters, digits, `_` and `-`"
        case "model_type" | "dict_type":
            return "expected keys and values, as in {key: value}"
        case "list_type":
            return "expected a list, as in [first, second]"
    may_be_secret = fault["loc"][0] in ("upstreams", "tenants", "notifications", "slack")
    got = "" if may_be_secret else f"; got {shorten(repr(fault['input']), 80)}"
    return f"{fault['msg'].replace('Input', 'the value', 1)}{got}"
