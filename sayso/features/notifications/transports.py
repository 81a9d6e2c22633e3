"""Sends one message: through Apprise to people, or as a Standard Webhook to a program."""

import base64
import hmac
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import httpx2

from sayso.base.clock import now
from sayso.base.errors import Invalid, Unavailable
from sayso.base.values import digest
from sayso.features.notifications.messages import Message, as_json
from sayso.policy.channels import Channel
from sayso.upstreams.secrets import expand, is_address

if TYPE_CHECKING:
    from apprise import Apprise

TIMEOUT_SECONDS = 20
"""Standard Webhooks asks senders to wait 15 to 30 s."""

# Its own warnings quote addresses, which hold credentials.
logging.getLogger("apprise").propagate = False


def check(name: str, channel: Channel) -> None:
    """Raises `Invalid` if nothing could be sent to it."""
    (_apprise if channel.url else _webhook)(name, channel)


def tell_people(name: str, channel: Channel, title: str, body: str) -> None:
    """It blocks, so it must not run on the event loop."""
    if not _apprise(name, channel).notify(body, title, body_format="text", timeout=TIMEOUT_SECONDS):
        raise Unavailable("the service did not take the message")


async def post(http: httpx2.AsyncClient, name: str, channel: Channel, message: Message) -> None:
    url, key = _webhook(name, channel)
    id, at, body = f"msg_{digest(name, message.data['id'], message.position)[:32]}", now(), as_json(message)
    signed = {
        "webhook-id": id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": _signature(key, f"{id}.{int(at.timestamp())}.{body}"),
    }
    try:
        # As a stream, so that the answer's body is never read.
        async with http.stream(
            "POST", url, content=body, headers=signed | {"content-type": "application/json"}
        ) as answer:
            if not answer.is_success:
                raise Unavailable(f"the receiver answered {answer.status_code}")
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise Unavailable(f"the receiver could not be reached ({type(error).__name__})") from None


def _apprise(name: str, channel: Channel) -> "Apprise":
    from apprise import Apprise, AppriseAsset  # it takes a second to load

    place, sender = f"notifications.{name}.url", Apprise(asset=AppriseAsset(app_id="Sayso", app_desc="Sayso"))
    if not sender.add(expand(channel.url or "", place)):
        raise Invalid(f"{place} is not an Apprise URL, such as mailtos://user:password@host?to=name@example.com.")
    return sender


def _signature(key: bytes, content: str) -> str:
    return "v1," + base64.b64encode(hmac.digest(key, content.encode(), "sha256")).decode()


def _webhook(name: str, channel: Channel) -> tuple[str, bytes]:
    place = f"notifications.{name}"
    if not is_address(url := expand(channel.webhook or "", f"{place}.webhook")):
        raise Invalid(f"{place}.webhook must be an address that starts with http:// or https://.")
    secret = expand(channel.secret or "", f"{place}.secret").strip().removeprefix("whsec_")
    with suppress(ValueError):
        if len(key := base64.b64decode(secret + "==")) >= 24:
            return url, key
    raise Invalid(f"{place}.secret must be at least 24 bytes in base64. `openssl rand -base64 32` makes one.")
