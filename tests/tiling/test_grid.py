import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.tiling.grid import ALIGNMENT_PX, SEAM_UM, tile_grid

lengths = st.floats(0.3, 1500)


@given(lengths, lengths, st.sampled_from([0.25, 0.5]), st.sampled_from([256, 288, 1024]))
def test_cores_cover_the_slide_once_and_keep_their_context(width, height, mpp, tile_px):
    tiles = list(tile_grid((width, height), mpp, tile_px, 64))
    cores = np.array([tile.core_um for tile in tiles])
    assert np.prod(cores[:, 2:] - cores[:, :2], axis=1).sum() == pytest.approx(width * height)
    for point in np.random.default_rng(0).uniform(0, (width, height), (20, 2)):
        assert ((cores[:, :2] <= point) & (point < cores[:, 2:])).all(axis=1).sum() == 1
    for tile, core in zip(tiles, cores, strict=True):
        assert all(0 < side <= tile_px and side % ALIGNMENT_PX == 0 for side in tile.size_px)
        assert (tile.frame.origin_um <= np.maximum(core[:2] - 32 * mpp, 0)).all()
        needed = np.minimum(core[2:] + 32 * mpp, (width, height))
        assert (tile.frame.to_um(tile.size_px) >= needed - 1e-9).all()
        margins = (np.array(tile.source_um(crop_um=60)) - core) * (-1, -1, 1, 1)
        assert (margins >= SEAM_UM + 30).all()
