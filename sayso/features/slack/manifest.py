"""The Slack app's manifest."""

from sayso.base.errors import Invalid
from sayso.base.values import JsonObject
from sayso.upstreams.secrets import is_address

EVENTS_PATH = "/v1/slack/events"
SCOPES = ["chat:write", "commands", "channels:read", "groups:read"]
"""The last two let `sayso check` see that the app is in a channel. None lets it read a message."""


def manifest(public_url: str | None) -> JsonObject:
    """With no address, it is for Socket Mode."""
    if public_url is not None and not (is_address(public_url) and public_url.startswith("https://")):
        raise Invalid("Slack only calls an address that starts with https://. Without one, leave out --url.")
    url = public_url and public_url.rstrip("/") + EVENTS_PATH
    command = {"command": "/sayso", "description": "Link your account to Sayso", "usage_hint": "[link CODE | unlink]"}
    return {
        "display_information": {"name": "Sayso", "description": "Approve or reject what AI agents ask to do."},
        "features": {
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "bot_user": {"display_name": "Sayso", "always_online": False},
            "slash_commands": [command | ({"url": url} if url else {})],
        },
        "oauth_config": {"scopes": {"bot": SCOPES}},
        "settings": {
            "interactivity": {"is_enabled": True} | ({"request_url": url} if url else {}),
            "socket_mode_enabled": url is None,
            "token_rotation_enabled": False,
        },
    }
