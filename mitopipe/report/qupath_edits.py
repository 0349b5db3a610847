"""From the points that a person left in QuPath to decisions."""

from collections.abc import Sequence

import numpy as np
import shapely

from mitopipe.annotations.corrections import EditedPoints
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.errors import TableError
from mitopipe.core.points import inside, within
from mitopipe.report.corrections import Corrections, another_slide
from mitopipe.report.history import Step
from mitopipe.report.qupath_start import QuPathFile
from mitopipe.results.review import (
    SAME_CELL_UM,
    SAME_POINT_UM,
    Mark,
    Review,
    SlideIdentity,
    Verdict,
    pair_cells,
)

_MAX_ALL_DELETED = 10
"""On a slide too small for a hotspot, whose file holds nothing but points."""


def decisions_in(
    file: QuPathFile, old: Review | None, safe_um: Floats, steps: Sequence[Step]
) -> tuple[Corrections, str]:
    """What a person changed in the file, and a line that sums it up.

    A point that was left alone is confirmed only inside the outlines of class Reviewed.
    """
    edited, result = file.edited, file.result
    _check_inside(file)
    refused_um = edited.lookalikes_um.round(3)

    recorded = file.recorded_start
    start = recorded or file.assumed_start(old)
    written_um = start.xy_um(result.slide)
    # Where the model has since found an added figure, only a rejection takes it out of the count.
    was_added = start.is_added & (pair_cells(written_um, result.mitoses.xy_um) < 0)
    rows = pair_cells(written_um, edited.mitoses_um)
    kept, is_refused = rows >= 0, pair_cells(written_um, refused_um) >= 0
    if not (kept | is_refused).any():
        _check_whole(file, len(written_um))
    new_um = np.delete(edited.mitoses_um, rows[kept], axis=0).round(3)
    # A model's point that is no longer counted, as outside narrower regions, is not a person's.
    is_models = within(SAME_POINT_UM, file.as_scored_um, new_um)
    added_um = new_um[~is_models | _declared_complete(new_um, edited)]
    if not recorded:
        file.check_assumption(written_um[~kept & ~is_refused], added_um, old, safe_um, steps)
    deleted_um = written_um[~kept & ~was_added]
    rejected_um = np.vstack([deleted_um, refused_um[pair_cells(refused_um, deleted_um) < 0]])

    # A neighbour of a new mark needs its own, or the two would be taken for one cell.
    seen = _declared_complete(written_um, edited)
    seen |= within(SAME_CELL_UM, np.vstack([added_um, rejected_um]), written_um)
    decided: list[tuple[Verdict, Floats]] = [
        ("confirmed", written_um[kept & seen & ~was_added]),
        ("added", np.vstack([written_um[kept & seen & was_added], added_um])),
        ("rejected", rejected_um),
    ]
    corrections = Corrections(
        slide=SlideIdentity.of(result.slide),
        marks=tuple(
            Mark(x_um=x, y_um=y, verdict=verdict) for verdict, xy in decided for x, y in xy.tolist()
        ),
        withdrawn_um=written_um[~kept & was_added].tolist(),
        complete_polygons_um=tuple(
            tuple(tuple(ring.coords) for ring in shapely.get_rings(polygon))
            for polygon in edited.complete_um.geoms
        ),
    )
    gone = np.count_nonzero(~kept)
    return corrections, f"{file.path.name}: {len(added_um)} added, {gone} deleted or reclassified."


def _check_whole(file: QuPathFile, mitoses: int) -> None:
    """A file without any of the written points may be an export of the new ones alone."""
    edited, hotspot = file.edited, file.result.hotspot
    if edited.has_hotspot or not edited.complete_um.is_empty:
        return
    if mitoses > (0 if hotspot and hotspot.box_um else _MAX_ALL_DELETED):
        raise TableError(
            f"{file.path}: it has none of the slide's {mitoses} mitoses. Export all objects of "
            "this slide, not only the selected ones. To reject them all, give them the class "
            "Rejected."
        )


def _check_inside(file: QuPathFile) -> None:
    edited, slide = file.edited, file.result.slide
    xy_px = slide.frame.to_px(np.vstack([edited.mitoses_um, edited.lookalikes_um]))
    if ((xy_px < -1) | (xy_px > np.add(slide.size_px, 1))).any():
        raise another_slide(file.path, "some points lie outside it")


def _declared_complete(xy_um: Floats, edited: EditedPoints) -> Flags:
    return inside(edited.complete_um.buffer(SAME_POINT_UM), xy_um)
