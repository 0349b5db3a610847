"""Workers that cannot start, or that differ, end the run. Ray is a stand-in here."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from mitopipe.cohort.actors import Actors
from mitopipe.cohort.machine import Share
from mitopipe.cohort.processes import local_workers
from mitopipe.core.errors import ModelError, SettingsError


def collect(workers, times):
    for _ in range(times):
        workers.collect()


def actors(count, *answers):
    ray = Mock(exceptions=SimpleNamespace(RayError=OSError), get=Mock(side_effect=answers))
    ray.wait = lambda calls, timeout: (calls[:1], calls[1:])
    ray.remote()().remote.side_effect = Mock
    return Actors(ray, None, count, {"num_cpus": 1}, 1)


def test_processes_that_die_on_starting_are_not_replaced_for_ever():
    with (
        local_workers(sys.exit, [Share(threads=3)], 1) as workers,
        pytest.raises(ModelError, match=r"No worker could be started: .*exit code 3"),
    ):
        collect(workers, 2000)


def test_actors_are_given_up_after_three_false_starts_in_a_row():
    workers = actors(1, *[OSError("gone")] * 3)
    collect(workers, 2)
    with pytest.raises(ModelError, match=r"No actor could be started: .*gone.* on every node\?"):
        workers.collect()


def test_a_start_makes_up_for_earlier_false_ones():
    workers = actors(2, *[OSError("gone")] * 3, "method", *[OSError("gone")] * 2, "method")
    collect(workers, 7)
    assert workers.method == "method"


def test_workers_must_be_alike():
    with pytest.raises(SettingsError, match=r"one has A\. Another has B\."):
        collect(actors(2, "A.", "B."), 2)
