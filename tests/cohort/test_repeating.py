"""Repeating a command finishes what is left, redoes what changed, and loses nobody's work."""

import errno
import json
import os
import shutil
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from mitopipe import Result
from mitopipe.cohort import stamps
from mitopipe.core.errors import ResultError
from mitopipe.report.folders import Slides
from mitopipe.report.recount import Changes, recount_slide
from mitopipe.results import read_cohort
from mitopipe.results.review import Mark, Review, SlideIdentity
from tests.cohort.runs import cohort, counts, detect, outline, run, slide, table
from tests.planted import fake_pipeline


def searched_at(folder):
    return Result.load(folder).run.seconds


def test_finished_slides_are_not_searched_or_even_opened(tmp_path, monkeypatch):
    out = tmp_path / "out"
    cohort(tmp_path / "in", "ab")
    first = detect([tmp_path / "in"], out, report=True)
    monkeypatch.setattr("mitopipe.cohort.entry.open_slide", None)
    assert run([tmp_path / "in"], out, report=True).reused == 2
    assert table(out) == first and (out / "index.html").exists()


@pytest.mark.parametrize("change", ["touch", "threads", "table", "mpp", "report", "move"])
def test_what_changes_no_count_is_not_redone(tmp_path, change):
    out, path, options = tmp_path / "out", slide(tmp_path / "in" / "a.tif", 2), {}
    detect([path], out)
    before = searched_at(out / "a")
    if change == "touch":
        os.utime(path, (1, 1))
    elif change == "table":
        (out / "cohort.json").unlink()
        (out / "cohort.csv").unlink()
    elif change == "move":
        path = (tmp_path / "in").rename(tmp_path / "archive") / "a.tif"
    else:
        value = {"threads": fake_pipeline(threads=3), "mpp": 0.5, "report": True}[change]
        options = {"pipeline" if change == "threads" else change: value}
    rows = detect([path], out, **options)
    assert counts(rows) == {"a": "2"} and searched_at(out / "a") == before
    assert rows["a"]["path"] == Result.load(out / "a").slide.path == str(path)
    assert (out / "a" / "report.html").exists() == (change == "report")
    assert ("was ignored" in rows["a"]["notes"]) == (change == "mpp")


