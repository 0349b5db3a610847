"""Builds a JPEG pyramid from corpus fields, as a scanner would write it."""

import math
from pathlib import Path

import cv2
import numpy as np
import tifffile

from mitopipe.annotations import read_corpus

MPP = 0.25
TILE_PX = 256
FIELD_PX = 1280
FACTORS = (1, 4, 16)
QUALITY = 80


def build_pyramid(corpus: Path, path: Path, area_mm2: float) -> None:
    """A square of at least `area_mm2`, paved with tumour fields that no network was fitted on."""
    fields = _fields(corpus)
    across = math.ceil(math.sqrt(area_mm2) * 1000 / MPP / FIELD_PX)
    layout = np.random.default_rng(0).integers(len(fields), size=(across, across))
    with tifffile.TiffWriter(path, bigtiff=True) as tiff:
        for factor in FACTORS:
            size = (FIELD_PX // factor,) * 2
            reduced = [cv2.resize(field, size, interpolation=cv2.INTER_AREA) for field in fields]
            tiff.write(
                _tiles(reduced, layout),
                shape=(across * size[0], across * size[1], 3),
                dtype=np.uint8,
                tile=(TILE_PX, TILE_PX),
                compression="jpeg",
                compressionargs={"level": QUALITY},
                resolution=(1e4 / MPP / factor,) * 2,
                resolutionunit="centimeter",
                subfiletype=int(factor > 1),
                metadata=None,
            )


def _fields(corpus: Path) -> list[np.ndarray]:
    fields = []
    for image in read_corpus(corpus):
        if image.split == "val" and image.labels == "complete":
            pixels = cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB)
            pixels = cv2.resize(pixels, None, fx=image.mpp / MPP, fy=image.mpp / MPP)
            if min(pixels.shape[:2]) >= FIELD_PX:
                fields.append(pixels[:FIELD_PX, :FIELD_PX])
    return fields


def _tiles(fields: list[np.ndarray], layout: np.ndarray):
    side_px = len(fields[0])
    full_px = side_px * len(layout)
    for top in range(0, full_px, TILE_PX):
        rows = layout[top // side_px : (top + TILE_PX - 1) // side_px + 1]
        band = np.vstack([np.hstack([fields[index] for index in row]) for row in rows])
        band = band[top % side_px :][:TILE_PX]
        yield from (band[:, left : left + TILE_PX] for left in range(0, full_px, TILE_PX))
