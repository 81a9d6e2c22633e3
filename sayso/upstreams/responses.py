"""What an HTTP response says of whether a call landed."""

import base64
import hashlib
import re
from contextlib import suppress

import httpx2

from sayso.base.values import JsonObject, parse_within_limits
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply
from sayso.upstreams.throttling import asked_to_wait, retry_after_of

_NOT_HERE = {301, 307, 308}
"""The other redirects are also how some services say that they have done what was asked."""
_GAVE_UP = {408, 499}
"""A proxy can answer these while the service behind it goes on working."""
_TEXT = re.compile(r"text/.+|.+[/+](json|xml|yaml)")
_BINARY = re.compile(r"application/pdf|(image|audio|video|font)/[^+]+")
"""These are files even when their bytes read as text. Any type that is in neither list is judged by its bytes."""


async def read_body(response: httpx2.Response, max_bytes: int) -> bytes | None:
    """None if it is larger."""
    body = bytearray()
    async for part in response.aiter_bytes():
        body += part
        if len(body) > max_bytes:
            return None
    return bytes(body)


def status_of(response: httpx2.Response) -> str:
    return f"HTTP {response.status_code} {httpx2.codes.get_reason_phrase(response.status_code)}".strip()


def by_status(upstream: str, response: httpx2.Response) -> Refused | NoAnswer | None:
    """None when the service has said that it did, or did not, do what was asked."""
    status, said = response.status_code, f"The upstream {upstream} answered {status_of(response)}"
    if status == 429:
        wait = retry_after_of(response)
        return Refused(f"{said}{asked_to_wait(wait)}.", worth_retrying=True, retry_after=wait)
    if status in _NOT_HERE:
        return Refused(f"{said}. Sayso follows no redirect, so correct its base_url.", worth_retrying=False)
    if response.is_success or (response.is_client_error and status not in _GAVE_UP):
        return None
    return NoAnswer(f"{said}, which does not say whether the call took effect.")


def as_reply(response: httpx2.Response, body: bytes | None, max_bytes: int) -> Reply:
    """The response in the shape of an MCP result, which is what the policy's expressions and agents read."""
    if body is None:
        return Oversized(f"The result is larger than {max_bytes:,} bytes.", response.is_error)
    media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    text, is_exact = _decoded(body, response.encoding or "utf-8")
    is_binary = _BINARY.fullmatch(media_type) or not (_TEXT.fullmatch(media_type) or (is_exact and "\0" not in text))
    files = []
    if body and (is_binary or not is_exact):
        media_type, digest = media_type or "application/octet-stream", hashlib.sha256(body).hexdigest()
        # The request's own address can hold a credential, so the file is named by its contents.
        file = {"uri": f"urn:sha256:{digest}", "mimeType": media_type, "blob": base64.b64encode(body).decode()}
        files.append({"type": "resource", "resource": file})
        if is_binary:  # With the digest, a pre-check that watches only the text still sees the file change.
            text = f"The answer is a file of {len(body):,} bytes ({media_type}), with the SHA-256 {digest}."
    wire: JsonObject = {"isError": response.is_error}
    with suppress(ValueError):
        if response.is_success and isinstance(parsed := parse_within_limits(text), dict):
            wire["structuredContent"] = parsed
    if response.is_error or not text:
        text = f"{status_of(response)}: {text}".removesuffix(": ")
    return Answer(wire | {"content": [{"type": "text", "text": text}, *files]})


def _decoded(body: bytes, encoding: str) -> tuple[str, bool]:
    """The text, and whether nothing was lost in reading it."""
    try:
        return body.decode(encoding), True
    except UnicodeDecodeError:
        with suppress(UnicodeError):
            return body.decode(encoding, errors="replace"), False
    except (LookupError, UnicodeError):  # It names a codec that is not for text.
        pass
    return _decoded(body, "utf-8")
