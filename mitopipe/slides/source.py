"""What every file format gives to `Slide`."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.core.errors import SlideError
from mitopipe.slides.pixel_size import PixelSize

Window = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels of one level."""

Patch = tuple[Pixels, Flags | None]
"""Pixels, and where they were scanned (None if everywhere)."""


@dataclass(frozen=True)
class Plane:
    """One stored resolution. `read` is thread-safe and returns arrays that the caller owns."""

    size_px: tuple[int, int]
    factor: tuple[float, float]
    """Level-0 pixels per pixel, in x and y."""
    read: Callable[[Window], Patch]
    tile_px: tuple[int, int] | None = None
    """The pieces that decode apart from each other, if there are any."""


@dataclass(frozen=True)
class Source:
    """The planes of a file, finest first, and what the file says about them."""

    format: str
    planes: Sequence[Plane]
    pixel_size: PixelSize | None
    bounds_offset_px: tuple[int, int] = (0, 0)
    notes: tuple[str, ...] = ()
    origin_um: tuple[float, float] = (0.0, 0.0)


def spans(start: int, stop: int, tile_px: int) -> list[tuple[int, slice, slice]]:
    """Along one axis: each tile's number, the part of it wanted, and where that part goes."""
    parts = []
    for number in range(start // tile_px, math.ceil(stop / tile_px)):
        edge = number * tile_px
        low, high = max(start, edge), min(stop, edge + tile_px)
        parts.append((number, slice(low - edge, high - edge), slice(low - start, high - start)))
    return parts


def policy_notes(has_icc_profile: bool, focal_planes: int = 1) -> tuple[str, ...]:
    """What a result must say about the choices that were made in reading."""
    profile = "Its ICC profile was not applied: colours are used as stored."
    planes = f"Of its {focal_planes} focal planes, only the reader's default one was analysed."
    return (profile,) * has_icc_profile + (planes,) * (focal_planes > 1)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn any failure into a `SlideError` that names the file."""
    try:
        yield
    except SlideError as error:
        raise SlideError(f"{path}: {error}") from error
    except Exception as error:  # Parsers and codecs raise nearly every type on damaged input.
        raise SlideError(
            f"{path}: cannot be read ({type(error).__name__}: {error}). Check that the file is "
            "complete; if it is, export it as a tiled RGB OME-TIFF."
        ) from error
