import numpy as np
import pytest
import shapely

from mitopipe import Result, Slide
from mitopipe.core.coverage import coverage
from mitopipe.core.errors import SettingsError, SlideError
from mitopipe.core.frame import Frame
from mitopipe.pipeline.counts import outlined, recounted
from tests.planted import assert_same_points, fake_pipeline, plant

CELLS_UM = [(30, 30), (101, 60), (102.6, 100), (60, 100), (250, 150)]
LEFT = shapely.box(10, 10, 101.8, 150).difference(shapely.box(50, 90, 70, 110))


def run(pixels=None, **options):
    pixels = plant((300, 200), CELLS_UM) if pixels is None else pixels
    return fake_pipeline(tile_px=128).run(Slide.from_array(pixels, 0.25), **options)


@pytest.mark.parametrize("seed", range(12))
def test_coverage_equals_the_intersection_of_each_cell(seed):
    rng, frame = np.random.default_rng(seed), Frame((8, 7))
    corners = rng.uniform(-20, 120, (9, 2)) if seed % 2 else rng.integers(0, 12, (9, 2)) * (8, 7)
    outline = shapely.make_valid(shapely.Polygon(corners), method="structure")
    y, x = np.mgrid[:13, :11]
    expected = shapely.area(outline & shapely.box(x * 8, y * 7, x * 8 + 8, y * 7 + 7)) / 56
    np.testing.assert_allclose(coverage(outline, frame, (13, 11)), expected, atol=2e-4)


def test_the_count_and_the_area_follow_the_outline_and_its_hole():
    result = run(regions=LEFT)
    assert_same_points(result.mitoses.xy_um, CELLS_UM[:2])
    assert result.summary.tissue_mm2 == pytest.approx(LEFT.area / 1e6, rel=1e-5)
    assert result.hotspot.count == 2


def test_tiles_outside_the_regions_are_not_read(monkeypatch):
    boxes, read = [], Slide.salvage

    def spy(slide, box_um, level):
        boxes.append(shapely.box(*box_um))
        return read(slide, box_um, level)

    monkeypatch.setattr(Slide, "salvage", spy)
    run(regions=LEFT)
    _overview, *tiles = boxes
    assert tiles and all(tile.intersects(LEFT) for tile in tiles)


@pytest.mark.parametrize(
    ("regions", "message"),
    [
        (shapely.box(400, 0, 500, 100), "miss the slide, which is 300 × 200 µm"),
        (shapely.Polygon(), "miss the slide"),
        (shapely.Point(30, 30), "enclose an area"),
        (shapely.box(220, 20, 280, 100), "hold no tissue"),
    ],
)
def test_regions_without_tissue_are_an_error(regions, message):
    pixels = plant((300, 200))
    pixels[:, 600:] = 243
    with pytest.raises(SlideError, match=message):
        run(pixels, regions=regions)
    with pytest.raises(SlideError, match=message):
        outlined(run(pixels), regions)


def test_a_later_outline_equals_a_run_with_it_and_can_be_undone(tmp_path):
    whole = run()
    outlined(whole, LEFT).save(tmp_path)
    loaded = Result.load(tmp_path)
    assert (loaded.summary, loaded.beyond_analysed) == (run(regions=LEFT).summary, ())
    assert outlined(loaded, None).summary == whole.summary


def test_reaching_beyond_the_analysed_is_told(tmp_path):
    circle = shapely.Point(0.01, 0.02).buffer(np.pi * 40)
    run(regions=circle, overrule=["pen"]).save(tmp_path)
    loaded = Result.load(tmp_path)
    assert (loaded.analysed_um, loaded.run.overruled, loaded.beyond_analysed) == (
        circle,
        ("pen",),
        (),
    )
    wider = outlined(loaded, shapely.box(0, 0, 300, 200))
    assert wider.summary.mitoses == loaded.summary.mitoses == 3
    assert "0.0476 mm² of tissue that was not analysed" in wider.beyond_analysed[0]
    assert "reaches below" in recounted(loaded, threshold=0.001).beyond_analysed[0]
    assert recounted(loaded, threshold=0.999).summary.hotspot_count == 0
    with pytest.raises(SlideError, match="no tissue inside these regions was analysed"):
        outlined(loaded, shapely.box(200, 0, 300, 200))


def test_an_unknown_check_cannot_be_overruled():
    with pytest.raises(SettingsError, match=r"'blur'.*stain, pen, focus, scale"):
        run(overrule=["blur"])
