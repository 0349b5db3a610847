"""The real command in its own process: crashes, hangs, kills, signals and a shared folder."""

import os
import signal
from importlib.util import find_spec

import pytest

from mitopipe import Result
from tests.cohort.faulty import searches
from tests.cohort.runs import (
    cohort,
    counts,
    finish,
    is_gone,
    launch,
    slide,
    table,
    wait_for,
    worker_on,
)


def test_a_slide_that_raises_crashes_or_hangs_costs_one_row(tmp_path):
    expected = cohort(tmp_path / "in", ["a", "b", "crashes", "d", "hangs", "i", "raises", "z"])
    command = ("detect", tmp_path / "in", "--out", tmp_path / "out", "--workers", 1, "--timeout", 8)
    code, printed = finish(launch(*command, "--no-report"))
    rows = table(tmp_path / "out")
    assert code == 1 and "Traceback" not in printed
    assert counts(rows) == expected | {"crashes": "", "hangs": "", "raises": ""}
    for name, cause in {"crashes": "signal 11", "hangs": "hung", "raises": "a bug"}.items():
        assert rows[name]["status"] == "failed"
        assert f"{name}.tif" in rows[name]["reason"] and cause in rows[name]["reason"]
    workers = {name: pid for name, pid, _ in searches(tmp_path / "in")}
    assert workers["a"] == workers["b"] != workers["d"]
    assert all(is_gone(int(pid)) for pid in workers.values())


def test_a_worker_that_is_killed_once_costs_nothing(tmp_path):
    expected = cohort(tmp_path, "ab")
    (tmp_path / "a.hold").touch()
    process = launch("detect", tmp_path, "--out", tmp_path / "out", "--no-report")
    os.kill(worker_on("a", tmp_path, process), signal.SIGKILL)
    (tmp_path / "a.hold").unlink()
    assert finish(process)[0] == 0
    assert counts(table(tmp_path / "out")) == expected


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_is_finished_by_the_same_command(tmp_path, number):
    folder, out = tmp_path / "in", tmp_path / "out"
    expected = cohort(folder, "abcd")
    (folder / "c.hold").touch()
    process = launch("detect", folder, "--out", out)
    worker = worker_on("c", folder, process)
    (os.kill if number == signal.SIGKILL else os.killpg)(process.pid, number)
    code, printed = finish(process)
    assert is_gone(worker) and "Traceback" not in printed
    stopped = counts(table(out))
    assert stopped["c"] == stopped["d"] == "" and not (out / "c" / "result.json").exists()
    if number != signal.SIGKILL:
        assert code == 128 + number and "repeat the command" in printed
        assert (stopped["a"], stopped["b"]) == ("1", "2")

    (folder / "c.hold").unlink()
    code, printed = finish(launch("detect", folder, "--out", out))
    assert code == 0 and "2 kept from an earlier run" in printed
    assert counts(table(out)) == expected
    assert [name for name, *_ in searches(folder)] == list("abccd")
    assert all(f"./{name}/report.html" in (out / "index.html").read_text() for name in expected)


def test_a_hung_worker_does_not_outlive_a_killed_run(tmp_path):
    process = launch("detect", slide(tmp_path / "hangs.tif"), "--out", tmp_path / "out")
    worker = worker_on("hangs", tmp_path, process)
    process.kill()
    finish(process)
    assert is_gone(worker)


def test_two_runs_share_a_folder_and_search_each_slide_once(tmp_path):
    folder, out = tmp_path / "in", tmp_path / "out"
    expected = cohort(folder, [f"s{number:02}" for number in range(24)])
    own = slide(tmp_path / "other" / "s00.tif", 3)
    (folder / "s00.hold").touch()
    first = launch("detect", folder, "--out", out, "--no-report", "--workers", 1)
    worker_on("s00", folder, first)
    second = launch("detect", folder, own, "--out", out, "--no-report", "--workers", 2)
    worker_on("s12", folder, second)
    (folder / "s00.hold").unlink()
    assert [finish(process)[0] for process in (first, second)] == [0, 0]
    rows = table(out)
    assert [count for name, count in counts(rows).items() if name not in expected] == ["3"]
    assert expected.items() <= counts(rows).items()
    assert sorted(name for name, *_ in searches(folder)) == sorted(expected)
    assert all(str(len(Result.load(out / name).mitoses)) == rows[name]["mitoses"] for name in rows)


@pytest.mark.skipif(not find_spec("torch"), reason="the `gpu` extra is missing")
def test_each_worker_gets_a_gpu_of_its_own(tmp_path):
    cohort(tmp_path, "abc")
    for name in "abc":
        (tmp_path / f"{name}.hold").touch()
    process = launch("detect", tmp_path, "--out", tmp_path / "out", CUDA_VISIBLE_DEVICES="4,6,7")
    wait_for(lambda: len(searches(tmp_path)) == 3, process)
    for name in "abc":
        (tmp_path / f"{name}.hold").unlink()
    assert finish(process)[0] == 0
    assert sorted(gpu for *_, gpu in searches(tmp_path)) == ["4", "6", "7"]
