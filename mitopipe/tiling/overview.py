"""One coarse pass over a slide, in blocks, so that its size does not matter."""

import math
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import product

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Floats, Pixels
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.threads import map_ahead
from mitopipe.core.tissue import cells_touching
from mitopipe.slides import Level, Slide

CELL_UM = 8.0
_READ_UM = 4.5
_BLOCK_PX = 2048
_PICTURE_PX = 1600


@dataclass(frozen=True, eq=False)
class Overview:
    """A grid of cells of about 8 µm that covers level 0 exactly."""

    frame: Frame
    colours: Pixels
    """Each cell's mean."""
    scanned: Flags
    """Whether the file holds any of the cell."""
    unreadable: Flags
    picture: Region
    """The slide for display."""


def read_overview(slide: Slide, threads: int, tick: Callable[[], object] | None) -> Overview:
    """`tick` is called after each block of a slide that has several."""
    level = slide.level_for(_READ_UM)
    frame, shape = _grid(slide, CELL_UM)
    shown_um = max(*level.frame.spacing_um, max(slide.size_um) / _PICTURE_PX)
    shown_frame, shown_shape = _grid(slide, shown_um)
    overview = Overview(
        frame,
        np.empty((*shape, 3), np.uint8),
        np.ones(shape, bool),
        np.zeros(shape, bool),
        Region(np.empty((*shown_shape, 3), np.uint8), shown_frame),
    )
    blocks = _blocks((0, 0, shape[1], shape[0]), level)
    if len(blocks) == 1:
        _fill(overview, slide, level, blocks[0])
        return overview
    fill = partial(_fill, overview, slide, level)
    with closing(map_ahead(fill, blocks, threads, len(blocks))) as filled:
        for _ in filled:
            if tick:
                tick()
    return overview


def _grid(slide: Slide, spacing_um: float) -> tuple[Frame, tuple[int, int]]:
    columns, rows = (max(1, round(side_um / spacing_um)) for side_um in slide.size_um)
    return Frame((slide.size_um[0] / columns, slide.size_um[1] / rows)), (rows, columns)


def _blocks(cells: tuple[int, int, int, int], level: Level) -> list[tuple[int, int, int, int]]:
    left, top, right, bottom = cells
    step = math.ceil(_BLOCK_PX * min(level.frame.spacing_um) / CELL_UM)
    corners = product(range(top, bottom, step), range(left, right, step))
    return [(x, y, min(x + step, right), min(y + step, bottom)) for y, x in corners]


def _fill(overview: Overview, slide: Slide, level: Level, cells: tuple[int, int, int, int]) -> None:
    """Read one block. Where a reduced level is damaged, the next finer one stands in."""
    left, top, right, bottom = cells
    block, size = np.s_[top:bottom, left:right], (right - left, bottom - top)
    grid = overview.frame.shifted(left, top)
    x0, y0, x1, y1 = grid.to_um([(-0.5, -0.5), (size[0] + 0.5, size[1] + 0.5)]).flat
    region = slide.salvage((x0, y0, x1, y1), level)
    finest_um = min(*overview.picture.frame.spacing_um, CELL_UM / 2)
    binned = region.binned_for((finest_um, finest_um))
    overview.colours[block] = _cell_means(binned, grid, size)
    _paste(overview.picture, binned, grid.to_um([(0, 0), size]))
    if region.scanned is not None:
        cover = cv2.cvtColor(region.scanned * np.uint8(255), cv2.COLOR_GRAY2RGB)
        covered = Region(np.asarray(cover, np.uint8), region.frame)
        overview.scanned[block] = _cell_means(covered, grid, size)[..., 0] > 0
    lost = np.zeros(size[::-1], bool)
    for box_um in region.damaged_um:
        lost[cells_touching(box_um, grid)] = True
    if not (finer := slide.levels[: slide.levels.index(level)]):
        overview.unreadable[block] = lost
    elif lost.any():
        x, y, width, height = cv2.boundingRect(lost.view(np.uint8))
        for part in _blocks((left + x, top + y, left + x + width, top + y + height), finer[-1]):
            _fill(overview, slide, finer[-1], part)


def _cell_means(region: Region, grid: Frame, size: tuple[int, int]) -> Pixels:
    fine = region.resample(grid.scaled(0.5, 0.5), (2 * size[0], 2 * size[1]))
    return np.asarray(cv2.resize(fine, size, interpolation=cv2.INTER_AREA), np.uint8)


def _paste(picture: Region, region: Region, corners_um: Floats) -> None:
    # The offset makes two blocks agree on a border that falls on a pixel's centre.
    corners = picture.frame.to_px(corners_um) + 0.501
    left, top, right, bottom = corners.astype(int).ravel().tolist()
    if left < right and top < bottom:
        part = region.resample(picture.frame.shifted(left, top), (right - left, bottom - top))
        picture.pixels[top:bottom, left:right] = part