def test_a_kept_row_tells_of_this_commands_mpp_and_keeps_its_other_notes(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", mpp=0.5)
    plain = detect([path], tmp_path / "plain")["a"]["notes"]
    first, before = detect([path], out, mpp=0.3)["a"]["notes"], searched_at(out / "a")
    assert "coarser" in plain and first.endswith(plain) and "(0.3 µm/px) was ignored" in first
    assert detect([path], out, mpp=0.4)["a"]["notes"] == first.replace("(0.3 ", "(0.4 ")
    assert detect([path], out)["a"]["notes"] == plain and searched_at(out / "a") == before


def test_another_model_setting_region_scale_or_content_is_searched_anew(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", 4)
    plain = fake_pipeline()
    other = replace(plain, bundle=plain.bundle.with_files({"detector.bin": b"other"}))
    times = set()

    def row(**options):
        found = detect([path], out, **options)["a"]
        assert searched_at(out / "a") not in times
        times.add(searched_at(out / "a"))
        return found

    first = row(report=True)
    assert row(pipeline=other)["model"] != first["model"]
    assert not (out / "a" / "report.html").exists()
    assert row(pipeline=fake_pipeline(threshold=1))["mitoses"] == "0"
    assert row(regions=outline(tmp_path / "r.geojson", 25))["mitoses"] == "1"
    assert row(regions=outline(tmp_path / "r.geojson", 45))["mitoses"] == "2"
    assert row(overrule=["pen"])["overruled"] == "pen"
    assert row()["mitoses"] == "4"
    status = path.stat()
    os.utime(slide(path, 3), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert path.stat().st_size == status.st_size and row()["mitoses"] == "3"
    slide(path, mpp=None)
    assert [row(mpp=mpp)["mpp_x"] for mpp in (0.25, 0.3)] == ["0.25", "0.3"]


def test_a_large_file_that_is_mended_in_place_counts_as_changed(tmp_path):
    with (path := tmp_path / "large.svs").open("wb") as file:
        file.truncate(64 * 2**20)
    os.utime(path, (1, 1))
    before = stamps.slide_content(path)
    with path.open("r+b") as file:
        file.seek(2**20)
        file.write(b"tile")
    assert stamps.slide_content(path) != before


def test_a_half_copied_file_and_a_damaged_result_are_tried_again(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", 2)
    whole = path.read_bytes()
    path.write_bytes(whole[:100])
    assert detect([path], out)["a"]["status"] == "failed"
    path.write_bytes(whole)
    for name in ("result.json", "detections.csv", "tissue.npz", "qupath.geojson", "mask.png"):
        assert counts(detect([path], out)) == {"a": "2"}
        (out / "a" / name).unlink()
        assert counts(detect([path], out)) == {"a": "2"} and (out / "a" / name).exists()
    shutil.rmtree(out / "a")
    detect([path], out)
    assert len(Result.load(out / "a").mitoses) == 2


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("step", "fault"), [("fsync", OSError(errno.ENOSPC, "No space left")), ("replace", Killed())]
)
def test_a_full_disk_or_a_kill_at_any_write_leaves_nothing_false(tmp_path, step, fault):
    """From the nth write on, none succeeds. The folder held the results of other files before."""
    cohort(tmp_path / "in", "ab")
    detect([tmp_path / "in"], tmp_path / "before")
    expected = {"a": "3", "b": "4"}
    inputs = [slide(tmp_path / "in" / f"{name}.tif", int(n)) for name, n in expected.items()]
    real = getattr(os, step)
    for allowed in count(2):
        out, calls = shutil.copytree(tmp_path / "before", tmp_path / f"out{allowed}"), count()

        def failing(*arguments, calls=calls, allowed=allowed):
            if next(calls) >= allowed:
                raise fault
            return real(*arguments)

        with pytest.MonkeyPatch.context() as patch, suppress(Killed, ResultError):
            patch.setattr(os, step, failing)
            run(inputs, out)
        for name, mitoses in counts(table(out)).items():
            assert mitoses in ("", expected[name])
        for record in out.glob("*/result.json"):
            Result.load(record.parent)
        assert counts(detect(inputs, out)) == expected
        assert [len(Result.load(out / name).mitoses) for name in "ab"] == [3, 4]
        if next(calls) <= allowed:
            break
    assert allowed > 10


def test_what_a_killed_writer_left_is_removed(tmp_path):
    out = tmp_path / "out"
    detect([path := slide(tmp_path / "a.tif")], out)
    for folder in (out, out / "a"):
        (folder / f".{'0' * 32}.tmp").touch()
        (folder / ".mine.tmp").touch()
    detect([path], out)
    assert [file.name for file in out.rglob("*.tmp")] == [".mine.tmp"] * 2


def test_corrections_outlive_every_rerun(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", 3)
    detect([path], out)
    identity = SlideIdentity.of(Result.load(out / "a").slide)
    review = Review(slide=identity, marks=[Mark(x_um=15, y_um=25, verdict="rejected")])
    (out / "a" / "review.json").write_text(review.model_dump_json())
    (out / "a" / "qupath.geojson").write_text("edited in QuPath")
    for settings in ({}, {"threshold": 0.4}):
        row = detect([path], out, pipeline=fake_pipeline(**settings))["a"]
        assert (row["mitoses"], row["reviewed_mitoses"]) == ("3", "2")
    row = detect([slide(path, 4)], out)["a"]
    assert (row["mitoses"], row["reviewed_mitoses"]) == ("4", "") and "another file" in row["notes"]
    path.write_text("damaged")
    detect([path], out)
    assert not (out / "a" / "reviewed.geojson").exists()
    assert (out / "a" / "review.json").read_text() == review.model_dump_json()
    assert [file.read_text() for file in out.glob("a/*-edited-*")] == ["edited in QuPath"]


def test_a_recount_stays_until_something_else_is_asked(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", 3)
    detect([path], out)
    changes = Changes(regions=outline(tmp_path / "r.geojson", 25))
    list(Slides.at(out).each("a", lambda at, row: recount_slide(at, row, changes, 1)))
    row = detect([path], out)["a"]
    assert (row["mitoses"], row["regions"]) == ("1", str(changes.regions))
    assert "recount" in row["notes"]
    row = detect([path], out, pipeline=fake_pipeline(threshold=0.4))["a"]
    assert (row["mitoses"], row["regions"]) == ("3", "")
    assert "regions of an earlier recount no longer apply" in row["notes"]


def test_a_slide_that_was_away_for_one_run_gets_its_result_back(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "disk" / "a.tif", 3)
    detect([path], out)
    changes = Changes(regions=outline(tmp_path / "r.geojson", 25))
    list(Slides.at(out).each("a", lambda at, row: recount_slide(at, row, changes, 1)))
    before = searched_at(out / "a")
    away = path.parent.rename(tmp_path / "unmounted")
    assert counts(detect([path], out)) == {"a": ""}
    away.rename(path.parent)
    row = detect([path], out)["a"]
    assert (row["mitoses"], row["regions"]) == ("1", str(changes.regions))
    assert searched_at(out / "a") == before


def test_the_table_follows_the_folder_when_runs_with_other_settings_overlap(tmp_path):
    out = tmp_path / "out"
    paths = [slide(tmp_path / f"{name}.tif") for name in "ab"]

    def meanwhile(done, *_):
        if done == 1:
            run(paths[:1], out, pipeline=fake_pipeline(threshold=1))

    run(paths, out, progress=meanwhile)
    assert [(row.threshold, row.mitoses) for row in read_cohort(out)] == [(1, 0), (0.5, 1)]
    assert json.loads((out / "a" / "result.json").read_text())["summary"]["mitoses"] == 0


def test_another_slide_under_a_vanished_ones_name_does_not_take_its_row(tmp_path):
    out = tmp_path / "out"
    detect([slide(tmp_path / "first" / "1.tif", 1)], out)
    shutil.rmtree(tmp_path / "first")
    assert list(counts(detect([slide(tmp_path / "second" / "1.tif", 2)], out)).values()) == [
        "1",
        "2",
    ]
