"""Fine-tuning a model on a few cases, and comparing it with the old one on others.

The held-out cases choose nothing about the new model, so the comparison favours neither.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from mitopipe.bundle import Bundle
from mitopipe.bundle.calibration import log_odds
from mitopipe.bundle.manifest import STAGES
from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError, TableError
from mitopipe.pipeline import Pipeline
from mitopipe.runtimes.networks import ClassifierNetwork, DetectorNetwork
from mitopipe.runtimes.pytorch import load_network
from mitopipe.scoring import count_matches, match
from mitopipe.training.card import tuned_card
from mitopipe.training.comparison import Comparison
from mitopipe.training.config import load_config
from mitopipe.training.crops import Student
from mitopipe.training.data import Data
from mitopipe.training.export import add_graphs
from mitopipe.training.images import Example
from mitopipe.training.job import Job
from mitopipe.training.run import USES_CLASSIFIER, Run
from mitopipe.training.searching import find_candidates
from mitopipe.training.stages import with_trained_networks

RECIPE = Path("finetune")


def tune_model(model: Path, recipe: Path | None, job: Job) -> None:
    old = Bundle.open(model)
    if any(getattr(old.manifest, stage).others for stage in STAGES):
        raise ModelError(f"{model} is an ensemble. Fine-tune each member, then join them again.")
    config = load_config(recipe or RECIPE, old.manifest)
    before = Pipeline.load(old, device="cpu")
    detector = cast(DetectorNetwork, load_network(old, "detector"))
    classifier, teacher = (load_network(old, "classifier") for _ in range(2))

    run, data = job.begin(config.seed, config.searched_mm2, [model])
    _check_data(data, job)
    job.make_folder(data)
    if not any(len(e.on_complete_ground().labels.mitoses) for e in data.train):
        job.tell("No complete region holds a mitosis, so only the classifier is trained.")
        config = config.model_copy(
            update={"detector": config.detector.model_copy(update={"steps": 0})}
        )
    renamed = config.model_dump(include={"name", "licence"}) | {"settings": config.settings}
    spec = old.manifest.classifier
    if config.classifier.steps and config.classifier.atypical_weight and data.has_both_subtypes:
        spec = spec.model_copy(update={"atypical": True})
    learned = {"classifier": spec, "data": data.images_by_source}
    manifest = old.manifest.model_copy(update=renamed | learned)
    student = Student(cast(ClassifierNetwork, classifier), teacher.to(run.device))
    new = with_trained_networks(
        Bundle(job.out, manifest), detector, student, config, data.train, run
    )
    for mode, use in USES_CLASSIFIER.items():
        if use or config.detector.steps:
            new = _counting_as_reviewed(new, before, mode, data.train, run)

    held_out = data.held_out()
    exported = add_graphs(new, data.train, held_out, run)
    after = Pipeline.load(exported.bundle, device="cpu")
    found = find_candidates("Running the old model", before, held_out, run.progress)
    comparison = Comparison.of(
        held_out, (found, before.threshold), (exported.on_val, after.threshold), data.is_scorable
    )
    job.save(exported, {"held_out": comparison.to_dict()}, tuned_card(manifest, config, old))
    job.tell(str(comparison))


def _check_data(data: Data, job: Job) -> None:
    for split, examples in (("train", data.train), ("val", data.val)):
        if not any(len(e.labels.mitoses) for e in examples):
            raise TableError(
                f"{job.sets[0].labels}: no mitosis is marked in the {split} cases. Accept the "
                "right figures as well as rejecting the wrong ones, in at least two cases: some "
                "are held out to compare the models."
            )
    if not any(
        e.sites_um is None or len(e.sites_um) + len(e.labels.lookalikes) for e in data.train
    ):
        raise TableError(
            f"{job.sets[0].labels}: the train cases have no rejected figure and no complete "
            "region, so nothing shows what is not a mitosis. Reject some wrong figures."
        )


def _counting_as_reviewed(
    new: Bundle, old: Pipeline, mode: str, train: Sequence[Example], run: Run
) -> Bundle:
    """Shift the score toward where, at the old threshold, it counts as many as the review does.

    Cases differ about as much as labs do, so a few earn only a part of the way there, from where
    it finds as many of their mitoses as the old model.

    Where nobody looked, the old model's calls stand, as they do in a reviewed count. A reviewer
    who mostly rejects would otherwise teach the new model to count next to nothing.
    """
    change = {"use_classifier": USES_CLASSIFIER[mode]}
    old = replace(old, settings=old.settings.model_copy(update=change))
    pipeline = run.pipeline(new, new.manifest.settings.model_copy(update=change))
    examples = [e.limited_to(e.searched_um) for e in train if e.kind in ("field", "background")]
    found = find_candidates("Matching the count", pipeline, examples, run.progress)
    before = find_candidates("Running the old model", old, examples, run.progress)
    old_calls_um = [one.xy_um[one.score >= old.threshold] for one in before]
    hits, old_hits = _hits(examples, found, old_calls_um)
    if not hits:
        return new
    scores = np.concatenate([candidates.score for candidates in found])
    cut = _cut_for(len(hits), scores)
    if old_hits:
        as_sensitive = np.count_nonzero(scores >= min(sorted(hits)[-old_hits:]))
        cases = len({example.labels.case_key for example in examples})
        cut += (_cut_for(int(as_sensitive), scores) - cut) / (cases + 1)
    calibrations = new.manifest.calibration
    line = getattr(calibrations, mode)
    intercept = round(line.intercept + float(log_odds(np.array(pipeline.threshold))) - cut, 4)
    shifted = calibrations.model_copy(
        update={mode: line.model_copy(update={"intercept": intercept})}
    )
    return replace(new, manifest=new.manifest.model_copy(update={"calibration": shifted}))


def _hits(
    examples: Sequence[Example], found: Sequence[Detections], old_calls_um: Sequence[Floats]
) -> tuple[list[float], int]:
    """The new scores of the reviewed mitoses, and how many of those the old model called."""
    hits: list[float] = []
    old_hits = 0
    for example, candidates, called_um in zip(examples, found, old_calls_um, strict=True):
        standing_um = called_um[~example.is_known(called_um)]
        reviewed_um = np.concatenate([example.labels.mitoses_um, standing_um])
        old_hits += count_matches(reviewed_um, called_um).tp
        # A mitosis that is no candidate is lost at any threshold; a false alarm must not stand in.
        hits.extend(candidates.score[match(reviewed_um, candidates.xy_um)[:, 1]])
    return hits, old_hits


def _cut_for(count: int, scores: Floats) -> float:
    """The log odds that so many of the scores exceed."""
    falling = -np.sort(-log_odds(scores))
    return float(np.append(falling, falling[-1] - 2)[count - 1 : count + 1].mean())
