"""Whether a slide is bright-field H&E. Each function gives what it seems to be instead, or None."""

import math

import cv2
import numpy as np

from mitopipe.core.arrays import Flags, Pixels
from mitopipe.tiling.colour import BLACK, density, extremes, magenta, roughness

_SAMPLES = 100_000

_MIN_MAGENTA, _MIN_SHARE = 0.07, 0.2
"""At least this share of the tissue must be this magenta."""
_MIN_EOSIN = 0.03
_MIN_DAB_SHARE = 0.01
_MIN_EOSIN_SHARE, _MIN_EOSIN_SHARE_WITH_DAB = 0.01, 0.1
"""A purple counterstain is magenta too, but has no eosin."""
_EOSIN = np.array([-1.001, 1.127, -0.477])
"""From densities to eosin: blind to haematoxylin and DAB, with Ruifrok and Johnston's colours."""
_FIELD_CELLS = 3000
"""0.2 mm². Less tissue may lack eosin by chance."""

_GREY_TINT, _GREY_ROUGHNESS, _GREY_CELLS = 3, 8, 9


def lighting_fault(colours: Pixels, scanned: Flags) -> str | None:
    """From the colours as they were scanned."""
    darkest, brightest = extremes(_sample(colours, scanned))
    lit = brightest > BLACK
    if not lit.any():
        return None
    palest, on_black = np.percentile(darkest[lit], 90), (brightest <= 40).mean() >= 0.3
    if palest < (80 if on_black else 12):
        return "it is dark throughout, like fluorescence"
    if np.percentile((brightest - darkest)[lit], 99.9) <= _GREY_TINT and _has_texture(colours):
        return "it is a greyscale picture"
    return None


def stain_fault(colours: Pixels, stained: Flags) -> str | None:
    """From the stained cells of an overview whose glass is white."""
    sample = _sample(colours, stained)
    if not len(sample):
        return None
    absorbed = density(sample)
    is_magenta = magenta(sample) >= _MIN_MAGENTA
    has_eosin = absorbed @ _EOSIN >= _MIN_EOSIN * absorbed.sum(axis=1)
    brown = (absorbed[:, 2] > 1.1 * absorbed[:, 1]) & (absorbed[:, 1] > absorbed[:, 0] + 0.1)
    needed = _MIN_EOSIN_SHARE if len(sample) >= _FIELD_CELLS else 0
    if brown.mean() >= _MIN_DAB_SHARE:
        needed = _MIN_EOSIN_SHARE_WITH_DAB
    if is_magenta.mean() < _MIN_SHARE or has_eosin.mean() < needed:
        return "its tissue shows almost no eosin, like an immunostain"
    return None


def _sample(colours: Pixels, cells: Flags) -> Pixels:
    stride = math.ceil(math.sqrt((np.count_nonzero(cells) + 1) / _SAMPLES))
    return colours[::stride, ::stride][cells[::stride, ::stride]]


def _has_texture(colours: Pixels) -> bool:
    """Whether some area is rough all over, which the border of a mark or a canvas is not."""
    rough = (roughness(colours, 3) > _GREY_ROUGHNESS) * np.uint8(255)
    return bool(cv2.blur(rough, (_GREY_CELLS, _GREY_CELLS)).max() > 0.95 * 255)
