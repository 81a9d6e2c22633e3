"""Connecting to a language model by its name, for the planner and for hosted agents."""

import httpx2
import pydantic_ai
from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.profiles import ModelProfile

from sayso.base.errors import Invalid, shorten
from sayso.base.settings import LOCAL_MODEL, Settings

pydantic_ai.BANNER_ENABLED = False  # with the banner goes its check for updates, which calls home

_LOCAL_PROFILE = ModelProfile(
    default_structured_output_mode="native",
    supports_json_schema_output=True,
    native_output_requires_schema_in_instructions=True,
)
"""A server silently drops tools that the model's chat template has no place for, so a plan is asked for as JSON."""


def open_model(name: str, settings: Settings) -> Model:
    if refusal := settings.refusal_of_provider(name):
        raise Invalid(refusal)
    if settings.model_url:
        return _local_model(name.removeprefix(LOCAL_MODEL), settings.model_url, settings)
    try:
        return infer_model(name)
    except (UserError, ImportError, ValueError) as error:
        raise Invalid(f"The model {name} is not set up: {shorten(str(error), 600)}") from None


def _local_model(name: str, url: str, settings: Settings) -> Model:
    # OpenAI's client takes a second to load, and other providers do not need it.
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    # A proxy from the environment, or a redirect, would take the talk somewhere else.
    # No connection is kept open, so there is nothing to close. Callers set their own deadline.
    client = httpx2.AsyncClient(
        trust_env=False, follow_redirects=False, timeout=None, limits=httpx2.Limits(max_keepalive_connections=0)
    )
    provider = OpenAICompatibleProvider(
        "local", base_url=url, api_key=settings.model_api_key, http_client=client, profile=_LOCAL_PROFILE
    )
    return OpenAIChatModel(name, provider=provider)
