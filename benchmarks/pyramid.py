"""Builds slides from corpus fields, as scanners would write them."""

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import tifffile

from mitopipe.annotations import read_corpus

FIELD_UM = 320
TILE_PX = 256
FACTORS = (1, 4, 16)
GLASS = 243
CODECS = {"jpeg": {"level": 80}, "jpeg2000": {"level": 40}}


@dataclass(frozen=True)
class Scan:
    mpp: float = 0.25
    compression: str = "jpeg"
    tissue_share: float = 1.0
    """The rest of the slide is glass."""


def build_pyramid(corpus: Path, path: Path, area_mm2: float, scan: Scan | None = None) -> None:
    """A square of at least `area_mm2`, paved with tumour fields that no network was fitted on."""
    scan = scan or Scan()
    fields = val_fields(corpus, scan.mpp)
    across = math.ceil(math.sqrt(area_mm2) * 1000 / FIELD_UM)
    margin = round(across * (scan.tissue_share**-0.5 - 1) / 2)
    layout = np.pad(_layout(fields, across, across), margin, constant_values=len(fields))
    fields.append(np.full_like(fields[0], GLASS))
    with tifffile.TiffWriter(path, bigtiff=True) as tiff:
        for factor in FACTORS:
            side_px = len(fields[0]) // factor
            size = (side_px, side_px)
            reduced = [cv2.resize(field, size, interpolation=cv2.INTER_AREA) for field in fields]
            tiff.write(
                _tiles(reduced, layout),
                shape=(len(layout) * side_px, len(layout) * side_px, 3),
                dtype=np.uint8,
                tile=(TILE_PX, TILE_PX),
                compression=scan.compression,
                compressionargs=CODECS[scan.compression],
                subfiletype=int(factor > 1),
                **resolution(scan.mpp * factor),
            )


def paved(fields: list[np.ndarray], width_px: int, height_px: int) -> np.ndarray:
    """One picture made of fields."""
    columns, rows = (math.ceil(side / len(fields[0])) for side in (width_px, height_px))
    return _joined(fields, _layout(fields, rows, columns))[:height_px, :width_px]


def resolution(mpp: float) -> dict:
    """The arguments that make tifffile write a pixel size."""
    return {"resolution": (1e4 / mpp,) * 2, "resolutionunit": "centimeter", "metadata": None}


def val_fields(corpus: Path, mpp: float) -> list[np.ndarray]:
    fields, side_px = [], round(FIELD_UM / mpp)
    for image in read_corpus(corpus):
        if image.split == "val" and image.labels == "complete":
            pixels = cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB)
            source_px = round(FIELD_UM / image.mpp)
            if min(pixels.shape[:2]) >= source_px:
                square = pixels[:source_px, :source_px]
                fields.append(cv2.resize(square, (side_px,) * 2, interpolation=cv2.INTER_AREA))
    return fields


def _layout(fields: list[np.ndarray], rows: int, columns: int) -> np.ndarray:
    return np.random.default_rng(0).integers(len(fields), size=(rows, columns))


def _joined(fields: list[np.ndarray], layout: np.ndarray) -> np.ndarray:
    return np.vstack([np.hstack([fields[index] for index in row]) for row in layout])


def _tiles(fields: list[np.ndarray], layout: np.ndarray):
    side_px = len(fields[0])
    full_px = side_px * len(layout)
    for top in range(0, full_px, TILE_PX):
        pieces = [
            np.hstack([fields[index][max(top - y, 0) : top + TILE_PX - y] for index in row])
            for y, row in zip(range(0, full_px, side_px), layout, strict=True)
            if top - side_px < y < top + TILE_PX
        ]
        band = np.vstack(pieces)
        yield from (band[:, left : left + TILE_PX] for left in range(0, full_px, TILE_PX))
