"""An open slide: its scale, its levels and the reading of regions."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import SlideError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.tissue import Box
from mitopipe.slides.limits import check_area, check_size, not_rgb
from mitopipe.slides.pixel_size import Mpp, PixelSize, ScaleOptions, check_mpp, choose_pixel_size
from mitopipe.slides.salvage import salvage
from mitopipe.slides.source import Patch, Plane, Source, Window, blaming

_SPACING_TOLERANCE = 1.05
_ROUNDING_PX = 1e-6


@dataclass(frozen=True)
class Level:
    """One resolution of a slide."""

    size_px: tuple[int, int]
    frame: Frame


class Slide:
    """An RGB image with a trusted pixel size. Make one with `open_slide` or `from_array`."""

    def __init__(self, path: Path, source: Source, scale: ScaleOptions) -> None:
        pixel_size, notes = choose_pixel_size(source.pixel_size, scale)
        self.path = path
        self.fingerprint = ""
        """A digest of the content of its files; empty for an array."""
        self.format = source.format
        self.size_px = source.planes[0].size_px
        self.frame = Frame(pixel_size.mpp)
        self.mpp_source = pixel_size.source
        self.bounds_offset_px = source.bounds_offset_px
        self.origin_um = source.origin_um
        """Where an MHA places its first pixel. Positions here do not include it."""
        self.notes = notes + source.notes
        self.levels = tuple(Level(p.size_px, self.frame.scaled(*p.factor)) for p in source.planes)
        self._planes = dict(zip(self.levels, source.planes, strict=True))
        self._damaged: dict[Level, set[Window]] = {level: set() for level in self.levels}
        self.resources = ExitStack()
        self._closed = False
        check_size(*self.size_px)
        check_area(*self.size_um)

    @classmethod
    def from_array(cls, pixels: Pixels, mpp: Mpp) -> Self:
        """A slide over an RGB uint8 array of shape (height, width, 3), which is not copied.

        >>> Slide.from_array(np.zeros((100, 200, 3), np.uint8), 0.5).size_um
        (100.0, 50.0)
        """

        def read(window: Window) -> Patch:
            left, top, right, bottom = window
            return pixels[top:bottom, left:right].copy(), None

        path = Path("array")
        pixels = np.asarray(pixels)
        pixel_size = PixelSize(check_mpp(mpp), "argument")
        with blaming(path):
            if pixels.shape[2:] != (3,) or pixels.dtype != np.uint8:
                raise not_rgb(f"{pixels.dtype} of shape {pixels.shape}")
            plane = Plane((pixels.shape[1], pixels.shape[0]), (1, 1), read)
            return cls(path, Source("array", [plane], pixel_size), ScaleOptions())

    @property
    def size_um(self) -> tuple[float, float]:
        width_um, height_um = self.frame.to_um(self.size_px).tolist()
        return width_um, height_um

    def read(self, box_um: Box, spacing_um: float) -> Region:
        """The stored pixels that cover a box, clipped to the image. Thread-safe.

        They come from `level_for(spacing_um)`. The box must overlap the slide.
        """
        level = self.level_for(spacing_um)
        window = self._window(box_um, level)
        with blaming(self.path):
            pixels, scanned = self._planes[level].read(window)
        return Region(pixels, level.frame.shifted(*window[:2]), scanned)

    def salvage(self, box_um: Box, level: Level) -> Region:
        """Like `read`, but a tile that does not decode is listed in the region, not raised."""
        window = self._window(box_um, level)
        with blaming(self.path):
            (pixels, scanned), lost = salvage(self._planes[level], window, self._damaged[level])
        corners_um = level.frame.to_um(np.reshape(lost, (-1, 2))).reshape(-1, 4).tolist()
        damaged_um = tuple((x0, y0, x1, y1) for x0, y0, x1, y1 in corners_um)
        return Region(pixels, level.frame.shifted(*window[:2]), scanned, damaged_um)

    def _window(self, box_um: Box, level: Level) -> Window:
        if self._closed:
            raise SlideError(f"{self.path}: is closed. Read it inside the `with` block.")
        low_um, high_um = np.clip(np.reshape(box_um, (2, 2)), 0, self.size_um)
        if not (low_um < high_um).all():
            raise ValueError(f"The box {box_um} µm covers nothing of {self.path}.")
        # A level that was rounded down ends a fraction of a pixel short of the slide's edge.
        last = np.subtract(level.size_px, 1)
        first = np.minimum(np.floor(level.frame.to_px(low_um) + _ROUNDING_PX), last)
        end = np.clip(np.ceil(level.frame.to_px(high_um) - _ROUNDING_PX), first + 1, last + 1)
        left, top, right, bottom = map(int, (*first, *end))
        return left, top, right, bottom

    def level_for(self, spacing_um: float) -> Level:
        """The coarsest level at least as fine as `spacing_um`, within 5%, or else level 0."""
        limit_um = spacing_um * _SPACING_TOLERANCE
        fine = (level for level in self.levels[::-1] if max(level.frame.spacing_um) <= limit_um)
        return next(fine, self.levels[0])

    def close(self) -> None:
        self._closed = True
        self.resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
