"""The predictions and the truth, each read into the same form."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mitopipe.annotations import Points, read_corpus, read_points, slide_name
from mitopipe.core.errors import SettingsError
from mitopipe.results import Result, read_cohort

NO_POINTS = Points(np.empty((0, 2)), None, np.empty(0, bool))


@dataclass(frozen=True, eq=False)
class Side:
    """Mitoses by slide name, and what is known about the slides that lack them."""

    path: Path
    points: dict[str, Points]
    lists_all: bool
    """Whether a slide without mitoses is sure to be listed. In a plain CSV it is not."""
    faults: dict[str, str] = field(default_factory=dict)
    """Slides whose analysis failed, wholly or in part, and why."""
    barred: dict[str, str] = field(default_factory=dict)
    """Slides that are not to be scored, and why."""
    ambiguous: dict[str, list[Path]] = field(default_factory=dict)
    """Names that stand for several images."""


def read_predictions(path: Path) -> Side:
    """A result folder, one slide's folder in it, or a plain CSV."""
    if not path.is_dir():
        return Side(path, read_points(path), lists_all=False)
    if (path / "result.json").is_file():
        name = slide_name(path.resolve().name)
        return Side(path, {name: _mitoses(Result.load(path))}, lists_all=True)
    points, faults = {}, {}
    for row in read_cohort(path):
        name = slide_name(row.slide)
        analysed = row.status in ("ok", "partial")
        points[name] = _mitoses(Result.load(path / row.slide)) if analysed else NO_POINTS
        if row.status in ("failed", "partial"):
            faults[name] = f"{row.status}: {row.reason}"
    return Side(path, points, lists_all=True, faults=faults)


def read_truth(path: Path, split: str | None = None, source: str | None = None) -> Side:
    """A corpus folder, or the part of it in one split or source, or a plain CSV."""
    if path.is_dir():
        return _read_corpus(path, split, source)
    if split or source:
        raise SettingsError(
            f"{path}: --split and --source select from a corpus folder, and this is none. "
            "Leave them out."
        )
    return Side(path, read_points(path), lists_all=False)


def _read_corpus(folder: Path, split: str | None, source: str | None) -> Side:
    corpus = read_corpus(folder)
    selected = [i for i in corpus if split in (None, i.split) and source in (None, i.source)]
    if not selected:
        present = ", ".join(sorted({f"{image.source}/{image.split}" for image in corpus}))
        raise SettingsError(
            f"{folder}: no image is selected. Choose --source and --split among: {present}."
        )
    paths: dict[str, list[Path]] = {}
    points = {}
    barred = {slide_name(image.path.stem): "outside --split or --source" for image in corpus}
    for image in selected:
        name = slide_name(image.path.stem)
        paths.setdefault(name, []).append(image.path)
        points[name] = Points(image.mitoses_um, None, np.ones(len(image.mitoses), bool))
        barred.pop(name, None)
        if image.labels == "unlabelled":
            barred[name] = "unlabelled in the truth"
    ambiguous = {name: files for name, files in paths.items() if len(files) > 1}
    return Side(folder, points, lists_all=True, barred=barred, ambiguous=ambiguous)


def _mitoses(result: Result) -> Points:
    return Points(result.mitoses.xy_um, result.mitoses.score, np.ones(len(result.mitoses), bool))
