import base64
import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from mitopipe import Result, Slide, open_slide
from mitopipe.core.tissue import Flaw
from mitopipe.pipeline.counts import outlined, recounted
from mitopipe.report import write_index, write_report
from mitopipe.results import Row, update_rows
from mitopipe.results.review import SAME_CELL_UM, pair_cells
from tests.planted import fake_pipeline, plant
from tests.report.cases import (
    FAINT,
    HOT,
    LONE,
    MITOSES,
    NEAR,
    corrections,
    embedded,
    publish,
    strict_json,
    with_candidates,
)
from tests.slide_files import write_svs, write_tiff, zero_tile


def text_of(folder, name="report.html"):
    return (folder / name).read_text("utf-8")


def decoded(jpeg_base64):
    content = np.frombuffer(base64.b64decode(jpeg_base64), np.uint8)
    return cv2.imdecode(content, cv2.IMREAD_COLOR_RGB)


def colour_at(folder, place_um):
    """In a picture of the page that has the slide's full resolution, or None."""
    for picture in embedded(folder, "pictures")["pictures"]:
        if picture["is_sharp"] and shapely.box(*picture["box_um"]).contains(
            shapely.Point(place_um)
        ):
            x, y = np.subtract(place_um, picture["box_um"][:2]) * 4
            pixels = decoded(picture["url"].partition(",")[2])
            return ("red", "green", "blue")[pixels[int(y), int(x)].argmax()]
    return None


def with_tissue(result, tissue):
    return recounted(replace(result, tissue=tissue, whole_tissue=tissue))


def test_mitoses_and_near_misses_are_pictured_at_full_resolution(folder):
    assert {colour_at(folder, place) for place in MITOSES} == {"blue"}
    assert (colour_at(folder, NEAR), colour_at(folder, FAINT)) == ("green", None)


def test_a_small_image_is_shown_whole(other):
    (picture,) = embedded(other, "pictures")["pictures"]
    assert (picture["box_um"], colour_at(other, (50, 60))) == ([0, 0, 200, 150], "blue")


def test_the_label_and_the_macro_picture_reach_no_output(cli, out, folder, other):
    for _ in range(2):
        pages = "".join(path.read_text("utf-8") for path in out.rglob("*.html"))
        pictures = [decoded(found) for found in re.findall(r"base64,([\w+/=]+)", pages)]
        pictures += [cv2.imread(str(path)) for path in out.rglob("*.jpg")]
        assert len(pictures) > 15
        assert min(np.median(pixels) for pixels in pictures) > 150
        cli("report", out)


def test_the_pages_refer_to_nothing_but_each_other(out, folder):
    for path in (folder / "report.html", out / "index.html"):
        links = set(re.findall(r'(?:src|href)="(?!data:)([^"]*)"', path.read_text("utf-8")))
        assert links <= {"../index.html", "./a/report.html"}


def test_what_was_left_out_or_overruled_is_said(out, result):
    pen, lost = np.zeros((2, *result.tissue.cells.shape), bool)
    pen[:5], lost[-2:] = True, True
    result = with_tissue(
        result, result.tissue.without(pen, Flaw.PEN).without(lost, Flaw.UNREADABLE)
    )
    result = replace(result, run=result.run.model_copy(update={"overruled": ("stain",)}))
    page = text_of(publish(out, "a", outlined(result, shapely.box(0, 0, 300, 520))))
    assert "0.012 mm² pen, 0.0048 mm² unreadable, 0.139 mm² outside the regions" in page
    assert "The count is partial" in page
    assert "overruled: stain" in page


def test_a_slide_without_tissue_has_no_count_and_no_density(cli, out, tmp_path):
    with open_slide(write_tiff(tmp_path / "a.tif", np.full((256, 256, 3), 240, np.uint8))) as slide:
        folder = publish(out, "a", fake_pipeline().run(slide))
    assert "No tissue" in cli("recount", out, "--threshold", 0.2).out
    assert "there is no count" in text_of(folder)
    assert 'id="hotspot-count"' not in text_of(folder)
    assert 'data-key="density" data-value=""' in text_of(out, "index.html")


