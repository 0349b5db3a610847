"""Pixels that know where they lie, and their resampling to another scale."""

from dataclasses import dataclass

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Floats, Pixels
from mitopipe.core.frame import Frame
from mitopipe.core.tissue import Box

_MAX_BILINEAR_STEP = 2.5
"""Beyond this many source pixels per output pixel, bilinear sampling aliases."""


@dataclass(frozen=True, eq=False)
class Region:
    """A rectangle of a slide. Sampling beyond its edge mirrors it."""

    pixels: Pixels
    frame: Frame
    scanned: Flags | None = None
    """False where the file holds no pixels, which are then white. None if it holds them all."""
    damaged_um: tuple[Box, ...] = ()
    """The stored tiles that did not decode, and are white."""

    def resample(self, frame: Frame, size_px: tuple[int, int]) -> Pixels:
        """The picture on another grid, `size_px` wide and high."""
        source = self.binned_for(frame.spacing_um)
        step = np.divide(frame.spacing_um, source.frame.spacing_um)
        first = source.frame.to_px(frame.to_um((0.5, 0.5))) - 0.5
        return warp(source.pixels, np.column_stack([np.diag(step), first]), size_px)

    def crops(self, centres_um: Floats, spacing_um: float, size_px: int) -> Pixels:
        """One square crop around each centre, as a batch."""
        source = self.binned_for((spacing_um, spacing_um))
        offsets_um = (np.arange(size_px) + 0.5 - size_px / 2) * spacing_um
        xy_px = source.frame.to_px(centres_um[:, None] + offsets_um[:, None]) - 0.5
        x_px, y_px = np.broadcast_arrays(xy_px[:, None, :, 0], xy_px[:, :, None, 1])
        # One crop to a row, because OpenCV allows fewer than 32,767 rows.
        maps = [axis.astype(np.float32).reshape(-1, size_px**2) for axis in (x_px, y_px)]
        rows = cv2.remap(
            source.pixels, maps[0], maps[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT
        )
        return np.asarray(rows, np.uint8).reshape(-1, size_px, size_px, 3)

    def binned_for(self, spacing_um: tuple[float, float]) -> "Region":
        """Average whole blocks of pixels, aligned to the slide so that all tiles agree.

        It halves again and again, which OpenCV does four times as fast as any other factor.
        """
        step = np.divide(spacing_um, self.frame.spacing_um)
        factor = np.where(step < _MAX_BILINEAR_STEP, 1, 2)
        if (factor == 1).all():
            return self
        skip = np.rint(self.frame.to_px((0, 0))).astype(int) % factor
        size = (self.pixels.shape[1::-1] - skip) // factor
        if (size < 1).any():
            return self
        (left, top), (right, bottom) = skip, skip + size * factor
        pixels = cv2.resize(
            self.pixels[top:bottom, left:right], size.tolist(), interpolation=cv2.INTER_AREA
        )
        halved = Region(np.asarray(pixels, np.uint8), self.frame.shifted(left, top).scaled(*factor))
        return halved.binned_for(spacing_um)


def warp(pixels: Pixels, to_source: Floats, size_px: tuple[int, int]) -> Pixels:
    """Sample through a 2×3 matrix from output to source pixel indices, mirroring at the edge."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    width, height = size_px
    x, y = to_source @ [[0, width - 1] * 2, [0, 0, height - 1, height - 1], [1] * 4]
    is_inside = min(*x, *y) > -1 and max(x) < pixels.shape[1] and max(y) < pixels.shape[0]
    # Within one pixel of the edge the two are the same, and repeating is twice as fast.
    border = cv2.BORDER_REPLICATE if is_inside else cv2.BORDER_REFLECT
    warped = cv2.warpAffine(pixels, to_source, size_px, flags=flags, borderMode=border)
    return np.asarray(warped, np.uint8)
