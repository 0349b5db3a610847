"""How much of each cell of a grid lies inside an outline."""

import numpy as np
import shapely
from numpy.typing import NDArray

from mitopipe.core.arrays import Floats
from mitopipe.core.frame import Frame

_ROUNDING = 1e-4


def coverage(
    outline_um: shapely.Geometry, frame: Frame, shape: tuple[int, ...]
) -> NDArray[np.float32]:
    """Each cell's share inside a valid geometry, in time linear in its perimeter and the grid.

    Every piece of the border adds its signed height to all that lies right of it in its row.
    """
    rows, columns = shape
    on_grid = shapely.transform(outline_um, frame.to_px).intersection(
        shapely.box(0, 0, columns, rows)
    )
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(on_grid, exterior_cw=True)))
    xy, ring = shapely.get_coordinates(shapely.segmentize(rings, 0.9), return_index=True)
    joined = ring[1:] == ring[:-1]
    starts, ends = _cut_at_grid(*_cut_at_grid(xy[:-1][joined], xy[1:][joined], 0), 1)
    middles, heights = (starts + ends) / 2, ends[:, 1] - starts[:, 1]
    x, y = np.clip(middles.astype(int), 0, (columns - 1, rows - 1)).T
    steps = np.zeros((rows, columns + 1), np.float32)
    np.add.at(steps, (y, x), heights * (x + 1 - middles[:, 0]))
    np.add.at(steps, (y, x + 1), heights * (middles[:, 0] - x))
    shares = np.cumsum(steps, axis=1, out=steps)[:, :-1]
    shares[shares < _ROUNDING] = 0
    shares[shares > 1 - _ROUNDING] = 1
    return shares


def _cut_at_grid(starts: Floats, ends: Floats, axis: int) -> tuple[Floats, Floats]:
    """Cut segments, each shorter than a cell, where they cross a grid line of one axis."""
    first, last = starts[:, axis], ends[:, axis]
    line = np.floor(np.maximum(first, last))
    crossing = np.minimum(first, last) < line
    along = (line - first)[crossing] / (last - first)[crossing]
    cuts = ends.copy()
    cuts[crossing] = starts[crossing] + along[:, None] * (ends - starts)[crossing]
    return np.vstack([starts, cuts[crossing]]), np.vstack([cuts, ends[crossing]])
