"""Taking literal credentials out of a server's address, so that the policy can be shared and committed."""

import os
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cli.host_files import unique_name, upper_name
from sayso.upstreams.secrets import SENSITIVE_NAME
from sayso.values import JsonObject

_SCHEME = re.compile(r"(?i)(?:bearer|basic|token) +")
_WITH_DEFAULT = re.compile(r"\$\{(\w+):-([^}]+)\}")

_NAMED_WORD = re.compile(r"([\w.-]+)(=|: *)(?!//)(.+)", re.DOTALL)
"""As in `--token=x`, `-e TOKEN=x` and `--header "X-Api-Key: x"`."""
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


class Credential(NamedTuple):
    value: str
    origin: str
    """Where the host's file has it."""


@dataclass
class Credentials:
    by_variable: dict[str, Credential] = field(default_factory=dict)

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
        if re.fullmatch(r"--?[\w-]+", before) and SENSITIVE_NAME.search(before) and not word.startswith("-"):
            return self._named(server, before, word, f"argument after {before}")
        if named := _NAMED_WORD.fullmatch(word):
            return named[1] + named[2] + self._named(server, named[1], named[3], f"argument {named[1]}")
        return self._inside(server, word, "arguments")

    def _named(self, server: str, key: str, value: str, origin: str) -> str:
        if not SENSITIVE_NAME.search(key) or _is_plainly_a_setting(value):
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
            hides_one = SENSITIVE_NAME.search(found[1]) or Credentials()._inside(server, found[2], "") != found[2]
            return self._take(server, found[1], found[2], origin, own=True) if hides_one else found[0]

        def replace(found: re.Match[str]) -> str:
            key, secret = found.groupdict().get("key", "secret"), found["secret"]
            if not SENSITIVE_NAME.search(key) or "${" in secret or _is_plainly_a_setting(secret):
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
        keeps_name = own and re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) and key not in others
        name = key if keeps_name else unique_name(re.sub(r"^(?=\d)", "MCP_", upper_name(f"{server}_{key}")), others)
        self.by_variable.setdefault(name, Credential(value, f"{server}'s {origin}"))
        return f"${{{name}}}"


def _is_plainly_a_setting(value: str) -> bool:
    return value.strip().lower() in ("", "true", "false", "none", "0", "1") or value.startswith(("./", "../", "~/"))
