"""What `sayso check` asks Slack. It posts nothing."""

import re
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from sayso.base.errors import Invalid, SaysoError
from sayso.features.slack.errors import SlackRefusal
from sayso.features.slack.settings import settings_of
from sayso.policy.findings import Finding, Place
from sayso.policy.model import Policy
from sayso.policy.slack import Slack, SlackChannel

if TYPE_CHECKING:
    from sayso.features.slack.web_api import WebApi

_FORMS = {
    "bot_token": (r"xoxb-[!-~]+", "the Bot User OAuth Token, which starts with xoxb-, from OAuth & Permissions"),
    "app_token": (r"xapp-[!-~]+", "an app-level token with connections:write (xapp-...), from Basic Information"),
    "signing_secret": (r"(?!xox|xapp-)[!-~]{16,}", "the Signing Secret, from Basic Information"),
}
_INVITE = "Send `/invite @Sayso` in the channel."


async def check_slack(policy: Policy, api_url: str) -> list[Finding]:
    try:
        slack = settings_of(policy)
    except Invalid:  # A missing variable has a finding of its own.
        return []
    if slack is None:
        return []
    from sayso.features.slack.web_api import WebApi

    findings = [
        Finding(("slack", key), f"this must be {wanted}.")
        for key, (form, wanted) in _FORMS.items()
        if (value := getattr(slack, key)) is not None and not re.fullmatch(form, value)
    ]
    try:
        findings = findings or [one async for one in _ask(slack, WebApi(api_url, slack.bot_token))]
    except SaysoError as error:
        findings.append(Finding(("slack",), f"{error}, so its tokens and channels were not checked.", "down"))
    if all(channel.reviewers for channel in slack.channels.values()):
        lost = "an item that reaches no linked reviewer and no channel is only in the inbox."
        findings.append(Finding(("slack",), f"every channel has `reviewers` or there is none, so {lost}", "warning"))
    return findings


async def _ask(slack: Slack, api: "WebApi") -> AsyncIterator[Finding]:
    if slack.app_token:
        try:
            await api.call("apps.connections.open", app_token=slack.app_token)
        except SlackRefusal as refusal:
            yield _refused("app_token", refusal)
    try:
        await api.call("auth.test")
    except SlackRefusal as refusal:
        yield _refused("bot_token", refusal)
        return
    for name, channel in slack.channels.items():
        if finding := await _check_channel(api, ("slack", "channels", name, "id"), channel):
            yield finding


def _refused(key: str, refusal: SlackRefusal) -> Finding:
    return Finding(("slack", key), f"{refusal}. This must be {_FORMS[key][1]}.")


async def _check_channel(api: "WebApi", place: Place, channel: SlackChannel) -> Finding | None:
    if not re.fullmatch(r"[CG][A-Z0-9]+", channel.id):
        return Finding(place, "give the channel's ID, such as C0123456789, from the foot of its details in Slack.")
    try:
        found = (await api.call("conversations.info", channel=channel.id))["channel"]
    except SlackRefusal as refusal:
        unknown = refusal.error == "channel_not_found"
        fix = f"Correct the ID or, if it is private, invite the app. {_INVITE}" if unknown else "Reinstall the app."
        return Finding(place, f"{refusal}. {fix}")
    if found.get("is_archived"):
        return Finding(place, "this channel is archived.")
    if not found.get("is_member"):
        return Finding(place, f"the app is not in this channel. {_INVITE}")
    if found.get("is_ext_shared") and channel.include_arguments:
        return Finding(place, "another organization is in this channel, and would see the arguments.", "warning")
    return None
