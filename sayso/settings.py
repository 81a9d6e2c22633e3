"""Settings of one process, from `SAYSO_*` variables. Temporal's address and credentials are its own `TEMPORAL_*`."""

from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from sayso.errors import Invalid
from sayso.policy.durations import Duration
from sayso.policy.model import Word


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SAYSO_", env_ignore_empty=True, frozen=True)

    config: Path = Path("sayso.yaml")
    database_url: SecretStr | None = None
    public_url: str | None = None
    task_queue: str = "sayso"
    temporal_ui_url: str | None = None
    max_payload_bytes: PositiveInt = 8 * 1024 * 1024
    log_level: Word[Literal["debug", "info", "warning", "error"]] = "info"
    log_format: Word[Literal["text", "json"]] = "text"

    lease: Duration = timedelta(seconds=10)
    """A sender renews its claim three times in this long, so one slow write does not lose it."""
    grace: Duration = timedelta(seconds=5)
    """Allows for a request still on the wire, and for clocks that differ between hosts."""
    sweep_interval: Duration = timedelta(seconds=1)


def load_settings(**given: Any) -> Settings:
    """The environment, under what the command line gave."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        faults = (f"SAYSO_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise Invalid("\n".join(faults).replace("Value error, ", "")) from None
