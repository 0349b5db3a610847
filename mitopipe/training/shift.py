"""Shifting a fine-tuned model's score, so that at the old threshold it counts as the review does.

Where nobody looked, the model's calls stand, as they do in a reviewed count. A reviewer who mostly
rejects would otherwise teach the new model to count next to nothing.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mitopipe.bundle import Bundle
from mitopipe.bundle.calibration import log_odds
from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.core.points import inside
from mitopipe.pipeline import Pipeline
from mitopipe.scoring import count_matches, match
from mitopipe.training.images import Example
from mitopipe.training.run import USES_CLASSIFIER, Run
from mitopipe.training.searching import find_candidates

_MARGIN = 1.0
"""In log odds. The middle of a wider gap between two scores would be a needlessly long shift."""
_SUREST = 0.9999
"""Beyond this, log odds tell more of rounding than of a cell."""


def counting_as_reviewed(
    new: Bundle, old: Pipeline, mode: str, train: Sequence[Example], run: Run
) -> Bundle:
    """`new`, with the calibration of one mode shifted."""
    change = {"use_classifier": USES_CLASSIFIER[mode]}
    old = replace(old, settings=old.settings.model_copy(update=change))
    pipeline = run.pipeline(new, new.manifest.settings.model_copy(update=change))
    examples = [e.limited_to(e.searched_um) for e in train if e.kind in ("field", "background")]
    found = find_candidates("Matching the count", pipeline, examples, run.progress)
    before = find_candidates("Running the old model", old, examples, run.progress)
    old_calls_um = [one.xy_um[one.score >= old.threshold] for one in before]
    hits, old_hits = _hits(examples, found, old_calls_um)
    if not len(hits):
        return new
    scores = np.concatenate([candidates.score for candidates in found])
    cases = len({example.labels.case_key for example in examples})
    calibrations = new.manifest.calibration
    line = getattr(calibrations, mode)
    intercept = round(line.intercept + shift(scores, hits, old_hits, cases, pipeline.threshold), 4)
    shifted = calibrations.model_copy(
        update={mode: line.model_copy(update={"intercept": intercept})}
    )
    return replace(new, manifest=new.manifest.model_copy(update={"calibration": shifted}))


def shift(scores: Floats, hits: Floats, old_hits: int, cases: int, threshold: float) -> float:
    """The log odds to add to `scores`, of which `hits` are the reviewed mitoses'.

    Cases differ about as much as labs do, so a few earn only a part of the way to the reviewed
    count, from where the model finds as many of their mitoses as the old one.
    """
    as_reviewed, as_sensitive = _shift_for(len(hits), scores, threshold), 0.0
    if old_hits:
        count = np.count_nonzero(scores >= np.sort(hits)[-old_hits:].min())
        as_sensitive = _shift_for(int(count), scores, threshold)
    return (cases * as_reviewed + as_sensitive) / (cases + 1)


def _shift_for(count: int, scores: Floats, threshold: float) -> float:
    """That lets so many scores pass: none if they do already, else a little way into the gap."""
    needs = log_odds(np.array(threshold)) - log_odds(np.clip(scores, 1 - _SUREST, _SUREST))
    low, high = np.append(np.sort(needs), np.inf)[count - 1 : count + 1]
    if low <= 0 < high:
        return 0
    margin = min((high - low) / 2, _MARGIN)
    return float(low + margin if low > 0 else high - margin)


def _hits(
    examples: Sequence[Example], found: Sequence[Detections], old_calls_um: Sequence[Floats]
) -> tuple[Floats, int]:
    """The new scores of the reviewed mitoses, and how many of those the old model called."""
    hits: list[float] = []
    old_hits = 0
    for example, candidates, called_um in zip(examples, found, old_calls_um, strict=True):
        reviewed_um = np.concatenate([example.labels.mitoses_um, _standing(example, called_um)])
        old_hits += count_matches(reviewed_um, called_um).tp
        # A mitosis that is no candidate is lost at any threshold; a false alarm must not stand in.
        hits.extend(candidates.score[match(reviewed_um, candidates.xy_um)[:, 1]])
    return np.array(hits), old_hits


def _standing(example: Example, called_um: Floats) -> Floats:
    """The calls that nobody judged: a review's own where it counted, else the old model's."""
    labels, unjudged_um = example.labels, called_um[~example.is_known(called_um)]
    if labels.undecided_um is None:
        return unjudged_um
    beyond_um = unjudged_um[~inside(labels.counted_um, unjudged_um)]
    return np.concatenate([labels.undecided_um, beyond_um])
