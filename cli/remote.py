"""Reaching a running Sayso from another command."""

import os
from pathlib import Path
from typing import Any

import httpx2
from pydantic import HttpUrl

from cli.hook.address import running_at
from cli.options import DEFAULT_PORT
from sayso.base.errors import Invalid, SaysoError, Unavailable


def address_of(url: str | None, data: Path) -> str:
    url = url or running_at(data) or os.environ.get("SAYSO_PUBLIC_URL")
    url = (url or f"http://127.0.0.1:{DEFAULT_PORT}").strip()
    try:
        HttpUrl(url)
    except ValueError:
        raise Invalid(f"--url must be an address such as http://127.0.0.1:{DEFAULT_PORT}; got {url!r}.") from None
    return url.rstrip("/").removesuffix("/mcp")


def locate(url: str | None, token: str | None, data: Path, *, role: str) -> tuple[str, str]:
    if not token or not (token := token.strip()).isascii() or not token.isprintable():
        raise Invalid(f"Give --token or set SAYSO_TOKEN. `sayso token create --name NAME --role {role}` makes one.")
    return address_of(url, data), token


def request(address: tuple[str, str], method: str, path: str, **options: Any) -> Any:
    url, token = address
    try:
        response = httpx2.request(
            method, url + path, headers={"Authorization": f"Bearer {token}"}, timeout=60, **options
        )
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise Unavailable(f"Sayso did not answer at {url} ({error}). Is it running? --url names another.") from None
    except UnicodeEncodeError:
        raise Invalid("An option's value is not UTF-8 text. Check the terminal's encoding.") from None
    kind = response.headers.get("content-type", "")
    if kind.startswith("application/problem+json"):
        raise SaysoError(response.json()["detail"])
    if response.status_code == 204:
        return None
    if not response.is_success or not kind.startswith("application/json"):
        raise Unavailable(f"{url} answered HTTP {response.status_code}, and does not look like Sayso.")
    return response.json()
