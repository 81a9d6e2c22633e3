"""The refund that every example asks for."""

from pathlib import Path

from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
REFUND = {"order": "A-17", "amount": 50}
CLAIM = {"confidence": 0.8, "reasoning": "The parcel was lost."}


def approve_the_refund(reviewer, ledger):
    """It waits in the inbox, unsent, and is sent once when approved. Returns the item as it waited."""
    [item] = eventually(reviewer.inbox)
    assert (item["executionStatus"], item["arguments"], ledger.calls) == ("pending_approval", REFUND, [])
    assert reviewer.approve(item["id"])["executionStatus"] == "executed"
    assert ledger.calls == [("refund", REFUND)]
    return item
