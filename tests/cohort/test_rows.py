"""Every input gets one true row, under a name of its own."""

import os
from pathlib import Path

import numpy as np
import pytest

from mitopipe import Result
from mitopipe.cohort import find_slides
from mitopipe.core.errors import ResultError, SettingsError
from mitopipe.results import read_cohort
from tests.cohort.runs import counts, detect, slide, table
from tests.dicom_files import write_series
from tests.planted import plant
from tests.slide_files import write_tiff


def test_every_input_gets_one_true_row(tmp_path):
    folder = tmp_path / "in"
    good = slide(folder / "deep" / "good.TIF", 3)
    slide(folder / "none.tif", 0)
    slide(folder / "unscaled.tif", mpp=None)
    write_tiff(folder / "glass.tif", np.full((200, 200, 3), 240, np.uint8))
    for name in ("broken.svs", "notes.txt", "._good.tif"):
        (folder / name).write_text("no slide")
    rows = detect([folder, good, tmp_path / "gone.svs"], tmp_path / "out")
    assert {name: (row["status"], row["mitoses"]) for name, row in rows.items()} == {
        "good": ("ok", "3"),
        "none": ("ok", "0"),
        "glass": ("no_tissue", ""),
        "unscaled": ("failed", ""),
        "broken": ("failed", ""),
        "gone": ("failed", ""),
    }
    assert "--mpp" in rows["unscaled"]["reason"] and "broken.svs" in rows["broken"]["reason"]
    assert (rows["good"]["tissue_mm2"], rows["good"]["mitoses_per_mm2"]) == ("0.005", "600")
    assert rows["glass"]["hotspot_count"] == rows["glass"]["mitoses_per_mm2"] == ""


@pytest.mark.parametrize("tag", [None, 0.005, 29, 265, 353, 1000])
def test_mpp_rescues_one_slide_without_rescaling_the_others(tmp_path, tag):
    inputs = [slide(tmp_path / "bad.tif", mpp=tag), slide(tmp_path / "good.tif")]
    refused = detect(inputs, tmp_path / "out")["bad"]
    assert refused["status"] == "failed" and "--mpp" in refused["reason"]
    assert tag is None or f"{tag:g}" in refused["reason"]
    rows = detect(inputs, tmp_path / "out", mpp=0.3)
    assert (rows["bad"]["mpp_x"], rows["bad"]["mpp_source"]) == ("0.3", "argument")
    assert rows["good"]["mpp_x"] == "0.25"


def test_awkward_names_get_distinct_folders_inside_the_result(tmp_path):
    names = ["a.1.tif", "a.2.tif", "a.1.tiff", "x/1.tif", "y/1.tif", "007.tif", "é.tif", "É.tif"]
    names += ["...tif", "cohort.csv.tif", "<b>x.tif", "n" * 251 + ".tif", os.fsdecode(b"\xff.tif")]
    out = tmp_path / "out"
    rows = detect([slide(tmp_path / "in" / name) for name in names], out)
    assert len({name.casefold() for name in rows}) == len(names)
    assert {"a.2", "007", "<b>x"} <= set(rows)
    assert {path.parent.name for path in tmp_path.rglob("result.json")} == set(rows)
    assert all(Result.load(out / name).slide.path == row["path"] for name, row in rows.items())


def test_a_name_is_never_a_formula(tmp_path):
    assert list(detect([slide(tmp_path / "=1+1.tif")], tmp_path / "out")) == ["'=1+1"]
    assert read_cohort(tmp_path / "out")[0].slide == "=1+1"


def test_a_second_run_keeps_other_slides_and_redoes_its_own(tmp_path):
    out, first = tmp_path / "out", slide(tmp_path / "x" / "a.tif", 1)
    detect([first], out)
    rows = detect([slide(tmp_path / "y" / "a.tif", 2)], out)
    assert [row["mitoses"] for row in rows.values()] == ["1", "2"]
    assert [row["mitoses"] for row in detect([slide(first, 3)], out).values()] == ["3", "2"]


def test_a_slide_that_now_fails_keeps_its_old_result_apart(tmp_path):
    out, path = tmp_path / "out", slide(tmp_path / "a.tif", 2)
    detect([path], out)
    path.write_text("damaged")
    assert detect([path], out)["a"]["mitoses"] == ""
    assert not (out / "a" / "result.json").exists()
    assert len(Result.load(out / "a" / "earlier").mitoses) == 2


def test_an_interrupted_run_shows_what_was_not_done(tmp_path):
    def interrupt(done, *_):
        if done == 1:
            raise KeyboardInterrupt

    inputs = [slide(tmp_path / f"{name}.tif") for name in "abc"]
    with pytest.raises(KeyboardInterrupt):
        detect(inputs, tmp_path / "out", progress=interrupt)
    assert [row["status"] for row in table(tmp_path / "out").values()] == ["ok", "failed", "failed"]


@pytest.mark.parametrize("name", ["cohort.csv", "index.html"])
def test_a_users_own_file_is_not_overwritten(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(ResultError, match="overwritten"):
        detect([slide(tmp_path / "a.tif")], tmp_path, report=True)
    assert (tmp_path / name).read_text() == "mine"


def test_results_among_the_slides_are_not_taken_for_slides(tmp_path):
    slide(tmp_path / "a.tif", 2)
    slide(tmp_path / "a" / "b.tif", 3)
    first = detect([tmp_path], tmp_path, report=True)
    assert sorted(counts(first).values()) == ["2", "3"]
    assert [path.name for path in (tmp_path / "a").iterdir()] == ["b.tif"]
    assert detect([tmp_path], tmp_path, report=True) == first


def test_the_files_of_a_dicom_series_are_one_slide(tmp_path):
    files = write_series(tmp_path / "in", plant((100, 50), [(15, 25)]))
    for number, inputs in enumerate((files, [tmp_path / "in", files[0]])):
        assert list(counts(detect(inputs, tmp_path / f"out{number}")).values()) == ["1"]


def test_names_stay_text_in_the_pages(tmp_path):
    out = tmp_path / "out"
    detect([slide(tmp_path / "<b>x.tif")], out, report=True)
    for page in (out / "index.html", out / "<b>x" / "report.html"):
        assert "&lt;b&gt;x" in page.read_text() and "<b>x" not in page.read_text()


def test_linked_folders_are_searched_once(tmp_path):
    slide(tmp_path / "store" / "a.tif")
    (tmp_path / "in").mkdir()
    with pytest.raises(SettingsError, match="no slide in this folder"):
        find_slides([tmp_path / "in"])
    (tmp_path / "in" / "link").symlink_to(tmp_path / "store")
    (tmp_path / "store" / "loop").symlink_to(tmp_path / "in")
    assert [p.path.relative_to(tmp_path) for p in find_slides([tmp_path / "in"])] == [
        Path("in/link/a.tif")
    ]
