"""`review.json`: what a person decided about a slide. No run of `detect` writes it.

Decisions are kept by position, so they also hold for the candidates of another model.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import ResultError
from mitopipe.core.settings import Probability, Record
from mitopipe.results.record import FORMAT_VERSION, SlideRecord, read_record

if TYPE_CHECKING:
    from shapely import Geometry

REVIEW = "review.json"
HISTORY = "recounts.json"
SAME_CELL_UM = 7.5
SAME_POINT_UM = 0.01
"""As far as rounding and rescaling move a point."""

Verdict = Literal["confirmed", "added", "rejected"]
Ring = Annotated[tuple[tuple[float, float], ...], Field(min_length=4)]
Spacing = Annotated[float, Field(gt=0)]


class SlideIdentity(Record):
    """Enough to tell slides apart after they are moved or renamed."""

    file: str
    fingerprint: str
    size_px: tuple[int, int]
    mpp: tuple[Spacing, Spacing]

    @classmethod
    def of(cls, slide: SlideRecord) -> Self:
        return cls(
            file=Path(slide.path).name,
            fingerprint=slide.fingerprint,
            size_px=slide.size_px,
            mpp=(slide.mpp_x, slide.mpp_y),
        )

    @property
    def key(self) -> tuple[str, tuple[int, int]]:
        return self.fingerprint or self.file, self.size_px

    def is_of(self, slide: SlideRecord) -> bool:
        return self.key == self.of(slide).key


class Mark(Record):
    x_um: float
    y_um: float
    verdict: Verdict


class Threshold(Record):
    """A reviewer's own threshold. Scores differ between models, so it holds for only one."""

    score: Probability
    model_sha256: str


class Review(Record):
    format_version: int = FORMAT_VERSION
    slide: SlideIdentity
    threshold: Threshold | None = None
    marks: tuple[Mark, ...] = ()
    complete_polygons_um: tuple[Annotated[tuple[Ring, ...], Field(min_length=1)], ...] = ()
    """Each an outline, then its holes."""

    @property
    def xy_um(self) -> Floats:
        return np.array([(mark.x_um, mark.y_um) for mark in self.marks]).reshape(-1, 2)

    @property
    def confirmed_um(self) -> Floats:
        return self._with("confirmed")

    @property
    def added_um(self) -> Floats:
        return self._with("added")

    @property
    def rejected_um(self) -> Floats:
        return self._with("rejected")

    @property
    def complete_um(self) -> "Geometry":
        """Where a person declared every mitosis marked. It may be empty."""
        import shapely

        polygons = [shapely.Polygon(shell, holes) for shell, *holes in self.complete_polygons_um]
        return shapely.union_all(shapely.make_valid(polygons))

    def _with(self, verdict: Verdict) -> Floats:
        return self.xy_um[np.array([mark.verdict == verdict for mark in self.marks], bool)]

    def on(self, slide: SlideRecord) -> "Review":
        """The same decisions on the same pixels, if the slide was since given another scale."""
        places = zip(rescaled(self.xy_um, self.slide.mpp, slide).tolist(), self.marks, strict=True)
        marks = [Mark(x_um=x, y_um=y, verdict=mark.verdict) for (x, y), mark in places]
        polygons = [
            [rescaled(ring, self.slide.mpp, slide).tolist() for ring in polygon]
            for polygon in self.complete_polygons_um
        ]
        moved: dict[str, Any] = {"marks": marks, "complete_polygons_um": polygons}
        return Review(slide=SlideIdentity.of(slide), threshold=self.threshold, **moved)


class ForeignReviewError(ResultError):
    """Corrections were made on another slide."""


def read_review(folder: Path, slide: SlideRecord) -> Review | None:
    """The decisions in a slide's result folder, in the micrometres of `slide`, or None."""
    path = folder / REVIEW
    if not path.exists():
        return None
    review = read_record(Review, path)
    if not review.slide.is_of(slide):
        raise ForeignReviewError(
            f"{path} was made on another file ({review.slide.file}, as it was then) and is not "
            "applied. Put that file back, or move the review away."
        )
    return review.on(slide)


def rescaled(xy_um: ArrayLike, mpp: tuple[float, float], slide: SlideRecord) -> Floats:
    """Points that were taken at the pixel size `mpp`, on the same pixels of the slide now."""
    return np.asarray(np.reshape(xy_um, (-1, 2)) * np.divide((slide.mpp_x, slide.mpp_y), mpp))


def pair_cells(marks_um: Floats, others_um: Floats) -> Indices:
    """For each mark the row of `others_um` that is the same cell, or -1. Nearest pairs go first.

    >>> pair_cells(np.array([(3.0, 0), (1, 0), (50, 0)]), np.array([(0.0, 0), (9, 0)])).tolist()
    [1, 0, -1]
    """
    rows = np.full(len(marks_um), -1)
    if len(marks_um) == 0 or len(others_um) == 0:
        return rows
    from scipy.spatial import KDTree

    pairs = KDTree(marks_um).sparse_distance_matrix(
        KDTree(others_um), SAME_CELL_UM, output_type="ndarray"
    )
    taken = set()
    for mark, other, _ in np.sort(pairs, order=["v", "i", "j"]).tolist():
        if rows[mark] < 0 and other not in taken:
            rows[mark] = other
            taken.add(other)
    return rows
