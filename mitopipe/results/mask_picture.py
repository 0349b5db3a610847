"""`mask.png`: what was counted and what was left out, with a legend."""

import cv2
import numpy as np

from mitopipe.core.tissue import Flaw, TissueMask

_MIN_SIDE_PX, _MAX_SIDE_PX = 256, 1600
_LEGEND_PX, _LINE_PX = 170, 24

COLOURS = {
    "glass": (255, 255, 255),
    "pen or edge": (0, 158, 115),
    "out of focus": (230, 159, 0),
    "unscanned": (205, 205, 205),
    "unreadable": (0, 0, 0),
    "outside regions": (170, 215, 245),
    "counted tissue": (204, 121, 167),
}
"""Told apart with any colour vision. Each `Flaw` has the place of its number."""
_OUTSIDE, _COUNTED = len(Flaw) + 1, len(Flaw) + 2


def draw_mask(whole: TissueMask, counted: TissueMask) -> bytes:
    """A PNG of the whole slide, with the legend to its right."""
    kinds = np.zeros(whole.cells.shape, np.uint8) if whole.flaws is None else whole.flaws.copy()
    kinds[whole.cells], kinds[counted.cells] = _OUTSIDE, _COUNTED
    scale = np.clip(max(kinds.shape), _MIN_SIDE_PX, _MAX_SIDE_PX) / max(kinds.shape)
    height, width = (max(1, round(side * scale)) for side in kinds.shape)
    shown = cv2.resize(kinds, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    bgr = np.array(list(COLOURS.values()), np.uint8)[:, ::-1]
    picture = np.full((max(height, _LINE_PX * len(bgr)), width + _LEGEND_PX, 3), 240, np.uint8)
    picture[:height, :width] = bgr.take(np.asarray(shown, np.uint8), axis=0)
    for line, (name, colour) in enumerate(zip(COLOURS, bgr, strict=True)):
        left, base = width + 10, _LINE_PX * line + 19
        picture[base - 14 : base, left : left + 14] = colour
        cv2.putText(picture, name, (left + 20, base - 2), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (0, 0, 0))
    return cv2.imencode(".png", picture)[1].tobytes()
