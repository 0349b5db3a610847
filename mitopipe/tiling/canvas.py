"""A black canvas: the file's filling around the scanned area, which is neither pen nor tissue."""

from dataclasses import replace

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.core.region import Region
from mitopipe.tiling.colour import BLACK, GREY_TINT, extremes, morph, near

_PURE_BLACK = 4
_MIN_BORDER = 0.2
_MIN_CANVAS_UM = 4
"""Wider than any black within a nucleus."""
_BLOCK_PX, _DARK = 16, 48
"""In a JPEG block that it shares with tissue, the canvas takes on noise and colour."""
_RIM_PX = 3


def black_canvas(colours: Pixels) -> Flags:
    """Black, if it lines much of the image's border."""
    if np.concatenate(_black_sides(colours)).mean() < _MIN_BORDER:
        return np.zeros(colours.shape[:2], bool)
    return _black(colours)


def ends_in_black(pixels: Pixels) -> bool:
    """Whether a canvas lines one side, however thinly."""
    return any(side.mean() >= _MIN_BORDER for side in _black_sides(pixels))


def whitened(region: Region) -> Region:
    """With a black canvas shown as glass. Beside black, the networks find almost nothing."""
    side_px = round(_MIN_CANVAS_UM / min(region.frame.spacing_um)) | 1
    dark = morph(near(region.pixels, np.zeros(3), _DARK), cv2.MORPH_OPEN, side_px)
    if not dark.any():
        return region
    black = morph(_black(region.pixels), cv2.MORPH_OPEN, side_px)
    canvas = dark & morph(black, cv2.MORPH_DILATE, 2 * _BLOCK_PX + 1)
    # Compression and resampling leave a dark rim.
    pixels = region.pixels.copy()
    pixels[morph(canvas, cv2.MORPH_DILATE, _RIM_PX)] = 255
    return replace(region, pixels=pixels)


def _black_sides(pixels: Pixels) -> list[Flags]:
    return [_black(side) for side in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])]


def _black(colours: Pixels) -> Flags:
    """Pure black, or nearly black and without the colour that the densest stain still has."""
    darkest, brightest = extremes(colours)
    return (brightest <= _PURE_BLACK) | ((brightest <= BLACK) & (brightest - darkest <= GREY_TINT))
