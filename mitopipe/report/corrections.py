"""Laying a file of corrections over a slide's review."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import Field, ValidationError

from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError
from mitopipe.core.parsing import parsing
from mitopipe.core.points import within
from mitopipe.core.settings import explain
from mitopipe.results.record import FORMAT_VERSION, SlideRecord
from mitopipe.results.review import (
    SAME_POINT_UM,
    ForeignReviewError,
    Mark,
    Review,
    pair_cells,
    rescaled,
)


class Corrections(Review):
    """The file that a page saves, or what a file from QuPath decides."""

    earlier_marks: tuple[Mark, ...] = ()
    """Those that the page came with. They yield to what has been decided since."""
    withdrawn_um: tuple[tuple[float, float], ...] = ()
    """Where a decision was taken back."""
    folder: str = ""
    """Decides between results of one slide, such as those of two regions."""
    saved_at: str = ""
    edits: dict[str, int] = Field(default_factory=dict)
    """The browser's name for itself, and the number of its last edit."""

    def places_um(self, slide: SlideRecord) -> Floats:
        """Where it makes a decision or takes one back."""
        return rescaled([*self.xy_um, *self.withdrawn_um], self.slide.mpp, slide)

    def beyond(self, applied: Iterable["Corrections"], slide: SlideRecord) -> Self:
        """Without the earlier marks of other files, whose authors may take them back."""
        if not self.earlier_marks:
            return self
        known_um = np.unique(places_in(applied, slide).round(3), axis=0)
        rows = pair_cells(self._earlier(slide).xy_um, known_um)
        lacking = tuple(mark for mark, row in zip(self.earlier_marks, rows, strict=True) if row < 0)
        return self.model_copy(update={"earlier_marks": lacking})

    def laid_over(self, review: Review | None, slide: SlideRecord) -> Review:
        new = self.on(slide)
        review = merged(self._earlier(slide), review or Review(slide=new.slide), np.empty((0, 2)))
        return merged(review, new, rescaled(self.withdrawn_um, self.slide.mpp, slide))

    def _earlier(self, slide: SlideRecord) -> Review:
        return self.model_copy(update={"marks": self.earlier_marks}).on(slide)


@dataclass(frozen=True)
class CorrectionsFile:
    path: Path
    digest: str
    saved: Corrections | None
    """None for a file of another kind, such as GeoJSON, which is parsed with its slide."""

    @classmethod
    def read(cls, path: Path) -> Self:
        with parsing(path, "JSON"):
            content = path.read_bytes()
            is_geojson = b'"geometry"' in content and b'"format_version"' not in content
            values = None if is_geojson else json.loads(content)
        digest = hashlib.sha256(content).hexdigest()
        if not isinstance(values, dict) or "format_version" not in values:
            return cls(path, digest, None)
        if isinstance(version := values["format_version"], int) and version > FORMAT_VERSION:
            raise TableError(f"{path}: written by a newer mitopipe. Upgrade mitopipe.")
        try:
            return cls(path, digest, Corrections.model_validate(values))
        except ValidationError as error:
            raise TableError(
                f"{path}: not corrections as this version of mitopipe saves them "
                f"({explain(error)[:200]}). Save them again from the report."
            ) from None


def places_in(files: Iterable[Corrections], slide: SlideRecord) -> Floats:
    return np.vstack([np.empty((0, 2)), *(file.places_um(slide) for file in files)])


def merged(old: Review, new: Review, withdrawn_um: Floats) -> Review:
    """Where both decide a cell, the new one holds. The old one's other decisions stay."""
    replaced = pair_cells(old.xy_um, new.xy_um) >= 0
    # Only the very mark that was withdrawn goes, not a neighbour of it.
    replaced |= within(SAME_POINT_UM, withdrawn_um, old.xy_um)
    kept = [mark for mark, gone in zip(old.marks, replaced, strict=True) if not gone]
    marks = sorted([*kept, *new.marks], key=lambda mark: (mark.y_um, mark.x_um))
    polygons = dict.fromkeys(old.complete_polygons_um + new.complete_polygons_um)
    return new.model_copy(update={"marks": tuple(marks), "complete_polygons_um": tuple(polygons)})


def reversed_um(old: Review | None, new: Review | None) -> Floats:
    """The places of the old decisions that no longer hold."""
    if old is None or new is None:
        return np.empty((0, 2))
    rows = pair_cells(old.xy_um, new.xy_um).tolist()
    is_reversed = [
        row < 0 or (mark.verdict == "rejected") != (new.marks[row].verdict == "rejected")
        for mark, row in zip(old.marks, rows, strict=True)
    ]
    return old.xy_um[np.array(is_reversed, bool)]


def another_slide(path: Path, sign: str) -> ForeignReviewError:
    return ForeignReviewError(
        f"{path}: these corrections are not this slide's: {sign}. Give the slide's own file."
    )
