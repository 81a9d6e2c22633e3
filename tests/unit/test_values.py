import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.base.errors import Invalid, TooLarge
from sayso.base.values import MAX_VALUES, ValueCounter, check_value, levels


def test_very_many_values_are_refused_though_their_bytes_are_within_the_limit():
    check_value([{}] * (MAX_VALUES - 1), "The arguments", 2**23)
    with pytest.raises(TooLarge, match="500,000 keys and values"):
        check_value([{}] * MAX_VALUES, "The arguments", 2**23)


TEXTS = st.text('a,:[{}]"\\é', max_size=6)
VALUES = st.recursive(st.none() | TEXTS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner))


@given(VALUES, st.integers(0, 60), st.sampled_from([None, 1]))
def test_the_values_of_a_text_are_counted_wherever_it_is_cut(value, cut, indent):
    counter, text = ValueCounter(), json.dumps(value, indent=indent).encode()
    counter.feed(text[:cut])
    inside = sum(map(len, levels(value))) - 1
    assert counter.feed(text[cut:]) in (inside, inside + 1)


def test_an_integer_that_is_slow_to_handle_is_refused():
    check_value([10**300 - 1, True], "It", 1000)
    with pytest.raises(Invalid, match="more than 300 digits"):
        check_value({"n": [-(10**300)]}, "It", 1000)
