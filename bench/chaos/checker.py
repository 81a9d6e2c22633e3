"""Holds the upstream's ledger against what people were told. It shares no code with Sayso."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from bench.chaos.evidence import Entry, Evidence, Exchange, Intent, Json

OPEN = {"pending_approval", "queued", "executing"}
_NOT_DONE = {"rejected", "denied", "cancelled", "expired", "stale", "failed", "skipped", "not_applicable"}
_VERDICTS = {"approve": "approved", "reject": "rejected"}


@dataclass
class _Story:
    """All that is known of one intent."""

    intent: Intent
    changes: list[Entry]
    """Every write to its record, by anyone."""
    agent_read: str | None = None
    reads: list[Entry] = field(default_factory=list)
    """Those of its pre-check. Without one they do not name their action, so these are all the reads of its record."""
    effects: list[Entry] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    final: list[Json] = field(default_factory=list)
    earlier: list["_Story"] = field(default_factory=list)
    """The members before it in its group."""
    own: list["_Story"] = field(default_factory=list)
    """Those whose writes must not make it stale: the earlier members, or the others of its session."""
    rivals: list["_Story"] = field(default_factory=list)
    """The other sessions' intents for its record."""

    def asked(self, *verbs: str) -> list[Exchange]:
        """The requests that took effect, or may have."""
        heard = [one for one in self.exchanges if not one.refused]
        return [one for one in heard if one.verb in verbs or ("reopen" in verbs and _approves_a_stale_item(one))]

    def approvals_of(self, effect: Entry) -> list[Exchange]:
        return [
            one
            for one in self.asked("approve")
            if one.asked_at < effect.at and one.saw and _same(one.saw["arguments"], effect.arguments)
        ]

    def approval_of(self, effect: Entry) -> Exchange | None:
        fitting = self.approvals_of(effect)
        # Of those that were asked, the one for the latest revision, and then the first: the others came too late.
        return min(fitting, key=lambda one: (-_revision(one), one.in_doubt, one.asked_at), default=None)

    def guarded_approval_of(self, effect: Entry) -> Exchange | None:
        """An agent's reads guard only a call that waited, and none whose card said plainly that nothing does."""
        approval = self.approval_of(effect)
        return approval if approval and (approval.saw or {}).get("guardedBy") != "nothing" else None

    def came_with_its_own(self, change: Entry, read_before: float = inf) -> bool:
        """The change fell between the two reads around a write of its own, as that write itself does."""
        before = max((read.at for read in self.reads if read.at < change.at), default=inf)
        after = min((read.at for read in self.reads if read.at > change.at), default=-inf)
        return any(before < effect.at < after < read_before for one in self.own for effect in one.effects)

    def revived(self, after: float, before: float, *verbs: str) -> bool:
        return any(one.asked_at < before and (one.in_doubt or one.ended_at > after) for one in self.asked(*verbs))


def check(evidence: Evidence) -> dict[str, dict[str, str]]:
    """For each promise, the refs that broke it, each with how."""
    changes: dict[str | None, list[Entry]] = defaultdict(list)
    reads: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in evidence.ledger:
        if entry.record:
            (reads if entry.kind == "read" else changes)[entry.record].append(entry)
    stories = {
        intent.ref: _Story(intent, changes[intent.record], evidence.agent_read.get(intent.ref))
        for intent in evidence.intents
    }

    def story(ref: str) -> _Story:
        return stories.setdefault(ref, _Story(Intent(ref, "deny", {}), []))  # nobody asked for it, so it may not run

    for intent in evidence.intents:
        one = story(intent.ref)
        one.own = one.earlier = [story(ref) for ref in intent.after]
        if intent.session:
            others = [other for other in stories.values() if other.intent.record == intent.record and other is not one]
            one.own = [other for other in others if other.intent.session == intent.session]
            one.rivals = [other for other in others if other.intent.session != intent.session]
            one.reads = reads[intent.record]
    for entry in evidence.ledger:
        if entry.ref:
            own = story(entry.ref)
            (own.reads if entry.kind == "read" else own.effects).append(entry)
    for exchange in evidence.exchanges:
        story(exchange.ref).exchanges.append(exchange)
    for action in evidence.final:
        story((action["arguments"] or action["content"])["ref"]).final.append(action)

    return {
        name: {ref: how for ref, one in stories.items() if (how := next(breaches(one), None))}
        for name, breaches in _PROMISES.items()
    }


