import csv
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
import shapely

from mitopipe import Result
from mitopipe.pipeline.counts import outlined
from mitopipe.report.recount import Changes, recount_slide
from mitopipe.results import Row, update_rows
from mitopipe.results.cohort_table import locked
from tests.report.cases import (
    HOT,
    corrections,
    counts,
    embedded,
    feature,
    files_of,
    publish,
    row_of,
    strict_json,
    write_features,
)

LOWER = shapely.box(0, 200, 600, 520)


def test_a_threshold_reaches_every_file(cli, out, folder):
    said = cli("recount", out, "--threshold", 0.8).out
    assert "7 (was 10) mitoses" in said
    assert "hotspot 4 (was 5)" in said
    (row,) = csv.DictReader((out / "cohort.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("mitoses", "hotspot_count", "threshold")] == ["7", "4", "0.8"]
    table = csv.DictReader((folder / "detections.csv").read_text().splitlines())
    assert sum(line["mitosis"] == "1" for line in table) == 7
    assert len(strict_json((folder / "qupath.geojson").read_text())["features"]) == 7 + 1
    assert Result.load(folder).hotspot.count == 4
    assert embedded(folder, "data")["threshold"] == 0.8
    assert 'data-key="mitoses" data-value="7"' in (out / "index.html").read_text("utf-8")


def test_a_hotspot_area(cli, out, folder):
    cli("recount", out, "--hotspot-area", 0.25)
    assert (row_of(folder).hotspot_area_mm2, *counts(folder)[:2]) == (0.25, 10, 10)


def test_regions_change_the_count_and_the_area_and_can_be_widened_again(cli, out, folder, tmp_path):
    cli("recount", out, "--regions", write_features(tmp_path / "any.geojson", feature(LOWER)))
    assert counts(folder)[:2] == (5, 4)
    assert row_of(folder).tissue_mm2 == pytest.approx(LOWER.area / 1e6)
    everything = feature(shapely.box(0, 0, 600, 520))
    cli("recount", out, "--regions", write_features(tmp_path / "any.geojson", everything))
    assert counts(folder)[:2] == (10, 5)


def test_a_folder_of_regions_goes_by_name(cli, out, folder, other, tmp_path):
    write_features(tmp_path / "regions" / "a.geojson", feature(LOWER))
    said = cli("recount", out, "--regions", tmp_path / "regions").out
    assert "No regions are given for 1 of the 2 slides" in said
    assert (counts(folder)[0], counts(other)[0]) == (5, 1)


def test_one_file_of_regions_is_not_laid_over_several_slides(cli, out, folder, other, tmp_path):
    path = write_features(tmp_path / "tumour.geojson", feature(LOWER))
    assert "Name it after its slide" in cli("recount", out, "--regions", path, code=2).err
    cli("recount", folder, "--regions", path)
    assert (counts(folder)[0], counts(other)[0]) == (5, 1)


@pytest.mark.parametrize(
    ("box_um", "cause"),
    [((700, 0, 900, 100), "miss the slide"), ((10, 10, 50, 50), "hold no tissue")],
)
def test_regions_without_tissue_are_an_error_and_change_nothing(
    cli, out, result, tmp_path, box_um, cause
):
    cells = result.tissue.cells.copy()
    cells[:9, :9] = False
    tissue = replace(result.tissue, cells=cells)
    folder = publish(out, "a", replace(result, tissue=tissue, whole_tissue=tissue))
    before = files_of(folder)
    path = write_features(tmp_path / "a.geojson", feature(shapely.box(*box_um)))
    assert cause in cli("recount", out, "--regions", path, "--threshold", 0.9, code=2).err
    assert files_of(folder) == before
    assert counts(folder)[0] == 10


def test_regions_beyond_the_search_are_reported_everywhere(cli, out, result, tmp_path):
    folder = publish(out, "a", outlined(replace(result, analysed_um=LOWER), LOWER))
    path = write_features(tmp_path / "a.geojson", feature(shapely.box(0, 0, 600, 300)))
    said = cli("recount", out, "--regions", path).out
    assert (counts(folder)[0], row_of(folder).tissue_mm2) == (1, pytest.approx(0.06))
    for text in (said, row_of(folder).notes, (folder / "report.html").read_text("utf-8")):
        assert "0.12 mm² of tissue that was not analysed" in text


def test_a_threshold_below_the_search_is_reported_everywhere(cli, out, folder):
    said = cli("recount", out, "--threshold", 0.00001).out
    for text in (said, row_of(folder).notes, (folder / "report.html").read_text("utf-8")):
        assert "reaches below what was analysed" in text


def test_undo_goes_back_step_by_step_to_the_very_same_files(cli, out, folder, tmp_path):
    def state():
        names = ("result.json", "detections.csv", "qupath.geojson", "../cohort.csv")
        return [(folder / name).read_bytes() for name in names]

    states = []
    for options in (
        ("--threshold", 0.8),
        ("--corrections", corrections(folder, rejected=HOT[:1])),
        ("--regions", write_features(tmp_path / "a.geojson", feature(LOWER))),
        ("--hotspot-area", 0.02),
    ):
        states.append(state())
        cli("recount", out, *options)
        assert state() != states[-1]
    for earlier in reversed(states):
        cli("recount", out, "--undo")
        assert state() == earlier
    assert "no recount to undo" in cli("recount", out, "--undo", code=2).err


def test_undo_takes_back_only_the_last_command(cli, out, folder, other):
    cli("recount", out, "--threshold", 0.8)
    cli("recount", other, "--threshold", 1)
    cli("recount", out, "--undo")
    assert (row_of(folder).threshold, row_of(other).threshold) == (0.8, 0.8)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_recount_leaves_true_tables_and_is_undone_as_one(
    cli, out, folder, other, monkeypatch, number
):
    def save(*arguments, real=Result.save, **options):
        signal.raise_signal(number)
        real(*arguments, **options)

    def thresholds():
        return [
            (row_of(f).threshold, Result.load(f).run.settings.threshold) for f in (folder, other)
        ]

    with monkeypatch.context() as patch:
        patch.setattr(Result, "save", save)
        cli("recount", out, "--threshold", 0.8, code=128 + number)
    assert thresholds() == [(0.8, 0.8), (0.5, 0.5)]
    cli("recount", out, "--threshold", 0.8)
    assert thresholds() == [(0.8, 0.8)] * 2
    cli("recount", out, "--undo")
    assert thresholds() == [(0.5, 0.5)] * 2


def test_report_mends_the_table_that_a_killed_recount_left(cli, out, folder, tmp_path):
    path = write_features(tmp_path / "a.geojson", feature(LOWER))
    recount_slide(folder, row_of(folder), Changes(regions=path), 1)
    assert "its row was behind" in cli("report", out).out
    assert (counts(folder)[0], row_of(folder).regions) == (5, str(path))
    assert "its row was behind" not in cli("report", out).out


def test_undo_after_a_new_search_leaves_its_settings(cli, out, folder, result):
    cli("recount", out, "--threshold", 0.8)
    settings = result.run.settings.updated({"threshold": 0.62}, "test")
    run = result.run.model_copy(update={"settings": settings, "seconds": 99})
    publish(out, "a", replace(result, run=run))
    assert "searched again" in cli("recount", out, "--undo").out
    assert row_of(folder).threshold == 0.62


def test_the_sheets_columns_and_failed_rows_stay(cli, out, result):
    folder = publish(out, "a", result, case="007", columns={"grade": "2"})
    update_rows(out, [Row(slide="broken", path="broken.svs", status="failed", reason="Why.")])
    cli("recount", out, "--threshold", 0.8)
    assert (row_of(folder).case, row_of(folder).columns) == ("007", {"grade": "2"})
    assert row_of(out / "broken").reason == "Why."
    assert next(csv.DictReader((out / "cases.csv").open(encoding="utf-8-sig")))["mitoses"] == "7"


def test_a_damaged_or_busy_slide_does_not_stop_the_others(cli, out, folder, other, monkeypatch):
    monkeypatch.setattr("mitopipe.report.folders._WAIT_S", 0)
    with locked(out, "a"):
        assert "another run is using it" in cli("recount", out, "--threshold", 1, code=1).err
    (folder / "detections.csv").write_text("id\n")
    assert "a was not recounted" in cli("recount", out, "--threshold", 0.4, code=1).err
    assert (row_of(folder).threshold, row_of(other).threshold) == (0.5, 0.4)


def test_a_folder_that_was_sent_without_its_table_or_slide(cli, folder, tmp_path):
    alone = shutil.copytree(folder, tmp_path / "sent" / "a")
    record = alone / "result.json"
    record.write_text(record.read_text().replace("a.svs", "gone.svs"))
    assert "7 (was 10)" in cli("recount", alone, "--threshold", 0.8).out
    assert embedded(alone, "pictures")["pictures"] == embedded(folder, "pictures")["pictures"]
    assert list(alone.parent.iterdir()) == [alone]


@pytest.mark.parametrize(
    "options",
    [("--threshold", 1.5), ("--hotspot-area", 0), ("--undo", "--threshold", 0.5)],
)
def test_wrong_options_change_nothing(cli, out, folder, options):
    before = files_of(out)
    cli("recount", out, *options, code=2)
    assert files_of(out) == before


def test_a_folder_without_results(cli, tmp_path):
    assert "holds no results" in cli("recount", tmp_path, code=2).err


def test_no_network_is_loaded(out, folder):
    command = [sys.executable, "-X", "importtime", "-m", "mitopipe", "recount", out, "--threshold"]
    log = subprocess.run([*command, "0.8"], capture_output=True, text=True, check=True).stderr
    modules = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "mitopipe.report.recount" in modules
    assert not modules & {"openvino", "torch"}
