import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.core.frame import Frame
from mitopipe.core.tissue import TissueMask
from mitopipe.pipeline.trimming import trimmed
from mitopipe.tiling.grid import ALIGNMENT_PX, tile_grid


def extent_um(tile):
    return tile.frame.to_um([(0, 0), tile.size_px])


@given(st.integers(0, 10**6), st.sampled_from([320, 640, 1024]), st.sampled_from([0.3, 0.5]))
def test_a_trimmed_tile_keeps_its_tissue_margin_and_alignment(seed, tile_px, mpp):
    random = np.random.default_rng(seed)
    spacing_um = random.uniform(7, 9, 2)
    tissue = TissueMask(random.random((70, 90)) < 0.002, Frame(tuple(spacing_um)))
    for tile in tile_grid(tuple(spacing_um * (90, 70)), mpp, tile_px, 64):
        cut = trimmed(tile, tissue, 32)
        assert tissue.area_within_mm2(cut.core_um) == pytest.approx(
            tissue.area_within_mm2(tile.core_um)
        )
        (low, high), (cut_low, cut_high) = extent_um(tile), extent_um(cut)
        assert (cut_low >= low - 1e-6).all() and (cut_high <= high + 1e-6).all()
        needed_um = np.clip(np.reshape(cut.core_um, (2, 2)) + np.outer([-32, 32], mpp), low, high)
        assert (cut_low <= needed_um[0] + 1e-6).all() and (cut_high >= needed_um[1] - 1e-6).all()
        steps = extent_um(cut) / mpp / ALIGNMENT_PX
        assert steps == pytest.approx(steps.round())


def test_a_tile_full_of_tissue_is_left_whole():
    tissue = TissueMask(np.ones((150, 150), bool), Frame((8, 8)))
    for tile in tile_grid((1200, 1200), 0.5, 1024, 64):
        assert trimmed(tile, tissue, 32) == tile
