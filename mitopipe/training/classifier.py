"""Training the classifier on the mitoses and on the detector's own false alarms."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import update_bn

from mitopipe.core.arrays import Floats
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.config import ClassifierTraining
from mitopipe.training.crops import ClassifierLesson, Student
from mitopipe.training.fit import fit, restore_average, restore_finished
from mitopipe.training.images import Example, Places
from mitopipe.training.mining import FalseAlarms
from mitopipe.training.run import Run
from mitopipe.training.stains import StainBank

_SCORING_BATCH = 64
_NORM_BATCHES = 60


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
    is_averaged = config.average_rounds and rounds > 1
    if not is_averaged and restore_finished(network, lengths[-1], files[-1]):
        return
    plan = zip(lengths, files, strict=True)
    lesson = _train_rounds(student, examples, mined(), config, plan, run)
    if not is_averaged:
        return
    restore_average(network, lengths, files)
    if not config.freeze_norm:
        # The mean of the rounds' statistics is not the statistics of their mean.
        batches = (lesson.draw(np.random.default_rng([run.seed, n])) for n in range(_NORM_BATCHES))
        update_bn((torch.from_numpy(batch.pixels) for batch in batches), network, run.device)


def _train_rounds(
    student: Student,
    examples: Sequence[Example],
    false_alarms: FalseAlarms,
    config: ClassifierTraining,
    rounds: Iterable[tuple[int, Path]],
    run: Run,
) -> ClassifierLesson:
    """Gives the last round's lesson."""
    network, count = student.network.to(run.device), config.mining_rounds
    bank = StainBank(examples, config.augmentation.stain_targets)
    for done, (steps, file) in enumerate(rounds):
        scores = None
        if done or student.teacher:  # Else the network knows nothing yet.
            scores = _scores(network, examples, false_alarms.places, config, run)
        weights = false_alarms.weights(config.hardness, scores)
        lesson = ClassifierLesson(student, examples, false_alarms, weights, bank, config, run)
        lesson.show(file)
        name = f"Training the classifier, round {done + 1} of {count}"
        schedule = config.model_copy(update={"steps": steps})
        fit(name, network, lesson, schedule, file, replace(run, seed=run.seed * count + done))
    return lesson


def _scores(
    network: ClassifierNetwork,
    examples: Sequence[Example],
    places: Places,
    config: ClassifierTraining,
    run: Run,
) -> Floats:
    spec = config.network
    reach_um = spec.mpp * spec.input_px / 2
    crops = (
        examples[index].picture.near(xy_um, reach_um).crops(xy_um[None], spec.mpp, spec.input_px)
        for index, xy_um in zip(places.example, places.xy_um, strict=True)
    )
    logits = [torch.empty(0, device=run.device)]
    with torch.inference_mode(), run.autocast(network):
        while batch := list(islice(crops, _SCORING_BATCH)):
            logits.append(network(torch.from_numpy(np.concatenate(batch)).to(run.device))[:, 0])
            run.progress("Scoring the false alarms", sum(map(len, logits)), len(places.example))
    return torch.cat(logits).double().sigmoid().cpu().numpy()
