"""A request as one line for a POSIX shell."""

from shlex import quote

from sayso.upstreams.openapi.request import VARIABLE, Request
from sayso.upstreams.openapi.styles import hidden

_LONGEST_WORD = 100_000
"""Linux refuses an argument over 128 KiB. `printf` is built into the shell, so the limit does not apply to it."""


def curl_line(request: Request) -> str:
    """Secrets are shell variables, and everything else is quoted so that the shell reads nothing into it."""
    words = ["curl", "--globoff", *(["--head"] if request.method == "HEAD" else ["--request", request.method])]
    words += ["--url", _with_variables(request.url)]
    for name, value in request.headers.items():
        line = f"{name}: {value}" if value else f"{name};"  # `Name:` would tell curl to leave the header out
        words += ["--header", _with_variables(line) if name in request.configured else quote(line)]
    if not request.body:
        if request.method in ("POST", "PUT", "PATCH"):
            words += ["--header", quote("Content-Length: 0")]
        return " ".join(words)
    unseen = {ord(one): "".join(f"\\0{byte:03o}" for byte in one.encode()) for one in set(request.body) if hidden(one)}
    if not unseen and len(request.body.encode()) <= _LONGEST_WORD:
        return " ".join([*words, "--data-raw", quote(request.body)])
    spelt = request.body.translate(unseen | {ord("\\"): "\\\\"})
    return " ".join(["printf", "%b", quote(spelt), "|", *words, "--header", "Expect:", "--data-binary", "@-"])


def _with_variables(text: str) -> str:
    word, done = "", 0
    for found in VARIABLE.finditer(text):
        word += (quote(text[done : found.start()]) if found.start() > done else "") + f'"{found[0]}"'
        done = found.end()
    return word + (quote(text[done:]) if text[done:] else "")
