"""Pen, ink and coverslip edges, by colours and shapes that H&E tissue does not have."""

from dataclasses import replace

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.core.region import Region
from mitopipe.tiling.colour import density, extremes, magenta, morph
from mitopipe.tiling.overview import CELL_UM

_MIN_STROKE_CELLS = 5
"""40 µm: wider than any nucleus or pigmented cell."""
_FRINGE_CELLS = 2
_MIN_EDGE_UM = 500
_ROWS_AT_ONCE = 128

_PURE_BLACK = 4
_MIN_CANVAS_BORDER = 0.2
_MIN_CANVAS_UM = 4
"""Wider than any pure black within a nucleus."""
_RIM_PX = 5


def black_canvas(colours: Pixels) -> Flags:
    """Pure black, if it lines much of the image's border: the file's filling, not pen."""
    if np.concatenate(_black_sides(colours)).mean() < _MIN_CANVAS_BORDER:
        return np.zeros(colours.shape[:2], bool)
    return extremes(colours)[1] <= _PURE_BLACK


def ends_in_black(pixels: Pixels) -> bool:
    """Whether a canvas lines one side, however thinly."""
    return any(side.mean() >= _MIN_CANVAS_BORDER for side in _black_sides(pixels))


def _black_sides(pixels: Pixels) -> list[Flags]:
    sides = pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]
    return [side.max(axis=1) <= _PURE_BLACK for side in sides]


def whitened(region: Region) -> Region:
    """With a black canvas shown as glass. Beside black, the networks find almost nothing."""
    black = np.asarray(cv2.inRange(region.pixels, (0, 0, 0), (_PURE_BLACK,) * 3)) > 0
    if not black.any():
        return region
    side_px = round(_MIN_CANVAS_UM / min(region.frame.spacing_um)) | 1
    canvas = morph(black, cv2.MORPH_OPEN, side_px)
    # Compression and resampling leave a dark rim.
    pixels = region.pixels.copy()
    pixels[morph(canvas, cv2.MORPH_DILATE, _RIM_PX)] = 255
    return replace(region, pixels=pixels)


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
        strokes = _joined_to(strokes, _strokes(ink | dusky))
    edges = morph(_long_parts(grey), cv2.MORPH_DILATE, 3)
    return (morph(strokes, cv2.MORPH_DILATE, 2 * _FRINGE_CELLS + 1) | edges) & ~canvas


def _sort(colours: Pixels) -> tuple[Flags, Flags, Flags]:
    """What is ink; what may be ink over tissue or else the densest haematoxylin; what is grey."""
    darkest, brightest = extremes(colours)
    tint = brightest - darkest
    ink = (brightest < 90) & (tint <= 20)
    # However dense, haematoxylin absorbs more green than red. Green and blue inks do the opposite.
    red, green, blue = (cv2.extractChannel(colours, i).astype(np.int16) for i in range(3))
    ink |= (red <= green + 15) & (blue >= np.maximum(red, green) + 110)
    ink |= green > np.maximum(red, blue) + 10
    cool = (red <= green) & (red < 200) & (tint > 20)
    absorbed = density(colours[cool])
    ink[cool] |= (absorbed[:, 0] > 0.7) | (absorbed[:, 0] > 1.5 * absorbed[:, 1])
    grey = (brightest < 215) & (tint <= 25)
    grey[grey] = magenta(colours[grey]) < 0.04
    return ink, (red < 70) & (red <= green + 15), grey


def _strokes(cells: Flags) -> Flags:
    return morph(morph(cells, cv2.MORPH_CLOSE, 3), cv2.MORPH_OPEN, _MIN_STROKE_CELLS)


def _joined_to(seeds: Flags, cells: Flags) -> Flags:
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    parts = np.asarray(labels, np.int32)
    return (np.bincount(parts[seeds], minlength=count) > 0)[parts]


def _long_parts(cells: Flags) -> Flags:
    if np.count_nonzero(cells) * CELL_UM < _MIN_EDGE_UM:
        return np.zeros_like(cells)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cells.view(np.uint8), connectivity=8)
    long = np.hypot(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]) * CELL_UM
    long[0] = 0
    return (long >= _MIN_EDGE_UM)[np.asarray(labels, np.int32)]
