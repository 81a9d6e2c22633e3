from types import SimpleNamespace

import pytest

from sayso.base.errors import RateLimited
from sayso.base.rates import parse_rates
from sayso.core.identity.rates import RateLimit


@pytest.mark.parametrize(
    ("text", "rates"),
    [
        ("20/second; 600/minute", [(20, 1), (600, 60)]),
        ("5 per 10 Seconds,7/2hours|9 per day", [(5, 10), (7, 7200), (9, 86400)]),
    ],
)
def test_rates_are_read_in_every_spelling(text, rates):
    assert [(rate.amount, rate.seconds) for rate in parse_rates(text)] == rates


@pytest.mark.parametrize("text", ["", "20", "0/second", "20/second; 0/minute", "20/week", "-1/second", "1/second;"])
def test_what_is_no_rate_is_refused(text):
    with pytest.raises(ValueError, match="is not a rate"):
        parse_rates(text)


def test_each_token_has_its_own_windows_and_the_longer_outlasts_the_shorter():
    clock, one, other = SimpleNamespace(now=0), SimpleNamespace(token_id="a"), SimpleNamespace(token_id="b")
    limit = RateLimit("2/second; 3/hour", lambda: clock.now)
    for caller in (one, one, other):
        limit.count(caller)
    with pytest.raises(RateLimited, match=r"2 per 1 second\. Try again in 1 s"):
        limit.count(one)
    clock.now = 100
    limit.count(one)
    with pytest.raises(RateLimited, match=r"3 per 1 hour\. Try again in 3500 s"):
        limit.count(one)
    clock.now = 3600
    limit.count(one)