def _unapproved(story: _Story) -> Iterator[str]:
    intent = story.intent
    rejected = any(one.told for one in story.asked("reject"))
    for effect in story.effects:
        undone = [member for member in story.earlier if not member.effects]
        by_policy = intent.gate == "run" and _same(intent.arguments, effect.arguments) and not undone
        # An approval that was acknowledged before an earlier member's rejection was asked for no longer stands.
        since = max((one.asked_at for member in undone for one in member.asked("reject") if one.told), default=-inf)
        people = {one.who for one in story.approvals_of(effect) if one.in_doubt or one.ended_at > since}
        by_person = intent.gate in ("run", "review") and len(people) >= intent.approvals
        if any(member.effects[0].at > effect.at for member in story.earlier if member.effects):
            yield "it ran before an earlier member of its group"
        if rejected or not (by_policy or by_person):
            yield f"{effect.arguments} ran, and {'had been rejected' if rejected else 'lacked its approvals'}"


def _repeated(story: _Story) -> Iterator[str]:
    # A person who retries after the tool's own error has been told that it may have done part of its work.
    unasked = [
        later
        for earlier, later in pairwise(story.effects)
        if not (earlier.tool_error and story.revived(earlier.at, later.at, "retry"))
    ]
    if unasked and not story.intent.may_repeat:
        yield f"it took effect {len(story.effects)} times"
    if len(story.final) > 1:
        yield f"one idempotency key made {len(story.final)} actions"


def _stale(story: _Story) -> Iterator[str]:
    return _stale_despite_reads(story) if story.intent.session else _stale_despite_pre_check(story)


def _stale_despite_reads(story: _Story) -> Iterator[str]:
    """Any read between the approval and the write may have been its check, and one of them has to justify it."""
    for effect in story.effects:
        if not (approval := story.guarded_approval_of(effect)):
            continue
        checks = [read for read in story.reads if approval.asked_at < read.at < effect.at]
        overwritten = [_overwritten(story, approval, check, effect) for check in checks]
        if not checks:
            yield "it was written without reading again what its agent had read"
        elif all(overwritten):
            yield f"its agent had read {story.agent_read!r}, and it overwrote {overwritten[-1][-1].value!r}"


def _overwritten(story: _Story, approval: Exchange, check: Entry, effect: Entry) -> list[Entry]:
    """The changes that neither its agent nor a reviewer had seen, and that this check had to stop it for."""
    seen = {story.agent_read, *((one.saw or {}).get("approvedOver") for one in story.approvals_of(effect))}
    for reopening in story.asked("reopen"):  # it takes a new baseline, which the reviewer is then shown
        until = min(inf if reopening.in_doubt else reopening.ended_at, approval.asked_at)
        seen |= {read.value for read in story.reads if reopening.asked_at < read.at < until}
    since = max((read.at for read in story.reads if read.value in seen and read.at <= check.at), default=-inf)
    own = {one.intent.ref for one in story.own}
    unseen = [change for change in story.changes if since < change.at < check.at and change.ref not in own]
    # An outside write can slip in after the check, and so can one that ran at once. A guarded one waits for its turn.
    guarded = [write for rival in story.rivals for write in rival.effects if rival.guarded_approval_of(write)]
    out_of_turn = [write for write in guarded if check.at < write.at < effect.at]
    return [change for change in unseen if not story.came_with_its_own(change, check.at)] + out_of_turn


def _stale_despite_pre_check(story: _Story) -> Iterator[str]:
    for effect in story.effects if story.intent.record else ():
        reads = [read for read in story.reads if read.at < effect.at]
        approval = story.approval_of(effect)
        if approval and approval.saw:
            baseline, possible = _baseline(approval.saw), reads
        else:
            # Each try at proposing reads the record once, and the baseline is one of those readings.
            baseline, possible = next(map(_baseline, story.final), None), reads[: len(story.asked("propose"))]
            possible = reads if story.earlier else possible  # or one that its group carried it forward to
        taken = next((read for read in possible if read.value == baseline), None)
        if taken is None or taken is reads[-1] or (approval and reads[-1].at < approval.asked_at):
            yield "it was written without a pre-check against its baseline"
            continue
        for change in story.changes:
            # An outside write can slip in after the last read. One through Sayso has to wait for its turn.
            if taken.at < change.at < (
                reads[-1].at if change.kind == "outside" else effect.at
            ) and not story.came_with_its_own(change):
                yield f"it expected {baseline!r}, and overwrote {change.value!r}"


