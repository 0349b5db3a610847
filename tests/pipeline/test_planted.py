from dataclasses import replace
from itertools import product
from typing import get_args

import numpy as np
import pytest
import tifffile

from mitopipe import Slide, open_slide
from mitopipe.core.views import View
from tests import planted
from tests.planted import assert_same_points, fake_pipeline, plant
from tests.slide_files import drop_tile, tiff_options, write_pyramid, write_tiff, zero_tile

CELLS_UM = [(20, 30), (111.3, 47.9), (280.5, 180.2), (150, 150)]


def run(pixels, mpp=0.25, **settings):
    return fake_pipeline(**settings).run(Slide.from_array(pixels, mpp))


@pytest.mark.parametrize("mpp", [0.11, 0.228, 0.263, 0.5, 1.0, (0.25, 0.4), (0.24817, 0.24914)])
def test_positions_and_area_do_not_depend_on_the_pixel_size(mpp):
    result = run(plant((300, 200), CELLS_UM, mpp=mpp), mpp, tile_px=256)
    assert_same_points(result.mitoses.xy_um, CELLS_UM, within_um=0.5)
    assert result.tissue.area_mm2 == pytest.approx(0.06, rel=0.003)
    assert result.summary.mitoses_per_mm2 == pytest.approx(4 / 0.06, rel=0.003)


@pytest.mark.parametrize(
    ("tile_px", "overlap_px", "batch_size", "threads"),
    [(128, 64, 1, 1), (160, 64, 3, 4), (256, 96, 64, 2), (1024, 64, 4096, 2)],
)
def test_cells_on_seams_corners_and_edges_are_found_once(tile_px, overlap_px, batch_size, threads):
    # Every seam and every tile edge of these grids is a multiple of 8 µm.
    xs, ys = [0, *range(16, 280, 16), 290], [0, *range(24, 200, 24), 203]
    cells_um = list(product(xs, ys))
    settings = {"tile_px": tile_px, "overlap_px": overlap_px, "batch_size": batch_size}
    result = run(plant((290, 203), cells_um), threads=threads, **settings)
    assert_same_points(result.mitoses.xy_um, cells_um, within_um=2)
    assert (result.mitoses.xy_um > 0).all() and (result.mitoses.xy_um < (290, 203)).all()


@pytest.mark.parametrize("tile_px", [128, 192, 1024])
def test_pairs_ten_micrometres_apart_stay_two(tile_px):
    firsts = np.array([(15 + 27 * i, 15 + 21 * j) for i in range(9) for j in range(8)])
    cells_um = np.vstack([firsts, np.add(firsts, (8, 6))])
    assert_same_points(run(plant((270, 190), cells_um), tile_px=tile_px).mitoses.xy_um, cells_um)


@pytest.mark.parametrize("views", [*((view,) for view in get_args(View)), get_args(View)])
def test_every_view_gives_the_same_cells(views):
    result = run(plant((300, 200), CELLS_UM), detector_views=views, classifier_views=views)
    assert_same_points(result.mitoses.xy_um, CELLS_UM)
    assert result.mitoses.detector_score == pytest.approx(1 / (1 + np.exp(-3)), abs=1e-5)
    assert result.mitoses.classifier_score == pytest.approx(1 / (1 + np.exp(-4)), abs=1e-5)


def test_the_classifier_rejects_lookalikes_that_the_detector_alone_keeps():
    pixels = plant((300, 200), CELLS_UM[:2], CELLS_UM[2:])
    both, alone = run(pixels), run(pixels, use_classifier=False)
    assert_same_points(both.candidates.xy_um, CELLS_UM)
    assert_same_points(both.mitoses.xy_um, CELLS_UM[:2])
    found = both.candidates
    assert found.score == pytest.approx(found.detector_score**0.15 * found.classifier_score, 1e-3)
    assert_same_points(alone.mitoses.xy_um, CELLS_UM)
    assert np.isnan(alone.candidates.classifier_score).all()
    assert (both.run.settings.threshold, alone.run.settings.threshold) == (0.5, 0.6)


