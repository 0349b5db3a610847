"""Which points a file held before a person edited it in QuPath."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import shapely

from mitopipe.annotations.corrections import EditedPoints, read_edited_points
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError
from mitopipe.core.points import inside, within
from mitopipe.counting.reviewed import count_reviewed
from mitopipe.pipeline.counts import outlined
from mitopipe.report.corrections import another_slide
from mitopipe.report.history import Step, run_name
from mitopipe.report.layers import Export
from mitopipe.results import Result
from mitopipe.results.origins import ORIGINS, UNNUMBERED, Origin, read_origins
from mitopipe.results.record import path_text
from mitopipe.results.review import SAME_CELL_UM, SAME_POINT_UM, Review, pair_cells

_IDS_KEPT = 64


@dataclass(frozen=True, eq=False)
class QuPathFile:
    path: Path
    folder: Path
    """The slide's."""
    result: Result
    edited: EditedPoints

    @classmethod
    def read(cls, path: Path, folder: Path, result: Result) -> Self:
        edited = read_edited_points(path, result.slide.frame, result.slide.bounds_offset_px)
        return cls(path, folder, result, edited)

    @property
    def export(self) -> Export:
        edited, start = self.edited, ""
        if self.recorded_start:
            start = f"origin {edited.origin}"
        elif not edited.is_of_review:
            start = f"threshold {edited.threshold}"
        place = path_text(os.path.relpath(self.path.resolve(), self.folder.resolve()))
        return Export(place=place, start=start, ids=edited.ids[:_IDS_KEPT])

    @property
    def as_scored_um(self) -> Floats:
        """Its points that still have the place and the score of a candidate."""
        edited, candidates = self.edited, self.result.candidates
        rows = pair_cells(edited.scored_um, candidates.xy_um)
        places_um, scores = edited.scored_um[rows >= 0], edited.scores[rows >= 0]
        return places_um[np.abs(candidates.score[rows[rows >= 0]] - scores) < 1e-5]

    @cached_property
    def recorded_start(self) -> Origin | None:
        if self.edited.origin is None:
            return None
        return next(iter(read_origins(self.folder, self.result.slide, self.edited.origin)), None)

    @cached_property
    def _origins(self) -> list[Origin]:
        return read_origins(self.folder, self.result.slide)

    @cached_property
    def _unnumbered_start(self) -> Origin | None:
        """The last count that release 0.5 or earlier wrote, if the file's points are from it."""
        edited = self.edited
        if edited.origin is not None or edited.is_of_review or edited.threshold is None:
            return None
        for origin in (one for one in self._origins if one.format_version == UNNUMBERED):
            written_um = origin.xy_um(self.result.slide)
            unmoved = within(SAME_POINT_UM, written_um, edited.scored_um)
            if (
                math.isclose(origin.measurements["threshold"], edited.threshold, rel_tol=1e-6)
                and 2 * unmoved.sum() > len(unmoved)
                and within(SAME_CELL_UM, written_um, edited.scored_um).all()
            ):
                return origin
        return None

    @property
    def _is_of_unrecorded_search(self) -> bool:
        """Measurements without an origin are older than any search by a release that gives one."""
        edited, release = self.edited, self.result.run.versions.get("mitopipe", "")
        is_searched_since = [int(part) for part in re.findall(r"\d+", release)] >= [0, 6]
        if is_searched_since and edited.threshold is not None:
            return self._unnumbered_start is None
        return 2 * len(self.as_scored_um) < len(edited.scored_um)

    def assumed_start(self, review: Review | None) -> Origin:
        """Else the current count. GeoJSON does not name its slide, but its points give it away."""
        if self._unnumbered_start:
            return self._unnumbered_start
        edited, result = self.edited, self.result
        known = pair_cells(edited.scored_um, result.candidates.xy_um) >= 0
        if edited.origin is not None and not len(known):
            raise another_slide(self.path, "it was made from a file that these results never had")
        if 2 * known.sum() < len(known):
            sign = "most of the model's points in it are not among its candidates"
            raise another_slide(self.path, sign)
        review = review if edited.is_of_review else None
        return Origin.of(count_reviewed(result, review, edited.threshold).mitoses, result.slide, {})

    def check_assumption(
        self,
        deleted_um: Floats,
        added_um: Floats,
        old: Review | None,
        safe_um: Floats,
        steps: Sequence[Step],
    ) -> None:
        """Refuse edits that may only be how the assumed count differs from the file's own.

        Those at `safe_um` need not be the reader's.
        """
        is_news = ~within(SAME_POINT_UM, old.rejected_um if old else np.empty((0, 2)), deleted_um)
        if is_news.any() and (self.edited.origin is not None or self._is_of_unrecorded_search):
            raise TableError(
                f"{self.path}: it was made from a count that {self.folder / ORIGINS} does not "
                "hold, so the mitoses that it lacks may never have been in it. Apply it to the "
                "results that it came from and give their review.json here, or make the edits "
                "again on the slide's current file."
            )
        edits_um = np.vstack([deleted_um, added_um])
        others_um = edits_um[~within(SAME_CELL_UM, safe_um, edits_um)]
        for earlier_um in self._earlier_counts(steps) if len(others_um) else ():
            fewer_um = self._differences(earlier_um)
            if len(fewer_um) < len(edits_um) and (pair_cells(others_um, fewer_um) < 0).any():
                raise TableError(
                    f"{self.path}: it does not say which count it was made from, and fits an "
                    "earlier one better than the current one. If it was applied before, leave it "
                    "out. Otherwise export it with measurements or, if it has them, make the "
                    "edits again on the slide's current file."
                )

    def _differences(self, start_um: Floats) -> Floats:
        rows = pair_cells(start_um, self.edited.mitoses_um)
        return np.vstack(
            [start_um[rows < 0], np.delete(self.edited.mitoses_um, rows[rows >= 0], 0)]
        )

    def _earlier_counts(self, steps: Sequence[Step]) -> Iterator[Floats]:
        edited, result = self.edited, self.result
        if edited.threshold is None:
            yield from (one.xy_um(result.slide) for one in self._origins)
        if start := self._unnumbered_start:
            for step in steps:
                regions_um = shapely.from_wkb(step.before.regions_wkb)
                yield start.xy_um(result.slide)[
                    inside(regions_um, np.reshape(start.points_um, (-1, 2)))
                ]
        for state in (step.before for step in steps if step.before.run == run_name(result)):
            then = outlined(result, shapely.from_wkb(state.regions_wkb))
            review = state.review if edited.is_of_review else None
            at = state.threshold if edited.threshold is None else edited.threshold
            yield count_reviewed(then, review, at).mitoses.xy_um
