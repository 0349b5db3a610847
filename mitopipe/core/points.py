"""Which points lie on some ground, or near other points. Both libraries are slow to import."""

from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from mitopipe.core.arrays import Flags, Floats

if TYPE_CHECKING:
    from shapely import Geometry

_PREPARED = Lock()
"""A prepared geometry builds its index on first use, which is not thread-safe."""


def inside(ground: "Geometry | None", xy: Floats) -> Flags:
    """Whether each point is inside the ground or on its border. None is everywhere."""
    if ground is None:
        return np.ones(len(xy), bool)
    import shapely

    with _PREPARED:
        shapely.prepare(ground)
        return np.asarray(shapely.intersects_xy(ground, xy))


def within(radius_um: float, others_um: Floats, xy_um: Floats) -> Flags:
    """Whether each point has one of the others that near."""
    from scipy.spatial import KDTree

    return np.asarray(KDTree(others_um).query(xy_um)[0] <= radius_um)
