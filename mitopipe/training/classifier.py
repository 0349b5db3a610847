"""Training the classifier on the mitoses and on the detector's own false alarms."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from mitopipe.bundle.manifest import ClassifierSpec
from mitopipe.core.arrays import Floats
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.augment import posed_crop, random_pose, vary_appearance
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.fit import Run, fit
from mitopipe.training.images import Example, Places
from mitopipe.training.mining import FalseAlarms
from mitopipe.training.stains import StainBank

_SHIFT_UM = 1.0
"""The spread of a candidate's position around its cell."""
_SMOOTHING = 0.02
_SCORING_BATCH = 64


def train_classifier(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    false_alarms: FalseAlarms,
    config: ClassifierTraining,
    checkpoint: Path,
    run: Run,
) -> None:
    """Each round is twice as long as the last, and leans on what that one still got wrong."""
    bank = StainBank(examples, config.augmentation.stain_targets)
    rounds, scores = config.mining_rounds, None
    for done in range(rounds):
        if done:
            scores = _scores(network, examples, false_alarms.places, config.network, run)
        weights = false_alarms.weights(config.hardness, scores)
        steps = max(1, round(config.steps * 2**done / (2**rounds - 1)))
        fit(
            f"Training the classifier, round {done + 1} of {rounds}",
            network,
            _loss(network, examples, false_alarms.places, weights, bank, config, run),
            config.model_copy(update={"steps": steps}),
            checkpoint.with_stem(f"{checkpoint.stem}-{done + 1}"),
            replace(run, seed=run.seed * rounds + done),
        )


def _scores(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    places: Places,
    spec: ClassifierSpec,
    run: Run,
) -> Floats:
    crops = (
        examples[example].region.crops(xy_um[None], spec.mpp, spec.input_px)
        for example, xy_um in zip(places.example, places.xy_um, strict=True)
    )
    logits = []
    with torch.inference_mode(), run.autocast():
        while batch := list(islice(crops, _SCORING_BATCH)):
            logits.append(network(torch.from_numpy(np.concatenate(batch)).to(run.device))[:, 0])
    return torch.cat(logits).double().sigmoid().cpu().numpy()


def _loss(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    negatives: Places,
    weights: Floats,
    bank: StainBank,
    config: ClassifierTraining,
    run: Run,
) -> Callable[[np.random.Generator], torch.Tensor]:
    mitoses = Places.gather([example.labels.mitoses_um for example in examples])
    atypical = np.concatenate([example.labels.atypical for example in examples])
    atypical_gain = max(1, np.sum(atypical == 0)) / max(1, np.sum(atypical == 1))
    pools = (mitoses, negatives)
    chances = (
        mitoses.chances(examples, config.positives),
        negatives.chances(examples, config.negatives, weights),
    )
    positives = min(max(1, round(config.batch_size * config.positive_share)), config.batch_size - 1)
    counts = (positives, config.batch_size - positives)
    is_mitosis = torch.tensor(np.repeat([1 - _SMOOTHING, _SMOOTHING / 2], counts)).float()

    offsets = config.prior_correction * _prior_offsets(examples, pools, chances)

    def crop(rng: np.random.Generator, places: Places, row: int) -> np.ndarray:
        spec = config.network
        centre_um = places.xy_um[row] + rng.normal(0, _SHIFT_UM, 2)
        pose = random_pose(rng, spec.mpp, config.augmentation)
        region = examples[places.example[row]].region
        pixels = posed_crop(region, centre_um, pose, (spec.input_px, spec.input_px))
        if rng.random() < config.augmentation.stain_bank:
            pixels = bank.transfer(rng, pixels, places.example[row])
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
        origins = [pool.example[rows] for pool, rows in zip(pools, drawn, strict=True)]
        offset = torch.from_numpy(offsets[np.concatenate(origins)]).to(logits)
        mitosis_loss = cross_entropy(logits[:, 0] + offset, is_mitosis.to(logits))
        return mitosis_loss + config.atypical_weight * subtype_loss

    return loss_at


def _prior_offsets(
    examples: Sequence[Example], pools: Sequence[Places], chances: Sequence[Floats]
) -> Floats:
    """For each example, how far its kind of image favours positives, as log odds.

    Most positives are patches and most negatives fields, from other labs. Adding these odds to the
    logit in training leaves the network nothing to gain from recognising the lab.
    """
    kinds = np.unique([example.kind for example in examples], return_inverse=True)[1]
    positive, negative = (
        np.bincount(kinds[pool.example], chance, kinds.max() + 1)
        for pool, chance in zip(pools, chances, strict=True)
    )
    both = (positive > 0) & (negative > 0)
    return np.log(np.divide(positive, negative, out=np.ones(len(both)), where=both))[kinds]
