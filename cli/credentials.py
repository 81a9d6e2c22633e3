"""Taking literal credentials out of a server's address, so that the policy can be shared and committed."""

import os
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cli.host_files import unique_name, upper_name
from sayso.base.values import JsonObject
from sayso.upstreams.secrets import SENSITIVE_NAME

_SCHEME = re.compile(r"(?i)(?:bearer|basic|token) +")
_WITH_DEFAULT = re.compile(r"\$\{(\w+):-([^}]+)\}")

_NAMED_WORD = re.compile(r"([\w.-]+)(=|: *)(?!//)(.+)", re.DOTALL)
"""It matches as in `--token=x`, `-e TOKEN=x` and `--header "X-Api-Key: x"`."""
_INSIDE_TEXT = [
    re.compile(pattern)
    for pattern in (
        r"://[^/:@\s]*:(?P<secret>[^\s/]+)@",
        r"https?://(?P<secret>[^/:@\s]{16,})@",
        r"(?:^|[?&; ])(?P<key>[\w.-]+)=(?P<secret>[^&;#\s]+)",
        r"(?i)\bbearer +(?P<secret>[^\s\"']+)",
        r'"(?P<key>[\w.-]+)" *: *"(?:Bearer )?(?P<secret>[^"]+)"',
        r"(?<![\w/.-])(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[a-z]-|AKIA)[\w-]{16,})",
        # Hosted servers often make a long random part of the path the credential.
        r"https?://[^\s?#]*?/(?P<secret>(?=[\w=-]*\d)(?=[\w=-]*[A-Za-z])[\w=-]{32,})",
    )
]
_FLAG = re.compile(r"--?[\w-]+")
_ONE_TOKEN = re.compile(r"[\w+/=.:~-]{20,}", re.ASCII)
_PLAINLY_NO_KEY = re.compile(r"--[a-z]+(-[a-z]+)*$|(\.{1,2}|~|/[A-Za-z][a-z]+)/[^=]*$|.*://")
"""A flag, a path or an address."""
_UUID = re.compile(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_PART_OF_A_NAME = re.compile(r"(?!.*[^aeiouyAEIOUY\d]{6})([a-z]{0,20}([A-Z][a-z]{2,20})*|[A-Z]{1,20})\d{0,8}")
"""Words that can be pronounced, in one case or in camel case, and perhaps a number."""


class Credential(NamedTuple):
    value: str
    origin: str
    """Where the host's file has it."""


@dataclass
class Credentials:
    by_variable: dict[str, Credential] = field(default_factory=dict)
    prefix: str = ""
    """If given, every variable's name starts with it, so that none is one that Sayso or the user's shell also has."""

    def take_from(self, server: str, address: JsonObject) -> JsonObject:
        """The address with `${NAME}` in place of each credential."""
        clean = dict(address)
        for section in ("headers", "env"):
            if section in address:
                clean[section] = {
                    key: self._named(server, key, value, f"{section}.{key}") for key, value in address[section].items()
                }
        if "url" in address:
            clean["url"] = self._inside(server, address["url"], "url")
        if words := address.get("command"):
            clean["command"] = [self._word(server, *pair) for pair in zip(["", *words], words, strict=False)]
        return clean

    def _word(self, server: str, before: str, word: str) -> str:
        follows_flag = _FLAG.fullmatch(before) and not word.startswith("-")
        if follows_flag and SENSITIVE_NAME.search(before):
            return self._named(server, before, word, f"argument after {before}")
        named = _NAMED_WORD.fullmatch(word)
        # Base64 ends in `=`, and some keys have a colon in them.
        if named and named[3].strip("=") and not _looks_random(named[1]):
            return named[1] + named[2] + self._named(server, named[1], named[3], f"argument {named[1]}")
        if before and _looks_random(word):
            key, origin = (before, f"argument after {before}") if follows_flag else ("secret", "arguments")
            return self._take(server, key, word, origin)
        return self._inside(server, word, "arguments")

    def _named(self, server: str, key: str, value: str, origin: str) -> str:
        if not (SENSITIVE_NAME.search(key) or _looks_random(value)) or _is_plainly_a_setting(value):
            return self._inside(server, value, origin)
        scheme = found[0] if (found := _SCHEME.match(value)) else ""
        secret = value.removeprefix(scheme)
        if "${" in secret:
            rest = _WITH_DEFAULT.sub(lambda found: self._take(server, found[1], found[2], origin, own=True), secret)
            return scheme + self._inside(server, rest, origin)
        name = "token" if key.lower() == "authorization" else key
        return scheme + self._take(server, name, secret, origin, own=origin.startswith("env."))

    def _inside(self, server: str, text: str, origin: str) -> str:
        def default(found: re.Match[str]) -> str:
            hides_one = Credentials()._named(server, found[1], found[2], "") != found[2] or SENSITIVE_NAME.search(
                found[1]
            )
            return self._take(server, found[1], found[2], origin, own=True) if hides_one else found[0]

        def replace(found: re.Match[str]) -> str:
            key, secret = found.groupdict().get("key", "secret"), found["secret"]
            if (
                not (SENSITIVE_NAME.search(key) or _looks_random(secret))
                or "${" in secret
                or _is_plainly_a_setting(secret)
            ):
                return found[0]
            start, end = (index - found.start() for index in found.span("secret"))
            return found[0][:start] + self._take(server, key, secret, origin) + found[0][end:]

        text = _WITH_DEFAULT.sub(default, text)
        for pattern in _INSIDE_TEXT:
            text = pattern.sub(replace, text)
        return text

    def _take(self, server: str, key: str, value: str, origin: str, *, own: bool = False) -> str:
        """With `own`, the key is already a variable's name, which is kept unless it stands for another value."""
        taken = os.environ | {name: credential.value for name, credential in self.by_variable.items()}
        others = {name for name, held in taken.items() if held != value}
        keeps_name = own and not self.prefix and re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) and key not in others
        has_server = self.prefix and upper_name(key).startswith(upper_name(server) + "_")
        made_up = self.prefix + upper_name(key if has_server else f"{server}_{key}")
        name = key if keeps_name else unique_name(re.sub(r"^(?=\d)", "MCP_", made_up), others)
        self.by_variable.setdefault(name, Credential(value, f"{server}'s {origin}"))
        return f"${{{name}}}"


def _is_plainly_a_setting(value: str) -> bool:
    return value.strip().lower() in ("", "true", "false", "none", "0", "1") or value.startswith(("./", "../", "~/"))


def _looks_random(text: str) -> bool:
    """An id looks the same as a key. Taking one costs a variable, and leaving the other would publish it."""
    if not _ONE_TOKEN.fullmatch(text) or _PLAINLY_NO_KEY.match(text):
        return False
    unreadable = [part for part in re.findall(r"[A-Za-z0-9]{3,}", text) if not _PART_OF_A_NAME.fullmatch(part)]
    return bool(_UUID.search(text)) or len("".join(unreadable)) >= 14