def _lost(story: _Story) -> Iterator[str]:
    if not story.final:
        if any(one.told for one in story.exchanges):
            yield "it was acknowledged, and is not in the action log"
        return
    action = story.final[0]
    state = action["executionStatus"]
    if state in OPEN:
        yield f"it is still {state}"
    if state == "unknown" and story.intent.verifiable and story.effects:
        yield "it is still unknown, though `verify` can find its effect"
    if state == "unknown" and not action["needsAttention"]:
        yield "it is unknown, and nobody has been asked to look"
    for one in story.exchanges:
        if one.told and one.told.get("id", action["id"]) != action["id"]:
            yield f"it was acknowledged as {one.told['id']}, which is not the action in the log"
        decided = one.told and one.verb in _VERDICTS and not story.revived(one.asked_at, inf, "reopen")
        if decided and one.told and _is_only_a_vote(story, one):
            if action["revision"] == one.told["revision"] and one.who not in action["approvedBy"]:
                yield f"{one.who} approved it, and the log does not have their vote"
        elif decided and story.own and action["revision"] > _revision(one):
            continue  # its group sent it back, or no baseline could be read after its agent's own write
        elif decided and (action["status"], action["decidedBy"]) != (_VERDICTS[one.verb], one.who):
            yield f"{one.who} {_VERDICTS[one.verb]} it, and the log has it {action['status']} by {action['decidedBy']}"


def _misreported(story: _Story) -> Iterator[str]:
    decisions = story.asked("approve", "reject", "amend")
    winners = Counter(_revision(one) for one in decisions if one.told and not _is_only_a_vote(story, one))
    if any(count > 1 for count in winners.values()):
        yield "two reviewers were each told that theirs was the decision on one revision"
    for one in story.exchanges:
        if one.told and (untruth := _untruth(story, one.told, one.asked_at, one.ended_at)):
            yield f"{one.who} was told that it was {one.told['executionStatus']}, {untruth}"
    for action in story.final:
        if untruth := _untruth(story, action, inf, inf):
            yield f"the log has it as {action['executionStatus']}, {untruth}"


def _is_only_a_vote(story: _Story, one: Exchange) -> bool:
    return story.intent.approvals > 1 and one.verb == "approve" and (one.told or {}).get("status") == "pending"


def _untruth(story: _Story, told: Json, asked_at: float, told_at: float) -> str | None:
    """A statement has to have been true at some moment between the question and the answer."""
    state = told["executionStatus"]
    if state == "executed":
        effects = [effect for effect in story.effects if effect.at < told_at]
        if not effects:
            return "and it had not run"
        if "arguments" in told and not any(told["arguments"] == effect.arguments for effect in effects):
            return "with other arguments than those that ran"
        if told.get("result") not in (None, *({"receipt": effect.receipt} for effect in effects)):
            return "with a result that the upstream did not give it"
    if state in _NOT_DONE or state == "pending_approval":
        effects = [one for one in story.effects if not _is_owned_up_to(story, one, told, told_at)]
        if any(effect.at < asked_at for effect in effects):
            return "and it had run"
        unbidden = [one for one in effects if not story.revived(asked_at, one.at, "retry", "reopen")]
        if unbidden and state in _NOT_DONE:
            return "and it then ran"
    if state == "stale" and len({read.value for read in story.reads}) < 2:
        return "and its record had not been seen to change"
    return None


def _is_owned_up_to(story: _Story, effect: Entry, told: Json, told_at: float) -> bool:
    """The tool reported an error after this write, and that error is what was told, or a person has since retried."""
    if not effect.tool_error or effect.at > told_at:
        return False
    passed_on = told["executionStatus"] == "failed" and effect.tool_error in (told.get("error") or "")
    return passed_on or story.revived(effect.at, told_at, "retry")


def _same(wanted: Json, sent: Json | None) -> bool:
    """Apart from `key`, the idempotency argument that the policy has Sayso fill in."""
    return wanted | {"key": None} == (sent or {}) | {"key": None}


def _approves_a_stale_item(one: Exchange) -> bool:
    """That one step reopens the item too."""
    return one.verb == "approve" and (one.saw or {}).get("executionStatus") == "stale"


def _revision(decision: Exchange) -> int:
    return int((decision.saw or {})["revision"]) + _approves_a_stale_item(decision)


def _baseline(action: Json) -> str | None:
    return action["baseline"]["values"]["value"] if action["baseline"] else None


_PROMISES: dict[str, Callable[[_Story], Iterator[str]]] = {
    "unapproved": _unapproved,
    "repeated": _repeated,
    "stale": _stale,
    "lost": _lost,
    "misreported": _misreported,
}
