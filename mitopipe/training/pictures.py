"""The pixels of one image: held in memory, or read from the file piece by piece."""

import weakref
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.region import Region
from mitopipe.slides import Slide, open_slide

_OPEN_SLIDES = 16
"""Each has a cache of decoded tiles, so their number bounds the memory."""


@dataclass(frozen=True, eq=False)
class Picture:
    path: Path
    mpp: tuple[float, float]
    size_px: tuple[int, int]
    fingerprint: str
    held: bool = False

    @property
    def size_um(self) -> Floats:
        return np.multiply(self.size_px, self.mpp)

    def slide(self) -> Slide:
        if self.held:
            return Slide.from_array(self._held.pixels, self.mpp)
        return _opened(self.path, self.mpp, self.fingerprint)

    def whole(self) -> Region:
        """Not for a whole-slide image."""
        return self._held if self.held else self._read()

    def near(self, centre_um: Floats, reach_um: float) -> Region:
        """At least what lies, or is mirrored, within reach of a point. Damaged tiles are white."""
        if self.held:
            return self._held
        inside_um = np.clip(centre_um, 0, self.size_um)
        reach = reach_um + np.abs(centre_um - inside_um) + np.multiply(self.mpp, 2)
        left, top, right, bottom = np.concatenate([inside_um - reach, inside_um + reach]).tolist()
        slide = self.slide()
        return slide.salvage((left, top, right, bottom), slide.levels[0])

    @cached_property
    def _held(self) -> Region:
        return self._read()

    def _read(self) -> Region:
        with open_slide(self.path, override_mpp=self.mpp) as slide:
            return slide.read((0, 0, *slide.size_um), spacing_um=0)


def close_slides() -> None:
    """They are opened again when they are next read."""
    _opened.cache_clear()


@lru_cache(maxsize=_OPEN_SLIDES)
def _opened(path: Path, mpp: tuple[float, float], fingerprint: str) -> Slide:
    """It closes when the cache and the last thread that reads it have both let go."""
    slide = open_slide(path, override_mpp=mpp)
    weakref.finalize(slide, slide.resources.close)
    return slide
