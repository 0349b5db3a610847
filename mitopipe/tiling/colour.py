"""Measures of colour, on the scale 0 to 255."""

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Floats, Pixels

BLACK = 24
GREY_TINT = 2
"""The tint that rounding and compression give to a true grey."""

_DENSITY = -np.log((np.arange(256) + 1) / 256)


def extremes(colours: Pixels) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each colour's darkest and brightest channel."""
    red, green, blue = np.moveaxis(colours, -1, 0)
    return np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)


def tint(colours: Pixels) -> NDArray[np.uint8]:
    """How far from grey each colour is; 0 for black."""
    darkest, brightest = extremes(colours)
    return (brightest - darkest) * (brightest > BLACK)


def near(colours: Pixels, colour: Floats, tolerance: Floats | float) -> Flags:
    """Where every channel of an image is within `tolerance` of a colour."""
    return np.asarray(cv2.inRange(colours, colour - tolerance, colour + tolerance)) > 0


def density(colours: Pixels) -> Floats:
    """Optical density per channel, in which stains add up."""
    return _DENSITY[colours]


def magenta(colours: Pixels) -> Floats:
    """How much more green is absorbed than red and blue, as a share of all that is absorbed.

    Haematoxylin and eosin both give 0.1 or more; grey, DAB and a blue counterstain about 0.
    """
    red, green, blue = np.moveaxis(density(colours), -1, 0)
    return (green - (red + blue) / 2) / (red + green + blue + 1e-3)


def morph(cells: Flags, operation: int, side: int) -> Flags:
    """One of OpenCV's `MORPH_` operations, with a square."""
    return cv2.morphologyEx(cells.view(np.uint8), operation, square(side)).view(bool)


def roughness(colours: Pixels, side: int, channel: int = 1) -> NDArray[np.uint8]:
    """The range of one channel, by default green, in a square around each cell."""
    values = cv2.extractChannel(colours, channel)
    return np.asarray(cv2.morphologyEx(values, cv2.MORPH_GRADIENT, square(side)), np.uint8)


def square(side: int) -> NDArray[np.uint8]:
    return np.ones((side, side), np.uint8)
