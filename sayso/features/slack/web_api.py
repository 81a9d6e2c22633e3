"""Calls to Slack's Web API. Their errors quote neither a token nor a message."""

import logging
import re

from aiohttp import ClientError
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from sayso.base.errors import RateLimited, Unavailable
from sayso.base.values import Json, JsonObject
from sayso.features.slack.errors import SlackRefusal

LIBRARY_LOG = logging.Logger("slack", logging.CRITICAL + 1)
"""The libraries' own lines quote payloads and the socket's ticket, so none is kept."""
_TIMEOUT_SECONDS = 10
_USUAL_WAIT_SECONDS = 30
"""This is for a 429 that does not say how long to wait."""
_OUTAGES = {"fatal_error", "internal_error", "request_timeout", "service_unavailable"}


class WebApi:
    def __init__(self, url: str, token: str) -> None:
        self.client = AsyncWebClient(token, url, _TIMEOUT_SECONDS, logger=LIBRARY_LOG, retry_handlers=[])

    async def call(self, method: str, **arguments: Json) -> JsonObject:
        """Raises `RateLimited`, `Unavailable` or `SlackRefusal`."""
        try:
            answer = await getattr(self.client, method.replace(".", "_"))(**arguments)
        except SlackApiError as error:
            raise _as_own(error.response) from None
        except (ClientError, OSError, ValueError) as error:
            raise Unavailable(f"Slack could not be reached ({type(error).__name__})") from None
        return dict(answer.data)


def _as_own(response: object) -> Exception:
    if not isinstance(response, AsyncSlackResponse):
        return Unavailable("Slack's answer was not JSON")
    if response.status_code == 429:
        said = response.headers.get("Retry-After", "")
        seconds = int(said) if re.fullmatch(r"[0-9]{1,5}", said) else _USUAL_WAIT_SECONDS
        return RateLimited(f"Slack asks for a pause of {seconds} s", seconds)
    error = response.data.get("error") if isinstance(response.data, dict) else None
    if not isinstance(error, str) or not re.fullmatch(r"\w{1,80}", error):
        return Unavailable(f"Slack answered HTTP {response.status_code}")
    return Unavailable(f"Slack answered {error}") if error in _OUTAGES else SlackRefusal(error)
