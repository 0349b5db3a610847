"""Pen, ink and coverslip edges, by colours and shapes that H&E tissue does not have."""

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.tiling.colour import density, extremes, magenta, morph, roughness, tint
from mitopipe.tiling.overview import CELL_UM
from mitopipe.tiling.parts import heavy_parts

_MIN_STROKE_CELLS = 5
"""40 µm: wider than any nucleus or pigmented cell."""
_FRINGE_CELLS = 2
_MIN_EDGE_UM = 500
_ROWS_AT_ONCE = 128

_WARM_BELOW = (255 * (np.arange(256) / 255) ** 1.35 - 6).clip(0).astype(np.uint8)
"""For each green, the blue at which 1.35 times as much is absorbed. Eosin and blood stay above."""
_MAX_INK_GRAIN = 0.08
"""The range of red over 3 × 3 cells, as a share of it. Nuclei and pigment absorb red unevenly."""
_SLOPE_CELLS = 6
_GLASS_VOTE, _TISSUE_VOTE = 2, -1
"""Of the cells around a stroke, so that more than a third must be glass."""
_MAX_GLASS_TINT = 10


def find_marks(colours: Pixels, canvas: Flags) -> Flags:
    """The marked cells of an overview whose glass is white, apart from those near the canvas."""
    ink, dusky, grey = np.zeros((3, *canvas.shape), bool)
    if min(canvas.shape) < _MIN_STROKE_CELLS:
        return ink
    for top in range(0, len(colours), _ROWS_AT_ONCE):
        rows = np.s_[top : top + _ROWS_AT_ONCE]
        ink[rows], dusky[rows], grey[rows] = _sort(colours[rows])
    if canvas.any():
        clear = ~morph(canvas, cv2.MORPH_DILATE, 3)
        ink, dusky, grey = ink & clear, dusky & clear, grey & clear
    strokes = _strokes(ink)
    if strokes.any():
        strokes = heavy_parts(_strokes(ink | dusky), strokes, 1)
    strokes |= _warm_strokes(colours)
    edges = morph(_long_parts(grey), cv2.MORPH_DILATE, 3)
    return (morph(strokes, cv2.MORPH_DILATE, 2 * _FRINGE_CELLS + 1) | edges) & ~canvas


def _warm_strokes(colours: Pixels) -> Flags:
    """Yellow, orange and brown ink. Pigments have its colours, but are grainy or lie in tissue."""
    limits = cv2.LUT(cv2.extractChannel(colours, 1), _WARM_BELOW)
    warm = np.less(cv2.extractChannel(colours, 2), limits)
    if not (wide := morph(warm, cv2.MORPH_OPEN, _MIN_STROKE_CELLS)).any():
        return wide
    grain = cv2.convertScaleAbs(cv2.extractChannel(colours, 0), alpha=_MAX_INK_GRAIN)
    even = morph(wide & (roughness(colours, 3, 0) <= grain), cv2.MORPH_OPEN, _MIN_STROKE_CELLS)
    if not even.any():
        return even
    strokes = morph(even, cv2.MORPH_DILATE, 2 * _SLOPE_CELLS + 1) & warm
    reach = morph(strokes, cv2.MORPH_DILATE, 2 * _FRINGE_CELLS + 1)
    border, votes = reach & ~morph(reach, cv2.MORPH_ERODE, 3), np.zeros(reach.shape, np.int8)
    votes[border] = np.where(tint(colours[border]) <= _MAX_GLASS_TINT, _GLASS_VOTE, _TISSUE_VOTE)
    return strokes & heavy_parts(reach, votes, 1)


def _sort(colours: Pixels) -> tuple[Flags, Flags, Flags]:
    """What is ink; what may be ink over tissue or else the densest haematoxylin; what is grey."""
    darkest, brightest = extremes(colours)
    tints = brightest - darkest
    ink = (brightest < 90) & (tints <= 20)
    # However dense, haematoxylin absorbs more green than red. Green and blue inks do the opposite.
    red, green, blue = (cv2.extractChannel(colours, i).astype(np.int16) for i in range(3))
    ink |= (red <= green + 15) & (blue >= np.maximum(red, green) + 110)
    ink |= green > np.maximum(red, blue) + 10
    cool = (red <= green) & (red < 200) & (tints > 20)
    absorbed = density(colours[cool])
    ink[cool] |= (absorbed[:, 0] > 0.7) | (absorbed[:, 0] > 1.5 * absorbed[:, 1])
    grey = (brightest < 215) & (tints <= 25)
    grey[grey] = magenta(colours[grey]) < 0.04
    return ink, (red < 70) & (red <= green + 15), grey


def _strokes(cells: Flags) -> Flags:
    return morph(morph(cells, cv2.MORPH_CLOSE, 3), cv2.MORPH_OPEN, _MIN_STROKE_CELLS)


def _long_parts(cells: Flags) -> Flags:
    if np.count_nonzero(cells) * CELL_UM < _MIN_EDGE_UM:
        return np.zeros_like(cells)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cells.view(np.uint8), connectivity=8)
    long = np.hypot(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]) * CELL_UM
    long[0] = 0
    return (long >= _MIN_EDGE_UM)[np.asarray(labels, np.int32)]
