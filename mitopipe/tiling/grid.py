"""Overlapping tiles over a slide. No pixel is read here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.frame import Frame
from mitopipe.core.tissue import Box

ALIGNMENT_PX = 32
"""Tiles start and end on multiples of this, so a network sees a cell alike from any tile."""

SEAM_UM = 4.0
"""Two tiles may place one cell a little apart, so each also reports this far beyond its core."""


@dataclass(frozen=True)
class Tile:
    frame: Frame
    size_px: tuple[int, int]
    core_um: Box
    """The part that this tile answers for. The cores cover the slide exactly once."""

    def covers(self, xy_um: Floats) -> Flags:
        left, top, right, bottom = np.add(self.core_um, [-SEAM_UM, -SEAM_UM, SEAM_UM, SEAM_UM])
        return np.all((xy_um >= (left, top)) & (xy_um <= (right, bottom)), axis=1)

    def source_um(self, crop_um: float) -> Box:
        """What must be read to resample the tile and to crop around any point that it covers."""
        reach_um, slack_um = SEAM_UM + crop_um / 2, 2 * self.frame.spacing_um[0]
        low = np.minimum(self.frame.origin_um, np.subtract(self.core_um[:2], reach_um))
        high = np.maximum(self.frame.to_um(self.size_px), np.add(self.core_um[2:], reach_um))
        left, top, right, bottom = map(float, np.concatenate([low - slack_um, high + slack_um]))
        return left, top, right, bottom


def tile_grid(
    size_um: tuple[float, float], mpp: float, tile_px: int, overlap_px: int
) -> Iterator[Tile]:
    """Tiles of at most `tile_px` at `mpp`, row by row."""
    grid = Frame((mpp, mpp))
    columns, rows = (_spans(length, mpp, tile_px, overlap_px) for length in size_um)
    for (y, height, top, bottom), (x, width, left, right) in product(rows, columns):
        yield Tile(grid.shifted(x, y), (width, height), (left, top, right, bottom))


def _spans(
    length_um: float, mpp: float, tile_px: int, overlap_px: int
) -> list[tuple[int, int, float, float]]:
    """Along one axis: each tile's start and length in pixels, and its core's ends in µm."""
    end_px = ALIGNMENT_PX * math.ceil(length_um / mpp / ALIGNMENT_PX)
    starts = range(0, max(end_px - overlap_px, 1), tile_px - overlap_px)
    seams_um = [0.0, *((start + overlap_px / 2) * mpp for start in starts[1:]), length_um]
    return [
        (start, min(tile_px, end_px - start), seams_um[i], seams_um[i + 1])
        for i, start in enumerate(starts)
    ]
