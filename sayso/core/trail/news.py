"""Which of the changes that are found on a call's arrival are news to its agent."""

from collections.abc import Sequence

from sayso.core.tables import Read
from sayso.core.trail.guards import GuardingRead
from sayso.core.trail.own_writes import OwnWrite, from_last_superseding
from sayso.policy.trail.comparing import Change, shows
from sayso.policy.trail.lines import differ_only_in
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.writes import Write
from sayso.upstreams.masks import MASK


def only_news(
    write: Write, checked: Sequence[GuardingRead], trail: Sequence[Read], own: Sequence[OwnWrite]
) -> list[GuardingRead]:
    """A guard that is left with no change takes what was just read as its baseline."""
    reads = {read.id: read for read in trail}

    def news_of(guard: GuardingRead) -> list[Change]:
        read, watch = reads[guard.read_id or ""], guard.watch(write)
        alike = [other for other in checked if not guard.scope.ids or not other.scope.ids.isdisjoint(guard.scope.ids)]
        if read.outdated_at and any(other.at > read.outdated_at for other in alike):
            return []  # The agent was told, and has read the record again since.
        later = [
            other.watch(write).of(seen_in(other.baseline)).get("result")
            for other in checked
            if other.at > guard.at and other.baseline and not other.scope.ids.isdisjoint(guard.scope.ids)
        ]
        # What was read after an own write already shows the work of that one, and of those before it.
        unread = since[1:] if (since := from_last_superseding(guard, own)) else own
        beside = [one for one in unread if one.may_change(guard, guard.at)]
        files = {name for one in unread for name in one.files_under(guard)}

        def is_news(change: Change) -> bool:
            before, now = change.before, change.now
            if files and isinstance(before, str) and isinstance(now, str) and differ_only_in(before, now, files):
                return False  # The agent wrote those files.
            if any(one.reports_on(change.field) for one in beside):
                return False
            # Any other side effect of an own write, or a redacted value, can hide only what the call does not set.
            if beside and (
                not watch.sets(change.name) or any(one.write.sets(change.name, one.write.ids) for one in beside)
            ):
                return False
            if read.redacted and change.before == MASK and not watch.sets(change.name):
                return False
            return not any(shows(watched, change) for watched in later)

        return list(filter(is_news, guard.changes))

    return [
        guard.model_copy(update={"changes": news}) if (news := guard.changes and news_of(guard)) else guard.rebased()
        for guard in checked
    ]
