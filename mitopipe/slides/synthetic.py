"""A drawing that looks enough like H&E tumour to show what mitopipe does."""

import io
from pathlib import Path

import cv2
import numpy as np
import tifffile

from mitopipe.core.arrays import Floats, Pixels
from mitopipe.core.files import write_atomically
from mitopipe.core.frame import Frame

MPP = 0.3

_HAEMATOXYLIN = (0.65, 0.80, 0.35)
_EOSIN = (0.12, 0.85, 0.35)
_BLOCK_PX = 768
_CELL_PX = 48
_BLOCKS = (9, 7)
_MITOSES = 60


def write_synthetic_slide(path: Path) -> Floats:
    """Write a 3 mm² tiled TIFF and give the positions of its mitoses in micrometres."""
    pixels, xy_um = draw_tumour(_BLOCKS, _MITOSES, seed=0)
    tifffile.imwrite(
        content := io.BytesIO(),
        pixels,
        tile=(256, 256),
        compression="jpeg",
        resolution=(1e4 / MPP, 1e4 / MPP),
        resolutionunit="CENTIMETER",
        description="Synthetic: drawn by mitopipe demo",
    )
    write_atomically(path, content.getvalue())
    return xy_um


def draw_tumour(blocks: tuple[int, int], mitoses: int, seed: int) -> tuple[Pixels, Floats]:
    """Repeated blocks of resting cells, and the micrometre positions of the mitoses among them."""
    rng = np.random.default_rng(seed)
    pixels = np.tile(_resting_cells(rng), (blocks[1], blocks[0], 1))
    columns, rows = np.multiply(blocks, _BLOCK_PX // _CELL_PX // 2) - 1
    row, column = np.divmod(rng.choice(columns * rows, mitoses, replace=False), columns)
    centres_px = (np.column_stack([column, row]) + 1) * 2 * _CELL_PX + _CELL_PX // 2
    y, x = np.mgrid[-_CELL_PX // 2 : _CELL_PX // 2, -_CELL_PX // 2 : _CELL_PX // 2] + 0.5
    opacity = np.clip((_CELL_PX / 2 - np.hypot(x, y)) / 3, 0, 1)[..., None]
    for left, top in centres_px - _CELL_PX // 2:
        cell = pixels[top : top + _CELL_PX, left : left + _CELL_PX]
        cell[:] = opacity * _mitosis(rng) + (1 - opacity) * cell
    return pixels, Frame((MPP, MPP)).to_um(centres_px)


def _resting_cells(rng: np.random.Generator) -> Pixels:
    nuclei = np.zeros((_BLOCK_PX, _BLOCK_PX), np.float32)
    for corner in np.mgrid[:_BLOCK_PX:_CELL_PX, :_BLOCK_PX:_CELL_PX].reshape(2, -1).T:
        centre = corner + _CELL_PX // 2 + rng.integers(-6, 7, 2)
        oval = (centre.tolist(), rng.uniform((26, 19), (34, 26)).tolist(), rng.uniform(0, 180))
        cv2.ellipse(nuclei, oval, rng.uniform(0.55, 0.8), cv2.FILLED)
        cv2.ellipse(nuclei, oval, 1.0, 2)
        cv2.circle(nuclei, (centre + rng.integers(-4, 5, 2)).tolist(), 2, 1.4, cv2.FILLED)
    return _stain(rng, nuclei, eosin=0.5)


def _mitosis(rng: np.random.Generator) -> Pixels:
    """A metaphase plate, with chromosome arms standing out of it, in pale cytoplasm."""
    chromatin = np.zeros((_CELL_PX, _CELL_PX), np.float32)
    angle = rng.uniform(0, np.pi)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    for along in np.linspace(-12, 12, 26):
        arm = [(along, rng.uniform(-2, 2)), (along + rng.normal(0, 2.5), rng.uniform(-8, 8))]
        start, end = np.rint(arm @ turn + (_CELL_PX - 1) / 2).astype(int).tolist()
        cv2.line(chromatin, start, end, rng.uniform(1.6, 2.4), 2)
    return _stain(rng, chromatin, eosin=0.25)


def _stain(rng: np.random.Generator, chromatin: np.ndarray, eosin: float) -> Pixels:
    def grain(sigma_px: float) -> np.ndarray:
        noise = cv2.GaussianBlur(rng.normal(size=chromatin.shape), (0, 0), sigma_px)
        return noise / noise.std()

    haematoxylin = cv2.GaussianBlur(chromatin * (1 + 0.16 * grain(1.0)), (0, 0), 0.9) + 0.1
    cytoplasm = eosin * (1 + 0.15 * grain(4.0) + 0.1 * grain(1.0))
    density = haematoxylin[..., None] * _HAEMATOXYLIN + cytoplasm[..., None] * _EOSIN
    return (245 * np.exp(-density.clip(0))).astype(np.uint8)
