"""What a run needs of its machine, and what it takes."""

import os
from pathlib import Path

import psutil
import pytest

from mitopipe.cohort import Model, Options, find_slides, machine, run_cohort, workers_for
from mitopipe.cohort.machine import share_out
from mitopipe.core.errors import ModelError
from tests.cohort.faulty import FaultyModel, searches
from tests.cohort.runs import cohort, counts, finish, launch, slide, table, worker_on
from tests.processes import run_mitopipe


def test_memory_and_open_files_stay_flat_over_500_slides_and_a_million_candidates(tmp_path):
    first = slide(tmp_path / "crowded000.tif")
    for number in range(1, 500):
        os.link(first, tmp_path / f"crowded{number:03}.tif")
    holds = [tmp_path / f"crowded{number:03}.hold" for number in (50, 499)]
    for hold in holds:
        hold.touch()
    process = launch("detect", tmp_path, "--out", tmp_path / "out", "--workers", 1, "--no-report")
    used = []
    for hold in holds:
        both = list(map(psutil.Process, (process.pid, worker_on(hold.stem, tmp_path, process))))
        used.append([sum(p.memory_info().rss for p in both), sum(p.num_fds() for p in both)])
        hold.unlink()
    assert finish(process)[0] == 0
    assert list(counts(table(tmp_path / "out")).values()) == ["1"] * 500
    tables = tmp_path.glob("out/*/detections.csv")
    assert sum(path.read_bytes().count(b"\n") - 1 for path in tables) == 1_000_000
    assert len({pid for _, pid, _ in searches(tmp_path)}) == 1
    (early_bytes, early_files), (late_bytes, late_files) = used
    assert late_bytes - early_bytes < 25e6 and late_files <= early_files + 3


def test_the_real_model_needs_no_network_home_or_shared_memory(tmp_path):
    """Audit hooks pass to forked workers. A semaphore or a segment would show in their maps."""
    cohort(tmp_path / "in", "ab")
    command = ("detect", tmp_path / "in", "--out", tmp_path / "out", "--workers", 2)
    done = run_mitopipe(*command, "--device", "cpu", HOME="/proc/home", TMPDIR="/proc/tmp")
    assert (done.returncode, done.stderr) == (0, "")
    assert [row["status"] for row in table(tmp_path / "out").values()] == ["ok", "ok"]

    (tmp_path / "in" / "a.hold").touch()
    process = launch(*command)
    pids = (process.pid, worker_on("a", tmp_path / "in", process))
    mapped = [part.path for pid in pids for part in psutil.Process(pid).memory_maps()]
    (tmp_path / "in" / "a.hold").unlink()
    assert finish(process)[0] == 0
    assert not [path for path in mapped if path.startswith("/dev/shm")]


def test_workers_that_cannot_be_forked_do_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("mitopipe.cohort.processes.start_method", lambda: "spawn")
    monkeypatch.setattr("mitopipe.cohort.processes.use_own_threads", lambda: None)
    entries = find_slides([slide(tmp_path / "a.tif", 3)])
    hire, options = workers_for(entries, None, "cpu", 300), Options(report=False)
    with pytest.raises(ModelError, match="not a model manifest"):
        run_cohort(entries, tmp_path / "out", Model(tmp_path), hire, options)
    assert not (tmp_path / "out").exists()
    assert run_cohort(entries, tmp_path / "out", FaultyModel(), hire, options).rows[0].mitoses == 3


@pytest.mark.parametrize(
    ("cores", "slides", "small", "workers", "threads"),
    [
        (2, 100, False, None, [2]),
        (2, 100, True, None, [1, 1]),
        (2, 10, True, None, [2]),
        (32, 100, False, None, [8] * 4),
        (32, 1, False, None, [16]),
        (8, 100, False, 3, [3, 3, 2]),
        (2, 100, False, 3, [1, 1, 1]),
    ],
)
def test_the_cores_are_shared_out(tmp_path, monkeypatch, cores, slides, small, workers, threads):
    monkeypatch.setattr(machine, "usable_cores", lambda: cores)
    paths = [slide(tmp_path / "a.tif") if small else Path("a.mrxs")] * slides
    assert [share.threads for share in share_out(paths, workers, "cpu")] == threads
