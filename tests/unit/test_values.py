import pytest

from sayso.errors import TooLarge
from sayso.values import MAX_VALUES, check_value


def test_very_many_values_are_refused_though_their_bytes_are_within_the_limit():
    check_value([{}] * (MAX_VALUES - 1), "The arguments", 2**23)
    with pytest.raises(TooLarge, match="500,000 keys and values"):
        check_value([{}] * MAX_VALUES, "The arguments", 2**23)
