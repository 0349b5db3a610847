"""Anyone's predictions, read into one form."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from mitopipe.annotations import Points, read_points, slide_name
from mitopipe.annotations.challenge import read_point_list
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.images import files_under
from mitopipe.annotations.names import subject, unique_names
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.results import Result, Row, read_cohort
from mitopipe.results.cohort_table import INDEX, TABLE
from mitopipe.results.record import SlideRecord
from mitopipe.results.result import DETECTIONS, RECORD

NO_POINTS = Points(np.empty((0, 2)), None, np.empty(0, bool))
_NOT_POINTS = ("predictions.json", "metrics.json", "inputs.json", "ground_truth.json")


@dataclass(frozen=True, eq=False)
class Prediction:
    """One slide's candidates, and what is known of the run that gave them."""

    name: str
    file: str
    """The image's path, or else the name."""
    points: Points = NO_POINTS
    atypical_score: Floats | None = None
    from_origin: bool = False
    """Whether positions count from the image's own origin, as in a challenge, or its corner."""
    record: SlideRecord | None = None
    fault: str = ""
    """Why the analysis failed, wholly or in part."""
    caveat: str = ""
    columns: dict[str, str] = field(default_factory=dict)

    def at(self, threshold: float) -> "Prediction":
        """With the mitoses chosen again, by their scores."""
        if self.points.score is not None:
            points = replace(self.points, is_mitosis=self.points.score >= threshold)
            return replace(self, points=points)
        if len(self.points.xy_um):
            raise SettingsError(f"{self.name!r} has no scores. Add them, or leave out --threshold.")
        return self


def read_predictions(path: Path) -> tuple[list[Prediction], bool]:
    """The slides, and whether every slide that was run is sure to be among them."""
    if path.name in (TABLE, INDEX, RECORD) or (
        path.name == DETECTIONS and path.with_name(RECORD).is_file()
    ):
        path = path.parent
    if (path / RECORD).is_file():
        return [_from_result(path.resolve().name, path)], True
    if (path / INDEX).is_file():
        return [_from_row(row, path) for row in read_cohort(path)], True
    if path.is_dir():
        return _from_folder(path), False
    if path.suffix.lower() == ".json":
        return _from_point_lists([path], path.parent), True
    slides = read_points(path).items()
    return [
        Prediction(name, name, points, columns=points.columns) for name, points in slides
    ], False


def _from_folder(root: Path) -> list[Prediction]:
    """MIDOG files, or the slide folders that `Result.save` writes."""
    paths = [path for path in files_under(root) if path.suffix.lower() == ".json"]
    if folders := [p.parent for p in paths if p.name == RECORD and p.parent.parent == root]:
        return [_from_result(folder.name, folder) for folder in folders]
    if paths := [path for path in paths if path.name not in _NOT_POINTS]:
        return _from_point_lists(paths, root)
    raise TableError(
        f"{root}: the folder holds no predictions. Give the folder that `mitopipe detect` wrote, "
        "a folder of MIDOG JSON files, or a CSV with slide, x_um and y_um."
    )


def _from_point_lists(paths: list[Path], root: Path) -> list[Prediction]:
    files = [subject(path, root) for path in paths]
    return [
        Prediction(name, file, read_point_list(path), from_origin=True)
        for path, file, name in zip(paths, files, unique_names(files), strict=True)
    ]


def _from_row(row: Row, root: Path) -> Prediction:
    if row.status in ("ok", "partial"):
        prediction = _from_result(row.slide, root / row.slide)
    else:
        prediction = Prediction(slide_name(row.slide), row.path)
    return replace(
        prediction,
        fault=f"{row.status}: {row.reason}" if row.status in ("failed", "partial") else "",
        caveat="no tissue was found" if row.status == "no_tissue" else prediction.caveat,
        columns={column_name(k) or k: v for k, v in row.columns.items()} | {"case": row.case},
    )


def _from_result(name: str, folder: Path) -> Prediction:
    result = Result.load(folder)
    found, is_mitosis = result.candidates[result.in_regions], result.is_mitosis[result.in_regions]
    outlined = result.regions_um is not None or result.analysed_um is not None
    return Prediction(
        name=slide_name(name),
        file=result.slide.path,
        points=Points(found.xy_um, found.score, is_mitosis),
        atypical_score=found.atypical_score,
        record=result.slide,
        fault="partial: some tissue could not be read" * (result.summary.status == "partial"),
        caveat="run within --regions, so marks outside them are misses" * outlined,
    )
