"""Cells that were marked more than once, as under both a class and its subtype."""

from dataclasses import replace

import numpy as np

from mitopipe.annotations.labelled import LabelledImage
from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import TableError
from mitopipe.core.points import within


def marked_once(image: LabelledImage, radius: float) -> LabelledImage:
    """Marks this near, in the labels' units, are one. It has the subtype that they agree on."""
    if len(image.lookalikes) and (both := within(radius, image.lookalikes, image.mitoses)).any():
        x, y = image.mitoses[both][0]
        raise TableError(
            f"{image.label_path}: the cell at ({x:g}, {y:g}) on {image.name!r} is marked both as "
            "a mitosis and as a look-alike. Remove one of the marks."
        )
    firsts = _firsts(image.mitoses, radius)
    low, high = image.atypical.copy(), image.atypical.copy()
    np.fmin.at(low, firsts, image.atypical)
    np.fmax.at(high, firsts, image.atypical)
    kept = np.unique(firsts)
    return replace(
        image,
        mitoses=image.mitoses[kept],
        atypical=np.where(low == high, low, np.nan)[kept],
        lookalikes=image.lookalikes[np.unique(_firsts(image.lookalikes, radius))],
    )


def _firsts(xy: Floats, radius: float) -> Indices:
    """For each mark, the first one of its cell."""
    firsts = np.arange(len(xy))
    if len(xy) > 1:
        from scipy.spatial import KDTree

        for earlier, later in sorted(KDTree(xy).query_pairs(radius)):
            firsts[later] = min(firsts[later], firsts[earlier])
    return firsts
