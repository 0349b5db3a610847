"""Finding the tissue: whatever is more coloured than the slide's own glass.

No threshold is taken from the tissue itself, so an image in which no glass is found is kept whole.
"""

from collections.abc import Callable, Collection
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags
from mitopipe.core.checks import Check, known_checks
from mitopipe.core.errors import StainError
from mitopipe.core.region import Region
from mitopipe.core.tissue import Flaw, TissueMask
from mitopipe.slides import Slide
from mitopipe.tiling.canvas import black_canvas
from mitopipe.tiling.colour import morph, tint
from mitopipe.tiling.glass import whiten_glass
from mitopipe.tiling.marks import find_marks
from mitopipe.tiling.overview import read_overview
from mitopipe.tiling.parts import heavy_parts
from mitopipe.tiling.stain import lighting_fault, stain_fault
from mitopipe.tiling.under_pen import tissue_under

_MAX_BARE_TINT = 5
_MIN_SPECK_TINT = 14
"""The tint beyond bare that a fragment must add up to: that of one small nucleus."""
_MIN_FRAGMENT_CELLS = 16
"""0.001 mm², or a few cells of tissue. Less than that, alone on the glass, is dust."""
_MIN_FRAGMENT_SHARE = 0.005
"""Of the whole image, so that the one nucleus of a small picture is not taken for dust."""
_FRAGMENT_GAP_CELLS = 12
"""Parts up to 96 µm apart are one fragment."""
_MAX_HOLE_MM2 = 0.02
"""A circle of 160 µm: fat cells and small lumina are part of the tissue."""
_MAX_HOLE_SHARE = 0.25
"""Of the whole image, so that the glass of a small picture is not taken for a hole."""


def find_tissue(slide: Slide, threads: int = 1) -> TissueMask:
    """The tissue of a slide of any stain, on a grid of about 8 µm that covers level 0 exactly."""
    return survey(slide, threads, known_checks("stain"))[0]


def survey(
    slide: Slide,
    threads: int,
    overruled: Collection[Check],
    tick: Callable[[], object] | None = None,
) -> tuple[TissueMask, Region]:
    """The tissue without pen and gaps, and a picture of the slide; or `StainError`."""
    overview = read_overview(slide, threads, tick)
    colours, judge_stain = overview.colours, "stain" not in overruled
    if judge_stain:
        _refuse(slide, lighting_fault(colours, overview.scanned & ~overview.unreadable))
    canvas = black_canvas(colours)
    noise = whiten_glass(colours, overview.scanned & ~overview.unreadable & ~canvas)
    marks = find_marks(colours, canvas)
    tints = tint(colours)
    tints[tints < noise] = 0
    stained = _without_dust(_without_specks(tints * ~marks))
    if judge_stain:
        _refuse(slide, stain_fault(colours, stained))
    if "pen" in overruled:
        stained, marks = _without_dust(_without_specks(tints)), np.zeros_like(marks)
    mask = TissueMask(_without_holes(stained, overview.frame.pixel_area_mm2), overview.frame)
    mask = mask.without(overview.unreadable, Flaw.UNREADABLE)
    mask = mask.without(~overview.scanned | canvas, Flaw.UNSCANNED)
    mask = replace(mask, under_pen=tissue_under(marks, colours))
    return mask.without(marks, Flaw.PEN), overview.picture


def _refuse(slide: Slide, fault: str | None) -> None:
    if fault:
        raise StainError(
            f"{slide.path}: is not H&E: {fault}. The model knows only bright-field H&E. "
            "If the slide is that, overrule the `stain` check for it."
        )


def _without_specks(tints: NDArray[np.uint8]) -> Flags:
    beyond = np.maximum(tints, _MAX_BARE_TINT) - np.uint8(_MAX_BARE_TINT)
    return heavy_parts(beyond > 0, beyond, _MIN_SPECK_TINT)


def _without_dust(stained: Flags) -> Flags:
    fragments = morph(stained, cv2.MORPH_DILATE, _FRAGMENT_GAP_CELLS + 1)
    least = min(_MIN_FRAGMENT_CELLS, _MIN_FRAGMENT_SHARE * stained.size)
    return stained & heavy_parts(fragments, stained, least)


def _without_holes(stained: Flags, cell_mm2: float) -> Flags:
    """Bridge gaps of two cells, as in the thin walls of fat, then fill the small holes."""
    gaps = ~morph(stained, cv2.MORPH_CLOSE, 3)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(gaps.view(np.uint8), connectivity=4)
    areas = stats[:, cv2.CC_STAT_AREA].astype(np.int64)
    # A gap at the image's edge may be open glass, so it counts double for each edge it meets.
    for edge in (labels[0], labels[-1], labels[:, 0], labels[:, -1]):
        areas[np.unique(edge)] *= 2
    fill = areas <= min(_MAX_HOLE_MM2 / cell_mm2, _MAX_HOLE_SHARE * stained.size)
    fill[0] = True
    return fill[np.asarray(labels, np.int32)]
