"""Whether pen lies on tissue or on bare glass.

Ink adds to the optical density, so the grain of the tissue shows through it. The ink's own grain
has the ink's colour, whereas that of H&E is strong in green.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.tiling.colour import density, morph, square

_DENSITY = (40 * density(np.arange(256, dtype=np.uint8))).astype(np.uint8)
_MIN_GRAIN = 2
_MIN_GREEN_OVER_RED, _MIN_GREEN_OVER_BLUE = 0.7, 1.15
_MIN_BEYOND_INK = 1.15
_AREA_CELLS = 7
_MIN_RED = 28
"""Darker red is mostly stray light, so the ink's own grain would seem strong in green."""


def tissue_under(marks: Flags, colours: Pixels) -> Flags:
    """The marked cells of an overview, whose glass is white, through which tissue shows."""
    under = np.zeros_like(marks)
    x, y, width, height = cv2.boundingRect(marks.view(np.uint8))
    if not width:
        return under
    box = np.s_[y : y + height, x : x + width]
    cells, densities = marks[box], cv2.split(cv2.LUT(colours[box], _DENSITY))
    red, green, blue = (_grain(np.asarray(one, np.uint8))[cells] for one in densities)
    ink = densities[1][cells] / (densities[0][cells] + np.float32(1))
    least = red * np.maximum(_MIN_BEYOND_INK * ink, _MIN_GREEN_OVER_RED)
    lit = cv2.blur(cv2.extractChannel(colours[box], 0), (_AREA_CELLS,) * 2)[cells] >= _MIN_RED
    shows = (green >= np.maximum(least, _MIN_GRAIN)) & lit
    under[box][cells] = shows & (green > blue * np.float32(_MIN_GREEN_OVER_BLUE))
    return morph(morph(under, cv2.MORPH_OPEN, _AREA_CELLS), cv2.MORPH_CLOSE, _AREA_CELLS) & marks


def _grain(values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The usual height of small bumps and pits, which the slope at a stroke's edge lacks."""
    upper, lower = (
        cv2.morphologyEx(values, operation, square(3))
        for operation in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN)
    )
    return np.asarray(cv2.blur(cv2.subtract(upper, lower), (_AREA_CELLS,) * 2), np.uint8)
