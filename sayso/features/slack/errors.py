from sayso.base.errors import SaysoError


class SlackRefusal(SaysoError):
    """Slack understood the request and said no."""

    def __init__(self, error: str) -> None:
        super().__init__(f"Slack answered {error}")
        self.error = error
