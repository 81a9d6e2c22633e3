"""Propose, wait for and decide actions on a Sayso server, and gate Python functions with it."""

from sayso_client.blocking import Sayso
from sayso_client.client import AsyncSayso
from sayso_client.errors import (
    Conflict,
    Denied,
    Expired,
    Failed,
    Forbidden,
    Invalid,
    NoAnswer,
    NoResult,
    NotFound,
    OutcomeUnknown,
    Problem,
    Rejected,
    ResultNotKept,
    SaysoError,
    Stale,
    StillOpen,
    TooLarge,
    Unauthenticated,
    Unavailable,
)
from sayso_client.gating import mention_edit
from sayso_client.models import Action, Page, Proposal, Question, Reading, Reason

__all__ = [
    "Action",
    "AsyncSayso",
    "Conflict",
    "Denied",
    "Expired",
    "Failed",
    "Forbidden",
    "Invalid",
    "NoAnswer",
    "NoResult",
    "NotFound",
    "OutcomeUnknown",
    "Page",
    "Problem",
    "Proposal",
    "Question",
    "Reading",
    "Reason",
    "Rejected",
    "ResultNotKept",
    "Sayso",
    "SaysoError",
    "Stale",
    "StillOpen",
    "TooLarge",
    "Unauthenticated",
    "Unavailable",
    "mention_edit",
]
