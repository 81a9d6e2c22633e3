"""Short runs of `python -m bench.chaos`."""

import pkgutil

import pytest

from bench.chaos import faults, guards, workload
from bench.chaos.__main__ import main

pytestmark = [pytest.mark.xdist_group("chaos"), pytest.mark.timeout(600)]


@pytest.fixture
def chaos(capsys):
    return lambda *arguments: (main([*map(str, arguments)]), capsys.readouterr().out)


def test_the_promises_hold_through_a_fault_of_every_kind(chaos):
    status, output = chaos("--actions", 150, "--faults", 8)
    assert status == 0, output
    assert "Actions by final state: 150" in output
    assert "Broken promises: 0" in output


def test_a_run_without_a_guard_fails(chaos):
    # A note has no second guard, such as a pre-check or a key, so it is sent twice however the run is timed.
    seed, note = next(
        (seed, job.intent.ref)
        for seed in range(1000)
        for job in workload.jobs(seed, 10)
        if (job.action_type, job.mishap) == ("NOTE", "reply dropped")
    )
    status, output = chaos("--seed", seed, "--actions", 10, "--faults", 0, "--without", "send-once")
    assert status == 1, output
    assert f"repeated: {note}: it took effect 2 times" in output
    assert "not exercised: no fault of the kind 'worker killed'" in output


def test_a_run_that_takes_an_error_for_a_refusal_fails(chaos):
    status, output = chaos("--actions", 30, "--faults", 0, "--without", "errors")
    assert status == 1, output
    assert "it took effect 2 times" in output


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_short_run_aims_each_error_at_a_call_that_is_sure_to_be_sent(seed):
    sure = [job for job in workload.jobs(seed, 150) if job.intent.gate == "run" and not job.intent.record]
    assert {job.mishap for job in sure if not job.intent.group} >= set(workload.ERRORS)


def test_a_seed_decides_the_jobs_and_the_faults():
    for plan in (workload.jobs, faults.blows):
        assert plan(1, 100) == plan(1, 100) != plan(2, 100)


@pytest.mark.parametrize("guard", guards.GUARDS)
def test_each_guard_that_can_be_taken_out_is_still_there(guard):
    assert callable(pkgutil.resolve_name(guards.GUARDS[guard][0]))
