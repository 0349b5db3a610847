"""The colour of a slide's own glass, told apart from a flat filling around the scanned area.

Colours are on the scale 0 to 255; a tint is the largest channel minus the smallest.
"""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Floats, Pixels
from mitopipe.tiling.colour import GREY_TINT, extremes, morph, near, roughness, tint

_SAMPLES = 100_000
_WHITE = 253
"""From here up it may be a canvas, which says nothing about the glass."""
_DARKEST = 120
_MAX_TINT = 14
_MAX_ROUGHNESS = 8
"""The range of green over 5 × 5 cells."""
_MIN_SMOOTH_SHARE = 0.25
_MAX_GLARE, _MAX_SHINING_SHARE = 30, 0.1
"""Tissue cannot outshine its glass, so a smooth area that it does outshine is pale ink."""

_MIN_TINTED, _MAX_PINK_TINT, _MAX_OTHER_TINT = 12, 25, 40
"""For tinted glass. Pink glass has the colour of pale stain, so less is allowed."""
_EMPTY_CELLS = 21
"""So many smooth cells span 200 µm without a nucleus or a fibre."""
_SAME_GLASS = 6
_MAX_CLEARER_SHARE = 0.005
_MARGIN_CELLS = 4
"""So far from the edge of the scanned area, its filling may still show."""
_MIN_RIM_SHARE = 0.5

_SAME_FILL = 1
_BRIGHT_FILL = 235
"""From here up it stands in for the glass if none shows."""
_TILE_CELLS = 7
"""Smaller steps in an outline come from compression."""
_MAX_CORNER_SHARE = 0.2
"""Of an outline. Tiles of 64 µm give at most 0.13, and a round one 0.6."""


def whiten_glass(colours: Pixels, scanned: Flags) -> float:
    """Scale the colours, in place, so that glass is white. Gives the tint that its noise reaches.

    Channels saturate at 255, so nothing that is brighter than the glass has a tint.
    """
    ranges = roughness(colours, 5)
    grey, filled = _filling(colours, ranges, scanned)
    has_filling = filled.any()
    around = morph(filled, cv2.MORPH_DILATE, 5) if has_filling else filled
    white = grey if has_filling and grey >= _BRIGHT_FILL else 255
    glass, noise = _glass(colours, ranges, scanned & ~around) or (np.full(3, float(white)), 0)
    if has_filling:
        # The cells on the border are a blend of the two.
        rim = around & ~filled
        filled[rim] = tint(colours[rim]) <= np.ptp(glass) + _SAME_GLASS
        filled &= near(colours, (glass + grey) / 2, abs(glass - grey) / 2 + _SAME_GLASS)
        cv2.add(colours, np.full(3, 255.0), dst=colours, mask=filled.view(np.uint8))
    cv2.transform(colours, np.diag(255 / glass), dst=colours)
    return noise


def _sampled(cells: Flags) -> tuple[slice, slice]:
    stride = math.ceil(math.sqrt((np.count_nonzero(cells) + 1) / _SAMPLES))
    return np.s_[::stride, ::stride]


def _filling(colours: Pixels, ranges: NDArray[np.uint8], scanned: Flags) -> tuple[int, Flags]:
    """The grey and the cells of any noiseless area whose outline follows rows and columns."""
    some = _sampled(scanned)
    sample = colours[some][scanned[some] & (ranges[some] == 0)]
    sample = sample[(tint(sample) <= GREY_TINT) & (sample[:, 1] >= _DARKEST)]
    if not len(sample):
        return 255, np.zeros_like(scanned)
    grey = int(np.bincount(sample[:, 1]).argmax())
    colour = np.median(sample[sample[:, 1] == grey], axis=0)
    filled = morph(near(colours, colour, _SAME_FILL) & scanned, cv2.MORPH_OPEN, 3)
    tiles = morph(filled, cv2.MORPH_OPEN, _TILE_CELLS)
    across, down = tiles[:, 1:] ^ tiles[:, :-1], tiles[1:] ^ tiles[:-1]
    corners = np.count_nonzero(across[1:] ^ across[:-1])
    outline = np.count_nonzero(across) + np.count_nonzero(down)
    return grey, filled & (corners < _MAX_CORNER_SHARE * outline)


def _glass(colours: Pixels, ranges: NDArray[np.uint8], cells: Flags) -> tuple[Floats, float] | None:
    """The colour and the noise of bare glass among some cells, or None if none shows."""
    some = _sampled(cells)
    sample, smooth = colours[some][cells[some]], ranges[some][cells[some]] <= _MAX_ROUGHNESS
    (darkest, brightest), tints = extremes(sample), tint(sample)
    light = (darkest >= _DARKEST) & (darkest < _WHITE)
    bare = light & smooth & (tints <= _MAX_OTHER_TINT)
    if not _is_tinted_glass(sample[bare], colours, ranges, cells):
        pale = light & (tints <= _MAX_TINT)
        bare = pale & smooth
        if not _is_clear_glass(sample[bare, 1], sample[pale, 1]):
            return None
    glass = np.median(sample[bare], axis=0)
    shining = light & ~smooth & (brightest > glass.max() + _MAX_GLARE)
    if shining.sum() > _MAX_SHINING_SHARE * (~smooth).sum():
        return None
    noise = 3 * np.median(np.ptp(sample[bare] - glass, axis=1))
    return glass, min(float(noise), _MAX_TINT)


def _is_clear_glass(smooth: NDArray[np.uint8], pale: NDArray[np.uint8]) -> bool:
    """Among pale cells, glass is common or the brightest; calm spots of pale tissue are neither."""
    if len(smooth) == 0:
        return False
    common = len(smooth) > _MIN_SMOOTH_SHARE * len(pale)
    return common or bool(np.median(smooth) >= np.percentile(pale, 80))


def _is_tinted_glass(
    smooth: Pixels, colours: Pixels, ranges: NDArray[np.uint8], cells: Flags
) -> bool:
    """Unlike mucin or colloid, it surrounds the tissue, and nothing is brighter and clearer."""
    if len(smooth) == 0 or min(ranges.shape) < _EMPTY_CELLS:
        return False
    glass = np.median(smooth, axis=0)
    is_pink = glass[1] <= glass.min() + GREY_TINT
    if np.ptp(glass) < _MIN_TINTED or (is_pink and np.ptp(glass) > _MAX_PINK_TINT):
        return False
    inner = morph(np.pad(cells, 1), cv2.MORPH_ERODE, 2 * _MARGIN_CELLS + 1)[1:-1, 1:-1]
    some = _sampled(inner)
    sample = colours[some][inner[some]]
    brighter = sample[extremes(sample)[0] > glass.min() + _SAME_GLASS]
    if np.sum(tint(brighter) < np.ptp(glass) - GREY_TINT) > _MAX_CLEARER_SHARE * len(sample):
        return False
    alike = near(colours, glass, _SAME_GLASS) & (ranges <= _MAX_ROUGHNESS)
    rim = alike[inner & ~morph(inner, cv2.MORPH_ERODE, 3)]
    empty = morph(alike, cv2.MORPH_OPEN, _EMPTY_CELLS)
    is_empty = np.count_nonzero(empty) > _MIN_SMOOTH_SHARE * np.count_nonzero(alike)
    return bool(is_empty and rim.sum() > _MIN_RIM_SHARE * len(rim))