def test_channels_reach_the_networks_as_rgb(tmp_path):
    pixels = plant((300, 200), CELLS_UM)
    for name, stored, count in (("rgb", pixels, 4), ("bgr", pixels[..., ::-1], 0)):
        with open_slide(write_tiff(tmp_path / f"{name}.tif", stored, compression="jpeg")) as slide:
            assert len(fake_pipeline().run(slide).mitoses) == count


def test_positions_past_the_range_of_float16_are_exact(tmp_path):
    corner = plant((64, 64), [(33.3, 21.7)])
    tiles = (corner if index in (0, 299) else None for index in range(300))
    options = tiff_options(0.25, tile=(256, 256), shape=(256, 76_800, 3), dtype="uint8")
    tifffile.imwrite(tmp_path / "wide.tif", tiles, **options)
    with open_slide(tmp_path / "wide.tif") as slide:
        result = fake_pipeline().run(slide)
    assert_same_points(result.mitoses.xy_um, [(33.3, 21.7), (299 * 64 + 33.3, 21.7)])


def test_a_reduced_level_is_used_when_it_is_fine_enough(tmp_path):
    pixels = plant((300, 200), CELLS_UM, mpp=0.125)
    path = zero_tile(write_pyramid(tmp_path / "a.tif", pixels, 0.125, (2,), compression="jpeg"), 3)
    with open_slide(path) as slide:
        assert_same_points(fake_pipeline().run(slide).mitoses.xy_um, CELLS_UM)


def test_missing_tiles_are_not_counted_as_tissue(tmp_path):
    path = write_tiff(tmp_path / "a.tif", plant((320, 192), CELLS_UM), compression="zlib")
    with open_slide(drop_tile(path, 5)) as slide:
        result = fake_pipeline().run(slide)
    assert_same_points(result.mitoses.xy_um, CELLS_UM)
    assert result.tissue.area_mm2 == pytest.approx((320 * 192 - 32 * 32) / 1e6, rel=0.005)


@pytest.mark.parametrize("grey", [255, 200])
def test_glass_gives_blank_counts_and_runs_no_network(grey):
    pipeline = fake_pipeline()
    pipeline = replace(pipeline, runners=replace(pipeline.runners, detector=None))
    result = pipeline.run(Slide.from_array(np.full((800, 900, 3), grey, np.uint8), 0.25))
    summary = result.summary
    assert (summary.status, summary.tissue_mm2) == ("no_tissue", 0)
    assert summary.mitoses is summary.mitoses_per_mm2 is summary.hotspot_count is None


def test_the_hotspot_is_the_densest_window_and_is_never_scaled_up():
    cluster = [(400 + 12 * i, 300 + 5 * i) for i in range(5)]
    pixels = plant((600, 450), [*cluster, (30, 30), (30, 400)])
    hotspot = run(pixels, hotspot_area_mm2=0.012).hotspot
    assert (hotspot.count, hotspot.tissue_mm2) == (5, pytest.approx(0.012))
    whole = run(pixels).hotspot
    assert (whole.count, whole.tissue_mm2, whole.box_um) == (7, pytest.approx(0.27), None)


def test_progress_rises_to_the_tissue_area():
    told = []
    slide = Slide.from_array(plant((300, 200)), 0.25)
    fake_pipeline(tile_px=256).run(slide, lambda *areas: told.append(areas))
    assert len(told) == 6 and told == sorted(told)
    assert told[-1] == pytest.approx((0.06, 0.06))


def test_only_doubtful_candidates_get_further_views():
    shown = []

    def counting(batch):
        shown.append(len(batch))
        return planted.classifier(batch)

    pipeline = fake_pipeline(classifier_views=("identity", "rot90"))
    pipeline = replace(pipeline, runners=replace(pipeline.runners, classifier=counting))
    pipeline.run(Slide.from_array(plant((300, 200), CELLS_UM[:1], CELLS_UM[1:]), 0.25))
    assert shown == [4, 1]


def test_a_coarse_slide_is_noted():
    assert "coarser" in run(plant((99, 99), mpp=0.5), 0.5).slide.notes[0]
    assert run(plant((99, 99))).slide.notes == ()
