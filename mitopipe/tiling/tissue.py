"""Finding the tissue: whatever is more coloured than the slide's own glass.

No threshold is taken from the tissue itself, so an image without glass is kept whole.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.tissue import TissueMask
from mitopipe.slides import Slide

_CELL_UM = 8.0
_READ_UM = 4.5
_BLOCK_PX = 2048

# Colours are on the scale 0 to 255; a tint is the largest channel minus the smallest.
_BLACK = 24
_WHITE = 253
"""From here up it may be a canvas, which says nothing about the glass."""
_DARKEST_GLASS = 120
_MAX_GLASS_TINT = 14
_MAX_GLASS_ROUGHNESS = 8
"""The range of green over 5 × 5 cells."""
_MIN_SMOOTH_SHARE = 0.25
_GLASS_SAMPLES = 100_000

_MAX_BARE_TINT = 5
_MIN_SPECK_TINT = 14
"""The tint beyond bare that a fragment must add up to: that of one small nucleus."""
_MAX_HOLE_MM2 = 0.02
"""A circle of 160 µm: fat cells and small lumina are part of the tissue."""
_MAX_HOLE_SHARE = 0.25
"""Of the whole image, so that the glass of a small picture is not taken for a hole."""


def find_tissue(slide: Slide, threads: int = 1) -> TissueMask:
    """The tissue of a slide, on a grid of about 8 µm that covers level 0 exactly."""
    columns, rows = (max(1, round(side_um / _CELL_UM)) for side_um in slide.size_um)
    frame = Frame((slide.size_um[0] / columns, slide.size_um[1] / rows))
    tint, scanned = _measure_tint(slide, frame, (rows, columns), threads)
    stained = _without_specks(tint)
    return TissueMask(_without_holes(stained, frame.pixel_area_mm2) & scanned, frame)


def _measure_tint(
    slide: Slide, frame: Frame, shape: tuple[int, int], threads: int
) -> tuple[NDArray[np.uint8], Flags]:
    """Each cell's tint once the glass is made white, and whether it was scanned."""
    colours, scanned = _overview(slide, frame, shape, threads)
    glass, noise = _glass(colours)
    # Channels saturate at 255, so nothing that is brighter than the glass has a tint.
    cv2.transform(colours, np.diag(255 / glass), dst=colours)
    tint = _tint(colours)
    tint[tint < noise] = 0
    return tint, scanned


def _overview(
    slide: Slide, frame: Frame, shape: tuple[int, int], threads: int
) -> tuple[Pixels, Flags]:
    """Each cell's mean colour, and whether the file holds any of it."""
    colours, scanned = np.empty((*shape, 3), np.uint8), np.ones(shape, bool)
    source_um = slide.level_for(_READ_UM).frame.spacing_um
    step = math.ceil(_BLOCK_PX * min(source_um) / _CELL_UM)

    def fill(corner: tuple[int, int]) -> None:
        top, left = corner
        block = np.s_[top : top + step, left : left + step]
        rows, columns = scanned[block].shape
        grid = frame.shifted(left, top)
        (x0, y0), (x1, y1) = grid.to_um([(-0.5, -0.5), (columns + 0.5, rows + 0.5)])
        region = slide.read((x0, y0, x1, y1), _READ_UM)
        colours[block] = _cell_means(region, grid, (columns, rows))
        if region.scanned is not None:
            cover = cv2.cvtColor(region.scanned * np.uint8(255), cv2.COLOR_GRAY2RGB)
            covered = Region(np.asarray(cover, np.uint8), region.frame)
            scanned[block] = _cell_means(covered, grid, (columns, rows))[..., 0] > 0

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(fill, product(range(0, shape[0], step), range(0, shape[1], step))))
    return colours, scanned


def _cell_means(region: Region, grid: Frame, size: tuple[int, int]) -> Pixels:
    fine = region.resample(grid.scaled(0.5, 0.5), (2 * size[0], 2 * size[1]))
    return np.asarray(cv2.resize(fine, size, interpolation=cv2.INTER_AREA), np.uint8)


def _glass(colours: Pixels) -> tuple[NDArray[np.float64], float]:
    """The colour of bare glass (white if none shows), and the tint that its noise can reach."""
    stride = math.ceil(math.sqrt(colours[..., 0].size / _GLASS_SAMPLES))
    sample = colours[::stride, ::stride]
    darkest = sample.min(axis=2)
    pale = (_tint(sample) <= _MAX_GLASS_TINT) & (darkest >= _DARKEST_GLASS) & (darkest < _WHITE)
    roughness = cv2.morphologyEx(cv2.extractChannel(colours, 1), cv2.MORPH_GRADIENT, _square(5))
    bare = pale & (roughness[::stride, ::stride] <= _MAX_GLASS_ROUGHNESS)
    if not _is_glass(sample[bare, 1], sample[pale, 1]):
        return np.full(3, 255.0), 0
    glass = np.median(sample[bare], axis=0)
    noise = 3 * np.median(np.ptp(sample[bare] - glass, axis=1))
    return glass, min(float(noise), _MAX_GLASS_TINT)


def _is_glass(smooth: NDArray[np.uint8], pale: NDArray[np.uint8]) -> bool:
    """Among pale cells, glass is common or the brightest; calm spots of pale tissue are neither."""
    if len(smooth) == 0:
        return False
    common = len(smooth) > _MIN_SMOOTH_SHARE * len(pale)
    return common or bool(np.median(smooth) >= np.percentile(pale, 80))


def _tint(colours: Pixels) -> NDArray[np.uint8]:
    """How far from grey each cell is; 0 for black canvas."""
    red, green, blue = np.moveaxis(colours, 2, 0)
    brightest = np.maximum(np.maximum(red, green), blue)
    return (brightest - np.minimum(np.minimum(red, green), blue)) * (brightest > _BLACK)


def _without_specks(tint: NDArray[np.uint8]) -> Flags:
    stained = tint > _MAX_BARE_TINT
    labels, _ = _parts(stained, connectivity=8)
    totals = np.bincount(labels[stained], tint[stained] - _MAX_BARE_TINT, minlength=1)
    return (totals >= _MIN_SPECK_TINT)[labels]


def _without_holes(stained: Flags, cell_mm2: float) -> Flags:
    """Bridge gaps of two cells, as in the thin walls of fat, then fill the small holes."""
    closed = cv2.morphologyEx(stained.view(np.uint8), cv2.MORPH_CLOSE, _square(3))
    labels, areas = _parts(closed == 0, connectivity=4)
    # A gap at the image's edge may be open glass, so it counts double for each edge it meets.
    for edge in (labels[0], labels[-1], labels[:, 0], labels[:, -1]):
        areas[np.unique(edge)] *= 2
    fill = areas <= min(_MAX_HOLE_MM2 / cell_mm2, _MAX_HOLE_SHARE * stained.size)
    fill[0] = True
    return fill[labels]


def _parts(cells: Flags, connectivity: int) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """A label for each connected part (0 for the rest), and each label's number of cells."""
    found = cv2.connectedComponentsWithStats(cells.view(np.uint8), connectivity=connectivity)
    return np.asarray(found[1], np.int32), found[2][:, cv2.CC_STAT_AREA].astype(np.int64)


def _square(side: int) -> NDArray[np.uint8]:
    return np.ones((side, side), np.uint8)
