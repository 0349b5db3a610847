import threading
import weakref
from contextlib import closing
from dataclasses import fields
from itertools import product
from typing import get_args

import numpy as np
import pytest

from mitopipe import Slide
from mitopipe.core.errors import ModelError, SlideError
from mitopipe.core.frame import Frame
from mitopipe.core.tissue import TissueMask
from mitopipe.core.views import View
from mitopipe.pipeline.clock import Clock
from mitopipe.pipeline.crops import classify_crops
from mitopipe.pipeline.tiles import TileStages
from mitopipe.tiling.grid import tile_grid
from tests import planted
from tests.engines import ENGINES, pipeline_on, recording
from tests.planted import MANIFEST, assert_same_points, plant

pytestmark = pytest.mark.parametrize("engine", ENGINES)

CELLS_UM = [(20, 30), (111.3, 47.9), (280.5, 180.2), (150, 150)]


def slide_of(size_um=(300, 200), mitoses_um=CELLS_UM, lookalikes_um=(), mpp=0.25):
    return Slide.from_array(plant(size_um, mitoses_um, lookalikes_um, mpp), mpp)


def search(pipeline, slide, threads, read):
    settings = pipeline.settings
    stages = TileStages(pipeline.runners, MANIFEST.detector, MANIFEST.classifier, settings)
    tiles = tile_grid(slide.size_um, 0.5, settings.tile_px, settings.overlap_px)
    tissue = TissueMask(np.ones((1, 1), bool), Frame(slide.size_um))
    return closing(stages.search(slide, tissue, tiles, Clock(), threads, read))


@pytest.mark.parametrize(
    ("tile_px", "batch_size", "threads"), [(128, 1, 3), (160, 3, 1), (256, 64, 4), (1024, 4096, 2)]
)
def test_cells_on_seams_and_edges_are_found_once(engine, tile_px, batch_size, threads):
    cells_um = list(product([0, *range(16, 280, 16), 290], [0, *range(24, 200, 24), 203]))
    pipeline = pipeline_on(engine, tile_px=tile_px, batch_size=batch_size, threads=threads)
    result = pipeline.run(slide_of((290, 203), cells_um))
    assert_same_points(result.mitoses.xy_um, cells_um, within_um=2)


@pytest.mark.parametrize("inside_um", [0, 1, 2.5])
def test_a_cut_cell_is_placed_alike_at_all_four_edges(engine, inside_um):
    """A mirror image past the far edges would pull the cell onto them."""
    near, far = inside_um, 100 - inside_um
    slide = slide_of((100, 100), [(near, 50), (50, near), (far, 50), (50, far)])
    xy_um = pipeline_on(engine).run(slide).mitoses.xy_um
    to_edge_um = np.minimum(xy_um, 100 - xy_um).min(axis=1)
    assert len(to_edge_um) == 4
    assert np.ptp(to_edge_um) < 0.2


@pytest.mark.parametrize("mpp", [0.11, 0.263, 1.0, (0.25, 0.4)])
def test_each_crop_shows_its_own_cell_at_any_pixel_size(engine, mpp):
    firsts_um = np.array([(15 + 47 * i, 15 + 41 * j) for i in range(4) for j in range(3)])
    seconds_um = np.add(firsts_um, (8, 6))
    slide = slide_of((190, 130), firsts_um, seconds_um, mpp)
    result = pipeline_on(engine, tile_px=160, batch_size=2).run(slide)
    assert_same_points(result.mitoses.xy_um, firsts_um, within_um=0.7)
    assert len(result.candidates) == 2 * len(firsts_um)


@pytest.mark.parametrize("views", [*((view,) for view in get_args(View)), get_args(View)])
def test_views_are_undone(engine, views):
    pipeline = pipeline_on(engine, detector_views=views, classifier_views=views, tile_px=512)
    assert_same_points(pipeline.run(slide_of()).mitoses.xy_um, CELLS_UM)


def test_threads_and_batches_change_no_digit(engine):
    first, second = (
        pipeline_on(engine, tile_px=192, threads=n, batch_size=n).run(slide_of()).candidates
        for n in (1, 5)
    )
    for field in fields(first):
        np.testing.assert_array_equal(getattr(first, field.name), getattr(second, field.name))


def test_the_detector_is_not_shown_the_glass_of_a_tile(engine):
    pixels, shapes = np.full((2000, 2000, 3), 255, np.uint8), []
    pixels[1200:1520, 800:1120] = plant((80, 80), [(6, 40), (40, 74)])
    pipeline = pipeline_on(engine, recording(planted.detector, shapes))
    result = pipeline.run(Slide.from_array(pixels, 0.25))
    assert_same_points(result.mitoses.xy_um, [(206, 340), (240, 374)])
    assert len(shapes) == 1 and max(shapes[0]) <= 512


@pytest.mark.parametrize("value", [np.nan, np.inf])
@pytest.mark.parametrize("stage", ["detector", "classifier"])
def test_outputs_that_are_not_finite_fail_the_slide(engine, stage, value):
    def broken(batch):
        outputs = getattr(planted, stage)(batch)
        outputs.flat[0] = value
        return outputs

    with pytest.raises(ModelError, match=f"{stage} gave values that are not finite"):
        pipeline_on(engine, **{stage: broken}).run(slide_of())


def test_a_skipped_tile_keeps_the_others_in_place(engine):
    slide = slide_of()

    def read(tile, box_um, spacing_um):
        return slide.read(box_um, spacing_um) if tile.core_um[0] > 0 else None

    with search(pipeline_on(engine, tile_px=256), slide, 2, read) as parts:
        assert [len(part) for part in parts] == [0, 1, 0, 0, 1, 1]


def test_a_failed_read_is_raised_and_leaves_no_thread(engine):
    def read(*_):
        raise SlideError("damaged")

    before = set(threading.enumerate())
    with (
        search(pipeline_on(engine, tile_px=128), slide_of(), 3, read) as parts,
        pytest.raises(SlideError, match="damaged"),
    ):
        list(parts)
    assert set(threading.enumerate()) <= before


def test_reading_does_not_run_away_from_the_networks(engine):
    slide, pipeline = slide_of((400, 400), []), pipeline_on(engine, tile_px=128)
    pipeline.runners.engine.batches["detector"].limit_px = 4 * 128**2
    reads = []

    def read(tile, box_um, spacing_um):
        region = slide.read(box_um, spacing_um)
        reads.append(weakref.ref(region))
        return region

    with search(pipeline, slide, 2, read) as parts:
        for done, _ in enumerate(parts):
            assert len(reads) - done <= 20
            assert sum(ref() is not None for ref in list(reads)) <= 4
    assert len(reads) == 144


def test_ready_crops_are_scored_in_order_and_in_every_view(engine):
    centre, shapes = [(16, 16)], []
    crops = [plant((32, 32), centre), plant((32, 32), (), centre), plant((10, 8), [(5, 4)])]
    settings = {"classifier_views": ("identity", "rot90"), "batch_size": 2}
    pipeline = pipeline_on(engine, classifier=recording(planted.classifier, shapes), **settings)
    found = classify_crops(pipeline, crops, 0.25)
    assert (found.classifier_score > 0.5).tolist() == [True, False, True]
    assert found.atypical_score.tolist() == [0.5] * 3
    assert [shape[0] for shape in shapes] == [2, 2, 1, 1]
    assert len(classify_crops(pipeline, [], 0.25)) == 0
