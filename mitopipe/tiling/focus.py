"""Focus, from one row and one column of pixels in every cell of the tissue mask.

Blur takes away detail of 1 µm long before that of 8 µm, so their ratio tells focus whatever the
contrast. An area without contrast is not judged.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.tiling.colour import morph

_SAMPLES = 8
"""Along a cell, so about 1 µm apart."""
_MEAN = np.full(_SAMPLES, 1 / _SAMPLES, np.float32)
_BLOCK_CELLS, _WINDOW_BLOCKS = 4, 3
WINDOW_CELLS = _BLOCK_CELLS * _WINDOW_BLOCKS
"""The side of the smallest area that is judged: 96 µm."""

_MIN_RATIO = 0.14
"""Sharp tissue gives about 0.6, and a Gaussian blur of 1.5 µm about 0.13."""
_MIN_CONTRAST = 2.0
_NOISE, _MAX_NOISE_SHARE = 2.0, 0.03
"""The fine detail that JPEG adds, as a mean square; capped, so that faint sharp tissue stays."""
_MIN_TISSUE_SHARE = 0.3


def measure_detail(region: Region, grid: Frame, shape: tuple[int, ...]) -> NDArray[np.float32]:
    """The fine and the coarse mean squared difference in each cell, as (rows, columns, 2)."""
    rows, columns = shape
    corner_px = region.frame.to_px(grid.origin_um)
    cell_px = np.divide(grid.spacing_um, region.frame.spacing_um)
    green = region.pixels[..., 1]
    # Both ways, because fibres change slowly along their length however sharp they are.
    across = _along_rows(green, corner_px, cell_px, rows, columns)
    down = _along_rows(green.T, corner_px[::-1], cell_px[::-1], columns, rows)
    return (across + down.swapaxes(0, 1)) / 2


def _along_rows(
    green: NDArray[np.uint8], corner_px: Floats, cell_px: Floats, rows: int, columns: int
) -> NDArray[np.float32]:
    y_px = (corner_px[1] + (np.arange(rows) + 0.5) * cell_px[1]).astype(int).clip(0, len(green) - 1)
    step_px = cell_px[0] / _SAMPLES
    smooth = cv2.boxFilter(green[y_px], cv2.CV_32F, (max(1, round(step_px)), 1))
    # Half a cell further on either side, so that both measures see the same stretch.
    samples = cv2.warpAffine(
        smooth,
        np.array([[step_px, 0, corner_px[0] - (_SAMPLES - 1) / 2 * step_px - 0.5], [0, 1, 0]]),
        ((columns + 1) * _SAMPLES, rows),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REFLECT,
    )
    fine = cv2.Sobel(samples, cv2.CV_32F, 2, 0, ksize=1)
    coarse = samples[:, _SAMPLES:] - samples[:, :-_SAMPLES]
    fine, coarse = (
        np.square(values).reshape(rows, -1, _SAMPLES) @ _MEAN for values in (fine, coarse)
    )
    return np.dstack([(fine[:, 1:] + fine[:, :-1]) / 2, coarse])


def find_blur(detail: NDArray[np.float32], measured: Flags) -> Flags:
    """The measured cells in any window that is out of focus. `detail` is 0 at all others."""
    blocks = [max(1, round(side / _BLOCK_CELLS)) for side in measured.shape[::-1]]
    squares, shares = (
        cv2.blur(cv2.resize(values, blocks, interpolation=cv2.INTER_AREA), (_WINDOW_BLOCKS,) * 2)
        for values in (detail, measured * np.uint8(255))
    )
    fine, coarse = np.moveaxis(squares, 2, 0) * np.float32(255) / np.maximum(shares, 1)
    judged = (shares >= 255 * _MIN_TISSUE_SHARE) & (coarse > _MIN_CONTRAST**2)
    windows = judged & (
        fine - np.minimum(_NOISE, _MAX_NOISE_SHARE * coarse) < _MIN_RATIO**2 * coarse
    )
    blurred = morph(windows, cv2.MORPH_DILATE, _WINDOW_BLOCKS).view(np.uint8)
    cells = cv2.resize(blurred, measured.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    return cells.view(bool) & measured
