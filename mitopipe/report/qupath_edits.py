"""From the points that a person left in QuPath to decisions."""

from pathlib import Path

import numpy as np
import shapely

from mitopipe.annotations.corrections import EditedPoints, read_edited_points
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.errors import TableError
from mitopipe.core.points import inside, within
from mitopipe.counting.reviewed import count_reviewed
from mitopipe.report.corrections import another_slide, merged
from mitopipe.results import Result
from mitopipe.results.review import SAME_CELL_UM, Mark, Review, SlideIdentity, Verdict, pair_cells

_ROUNDING_UM = 0.01
_MAX_ALL_DELETED = 10
"""On a slide too small for a hotspot, whose file holds nothing but points."""


def review_from_qupath(path: Path, result: Result, old: Review | None) -> tuple[Review, str]:
    """The old review with what a person changed in the file, and a line that sums it up.

    A point that was left alone is confirmed only inside the outlines of class Reviewed.
    """
    slide = result.slide
    edited = read_edited_points(path, slide.frame, slide.bounds_offset_px)
    _check_slide(path, edited, result)
    refused_um = edited.lookalikes_um.round(3)

    written = count_reviewed(result, old if edited.is_of_review else None, edited.threshold).mitoses
    written_um, was_added = written.xy_um, np.isnan(written.score)
    rows = pair_cells(written_um, edited.mitoses_um)
    kept, is_refused = rows >= 0, pair_cells(written_um, refused_um) >= 0
    if not (kept | is_refused).any():
        _check_whole(path, edited, result, len(written))
    new_um = np.delete(edited.mitoses_um, rows[kept], axis=0).round(3)
    # A model's point that is no longer counted, as outside narrower regions, is not a person's.
    is_models = within(_ROUNDING_UM, _as_scored(edited, result), new_um)
    added_um = new_um[~is_models | _declared_complete(new_um, edited)]
    deleted_um = written_um[~kept & ~was_added]
    rejected_um = np.vstack([deleted_um, refused_um[pair_cells(refused_um, deleted_um) < 0]])
    withdrawn_um = written_um[~kept & was_added]

    # A neighbour of a new mark needs its own, or the two would be taken for one cell.
    seen = _declared_complete(written_um, edited)
    seen |= within(SAME_CELL_UM, np.vstack([added_um, rejected_um]), written_um)
    decided: list[tuple[Verdict, Floats]] = [
        ("confirmed", written_um[kept & seen & ~was_added]),
        ("added", np.vstack([written_um[kept & seen & was_added], added_um])),
        ("rejected", rejected_um),
    ]
    new = Review(
        slide=SlideIdentity.of(slide),
        threshold=old.threshold if old else None,
        marks=tuple(
            Mark(x_um=x, y_um=y, verdict=verdict) for verdict, xy in decided for x, y in xy.tolist()
        ),
        complete_polygons_um=tuple(
            tuple(tuple(ring.coords) for ring in shapely.get_rings(polygon))
            for polygon in edited.complete_um.geoms
        ),
    )
    told = f"{path.name}: {len(added_um)} added, {np.count_nonzero(~kept)} deleted or reclassified."
    return merged(old, new, withdrawn_um), told


def _check_whole(path: Path, edited: EditedPoints, result: Result, mitoses: int) -> None:
    """A file without any of the written points may be an export of the new ones alone."""
    if edited.has_hotspot or not edited.complete_um.is_empty:
        return
    if mitoses > (0 if result.hotspot and result.hotspot.box_um else _MAX_ALL_DELETED):
        raise TableError(
            f"{path}: it has none of the slide's {mitoses} mitoses. Export all objects of this "
            "slide, not only the selected ones. To reject them all, give them the class Rejected."
        )


def _as_scored(edited: EditedPoints, result: Result) -> Floats:
    """The file's points that still have the place and the score of a candidate."""
    rows = pair_cells(edited.scored_um, result.candidates.xy_um)
    places_um, scores = edited.scored_um[rows >= 0], edited.scores[rows >= 0]
    return places_um[np.abs(result.candidates.score[rows[rows >= 0]] - scores) < 1e-5]


def _check_slide(path: Path, edited: EditedPoints, result: Result) -> None:
    """GeoJSON does not name its slide, but its points give it away."""
    xy_px = result.slide.frame.to_px(np.vstack([edited.mitoses_um, edited.lookalikes_um]))
    if ((xy_px < -1) | (xy_px > np.add(result.slide.size_px, 1))).any():
        raise another_slide(path, "some points lie outside it")
    known = pair_cells(edited.scored_um, result.candidates.xy_um) >= 0
    if 2 * known.sum() < len(known):
        raise another_slide(path, "most of the model's points in it are not among its candidates")


def _declared_complete(xy_um: Floats, edited: EditedPoints) -> Flags:
    return inside(edited.complete_um.buffer(_ROUNDING_UM), xy_um)
