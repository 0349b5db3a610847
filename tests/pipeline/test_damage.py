"""Tiles that are missing or do not decode."""

import errno
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely

from mitopipe import Result, open_slide
from mitopipe.core.errors import SlideError
from mitopipe.slides import salvage
from mitopipe.slides.tiff_reader import PageReader
from tests.dicom_files import write_series
from tests.planted import assert_same_points, fake_pipeline, plant
from tests.slide_files import drop_tile, write_pyramid, write_svs, write_tiff, zero_tile

KEPT_UM, LOST_UM = [(20, 30), (86, 48), (140, 48), (280, 170)], (112, 48)
PIXELS = plant((320, 192), [*KEPT_UM, LOST_UM])
TILE, TILE_MM2, WHOLE_MM2 = 13, 0.032**2, 0.32 * 0.192
"""The tile spans x 96 to 128 and y 32 to 64 µm."""

DAMAGED = {
    "no levels": lambda p: zero_tile(write_tiff(p / "a.tif", PIXELS, compression="zlib"), TILE),
    "pyramid": lambda p: zero_tile(write_svs(p / "a.svs", PIXELS), TILE),
    "cut off": lambda p: zero_tile(write_svs(p / "a.svs", PIXELS), TILE, 0.7),
    "OpenSlide": lambda p: zero_tile(write_svs(p / "a.svslide", PIXELS), TILE),
    "wsidicom": lambda p: write_series(p, PIXELS, damaged=TILE)[0],
    "OpenSlide DICOM": lambda p: write_series(p, PIXELS, colour="YBR_FULL_422", damaged=TILE)[0],
}


def run(path, **options):
    with open_slide(path) as slide:
        return fake_pipeline(tile_px=256, threads=4).run(slide, **options)


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_tile_loses_only_its_own_area(tmp_path, kind):
    run(DAMAGED[kind](tmp_path)).save(tmp_path / "out")
    result = Result.load(tmp_path / "out")
    assert_same_points(result.mitoses.xy_um, KEPT_UM)
    assert result.summary.status == "partial"
    assert result.summary.unreadable_mm2 == pytest.approx(TILE_MM2)
    assert result.summary.tissue_mm2 == pytest.approx(WHOLE_MM2 - TILE_MM2)


@pytest.mark.parametrize("kind", ["no levels", "pyramid"])
def test_damage_outside_the_regions_does_not_matter(tmp_path, kind):
    summary = run(DAMAGED[kind](tmp_path), regions=shapely.box(0, 0, 95, 192)).summary
    assert (summary.status, summary.mitoses, summary.unreadable_mm2) == ("ok", 2, 0)


def test_a_damaged_reduced_level_loses_nothing(tmp_path):
    summary = run(
        zero_tile(write_pyramid(tmp_path / "a.tif", PIXELS, compression="jpeg"), 1, page=1)
    ).summary
    assert (summary.status, summary.mitoses) == ("ok", 5)
    assert summary.tissue_mm2 == pytest.approx(WHOLE_MM2)


@pytest.mark.parametrize("factors", [(), (4,)])
def test_a_missing_tile_is_unscanned_even_if_a_reduced_level_shows_it(tmp_path, factors):
    path = drop_tile(write_pyramid(tmp_path / "a.tif", PIXELS, factors=factors), TILE)
    summary = run(path).summary
    assert (summary.status, summary.mitoses) == ("ok", 4)
    assert summary.unscanned_mm2 == pytest.approx(TILE_MM2)
    assert summary.tissue_mm2 == pytest.approx(WHOLE_MM2 - TILE_MM2)


def test_one_threads_error_does_not_spoil_the_reads_of_others(tmp_path):
    boxes = [(100, 40, 110, 50), (200, 100, 260, 160)] * 8
    with open_slide(DAMAGED["OpenSlide"](tmp_path)) as slide, ThreadPoolExecutor(4) as pool:
        regions = list(pool.map(lambda box: slide.salvage(box, slide.levels[0]), boxes))
    assert [region.damaged_um for region in regions] == [((96, 32, 128, 64),), ()] * 8


def test_a_slide_with_nothing_readable_or_too_much_damage_fails(tmp_path, monkeypatch):
    path = write_tiff(
        tmp_path / "a.tif", np.ascontiguousarray(PIXELS[:128, :256]), compression="zlib"
    )
    with pytest.raises(SlideError, match="no tissue could be read"):
        run(zero_tile(zero_tile(path, 0), 1))
    monkeypatch.setattr(salvage, "MAX_DAMAGED_TILES", 1)
    with pytest.raises(SlideError, match="more than 1 damaged tiles"):
        run(path)


@pytest.mark.parametrize("error", [NotImplementedError, ImportError])
def test_a_missing_codec_is_not_taken_for_a_damaged_tile(tmp_path, monkeypatch, error):
    def fail(*_):
        raise error("no codec")

    monkeypatch.setattr(PageReader, "_tile", fail)
    with pytest.raises(SlideError, match=r"not supported \(no codec"):
        run(write_tiff(tmp_path / "a.tif", PIXELS))


def test_a_failing_disk_is_not_taken_for_a_damaged_tile(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ESTALE, "Stale file handle")

    monkeypatch.setattr(PageReader, "_bytes", fail)
    with pytest.raises(SlideError, match="Stale file handle"):
        run(write_tiff(tmp_path / "a.tif", PIXELS))
