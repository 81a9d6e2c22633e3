from enum import StrEnum, auto


class RunState(StrEnum):
    RUNNING = auto()
    WAITING_FOR_APPROVAL = auto()
    PAUSED = auto()
    COMPLETED = auto()
    FAILED = auto()
    STOPPED = auto()

    @property
    def has_ended(self) -> bool:
        return self not in UNDER_WAY


UNDER_WAY = frozenset({RunState.RUNNING, RunState.WAITING_FOR_APPROVAL, RunState.PAUSED})


class Trigger(StrEnum):
    PERSON = auto()
    SCHEDULE = auto()
    WEBHOOK = auto()
