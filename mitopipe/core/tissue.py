"""Where the tissue of a slide is."""

from dataclasses import dataclass

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.frame import Frame

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True, eq=False)
class TissueMask:
    """A coarse grid over exactly the whole of level 0, True on tissue."""

    cells: Flags
    frame: Frame

    @property
    def area_mm2(self) -> float:
        return np.count_nonzero(self.cells) * self.frame.pixel_area_mm2

    def area_within_mm2(self, box_um: Box) -> float:
        """The tissue inside a box; a cell that the box cuts counts in part."""
        limit = self.cells.shape[::-1]
        low, high = np.clip(self.frame.to_px(np.reshape(box_um, (2, 2))), 0, limit)
        first, last = np.floor(low).astype(int), np.ceil(high).astype(int)
        across, down = (
            np.diff(np.clip(np.arange(first[axis], last[axis] + 1), low[axis], high[axis]))
            for axis in (0, 1)
        )
        cells = self.cells[first[1] : last[1], first[0] : last[0]]
        return float(((cells * across).sum(axis=1) * down).sum()) * self.frame.pixel_area_mm2

    def contains(self, xy_um: Floats) -> Flags:
        """Whether each point is on tissue; one off the slide takes the nearest cell's answer."""
        last = np.subtract(self.cells.shape[::-1], 1)
        x, y = np.clip(self.frame.to_px(xy_um), 0, last).astype(int).T
        return self.cells[y, x]
