"""The policy's `slack`, with its variables filled in."""

from sayso.policy.model import Policy
from sayso.policy.slack import Slack
from sayso.upstreams.secrets import expand, remember


def settings_of(policy: Policy) -> Slack | None:
    """Raises `Invalid` if a variable is not set. The credentials are kept out of the log from then on."""
    if (slack := policy.slack) is None:
        return None
    written = {key: getattr(slack, key) for key in ("bot_token", "app_token", "signing_secret")}
    credentials = {key: expand(text, f"slack.{key}").strip() for key, text in written.items() if text is not None}
    for credential in filter(None, credentials.values()):
        remember(credential)
    channels = {
        name: channel.model_copy(update={"id": expand(channel.id, f"slack.channels.{name}.id").strip()})
        for name, channel in slack.channels.items()
    }
    return slack.model_copy(update=credentials | {"channels": channels})
