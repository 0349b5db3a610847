"""What every file format gives to `Slide`."""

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


@dataclass(frozen=True)
class Source:
    """The planes of a file, finest first, and what the file says about them."""

    format: str
    planes: Sequence[Plane]
    pixel_size: PixelSize | None
    bounds_offset_px: tuple[int, int] = (0, 0)
    notes: tuple[str, ...] = ()
    origin_um: tuple[float, float] = (0.0, 0.0)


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
