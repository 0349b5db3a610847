"""From the points that a person left in QuPath to decisions."""

from pathlib import Path

import numpy as np
import shapely

from mitopipe.annotations.corrections import EditedPoints, read_edited_points
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.errors import TableError
from mitopipe.counting.reviewed import count_reviewed
from mitopipe.report.corrections import another_slide, merged
from mitopipe.results import Result
from mitopipe.results.review import SAME_CELL_UM, Mark, Review, SlideIdentity, Verdict, pair_cells

_MAX_ALL_DELETED = 10
"""A file that keeps none of more mitoses than this is taken for a mistake."""


def review_from_qupath(path: Path, result: Result, old: Review | None) -> tuple[Review, list[str]]:
    """The review after which the file's mitoses are the counted ones, and remarks on the file.

    A point that was left alone is confirmed only in the part that was looked at: the outlines
    of class Reviewed, or else the hotspot.
    """
    slide, now = result.slide, count_reviewed(result, old)
    edited = read_edited_points(path, slide.frame, slide.bounds_offset_px)
    _check_slide(path, edited, result)
    remarks = _other_classes(path, edited, result)

    counted_um = now.mitoses.xy_um
    rows = pair_cells(counted_um, edited.mitoses_um)
    kept = rows >= 0
    if len(counted_um) > _MAX_ALL_DELETED and not kept.any():
        raise TableError(
            f"{path}: it has none of the slide's {len(counted_um)} mitoses. Export all objects "
            "of this slide, not only the selected ones: a point that is missing is rejected."
        )
    added_um = np.delete(edited.mitoses_um, rows[kept], axis=0).round(3)
    was_added = np.isnan(now.mitoses.score)
    deleted_um = counted_um[~kept & ~was_added]
    refused_um = np.vstack([edited.lookalikes_um, *edited.others_um.values()]).round(3)
    rejected_um = np.vstack([deleted_um, refused_um[pair_cells(refused_um, deleted_um) < 0]])

    # A neighbour of a new mark needs its own, or the two would be taken for one cell.
    seen = now.is_marked | _looked_at(counted_um, edited, result)
    seen |= _near(counted_um, np.vstack([added_um, rejected_um]))
    decided: list[tuple[Verdict, Floats]] = [
        ("confirmed", counted_um[kept & seen & ~was_added]),
        ("added", np.vstack([counted_um[kept & was_added], added_um])),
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
    return merged(old, new, counted_um[~kept & was_added]), remarks


def _check_slide(path: Path, edited: EditedPoints, result: Result) -> None:
    """GeoJSON does not name its slide, but its points give it away."""
    xy_px = result.slide.frame.to_px(np.vstack([edited.mitoses_um, edited.lookalikes_um]))
    if ((xy_px < -1) | (xy_px > np.add(result.slide.size_px, 1))).any():
        raise another_slide(path, "some points lie outside it")
    known = pair_cells(edited.scored_um, result.candidates.xy_um) >= 0
    if 2 * known.sum() < len(known):
        raise another_slide(path, "most of the model's points in it are not among its candidates")


def _other_classes(path: Path, edited: EditedPoints, result: Result) -> list[str]:
    """Any other class rejects one of the model's points. On a new point it could mean anything."""
    for name, xy_um in edited.others_um.items():
        if (pair_cells(xy_um, result.candidates.xy_um) < 0).any():
            raise TableError(
                f"{path}: new points of class {name!r} may or may not be mitoses. "
                "Give them the class Mitosis or Rejected, or delete them."
            )
    return [
        f"Taken as rejected: {len(xy_um)} of class {name!r}."
        for name, xy_um in edited.others_um.items()
    ]


def _looked_at(xy_um: Floats, edited: EditedPoints, result: Result) -> Flags:
    for area_um in (edited.complete_um, edited.hotspot_um):
        if not area_um.is_empty:
            return np.asarray(shapely.intersects_xy(area_um.buffer(0.01), xy_um))
    return np.full(len(xy_um), result.hotspot is not None and result.hotspot.box_um is None)


def _near(xy_um: Floats, others_um: Floats) -> Flags:
    from scipy.spatial import KDTree

    return np.asarray(KDTree(others_um).query(xy_um)[0] <= SAME_CELL_UM)
