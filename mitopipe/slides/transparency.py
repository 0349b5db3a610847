"""From RGBA to RGB on white."""

import cv2
import numpy as np

from mitopipe.core.arrays import Pixels
from mitopipe.slides.source import Patch


def on_white(rgba: Pixels, premultiplied: bool = False) -> Patch:
    """Lay the pixels over white. Those that are at least half opaque count as scanned."""
    rgb = np.asarray(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB), np.uint8)
    alpha = cv2.extractChannel(rgba, 3)
    if alpha.min() == 255:
        return rgb, None
    opacity = cv2.cvtColor(alpha, cv2.COLOR_GRAY2RGB)
    ink = rgb if premultiplied else cv2.multiply(rgb, opacity, scale=1 / 255)
    scanned = alpha >= 128
    pixels = np.asarray(cv2.add(ink, cv2.bitwise_not(opacity)), np.uint8)
    return pixels, None if scanned.all() else scanned
