"""Slides with planted cells, and fake networks that find exactly those.

A mitosis is a blue disc and a look-alike a green one. The detector proposes both and the
classifier accepts only blue, so swapping red and blue finds nothing.
"""

from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from mitopipe import Pipeline
from mitopipe.bundle import Bundle, Manifest
from mitopipe.core.settings import Settings
from mitopipe.runtimes import Runners

TISSUE, MITOSIS, LOOKALIKE = (230, 150, 200), (20, 20, 200), (20, 200, 20)
RADIUS_UM = 3
STRIDE_PX = 8

MANIFEST = Manifest(
    name="fake",
    licence="none",
    detector={"mpp": 0.5},
    classifier={"architecture": "resnet18", "mpp": 0.35, "input_px": 48},
    thresholds={"both_stages": 0.5, "detector_alone": 0.6},
    settings={},
    data={},
)


def plant(size_um, mitoses_um=(), lookalikes_um=(), mpp=0.25):
    spacing = np.broadcast_to(mpp, 2)
    width, height = np.rint(size_um / spacing).astype(int)
    pixels = np.full((height, width, 3), TISSUE, np.uint8)
    for points, colour in ((mitoses_um, MITOSIS), (lookalikes_um, LOOKALIKE)):
        for xy_um in points:
            centre, axes = (
                np.rint(16 * px).astype(int).tolist()
                for px in (xy_um / spacing - 0.5, RADIUS_UM / spacing)
            )
            cv2.ellipse(pixels, centre, axes, 0, 0, 360, colour, cv2.FILLED, shift=4)
    return pixels


def detector(batch):
    _, height, width, _ = batch.shape
    outputs = np.full((len(batch), 5, height // STRIDE_PX, width // STRIDE_PX), -20, np.float32)
    for image, output in zip(batch, outputs, strict=True):
        centroids = cv2.connectedComponentsWithStats((image[..., 0] < 125).view(np.uint8))[3]
        for centre in (centroids[1:] + 0.5) / STRIDE_PX:
            column, row = centre.astype(int)
            offset = centre - (column + 0.5, row + 0.5)
            output[:, row, column] = (*(1 - offset), *(1 + offset), 3)
    return outputs.reshape(len(batch), 5, -1)


def classifier(batch):
    centre = batch[:, 22:26, 22:26].mean(axis=(1, 2))
    blue = np.abs(centre - MITOSIS).max(axis=1) < 60
    return np.column_stack([np.where(blue, 4, -4), np.zeros(len(batch))]).astype(np.float32)


def fake_pipeline(**settings):
    return Pipeline(Bundle(Path(), MANIFEST), Runners(detector, classifier), Settings(**settings))


def assert_same_points(found_um, expected_um, within_um=0.3):
    assert len(found_um) == len(expected_um)
    distances = cdist(found_um, expected_um)
    assert distances.min(axis=0).max() <= within_um
    assert distances.min(axis=1).max() <= within_um
