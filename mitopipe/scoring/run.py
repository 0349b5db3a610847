"""Scoring from files."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mitopipe.annotations.classes import Classes
from mitopipe.annotations.labels import read_unjoined
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.scoring.counts import Counts
from mitopipe.scoring.evaluation import Evaluation
from mitopipe.scoring.figures import Comparison, per_case
from mitopipe.scoring.intervals import bootstrap
from mitopipe.scoring.matching import RADIUS_UM, check_rule
from mitopipe.scoring.pairing import Note
from mitopipe.scoring.selection import USUAL_GROUPS, known_column
from mitopipe.scoring.trial import Trial
from mitopipe.slides.pixel_size import Mpp


def score(
    predictions: Path | str,
    truth: Path | str,
    radius_um: float = RADIUS_UM,
    *,
    matching: str = "midog",
    threshold: float | None = None,
    by: Sequence[str] = (),
    where: Mapping[str, str] | None = None,
    split: str | None = None,
    source: str | None = None,
    unpaired: str = "auto",
    resample: str = "case",
    compare: Path | str | None = None,
    images: Path | str | None = None,
    mpp: Mpp | None = None,
    sheet: Path | str | None = None,
    complete: Path | str | None = None,
    classes: Classes | None = None,
) -> Evaluation:
    """Score a result folder, MIDOG JSON files or a CSV against labels in any format.

    The options are those of `mitopipe score`; the last five are those of `read_labels`.
    """
    check_rule(matching, radius_um)
    if threshold is not None and not math.isfinite(threshold):
        raise SettingsError(f"The threshold is {threshold}. Give a finite number.")
    labels = read_unjoined(Path(truth), images, mpp, sheet, complete, classes)
    chosen = {key: value for key, value in (("source", source), ("split", split)) if value}
    trial = Trial(
        Path(truth),
        labels,
        chosen | dict(where or {}),
        unpaired,
        matching,
        radius_um,
        images is not None,
        Path(sheet) if sheet else None,
    )
    evaluation = trial.score(Path(predictions), threshold)
    columns = evaluation.columns
    usual = [name for name in USUAL_GROUPS if len({row.get(name) for row in columns} - {None}) > 1]
    evaluation = replace(
        evaluation,
        group_by=[known_column(name, columns) for name in ([by] if isinstance(by, str) else by)]
        or usual,
        resample=known_column(resample, columns),
    )
    return _compared(evaluation, trial.score(Path(compare), None)) if compare else evaluation


def _compared(run: Evaluation, baseline: Evaluation) -> Evaluation:
    """Slides that only one run names, and that the truth does not, are empty in the other."""
    theirs = dict(zip(baseline.slides, baseline.pool.counts.tolist(), strict=True))
    rows = [
        (*counts, *theirs.get(scene.name, (0, 0, 0)), unit)
        for scene, counts, unit in zip(
            run.pool.scenes, run.pool.counts.tolist(), run.unit_of.tolist(), strict=True
        )
        if scene.name in theirs or scene.image is None
    ]
    rows += [
        (0, 0, 0, *theirs[scene.name], -place)
        for place, scene in enumerate(baseline.pool.scenes, 1)
        if scene.image is None and scene.name not in run.slides
    ]
    if not rows:
        raise TableError(
            f"{run.predictions_path} and {baseline.predictions_path} have no scored slide in "
            "common. Compare two runs on the same slides."
        )
    table = np.array(rows)
    cases = per_case(table[:, :6], table[:, 6])
    ours, others = cases[:, :3], cases[:, 3:]
    totals = Counts(*ours.sum(0).tolist()), Counts(*others.sum(0).tolist())
    comparison = Comparison(
        baseline.predictions_path, *totals, len(rows), len(cases), bootstrap(ours, others)
    )

    notes = list(run.notes)
    for one, other, which in ((run, baseline, "the baseline"), (baseline, run, "this run")):
        alone = [s.name for s in one.pool.scenes if s.image and s.name not in other.slides]
        notes += [Note(name, f"not compared: not scored in {which}", one is run) for name in alone]
    known = set(run.notes)
    notes += [
        replace(n, reason=f"in the baseline: {n.reason}")
        for n in baseline.notes
        if n.counted and n not in known
    ]
    return replace(run, comparison=comparison, notes=notes)
