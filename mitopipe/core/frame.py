"""Conversion between pixels and micrometres.

Positions are (x, y), x to the right and y down. Micrometres count from the top-left corner of
level 0. Pixel coordinates are continuous: the first pixel spans 0 to 1, so its centre is 0.5.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mitopipe.core.arrays import Floats

UM2_PER_MM2 = 1e6


@dataclass(frozen=True)
class Frame:
    """Where a pixel grid lies on the slide.

    >>> Frame((0.25, 0.5)).shifted(100, 100).to_um([4, 4]).tolist()
    [26.0, 52.0]
    """

    spacing_um: tuple[float, float]
    origin_um: tuple[float, float] = (0.0, 0.0)

    def to_um(self, xy_px: ArrayLike) -> Floats:
        return np.asarray(xy_px, np.float64) * self.spacing_um + self.origin_um

    def to_px(self, xy_um: ArrayLike) -> Floats:
        return (np.asarray(xy_um, np.float64) - self.origin_um) / self.spacing_um

    def shifted(self, x_px: float, y_px: float) -> "Frame":
        """The frame of a crop whose top-left corner is at this position."""
        x_um, y_um = self.to_um((x_px, y_px)).tolist()
        return Frame(self.spacing_um, (x_um, y_um))

    def scaled(self, x_factor: float, y_factor: float) -> "Frame":
        """The frame of the same picture with pixels that many times larger."""
        x_um, y_um = self.spacing_um
        return Frame((x_um * x_factor, y_um * y_factor), self.origin_um)

    @property
    def pixel_area_mm2(self) -> float:
        return self.spacing_um[0] * self.spacing_um[1] / UM2_PER_MM2
