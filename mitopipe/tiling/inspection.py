"""The checks that need full resolution, made on the pixels that are read for the networks."""

import numpy as np

from mitopipe.core.region import Region
from mitopipe.core.tissue import Box, Flaw, TissueMask, cells_touching
from mitopipe.slides import Slide
from mitopipe.tiling.canvas import ends_in_black, whitened
from mitopipe.tiling.focus import WINDOW_CELLS, find_blur, measure_detail
from mitopipe.tiling.grid import Tile


class Inspection:
    """Reads the tiles of one slide from any thread, and notes which cells must be left out."""

    def __init__(self, slide: Slide, tissue: TissueMask, focus: bool) -> None:
        self._slide, self._tissue = slide, tissue
        shape = tissue.cells.shape
        self._unscanned, self._unreadable, self._measured = np.zeros((3, *shape), bool)
        judged = focus and min(shape) >= WINDOW_CELLS
        self._detail = np.zeros((*shape, 2), np.float32) if judged else None

    def read(self, tile: Tile, box_um: Box, spacing_um: float) -> Region:
        region = self._slide.salvage(box_um, self._slide.level_for(spacing_um))
        frame, flaws = self._tissue.frame, self._tissue.flaws
        if ends_in_black(region.pixels) or (
            flaws is not None and (flaws[cells_touching(box_um, frame)] == Flaw.UNSCANNED).any()
        ):
            region = whitened(region)
        # Each cell belongs to the one tile whose core holds its centre.
        corners = frame.to_px(np.reshape(tile.core_um, (2, 2))) + 0.501
        left, top, right, bottom = corners.astype(int).ravel().tolist()
        block, grid = np.s_[top:bottom, left:right], frame.shifted(left, top)
        cells = self._tissue.cells[block].copy()
        for damaged_um in region.damaged_um:
            self._unreadable[cells_touching(damaged_um, frame)] = True
            cells[cells_touching(damaged_um, grid)] = False
        if not cells.any():
            return region
        if region.scanned is not None:
            centres_px = region.frame.to_px(grid.to_um(np.argwhere(cells)[:, ::-1] + 0.5))
            x, y = np.clip(centres_px.astype(int), 0, np.subtract(region.scanned.shape[::-1], 1)).T
            self._unscanned[block][cells] = ~region.scanned[y, x]
            cells &= ~self._unscanned[block]
        if self._detail is not None:
            self._detail[block] = measure_detail(region, grid, cells.shape) * cells[..., None]
            self._measured[block] = cells
        return region

    def applied_to(self, whole: TissueMask) -> TissueMask:
        """The slide's mask without what the tiles showed to be unreadable, missing or blurred."""
        whole = whole.without(self._unreadable & whole.cells, Flaw.UNREADABLE)
        whole = whole.without(self._unscanned, Flaw.UNSCANNED)
        if self._detail is None:
            return whole
        return whole.without(find_blur(self._detail, self._measured), Flaw.BLURRED)
