"""The counts with a person's decisions laid over the model's candidates."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.detections import Detections
from mitopipe.core.files import write_atomically
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.tissue import Box
from mitopipe.counting.hotspot import find_hotspots
from mitopipe.results import Result
from mitopipe.results.origins import ORIGINS, Origin
from mitopipe.results.qupath import format_geojson, keep_if_edited
from mitopipe.results.record import unwritable
from mitopipe.results.result import REVIEWED_GEOJSON
from mitopipe.results.review import (
    ForeignReviewError,
    Mark,
    Review,
    SlideIdentity,
    pair_cells,
    read_review,
)


@dataclass(frozen=True, eq=False)
class Reviewed:
    threshold: float
    marks: tuple[Mark, ...]
    """Those that lie where the count is made."""
    mitoses: Detections
    """A marked one lies where its mark does. One that the model missed has no scores."""
    is_marked: Flags
    hotspots: tuple[Hotspot, ...]
    notes: tuple[str, ...] = ()

    @property
    def unreviewed_in_hotspot_um(self) -> Floats:
        xy_um = self.mitoses.xy_um[~self.is_marked]
        return xy_um[in_window(xy_um, self.hotspots[0].box_um if self.hotspots else None)]


def count_reviewed(result: Result, review: Review | None, at: float | None = None) -> Reviewed:
    """A mark decides its cell whatever the score; the threshold, or `at`, decides the others."""
    threshold = result.run.settings.threshold
    assert threshold is not None
    if review is None and at is None:
        mitoses = result.mitoses
        return Reviewed(threshold, (), mitoses, np.zeros(len(mitoses), bool), result.hotspots)
    review = review or Review(slide=SlideIdentity.of(result.slide))
    if at is not None:
        threshold = at
    elif review.threshold and review.threshold.model_sha256 == result.run.model.sha256:
        threshold = review.threshold.score

    candidates, marks_um = result.candidates[result.in_regions], review.xy_um
    inside = result.tissue.in_outline(marks_um)
    rows = np.full(len(marks_um), -1)
    rows[inside] = pair_cells(marks_um[inside], candidates.xy_um)
    applies = (rows >= 0) | result.tissue.contains(marks_um)
    accepted = np.array([mark.verdict != "rejected" for mark in review.marks], bool)

    unmarked = candidates.score >= threshold
    unmarked[rows[rows >= 0]] = False
    seen, missed = accepted & (rows >= 0), accepted & applies & (rows < 0)
    blank = np.full((missed.sum(), 2), np.nan)
    mitoses = Detections.concatenate(
        [
            candidates[unmarked],
            replace(candidates[rows[seen]], xy_um=marks_um[seen]),
            Detections.from_boxes(marks_um[missed], blank, blank[:, 0]),
        ]
    )
    notes = []
    if lost := np.count_nonzero(accepted & ~applies):
        notes.append(f"Not counted: {lost} accepted or added outside the tissue searched.")
    return Reviewed(
        threshold,
        tuple(mark for mark, used in zip(review.marks, applies, strict=True) if used),
        mitoses,
        np.arange(len(mitoses)) >= unmarked.sum(),
        find_hotspots(mitoses.xy_um, result.tissue, result.run.settings.hotspot_area_mm2),
        tuple(notes),
    )


def read_reviewed(folder: Path, result: Result) -> tuple[Review | None, Reviewed]:
    """A folder's review and its counts. A review of another file only leaves a note."""
    try:
        review = read_review(folder, result.slide)
    except ForeignReviewError as error:
        return None, replace(count_reviewed(result, None), notes=(str(error),))
    return review, count_reviewed(result, review)


def apply_review(folder: Path, result: Result) -> dict[str, Any]:
    return write_reviewed(folder, result, *read_reviewed(folder, result))


def write_reviewed(
    folder: Path, result: Result, review: Review | None, reviewed: Reviewed
) -> dict[str, Any]:
    """Bring `reviewed.geojson` up to date, and give the fields that a review adds to a `Row`."""
    notes, fields = list(reviewed.notes), {}
    try:
        keep_if_edited(path := folder / REVIEWED_GEOJSON)
        if review is None or not reviewed.hotspots:
            path.unlink(missing_ok=True)
        else:
            hotspot, count = reviewed.hotspots[0], len(reviewed.mitoses)
            shared = {"reviewed_threshold": reviewed.threshold, "decisions": len(reviewed.marks)}
            origin = Origin.of(reviewed.mitoses, result.slide, shared)
            write_atomically(folder / ORIGINS, origin.after_those_in(folder))
            write_atomically(path, format_geojson(reviewed.mitoses, hotspot, result.slide, origin))
            fields = {
                "reviewed_mitoses": count,
                "reviewed_mitoses_per_mm2": count / result.tissue.area_mm2,
                "reviewed_hotspot_count": hotspot.count,
                "reviewed_hotspot_tissue_mm2": hotspot.tissue_mm2,
                "reviewed_threshold": reviewed.threshold,
                "reviewed_figures": len(reviewed.marks),
            }
            if unreviewed := len(reviewed.unreviewed_in_hotspot_um):
                notes.append(f"Not yet reviewed: {unreviewed} of the hotspot's {hotspot.count}.")
    except OSError as error:
        raise unwritable(folder, error) from None
    return fields | {"notes": " ".join((*result.slide.notes, *result.beyond_analysed, *notes))}


def in_window(xy_um: Floats, box_um: Box | None) -> Flags:
    """Borders are inside. Without a box the window is the whole slide."""
    if box_um is None:
        return np.ones(len(xy_um), bool)
    return np.asarray(((xy_um >= box_um[:2]) & (xy_um <= box_um[2:])).all(axis=1))
