"""Which actions can be corrected. A copy must never run beside a first call that may have."""

from sayso.base.errors import Conflict
from sayso.core.states import MOVED_ON, State
from sayso.core.tables import Action

ALREADY_CORRECTED = "A corrected copy has taken this call's place, so this one is not sent again."


def check_correctable(action: Action) -> None:
    if (state := action.execution_status) is not State.FAILED:
        raise Conflict(f"The action is {state}. Only a failed one can be corrected.", plain=MOVED_ON)
    if action.correction_id:
        raise Conflict(ALREADY_CORRECTED)
    if action.run_by_caller:
        raise Conflict("Its agent runs this call itself, so only the agent can make a corrected one.")
    if action.undoes:
        raise Conflict("An undo cannot be corrected. Ask for the undo again, and edit it before you approve it.")
    if action.is_redacted:
        raise Conflict("Its contents have been removed, so it cannot be corrected.")
    if "restored" in (action.warnings or {}):
        raise Conflict("Sayso's database was restored from a backup, so this call may have run since.")
    if action.may_have_partly_run:
        raise Conflict(
            "The tool may have done part of its work. If you find that it did none, resolve the action as not having "
            "happened, and then correct it.",
            plain="The tool may have done part of its work, so a corrected call could do that part twice.",
        )
