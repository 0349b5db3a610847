"""Training the detector with ultralytics' own loss."""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch

from mitopipe.runtimes.networks import DetectorNetwork
from mitopipe.training.config import DetectorTraining
from mitopipe.training.fit import Run, fit
from mitopipe.training.images import Example
from mitopipe.training.mosaics import Mosaics

_LOSS_GAINS = SimpleNamespace(box=2.0, cls=1.0, dfl=0.5)
"""Boxes all have one size, so telling cells apart gets more weight than in stock YOLO."""


def train_detector(
    examples: Sequence[Example], config: DetectorTraining, checkpoint: Path, run: Run
) -> DetectorNetwork:
    torch.manual_seed(run.seed)
    network = DetectorNetwork(config.network).to(run.device)
    network.yolo.args = _LOSS_GAINS
    criterion = network.yolo.init_criterion()
    mosaics = Mosaics(examples, config)
    box_px = config.box_um / config.network.mpp

    def loss_at(rng: np.random.Generator) -> torch.Tensor:
        tiles, points_px = zip(*(mosaics.draw(rng) for _ in range(config.batch_size)), strict=True)
        centres_px = np.concatenate(points_px)
        targets = {
            "batch_idx": np.repeat(np.arange(len(tiles)), [len(xy) for xy in points_px]),
            "cls": np.zeros(len(centres_px)),
            "bboxes": np.hstack([centres_px, np.full_like(centres_px, box_px)]) / config.tile_px,
        }
        with run.autocast():
            outputs = network.head_outputs(torch.from_numpy(np.stack(tiles)).to(run.device))
        outputs |= {key: outputs[key].float() for key in ("boxes", "scores")}
        losses, _ = criterion(outputs, {k: torch.from_numpy(v).float() for k, v in targets.items()})
        return losses.sum() / config.batch_size

    fit("Training the detector", network, loss_at, config, checkpoint, run)
    return network
