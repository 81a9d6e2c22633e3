"""The schema. A change here needs a migration in `migrations/versions`."""

from sayso.store.tables.actions import Action, Event, Redaction, Seal, Turn
from sayso.store.tables.agents import Agent, Entry, Note, Run, RunStep
from sayso.store.tables.base import Base
from sayso.store.tables.controls import Absence, Spending, StandingApproval, Stop
from sayso.store.tables.conversations import Chunk, Conversation, Heard
from sayso.store.tables.identity import Principal, Token
from sayso.store.tables.notifications import Bookmark, Lull, Notification
from sayso.store.tables.trust import Sample, TrustLevel

__all__ = [
    "Absence",
    "Action",
    "Agent",
    "Base",
    "Bookmark",
    "Chunk",
    "Conversation",
    "Entry",
    "Event",
    "Heard",
    "Lull",
    "Note",
    "Notification",
    "Principal",
    "Redaction",
    "Run",
    "RunStep",
    "Sample",
    "Seal",
    "Spending",
    "StandingApproval",
    "Stop",
    "Token",
    "TrustLevel",
    "Turn",
]
