"""Proposes a corrected copy of a failed call, in its agent's name and under its agent's limits.

It is a new action, as an upstream may remember the failure under the first one's idempotency key.
"""

import asyncio
from dataclasses import replace

from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, Invalid
from sayso.base.values import JsonObject
from sayso.core import queries
from sayso.core.caller import Caller
from sayso.core.edits import Editor
from sayso.core.halts import has_moved
from sayso.core.identity.tokens import agent_by_id
from sayso.core.ports import Candidate
from sayso.core.proposal import Proposal
from sayso.core.recover import Recovery
from sayso.core.reviewers import routing
from sayso.core.sessions.sessions import Sessions
from sayso.core.states import DONE, UNSETTLED
from sayso.core.submit import Submitter
from sayso.core.tables import Action
from sayso.core.trail import reads
from sayso.core.trail.guarding import Attached
from sayso.core.transitions import warning
from sayso.db.database import Database
from sayso.features.corrections.rules import ALREADY_CORRECTED, check_correctable


class Correcting:
    def __init__(
        self, db: Database, submitter: Submitter, editor: Editor, recovery: Recovery, sessions: Sessions
    ) -> None:
        self._db, self._submitter, self._editor = db, submitter, editor
        self._recovery, self._sessions = recovery, sessions

    def check(self, tx: Session, action: Action) -> None:
        """Raises `Conflict` if the action cannot be corrected, whatever the correction."""
        check_correctable(action)
        self._recovery.refuse_if_superseded(tx, action, {*UNSETTLED, *DONE})

    async def correct(self, person: Caller, action_id: str, arguments: JsonObject) -> Action:
        def look_up(tx: Session) -> tuple[Action, Caller, list[str]]:
            routing.authorize_reviewer(tx, person, failed := queries.get_item(tx, person, action_id))
            self.check(tx, failed)
            return failed, agent_by_id(tx, failed.agent_id), [read.id for read in reads.attached_to(tx, failed.id)]

        failed, agent, read_ids = await self._db.write(look_up)
        # As after an edit, the copy is guarded by what the first call was based on, and not by the record as it is now.
        if (edit := await self._editor.prepare(failed, arguments)) is None:
            raise Invalid("Nothing was changed. To send the same call again, retry it.")
        if edit.candidate.tool and has_moved(failed, edit.candidate.tool):
            raise Conflict(
                "The upstream now has another address or other settings, so a copy might reach another system."
            )

        proposal = Proposal(
            tool=failed.tool,
            arguments=arguments,
            reasoning=failed.reasoning,
            subject_id=failed.subject_id,
            target_user_id=failed.target_user_id,
            idempotency_key=f"correction of {failed.id}",
        )
        agent = replace(agent, works_for=None if failed.conversation_id else failed.works_for, session=failed.session)
        copy = await self._submitter.prepare(agent, proposal, origin=failed.origin)
        if isinstance(copy, Candidate):
            changes = {
                "corrects": failed.id,
                "original_arguments": failed.original_arguments or failed.arguments,
                "fingerprint": failed.fingerprint,  # If the agent makes its call again, the copy is its answer.
                "edited_fingerprint": edit.fingerprint,
                "baseline": edit.baseline,
                "group_id": None,  # It would join at the end, behind the steps that were to follow it.
            }
            lost = await self._sessions.loss_since(copy.action, failed.created_at)
            read_ids += [guard.read_id for guard in edit.guards if guard.read_id]
            copy = copy.with_changes(changes | warning(copy.action, "session", lost))
            copy = replace(copy, reads=Attached(read_ids, edit.guards, failed.reads_complete), author=person.name)
        [taken] = await self._submitter.submit([copy], asyncio.Event())
        if taken.repeat:
            raise Conflict(ALREADY_CORRECTED)
        return taken.action
