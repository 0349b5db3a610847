"""Training the classifier on the mitoses and on the detector's own false alarms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from mitopipe.bundle.manifest import ClassifierSpec
from mitopipe.core.arrays import Floats, Indices, Pixels
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.augment import posed_crop, random_edge, random_pose, vary_appearance
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.fit import fit, restore_average, restore_finished
from mitopipe.training.images import Example, Places
from mitopipe.training.mining import FalseAlarms
from mitopipe.training.run import Run
from mitopipe.training.samples import write_samples
from mitopipe.training.stains import StainBank

_SHIFT_UM = 1.0
"""The spread of a candidate's position around its cell."""
_EDGE_REACH_UM = 8
_WHOLE_ENOUGH_UM = 2
"""No mitosis is cut nearer to its centre: any nucleus so cut and mirrored mimics one."""
_SMOOTHING = 0.02
_SCORING_BATCH = 64


@dataclass(frozen=True)
class Student:
    network: ClassifierNetwork
    teacher: torch.nn.Module | None = None
    """The model that is being fine-tuned. Its answers stand wherever the labels give none."""


def train_classifier(
    student: Student,
    examples: Sequence[Example],
    mined: Callable[[], FalseAlarms],
    config: ClassifierTraining,
    checkpoint: Path,
    run: Run,
) -> None:
    """Each round is twice as long as the last, and leans on what that one still got wrong."""
    network, rounds = student.network, config.mining_rounds
    lengths = [max(1, round(config.steps * 2**done / (2**rounds - 1))) for done in range(rounds)]
    files = [checkpoint.with_stem(f"{checkpoint.stem}-{done + 1}") for done in range(rounds)]
    if not config.steps:
        return
    if not restore_finished(network, lengths[-1], files[-1]):
        false_alarms, scores = mined(), None
        bank = StainBank(examples, config.augmentation.stain_targets)
        for done, (steps, file) in enumerate(zip(lengths, files, strict=True)):
            if done:
                scores = _scores(network, examples, false_alarms.places, config.network, run)
            weights = false_alarms.weights(config.hardness, scores)
            lesson = ClassifierLesson(student, examples, false_alarms, weights, bank, config, run)
            lesson.show(file)
            fit(
                f"Training the classifier, round {done + 1} of {rounds}",
                network,
                lesson,
                config.model_copy(update={"steps": steps}),
                file,
                replace(run, seed=run.seed * rounds + done),
            )
    if config.average_rounds:
        restore_average(network, lengths, files)


def _scores(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    places: Places,
    spec: ClassifierSpec,
    run: Run,
) -> Floats:
    reach_um = spec.mpp * spec.input_px / 2
    crops = (
        examples[index].picture.near(xy_um, reach_um).crops(xy_um[None], spec.mpp, spec.input_px)
        for index, xy_um in zip(places.example, places.xy_um, strict=True)
    )
    logits = []
    with torch.inference_mode(), run.autocast():
        while batch := list(islice(crops, _SCORING_BATCH)):
            logits.append(network(torch.from_numpy(np.concatenate(batch)).to(run.device))[:, 0])
            run.progress("Scoring the false alarms", sum(map(len, logits)), len(places.example))
    return torch.cat(logits).double().sigmoid().cpu().numpy()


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
        normal, atypical = (max(1, np.sum(self._atypical == value)) for value in (0, 1))
        self._atypical_gain = normal / atypical
        mitoses = Places.gather([example.labels.mitoses_um for example in examples])
        self._pools = [mitoses, false_alarms.places]
        self._chances = [
            mitoses.chances(examples, config.positives, config.balance).mean(axis=0),
            self._pools[1].chances(examples, config.negatives, config.balance, weights).mean(0),
        ]
        size = config.batch_size
        positives = min(max(1, round(size * config.positive_share)), size - 1)
        self._counts = [positives, size - positives]
        targets = np.repeat([1 - _SMOOTHING, _SMOOTHING / 2], self._counts)
        self._is_mitosis = torch.tensor(targets).float()
        priors = _prior_offsets(examples, self._pools, self._chances)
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
        with self._run.autocast():
            logits = self._network(pixels).float()
        positives, labelled = self._counts[0], self._config.batch_size
        subtype = torch.from_numpy(self._atypical[batch.rows[0]]).to(logits)
        # Both subtypes weigh the same in total, so 0.5 is the balanced cut; unknown weighs nothing.
        weight = ((subtype == 0) + (subtype == 1) * self._atypical_gain) / 2
        origins = [self._pools[side].example[batch.rows[side]] for side in (0, 1)]
        offset = torch.from_numpy(self._offsets[np.concatenate(origins)]).to(logits)
        loss = cross_entropy(logits[:labelled, 0] + offset, self._is_mitosis.to(logits))
        if self._teacher:
            with torch.no_grad(), self._run.autocast():
                before = self._teacher(torch.cat([pixels[:positives], pixels[labelled:]]))
            before = before.float().sigmoid()
            weight = weight + subtype.isnan()
            subtype = torch.where(subtype.isnan(), before[:positives, 1], subtype)
            if len(logits) > labelled:
                loss = loss + cross_entropy(logits[labelled:, 0], before[positives:, 0])
        subtype_loss = cross_entropy(logits[:positives, 1], subtype.nan_to_num(), weight)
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
        return vary_appearance(rng, pixels, spec.mpp, strength)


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
