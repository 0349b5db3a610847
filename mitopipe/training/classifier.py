"""Training the classifier on the mitoses and on the detector's own false alarms."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.augment import posed_crop, random_pose, vary_appearance
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.fit import Run, fit
from mitopipe.training.images import Example, Places
from mitopipe.training.mining import FalseAlarms

_SHIFT_UM = 1.0
"""The spread of a candidate's position around its cell."""
_SMOOTHING = 0.02


def train_classifier(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    false_alarms: FalseAlarms,
    config: ClassifierTraining,
    checkpoint: Path,
    run: Run,
) -> None:
    mitoses = Places.gather([example.labels.mitoses_um for example in examples])
    atypical = np.concatenate([example.labels.atypical for example in examples])
    atypical_gain = max(1, np.sum(atypical == 0)) / max(1, np.sum(atypical == 1))
    pools = (mitoses, false_alarms.places)
    chances = (
        mitoses.chances(examples, config.positives),
        false_alarms.places.chances(examples, config.negatives, false_alarms.weights),
    )
    positives = min(max(1, round(config.batch_size * config.positive_share)), config.batch_size - 1)
    counts = (positives, config.batch_size - positives)
    is_mitosis = torch.tensor(np.repeat([1 - _SMOOTHING, _SMOOTHING / 2], counts)).float()

    def crop(rng: np.random.Generator, places: Places, row: int) -> np.ndarray:
        spec = config.network
        centre_um = places.xy_um[row] + rng.normal(0, _SHIFT_UM, 2)
        pose = random_pose(rng, spec.mpp, config.augmentation)
        region = examples[places.example[row]].region
        pixels = posed_crop(region, centre_um, pose, (spec.input_px, spec.input_px))
        return vary_appearance(rng, pixels, spec.mpp, config.augmentation)

    def loss_at(rng: np.random.Generator) -> torch.Tensor:
        drawn = [rng.choice(len(p), n, p=p) for p, n in zip(chances, counts, strict=True)]
        crops = [crop(rng, pool, i) for pool, rows in zip(pools, drawn, strict=True) for i in rows]
        with run.autocast():
            logits = network(torch.from_numpy(np.stack(crops)).to(run.device)).float()
        subtype = torch.from_numpy(atypical[drawn[0]]).to(logits)
        # Both subtypes weigh the same in total, so 0.5 is the balanced cut; unknown weighs nothing.
        weight = ((subtype == 0) + (subtype == 1) * atypical_gain) / 2
        subtype_loss = cross_entropy(logits[:positives, 1], subtype.nan_to_num(), weight)
        mitosis_loss = cross_entropy(logits[:, 0], is_mitosis.to(logits))
        return mitosis_loss + config.atypical_weight * subtype_loss

    fit("Training the classifier", network, loss_at, config, checkpoint, run)
