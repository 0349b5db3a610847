"""Cutting the glass off a tile."""

import numpy as np

from mitopipe.core.tissue import TissueMask
from mitopipe.tiling.grid import ALIGNMENT_PX, Tile

_SIZE_STEP_PX = 256
"""A runtime plans anew for each size of input, so trimmed tiles come in few sizes."""


def trimmed(tile: Tile, tissue: TissueMask, margin_px: int) -> Tile:
    """The part of a tile that holds the tissue of its core, and `margin_px` around that."""
    core_um = np.reshape(tile.core_um, (2, 2))
    low, high = np.clip(tissue.frame.to_px(core_um), 0, tissue.cells.shape[::-1])
    first, last = np.floor(low).astype(int), np.ceil(high).astype(int)
    cells = tissue.cells[first[1] : last[1], first[0] : last[0]]
    x, y = (np.flatnonzero(cells.any(axis=axis)) for axis in (0, 1))
    if not len(x):
        return tile
    corners = np.array([(x[0], y[0]), (x[-1] + 1, y[-1] + 1)])
    core_um = np.clip(tissue.frame.to_um(first + corners), *core_um)
    low, high = tile.frame.to_px(core_um)
    start = np.maximum((low - margin_px) // ALIGNMENT_PX * ALIGNMENT_PX, 0)
    size = np.ceil((high + margin_px - start) / _SIZE_STEP_PX) * _SIZE_STEP_PX
    size = np.minimum(size, tile.size_px)
    start = np.minimum(start, tile.size_px - size)
    left, top, right, bottom = core_um.ravel().tolist()
    size_px = int(size[0]), int(size[1])
    return Tile(tile.frame.shifted(*start), size_px, (left, top, right, bottom))
