"""Training the detector with ultralytics' own loss."""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from torch.nn.functional import max_pool2d

from mitopipe.runtimes.networks import DetectorNetwork
from mitopipe.training.config import DetectorTraining
from mitopipe.training.fit import fit, restore_finished
from mitopipe.training.images import Example
from mitopipe.training.mosaics import Mosaics, Tile
from mitopipe.training.run import Run
from mitopipe.training.samples import write_samples

_NO_LOSS_LOGIT = -20.0


def train_detector(
    network: DetectorNetwork,
    examples: Sequence[Example],
    config: DetectorTraining,
    checkpoint: Path,
    run: Run,
) -> None:
    if not config.steps or restore_finished(network, config.steps, checkpoint):
        return
    lesson = DetectorLesson(network, examples, config, run)
    tiles = lesson.draw(np.random.default_rng(run.seed))
    radius_px = config.box_um / config.network.mpp / 2
    write_samples(checkpoint, [t.pixels for t in tiles], [t.cells_px[0] for t in tiles], radius_px)
    fit("Training the detector", network, lesson, config, checkpoint, run)


class DetectorLesson:
    def __init__(
        self,
        network: DetectorNetwork,
        examples: Sequence[Example],
        config: DetectorTraining,
        run: Run,
    ) -> None:
        self._network, self._config, self._run = network.to(run.device), config, run
        network.yolo.args = SimpleNamespace(**config.loss_gains.model_dump())
        self._criterion = network.yolo.init_criterion()
        self._mosaics = Mosaics(examples, config)

    def draw(self, rng: np.random.Generator) -> list[Tile]:
        return self._mosaics.batch(rng)

    def loss(self, batch: list[Tile]) -> torch.Tensor:
        config, device = self._config, self._run.device
        points_px = [xy_px for tile in batch for xy_px in tile.cells_px]
        owners = np.repeat(np.arange(len(points_px)), [len(xy_px) for xy_px in points_px])
        centres_px, box_px = np.concatenate(points_px), config.box_um / config.network.mpp
        targets = {
            "batch_idx": owners // config.network.classes,
            "cls": owners % config.network.classes,
            "bboxes": np.hstack([centres_px, np.full_like(centres_px, box_px)]) / config.tile_px,
        }
        with self._run.autocast(self._network):
            pixels = torch.from_numpy(np.stack([tile.pixels for tile in batch]))
            outputs = self._network.head_outputs(pixels.to(device))
        outputs |= {key: outputs[key].float() for key in ("boxes", "scores")}
        # The anchors take the type of these, and bfloat16 cannot hold their positions.
        outputs["feats"] = [grid.float() for grid in outputs["feats"]]
        if not (known := np.stack([tile.known for tile in batch])).all():
            unknown = self._unknown_anchors(torch.from_numpy(~known).to(device))
            outputs["scores"] = outputs["scores"].masked_fill(unknown, _NO_LOSS_LOGIT)
        tensors = {key: torch.from_numpy(values).float() for key, values in targets.items()}
        loss = self._criterion(outputs, tensors)[0].sum()
        # SGD follows the size of the loss, and its published rates are for the batch's sum.
        return loss if config.sgd else loss / config.batch_size

    def _unknown_anchors(self, unknown: torch.Tensor) -> torch.Tensor:
        """An unmarked mitosis may lie there, so these outputs are taught nothing."""
        spec, cells = self._config.network, unknown[:, None].float()
        grids = [max_pool2d(cells, s // spec.stride_px) for s in spec.member_strides_px[0]]
        return torch.cat([grid.flatten(2) for grid in grids], dim=2) > 0
