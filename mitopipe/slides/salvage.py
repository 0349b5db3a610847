"""Reading around damaged tiles."""

from itertools import product

import numpy as np

from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import unsupported
from mitopipe.slides.source import Patch, Plane, Window, spans

MAX_DAMAGED_TILES = 1000


def salvage(plane: Plane, window: Window, damaged: set[Window]) -> tuple[Patch, list[Window]]:
    """The pixels of a window, and the stored tiles in it that do not decode, which are white.

    `damaged` gathers the plane's bad tiles, so that none is tried twice.
    """
    if plane.tile_px is None:
        return plane.read(window), []
    if patch := _attempt(plane, window):
        return patch, []
    (left, top, right, bottom), (width, height) = window, plane.tile_px
    pixels = np.full((bottom - top, right - left, 3), 255, np.uint8)
    scanned, lost = np.ones(pixels.shape[:2], bool), []
    for (row, _, y), (column, _, x) in product(
        spans(top, bottom, height), spans(left, right, width)
    ):
        tile = (column * width, row * height, (column + 1) * width, (row + 1) * height)
        part = (left + x.start, top + y.start, left + x.stop, top + y.stop)
        if tile not in damaged and (patch := _attempt(plane, part)):
            pixels[y, x], scanned[y, x] = patch[0], True if patch[1] is None else patch[1]
            continue
        lost.append(tile)
        damaged.add(tile)
        if len(damaged) > MAX_DAMAGED_TILES:
            raise SlideError(
                f"has more than {MAX_DAMAGED_TILES:,} damaged tiles. Copy or scan it again; "
                "if other programs show it whole, export it as a tiled RGB OME-TIFF."
            )
    return (pixels, None if scanned.all() else scanned), lost


def _attempt(plane: Plane, window: Window) -> Patch | None:
    """None if the data are bad. A failure of the machine or a missing codec is raised."""
    try:
        return plane.read(window)
    except (NotImplementedError, ImportError) as error:
        raise unsupported(error) from error
    except Exception as error:  # Codecs raise nearly every type on damaged input.
        if isinstance(error, MemoryError) or getattr(error, "errno", None):
            raise
        return None
