"""Where the tissue of a slide is, and what was left out."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.frame import Frame
from mitopipe.core.points import inside

if TYPE_CHECKING:
    from shapely import Geometry

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Flaw(IntEnum):
    """Why a cell is left out. Saved results hold these numbers."""

    PEN = 1
    BLURRED = 2
    UNSCANNED = 3
    UNREADABLE = 4


def valid_outline(outline_um: "Geometry") -> "Geometry":
    """The same area without self-crossings. A valid geometry stays as it is."""
    import shapely

    if not isinstance(outline_um, shapely.Geometry):
        raise TypeError("Give the regions as one shapely geometry in µm.")
    if outline_um.is_valid:
        return outline_um
    return shapely.make_valid(outline_um, method="structure", keep_collapsed=False)


def cells_touching(box_um: Box, frame: Frame) -> tuple[slice, slice]:
    """The rows and columns of a grid that a box overlaps."""
    low, high = frame.to_px(np.reshape(box_um, (2, 2))).round(6).clip(0)
    left, top, right, bottom = map(int, (*np.floor(low), *np.ceil(high)))
    return np.s_[top:bottom, left:right]


@dataclass(frozen=True, eq=False)
class TissueMask:
    """A coarse grid over exactly the whole of level 0, True on tissue that counts."""

    cells: Flags
    frame: Frame
    flaws: NDArray[np.uint8] | None = None
    """Each cell's `Flaw`, or 0. None if there is none."""
    outline_um: "Geometry | None" = None
    shares: NDArray[np.float32] | None = None
    """How much of each cell lies inside the outline."""
    under_pen: Flags | None = None
    """The cells left out as pen through which tissue shows. Saved results do not hold this."""

    def within(self, outline_um: "Geometry | None") -> "TissueMask":
        """The part inside a geometry. Areas and `contains` follow its border, not the grid."""
        if outline_um is None:
            return self
        import shapely

        from mitopipe.core.coverage import coverage

        outline_um = valid_outline(outline_um)
        if self.outline_um is not None:
            outline_um = outline_um.intersection(self.outline_um)
        shapely.prepare(outline_um)
        shares = coverage(outline_um, self.frame, self.cells.shape)
        return replace(self, cells=self.cells & (shares > 0), outline_um=outline_um, shares=shares)

    def without(self, cells: Flags, flaw: Flaw) -> "TissueMask":
        """This mask with more cells left out. A cell keeps its first flaw."""
        if not cells.any():
            return self
        flaws = np.zeros(cells.shape, np.uint8) if self.flaws is None else self.flaws.copy()
        flaws[cells & (flaws == 0)] = flaw
        return replace(self, cells=self.cells & ~cells, flaws=flaws)

    @cached_property
    def area_mm2(self) -> float:
        return self._area_mm2(self.cells)

    def left_out_mm2(self, flaw: Flaw) -> float:
        return 0.0 if self.flaws is None else self._area_mm2(self.flaws == flaw.value)

    @property
    def under_pen_mm2(self) -> float:
        return 0.0 if self.under_pen is None else self._area_mm2(self.under_pen)

    def area_within_mm2(self, box_um: Box) -> float:
        """The tissue inside a box; a cell that the box cuts counts in part."""
        limit = self.cells.shape[::-1]
        low, high = np.clip(self.frame.to_px(np.reshape(box_um, (2, 2))), 0, limit)
        first, last = np.floor(low).astype(int), np.ceil(high).astype(int)
        across, down = (
            np.diff(np.clip(np.arange(first[axis], last[axis] + 1), low[axis], high[axis]))
            for axis in (0, 1)
        )
        block = np.s_[first[1] : last[1], first[0] : last[0]]
        cells = self.cells[block] * (1 if self.shares is None else self.shares[block])
        return float(((cells * across).sum(axis=1) * down).sum()) * self.frame.pixel_area_mm2

    def contains(self, xy_um: Floats) -> Flags:
        """Whether each point is on tissue; one off the slide takes the nearest cell's answer."""
        last = np.subtract(self.cells.shape[::-1], 1)
        x, y = np.clip(self.frame.to_px(xy_um), 0, last).astype(int).T
        return self.cells[y, x] & self.in_outline(xy_um)

    def in_outline(self, xy_um: Floats) -> Flags:
        """Whether each point is inside the outline or on it; all are if there is none."""
        return inside(self.outline_um, xy_um)

    def _area_mm2(self, cells: Flags) -> float:
        if self.shares is None:
            return int(np.count_nonzero(cells)) * self.frame.pixel_area_mm2
        return float(self.shares.sum(where=cells, dtype=np.float64)) * self.frame.pixel_area_mm2
