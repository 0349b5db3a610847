"""Focus, from rows and columns of pixels that lie 16 µm apart.

Blur takes away detail of 1 µm long before that of 8 µm, so their ratio tells focus whatever the
contrast. An area without contrast is not judged.
"""

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from mitopipe.core.arrays import Flags
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.tiling.colour import morph

_SAMPLES = 8
"""Along a cell, so about 1 µm apart."""
_MEAN = np.full(_SAMPLES, 1 / _SAMPLES, np.float32)
_TIE = 1e-3
_BLOCK_CELLS, _WINDOW_BLOCKS = 4, 3
WINDOW_CELLS = _BLOCK_CELLS * _WINDOW_BLOCKS
"""The side of the smallest area that is judged: 96 µm."""

_MIN_RATIO = 0.17
"""Sharp tissue gives about 0.6. This is a Gaussian blur of 1.1 µm, the most that training shows."""
_MIN_CONTRAST = 2.0
_NOISE, _MAX_NOISE_SHARE = 2.0, 0.03
"""The fine detail that JPEG adds, as a mean square; capped, so that faint sharp tissue stays."""
_MIN_TISSUE_SHARE = 0.3


def measure_detail(region: Region, grid: Frame, shape: tuple[int, ...]) -> NDArray[np.float32]:
    """The fine and the coarse mean squared difference in each cell, as (rows, columns, 2)."""
    rows, columns = shape
    corner_px = region.frame.to_px(grid.origin_um)
    cell_px = np.divide(grid.spacing_um, region.frame.spacing_um)
    pixels = region.pixels
    # Two cells share the line between them. Pairs count from the slide's corner, whatever the tile.
    x_odd, y_odd = np.rint(grid.to_px((0, 0))).astype(int) % 2
    x_lines, y_lines = (np.arange(columns) + x_odd) // 2, (np.arange(rows) + y_odd) // 2
    x_px = corner_px[0] + (2 * np.unique(x_lines) + 1 - x_odd) * cell_px[0]
    y_px = corner_px[1] + (2 * np.unique(y_lines) + 1 - y_odd) * cell_px[1]
    x_px, y_px = (
        np.rint(at + _TIE).astype(int).clip(0, side - 1)
        for at, side in ((x_px, pixels.shape[1]), (y_px, pixels.shape[0]))
    )
    # Both ways, because fibres change slowly along their length however sharp they are.
    across = _along(cv2.extractChannel(pixels[y_px], 1), corner_px[0], cell_px[0], columns)
    upright = np.take(pixels.reshape(len(pixels), -1), 3 * x_px + 1, axis=1, mode="clip")
    down = _along(cv2.transpose(upright), corner_px[1], cell_px[1], rows)
    return (across[y_lines] + down[x_lines].swapaxes(0, 1)) / 2


def _along(lines: MatLike, start_px: float, cell_px: float, columns: int) -> NDArray[np.float32]:
    rows, step_px = len(lines), cell_px / _SAMPLES
    smooth = cv2.boxFilter(lines, cv2.CV_32F, (max(1, round(step_px)), 1))
    # Half a cell further on either side, so that both measures see the same stretch.
    samples = cv2.warpAffine(
        smooth,
        np.array([[step_px, 0, start_px - (_SAMPLES - 1) / 2 * step_px - 0.5], [0, 1, 0]]),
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