def test_tissue_that_touches_at_corners_gives_strict_json_and_valid_polygons(cli, out, result):
    rows, columns = np.indices(result.tissue.cells.shape) // 5
    chequered = replace(result.tissue, cells=(rows + columns) % 2 == 0)
    folder = publish(out, "a", with_tissue(result, chequered))
    cli("recount", out, "--corrections", corrections(folder, added=[(20, 20)]))
    assert embedded(folder, "data")["outline_um"]
    assert "review.json" in {
        path.name for path in out.rglob("*.json") if strict_json(path.read_text())
    }
    features = strict_json(text_of(folder, "reviewed.geojson"))["features"]
    assert len(features) == 12
    assert all(shapely.geometry.shape(item["geometry"]).is_valid for item in features)


def test_a_damaged_tile_costs_only_its_pictures(out, result, tmp_path):
    path = write_svs(tmp_path / "a.svs", plant((600, 520), MITOSES))
    zero_tile(path, LONE[1] * 4 // 128 * 19 + LONE[0] * 4 // 128)
    folder = publish(
        out, "a", replace(result, slide=result.slide.model_copy(update={"path": str(path)}))
    )
    assert (colour_at(folder, LONE), colour_at(folder, HOT[0])) == (None, "blue")


def test_report_writes_the_pages_later(cli, out, result):
    result.save(out / "a")
    update_rows(out, [Row.of("a", result, 1)])
    cli("report", out)
    assert colour_at(out / "a", LONE) == "blue"
    assert "./a/report.html" in text_of(out, "index.html")


def test_report_never_shows_a_file_that_has_changed(cli, out, other, tmp_path):
    write_svs(tmp_path / "b.svs", plant((200, 150), lookalikes_um=[(50, 60)]))
    assert "it has changed since" in cli("report", out, code=1).err
    assert colour_at(other, (50, 60)) == "blue"
    (other / "report.html").unlink()
    cli("report", out, code=1)
    assert "There are no pictures" in text_of(other)


def test_a_recount_adds_the_crops_that_it_needs(cli, out, folder):
    cli("recount", out, "--threshold", 0.04)
    assert colour_at(folder, FAINT) == "green"


def test_twenty_thousand_detections_on_noise_stay_under_15_mb(result, tmp_path):
    rng = np.random.default_rng(0)
    result = with_candidates(result, rng.uniform(0, 520, (20_000, 2)), rng.uniform(0.5, 1, 20_000))
    noise = rng.integers(0, 256, (2080, 2400, 3), np.uint8)
    write_report(tmp_path, result, Slide.from_array(noise, 0.25), fullest=True)
    assert 10e6 < (tmp_path / "report.html").stat().st_size < 15e6
    assert len(embedded(tmp_path, "data")["candidates"]["score"]) == 20_000


def test_the_index_says_when_slides_were_counted_differently(cli, out, folder, other):
    assert "not be comparable" not in text_of(out, "index.html")
    cli("recount", other, "--threshold", 0.7)
    assert "different thresholds" in text_of(out, "index.html")


def test_a_failed_slide_is_not_linked_to_an_earlier_page(out, folder):
    update_rows(out, [Row(slide="a", path="a.svs", status="failed", reason="Why.")])
    write_index(out)
    assert "report.html" not in text_of(out, "index.html")


def test_the_page_follows_the_stored_result(folder):
    data = embedded(folder, "data")
    np.testing.assert_array_equal(data["candidates"]["score"], Result.load(folder).candidates.score)
    assert data["windows_um"][0] == pytest.approx(Result.load(folder).hotspot.box_um)


PLACES = st.lists(st.tuples(*[st.integers(0, 30)] * 2), max_size=12).map(
    lambda places: np.reshape(places, (-1, 2)).astype(float)
)


@given(PLACES, PLACES)
def test_pairs_are_one_to_one_near_and_leave_no_near_pair_over(marks_um, others_um):
    rows, distances = pair_cells(marks_um, others_um), cdist(marks_um, others_um)
    paired = rows >= 0
    assert len(set(rows[paired])) == paired.sum()
    assert (distances[paired, rows[paired]] <= SAME_CELL_UM).all()
    assert (np.delete(distances[~paired], rows[paired], axis=1) > SAME_CELL_UM).all()
