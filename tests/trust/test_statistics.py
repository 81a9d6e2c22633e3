import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.trust import study
from bench.trust.agents import CALIBRATED, WORST_WHEN_SUREST, flat
from sayso.features.trust import bound
from sayso.features.trust.alarm import AVERAGE_RUN_LENGTH, alarms
from sayso.features.trust.assessment import assess, curve
from sayso.features.trust.bound import Bound, recommend, verdicts_needed
from sayso.features.trust.calibration import cautions, diagram, too_lenient
from sayso.features.trust.evidence import THRESHOLDS, cell_of, tally

FIVE = Bound(max_error=0.05, delta=0.05)


@pytest.fixture
def random():
    return np.random.default_rng(7)


def by_method(rows):
    return {row["method"]: row for row in rows}


def test_the_shares_of_delta_and_the_purses_each_add_up_to_one():
    assert bound._SHARES.sum() == pytest.approx(1)
    assert bound._PURSES.sum() == pytest.approx(1)
    assert bound._SHARES.min() > 0


@pytest.mark.parametrize(("max_error", "weight"), [(0.02, 1), (0.05, 0.05), (0.9, 0.5)])
def test_no_bet_gains_on_average_when_the_error_is_at_the_bound(max_error, weight):
    right, wrong = (np.exp(bound._winnings([tally([1], ok, 1 - ok, weight=weight)], max_error)) for ok in (1, 0))
    assert (1 - max_error) * right + max_error * wrong == pytest.approx(1)


@given(st.floats(0, 1) | st.sampled_from(THRESHOLDS.tolist()))
def test_a_call_is_counted_at_exactly_the_thresholds_that_the_gate_would_let_it_pass(confidence):
    assert tally([confidence], 1, 0).right.tolist() == [confidence >= threshold for threshold in THRESHOLDS]


def test_repeated_looks_fool_the_naive_threshold_and_not_this_one(random):
    rows = by_method(study.steady(flat("just too wrong", 0.051), random, runs=100, verdicts=1500, every=50))
    assert rows["Sayso"]["ever broken"] <= FIVE.delta
    assert rows["naive"]["ever broken"] > 0.8


def test_a_calibrated_agent_gets_three_quarters_of_the_best_possible(random):
    ours = by_method(study.steady(CALIBRATED, random, runs=300, verdicts=5000, every=5000))["Sayso"]
    assert ours["of the best"] >= 0.75
    assert ours["ever broken"] <= FIVE.delta


def test_errors_that_are_seen_only_in_spot_checks_count_in_full(random):
    rows = by_method(study.sampled(WORST_WHEN_SUREST, random, runs=100, calls=10_000, every=500))
    assert rows["Sayso"]["ever broken"] <= FIVE.delta
    assert rows["Sayso without weights"]["ever broken"] > 0.9


def test_with_no_spot_checks_only_a_few_calls_may_have_run_unseen():
    def evidence(unseen):
        return [tally([0.9, 0.99], [1000, 0], 0, [0, unseen], weight=0)]

    assert recommend(evidence(5), FIVE) == 0.9
    assert recommend(evidence(100), FIVE) is None
    assert [point.error for point in curve(evidence(100), FIVE)] == [None, None]


def test_verdicts_say_nothing_about_a_range_that_was_being_skipped():
    skipping = [tally([0.95, 0.9], [500, 0], 0, [0, 500], blind_below=0.95)]
    assert recommend([*skipping, tally([0.9], 1, 0)], FIVE) == 0.95


def test_a_threshold_does_not_reach_below_the_lowest_verdict():
    assert recommend([tally([1.0], 5000, 0)], FIVE) == 1
    assert recommend([tally([0.95, 0.5], [5000, 500], [0, 500])], FIVE) == 0.95


def test_a_claim_between_round_numbers_is_supported_as_soon_as_the_one_below_it():
    assert [recommend([tally([0.97], count, 0)], FIVE) for count in (120, 400)] == [0.95, 0.97]


def test_an_agent_that_never_claims_much_can_earn_a_threshold():
    assert recommend([tally([0.63], 400, 0)], FIVE) == 0.63


@pytest.mark.parametrize(("right", "wrong"), [(10, 0), (99, 1), (97, 3)])
def test_the_verdicts_said_to_be_needed_are_just_enough(right, wrong):
    more = verdicts_needed([tally([0.9], right, wrong)], FIVE)

    def after(added):
        scale = 1 + added / (right + wrong)
        return recommend([tally([0.9], right * scale, wrong * scale)], FIVE)

    assert (after(more - 1), after(more)) == (None, 0.9)


def test_no_number_of_verdicts_helps_an_agent_that_is_too_often_wrong():
    found = assess([tally([0.9], 900, 100)], FIVE)
    assert (found.threshold, found.verdicts_needed) == (None, None)
    assert "will not help" in found.message


def test_with_no_verdicts_it_says_how_many_it_takes():
    fewest = assess([], FIVE).verdicts_needed
    assert [recommend([tally([0.95], count, 0)], FIVE) for count in (fewest - 1, fewest)] == [None, 0.95]


@pytest.mark.parametrize(
    ("claims", "right", "wrong", "codes"),
    [
        ([1.0], [99], [1], ["constant"]),
        ([0.7, 0.9], [400, 400], [100, 100], ["uninformative"]),
        ([0.9, 0.99], [50, 80], [50, 20], ["overconfident"]),
        ([0.6, 0.9], [60, 90], [40, 10], []),
        ([1.0], [3], [3], []),
    ],
)
def test_warnings(claims, right, wrong, codes):
    assert [caution.code for caution in cautions([tally(claims, right, wrong)])] == codes


def test_a_threshold_in_force_is_warned_of_only_when_its_calls_are_plainly_too_wrong():
    evidence = [tally([0.99, 0.8], [94, 50], [6, 50])]
    assert [len(list(too_lenient(evidence, threshold, 0.05))) for threshold in (1, 0.95, 0.8)] == [0, 0, 1]


def test_the_diagram_sets_each_band_of_claims_against_its_approvals():
    low, high = diagram([tally([0.6, 0.68, 1.0], [3, 2, 10], [2, 3, 0], unseen=[0, 0, 50])])
    assert (low.verdicts, low.claimed, low.approved) == (10, pytest.approx(0.64), 0.5)
    assert (low.low, low.high) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert (high.verdicts, high.claimed, high.approved) == (10, 1, 1)
    assert THRESHOLDS[cell_of(0.6849)] == 0.68


def test_a_long_good_record_does_not_delay_the_alarm():
    def wrong_calls_until_alarm(good):
        return alarms([False] * good + [True] * 50, 0.05).argmax() - good + 1

    assert 1 < wrong_calls_until_alarm(10_000) <= wrong_calls_until_alarm(0) <= 5


def test_false_alarms_are_as_rare_as_stated_even_at_the_bound(random):
    rung = alarms(random.random((300, AVERAGE_RUN_LENGTH // 10)) < 0.05, 0.05).any(axis=1)
    assert rung.mean() <= 0.1
