"""Calls that wait for a person, under the usual test policy."""

from concurrent.futures import ThreadPoolExecutor


def read(agent, tool, arguments):
    """The MCP client needs a thread of its own, because Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        assert not thread.submit(agent.call, tool, arguments).result().is_error


def refund(agent, order="A-1", **more):
    return agent.propose("REFUND", {"order": order, "amount": 50, **more}, confidence=0.8, reasoning="It came broken.")


def update(agent, ledger, record="L-1", **changes):
    ledger.records[record] = {"id": record, "closingDate": "2030-03-01", "rate": 5}
    arguments = {"id": record, **(changes or {"closingDate": "2030-03-08"})}
    return agent.propose("UPDATE", arguments, confidence=0.5, reasoning="The survey is late.")


def email(agent, **more):
    arguments = {"to": "buyer@example.com", "subject": "Your documents", "body": "Hello,\n\nPlease send them.", **more}
    return agent.propose("EMAIL", arguments, confidence=0.82, reasoning="The documents are two days late.")
