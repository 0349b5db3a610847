"""A review as the files that made it, so that each is read once and can be replaced."""

from collections.abc import Sequence

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.points import within
from mitopipe.core.settings import Record
from mitopipe.report.corrections import Corrections
from mitopipe.results.record import SlideRecord
from mitopipe.results.review import SAME_POINT_UM, Review, Threshold


class Export(Record):
    """What tells a later export of the same QuPath session from another reader's."""

    place: str
    """The file's path from the slide's folder."""
    start: str
    """Names the points that the session began with. Empty if the file does not tell."""
    ids: tuple[str, ...]
    """Some of those that QuPath gave to mitopipe's objects when they were dropped on it."""

    def is_by_reader_of(self, earlier: "Export | None") -> bool:
        if earlier and self.ids and earlier.ids:
            return not set(self.ids).isdisjoint(earlier.ids)
        return earlier is not None and self.place == earlier.place

    def replaces(self, earlier: "Export | None") -> bool:
        is_same_start = earlier is not None and earlier.start == self.start != ""
        return is_same_start and self.is_by_reader_of(earlier)


class Layer(Record):
    digest: str = ""
    """Of the file's content."""
    corrections: Corrections
    export: Export | None = None


def layers_of(review: Review | None, known: Sequence[Layer], slide: SlideRecord) -> list[Layer]:
    """The known layers if they give this review, which may have been replaced or edited."""
    if review is None:
        return []
    if (given := stacked(known, slide, None)) and _is_alike(given, review):
        return list(known)
    return [Layer(corrections=Corrections(**dict(review)))]


def _is_alike(one: Review, other: Review) -> bool:
    """A point's last digits depend on the pixel sizes that it has been through."""
    return all(
        within(SAME_POINT_UM, these, those).all() and within(SAME_POINT_UM, those, these).all()
        for these, those in zip(_points_um(one), _points_um(other), strict=True)
    )


def _points_um(review: Review) -> list[Floats]:
    corners = [xy for polygon in review.complete_polygons_um for ring in polygon for xy in ring]
    return [review.confirmed_um, review.added_um, review.rejected_um, np.reshape(corners, (-1, 2))]


def in_force(layers: Sequence[Layer]) -> list[Layer]:
    """Without the exports that a later one of their session replaces."""
    return [
        old
        for place, old in enumerate(layers, 1)
        if not any(new.export and new.export.replaces(old.export) for new in layers[place:])
    ]


def stacked(
    layers: Sequence[Layer], slide: SlideRecord, threshold: Threshold | None
) -> Review | None:
    """The threshold belongs to no layer, since a recount can replace it."""
    review = None
    for layer in in_force(layers):
        review = layer.corrections.laid_over(review, slide)
    return review and review.model_copy(update={"threshold": threshold})
