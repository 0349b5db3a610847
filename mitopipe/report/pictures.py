"""The pieces of a slide that its page shows. Label and macro pictures are never read."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from mitopipe.core.errors import SlideError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.threads import side_by_side
from mitopipe.core.tissue import Box
from mitopipe.report.jpeg import jpeg_url
from mitopipe.results import Result
from mitopipe.slides import Slide

_WHOLE_PX = 2200**2
"""An image of up to this many pixels is shown whole at full resolution, and needs no crops."""
_OVERVIEW_PX = 1600
_BLOCK_PX = 2048
_MAX_THREADS = 4


@dataclass(frozen=True)
class Picture:
    box_um: Box
    spacing_um: float
    is_sharp: bool
    """Whether it holds the slide's own pixels."""
    url: str

    @classmethod
    def of(cls, region: Region, is_sharp: bool) -> Self:
        corners_um = region.frame.to_um([(0, 0), region.pixels.shape[1::-1]])
        left, top, right, bottom = corners_um.round(3).ravel().tolist()
        url = jpeg_url(region.pixels, 85 if is_sharp else 75)
        return cls((left, top, right, bottom), max(region.frame.spacing_um), is_sharp, url)


def is_small(slide: Slide) -> bool:
    return math.prod(slide.size_px) <= _WHOLE_PX and max(slide.size_px) < 2**15


def read_overview(slide: Slide, result: Result) -> tuple[Region, bool]:
    """The whole slide, and whether that is at full resolution."""
    whole_um = (0.0, 0.0, *slide.size_um)
    if is_small(slide):
        with suppress(SlideError):
            return slide.read(whole_um, 0), True
    return result.overview or read_reduced(slide, whole_um, _OVERVIEW_PX), False


def read_reduced(slide: Slide, box_um: Box, longest_px: int) -> Region:
    """A box of the slide, block by block. What cannot be read is grey."""
    low_um, high_um = np.clip(np.reshape(box_um, (2, 2)), 0, slide.size_um)
    spacing_um = max((high_um - low_um).max() / longest_px, *slide.frame.spacing_um)
    columns, rows = np.maximum(np.rint((high_um - low_um) / spacing_um), 1).astype(int).tolist()
    x_um, y_um = ((high_um - low_um) / (columns, rows)).tolist()
    frame = Frame((x_um, y_um), (low_um[0], low_um[1]))
    pixels = np.full((rows, columns, 3), 200, np.uint8)
    step = math.ceil(_BLOCK_PX * min(slide.level_for(spacing_um).frame.spacing_um) / spacing_um)
    for top, left in product(range(0, rows, step), range(0, columns, step)):
        block, grid = pixels[top : top + step, left : left + step], frame.shifted(left, top)
        height, width, _ = block.shape
        (x0, y0), (x1, y1) = grid.to_um([(-1, -1), (width + 1, height + 1)])
        with suppress(SlideError):
            block[:] = slide.read((x0, y0, x1, y1), spacing_um).resample(grid, (width, height))
    return Region(pixels, frame)


def read_crops(slide: Slide, boxes_um: Sequence[Box]) -> list[Picture]:
    """At full resolution and in order. Unreadable ones are skipped."""

    def read(box_um: Box) -> Picture | None:
        with suppress(SlideError):
            return Picture.of(slide.read(box_um, 0), True)
        return None

    # From the top down, so that a file of strips is decoded at most once.
    rows = sorted(range(len(boxes_um)), key=lambda row: boxes_um[row][1])
    pictures = side_by_side(read, [boxes_um[row] for row in rows], _MAX_THREADS)
    found = dict(zip(rows, pictures, strict=True))
    return list(filter(None, map(found.get, sorted(rows))))


def within_budget(pictures: Iterable[Picture], budget_bytes: int) -> list[Picture]:
    """The first pictures that fit."""
    kept = []
    for picture in pictures:
        budget_bytes -= len(picture.url)
        if budget_bytes < 0:
            break
        kept.append(picture)
    return kept
