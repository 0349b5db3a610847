"""A bundle whose detector is a peer's YOLO12-m, with the peer's tiles and view."""

from pathlib import Path

import numpy as np

from mitopipe.bundle import Bundle
from mitopipe.bundle.specs import DetectorSpec
from mitopipe.core.settings import Settings
from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.runtimes.conversion import graph_files
from mitopipe.runtimes.pytorch import weights_file
from mitopipe.training.importing import import_detector

SPEC = DetectorSpec(architecture="yolo12m", classes=2, mpp=0.25)
SETTINGS = Settings(use_classifier=False, tile_px=640, overlap_px=160, candidate_threshold=0.3)


def write_bundle(weights: Path, tile: np.ndarray, folder: Path) -> None:
    """In int8, calibrated on `tile`. Random weights find nothing, so there is no parity check."""
    shipped = Bundle.open(DEFAULT_MODEL)
    manifest = shipped.manifest.model_copy(update={"detector": SPEC, "settings": SETTINGS})
    bundle = Bundle(folder, manifest, {name: shipped.read(name) for name in manifest.files})
    bundle = bundle.with_files(weights_file(import_detector(weights, SPEC, whole=True), "detector"))
    bundle.with_files(graph_files(bundle, "detector", [tile[None]], int8=True)).save()
