"""The schema. A change here needs a migration in `migrations/versions`."""

from sayso.store.tables.actions import Action, Redaction, Turn, Words
from sayso.store.tables.agents import Agent, Cancellation, Entry, Note, Run, RunStep
from sayso.store.tables.base import Base
from sayso.store.tables.controls import Absence, Spending, StandingApproval, Stop
from sayso.store.tables.conversations import Chunk, Conversation, Heard
from sayso.store.tables.identity import Principal, Token
from sayso.store.tables.log import Bookmark, Event, Restores, Seal, Tally
from sayso.store.tables.notifications import Lull, Notification
from sayso.store.tables.tools import AcceptedTools, ToolListing
from sayso.store.tables.trust import Sample, TrustLevel

__all__ = [
    "Absence",
    "AcceptedTools",
    "Action",
    "Agent",
    "Base",
    "Bookmark",
    "Cancellation",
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
    "Restores",
    "Run",
    "RunStep",
    "Sample",
    "Seal",
    "Spending",
    "StandingApproval",
    "Stop",
    "Tally",
    "Token",
    "ToolListing",
    "TrustLevel",
    "Turn",
    "Words",
]
