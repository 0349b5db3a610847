"""The classifier's batches of crops, and its loss on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from mitopipe.core.arrays import Floats, Indices, Pixels
from mitopipe.core.errors import ModelError, first_line
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.augment import (
    posed_crop,
    random_edge,
    random_pose,
    vary_appearance,
    with_specks,
)
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.images import Example, Places
from mitopipe.training.mining import FalseAlarms
from mitopipe.training.priors import kind_offsets, subtype_offsets
from mitopipe.training.run import Run
from mitopipe.training.samples import write_samples
from mitopipe.training.stains import StainBank

_SHIFT_UM = 1.0
"""The spread of a candidate's position around its cell."""
_EDGE_REACH_UM = 8
_WHOLE_ENOUGH_UM = 2
"""No mitosis is cut nearer to its centre: any nucleus so cut and mirrored mimics one."""
_SMOOTHING = 0.02


@dataclass(frozen=True)
class Student:
    network: ClassifierNetwork
    teacher: torch.nn.Module | None = None
    """The model that is being fine-tuned. Its answers stand wherever the labels give none."""


def check_lesson(
    network: ClassifierNetwork, examples: Sequence[Example], config: ClassifierTraining
) -> None:
    """Raise now what would otherwise show only when the detector is trained and mined."""
    spec = config.network
    try:
        with torch.no_grad():
            network.eval()(torch.zeros(1, spec.input_px, spec.input_px, 3))
    except (RuntimeError, AssertionError) as error:
        cause = first_line(error)
        raise ModelError(
            f"{spec.architecture} cannot take crops of {spec.input_px} px ({cause}). "
            "Raise the classifier's `input_px`, or lower its `feature_stage`."
        ) from None
    mitoses = Places.gather([example.labels.mitoses_um for example in examples])
    mitoses.chances(examples, config.positives, config.balance)
    one_on_each = Places.gather([np.zeros((1, 2))] * len(examples))
    one_on_each.chances(examples, config.negatives, config.balance)


@dataclass(frozen=True, eq=False)
class Crops:
    pixels: Pixels
    """The mitoses, then the false alarms, then any candidates that nobody judged."""
    rows: list[Indices]
    """For each of these, which places were drawn."""


class ClassifierLesson:
    def __init__(
        self,
        student: Student,
        examples: Sequence[Example],
        false_alarms: FalseAlarms,
        weights: Floats,
        bank: StainBank,
        config: ClassifierTraining,
        run: Run,
    ) -> None:
        self._network, self._teacher = student.network, student.teacher
        self._examples, self._bank, self._config, self._run = examples, bank, config, run
        self._atypical = np.concatenate([example.labels.atypical for example in examples])
        mitoses = Places.gather([example.labels.mitoses_um for example in examples])
        self._subtype_offsets = subtype_offsets(examples, config.subtype_balance)
        self._pools = [mitoses, false_alarms.places]
        no_alarms = ModelError(
            f"{examples[0].labels.label_path}: the detector makes no false alarm on some of "
            "the images that the classifier must learn from. Lower `mining_threshold`, or "
            "check the detector's `mpp` and weights."
        )
        chances = [
            mitoses.chances(examples, config.positives, config.balance),
            false_alarms.places.chances(
                examples, config.negatives, config.balance, weights, no_alarms
            ),
        ]
        self._chances = [own / own.sum() for own in chances]
        size = config.batch_size
        positives = min(max(1, round(size * config.positive_share)), size - 1)
        self._counts = [positives, size - positives]
        targets = np.repeat([1 - _SMOOTHING, _SMOOTHING / 2], self._counts)
        self._is_mitosis = torch.tensor(targets).float()
        priors = kind_offsets(examples, self._pools, self._chances)
        self._offsets = config.prior_correction * priors
        if self._teacher and (unjudged := len(false_alarms.unjudged.example)):
            self._pools.append(false_alarms.unjudged)
            self._chances.append(np.full(unjudged, 1 / unjudged))
            self._counts.append(size // 2)

    def draw(self, rng: np.random.Generator) -> Crops:
        wanted = zip(self._chances, self._counts, strict=True)
        drawn = [rng.choice(len(chances), count, p=chances) for chances, count in wanted]
        places = zip(self._pools, drawn, strict=True)
        crops = [self._crop(rng, pool, row) for pool, rows in places for row in rows]
        return Crops(np.stack(crops), drawn)

    def show(self, checkpoint: Path) -> None:
        crops = list(self.draw(np.random.default_rng(self._run.seed)).pixels)
        half_px = self._config.network.input_px / 2
        rings = [np.full((int(i < self._counts[0]), 2), half_px) for i in range(len(crops))]
        write_samples(checkpoint, crops, rings, 0.9 * half_px)

    def loss(self, batch: Crops) -> torch.Tensor:
        pixels = torch.from_numpy(batch.pixels).to(self._run.device)
        with self._run.autocast(self._network):
            logits = self._network(pixels).float()
        positives, labelled = self._counts[0], self._config.batch_size
        subtype = torch.from_numpy(self._atypical[batch.rows[0]]).to(logits)
        weight = subtype.isfinite().to(logits)
        origins = [self._pools[side].example[batch.rows[side]] for side in (0, 1)]
        offset = torch.from_numpy(self._offsets[np.concatenate(origins)]).to(logits)
        loss = cross_entropy(logits[:labelled, 0] + offset, self._is_mitosis.to(logits))
        if self._teacher:
            with torch.no_grad(), self._run.autocast(self._teacher):
                before = self._teacher(torch.cat([pixels[:positives], pixels[labelled:]]))
            before = before.float().sigmoid()
            if self._config.network.atypical:
                weight = torch.ones_like(weight)
                subtype = torch.where(subtype.isnan(), before[:positives, 1], subtype)
            if len(logits) > labelled:
                loss = loss + cross_entropy(logits[labelled:, 0], before[positives:, 0])
        offset = torch.from_numpy(self._subtype_offsets[batch.rows[0]]).to(logits)
        subtype_loss = cross_entropy(logits[:positives, 1] + offset, subtype.nan_to_num(), weight)
        return loss + self._config.atypical_weight * subtype_loss

    def _crop(self, rng: np.random.Generator, places: Places, row: int) -> Pixels:
        spec, strength = self._config.network, self._config.augmentation
        centre_um = places.xy_um[row] + rng.normal(0, _SHIFT_UM, 2)
        pose = random_pose(rng, spec.mpp, strength)
        example, share = self._examples[places.example[row]], self._config.edge_share
        nearest_um = _WHOLE_ENOUGH_UM if places is self._pools[0] else 0
        at_edge = share and rng.random() < share
        edge_um = random_edge(rng, nearest_um, _EDGE_REACH_UM) if at_edge else None
        pixels = posed_crop(example.picture, centre_um, pose, (spec.input_px,) * 2, edge_um)
        if rng.random() < strength.stain_bank:
            pixels = self._bank.transfer(rng, pixels, places.example[row])
        if (share := self._config.speck_share) and rng.random() < share:
            pixels = with_specks(rng, pixels, spec.mpp)
        return vary_appearance(rng, pixels, spec.mpp, strength)
