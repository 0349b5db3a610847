import csv
import json
from dataclasses import asdict, replace

import numpy as np
import pytest

from mitopipe import Result, Slide, open_slide
from mitopipe.core.errors import ResultError
from tests.planted import fake_pipeline, plant
from tests.slide_files import write_tiff

MPP = (0.25, 0.4)


def make(**settings):
    pixels = plant((300, 200), [(100, 80)], [(200, 40)], MPP)
    return fake_pipeline(hotspot_area_mm2=0.012, **settings).run(Slide.from_array(pixels, MPP))


@pytest.mark.parametrize("use_classifier", [True, False])
def test_a_saved_result_loads_unchanged(tmp_path, use_classifier):
    result = make(use_classifier=use_classifier)
    result.save(tmp_path)
    loaded = Result.load(tmp_path)
    np.testing.assert_equal(asdict(loaded.candidates), asdict(result.candidates))
    unsaved = {"under_pen": None}
    np.testing.assert_equal(asdict(loaded.tissue) | unsaved, asdict(result.tissue) | unsaved)
    assert (loaded.slide, loaded.run, loaded.hotspot) == (result.slide, result.run, result.hotspot)


def test_glass_saves_and_loads_with_blank_counts(tmp_path):
    glass = Slide.from_array(np.full((99, 99, 3), 255, np.uint8), 0.25)
    fake_pipeline().run(glass).save(tmp_path)
    assert Result.load(tmp_path).hotspot is None
    assert json.loads((tmp_path / "result.json").read_text())["summary"]["mitoses"] is None


def test_the_table_has_every_candidate_in_both_units(tmp_path):
    make().save(tmp_path)
    mitosis, lookalike = csv.DictReader((tmp_path / "detections.csv").read_text().splitlines())
    position = [float(mitosis[name]) for name in ("x_um", "y_um", "x_px", "y_px")]
    assert position == pytest.approx([100, 80, 400, 200], abs=0.6)
    assert [(row["id"], row["mitosis"]) for row in (mitosis, lookalike)] == [("1", "1"), ("2", "0")]


def test_qupath_gets_pixels_less_the_bounds_offset(tmp_path):
    result = make()
    slide = result.slide.model_copy(update={"bounds_offset_px": (120, 30)})
    replace(result, slide=slide).save(tmp_path)
    point, window = json.loads((tmp_path / "qupath.geojson").read_text())["features"]
    assert point["geometry"]["coordinates"] == pytest.approx([280, 170], abs=0.6)
    assert set(point["properties"]["classification"]) == {"name", "color"}
    (ring,) = window["geometry"]["coordinates"]
    width_um, height_um = np.ptp(ring, axis=0) * MPP
    assert ring[0] == ring[-1] and window["properties"]["measurements"]["mitoses"] == 1
    assert (width_um / height_um, width_um * height_um) == pytest.approx((4 / 3, 12_000))


def test_a_full_disk_leaves_the_earlier_result_whole(tmp_path, monkeypatch):
    make().save(tmp_path)
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    room = iter([None, None])

    def fsync(_):
        if next(room, "full"):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises(ResultError, match="No space left"):
        make(threshold=0).save(tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("result.json", lambda text: text.replace('version": 1', 'version": 99'), "newer"),
        ("result.json", lambda text: text[:100], "result.json"),
        ("detections.csv", lambda text: text.splitlines()[0], "different counts"),
        ("detections.csv", lambda text: text.replace(",", ";"), "columns"),
        ("detections.csv", lambda text: text.replace(",1,", ",0,"), "in the report or in QuPath"),
    ],
)
def test_a_changed_folder_is_refused(tmp_path, name, change, cause):
    make().save(tmp_path)
    (tmp_path / name).write_text(change((tmp_path / name).read_text()))
    with pytest.raises(ResultError, match=cause):
        Result.load(tmp_path)


def test_a_table_that_a_spreadsheet_sorted_and_saved_still_loads(tmp_path):
    (result := make()).save(tmp_path)
    header, *lines = (tmp_path / "detections.csv").read_text().splitlines()
    (tmp_path / "detections.csv").write_text("\r\n".join([header, *lines[::-1]]), "utf-8-sig")
    np.testing.assert_equal(asdict(Result.load(tmp_path).candidates), asdict(result.candidates))


def test_a_result_finds_its_slide_from_any_folder(tmp_path, monkeypatch):
    path = write_tiff(tmp_path / "a.tif", plant((60, 60)))
    monkeypatch.chdir(tmp_path)
    with open_slide("a.tif") as slide:
        assert fake_pipeline().run(slide).slide.path == str(path)


def test_atypical_mitoses_are_counted_only_if_they_have_that_score():
    result = make()
    for scores, expected in (([0.5, 0.9], 1), ([0.49, 0.9], 0)):  # The second is a look-alike.
        scored = replace(result.candidates, atypical_score=np.array(scores))
        assert replace(result, candidates=scored).summary.atypical_mitoses == expected
    assert make(use_classifier=False).summary.atypical_mitoses is None
