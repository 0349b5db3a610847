"""Labelled images as training sees them, and random draws of places on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy.spatial import KDTree

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.regions import areas
from mitopipe.core.arrays import Flags, Floats, Indices
from mitopipe.core.errors import MitopipeError, TableError
from mitopipe.core.points import inside
from mitopipe.scoring.matching import RADIUS_UM
from mitopipe.scoring.selection import columns_of, known_column
from mitopipe.training.config import Kind, Shares
from mitopipe.training.pictures import Picture

_MAX_PATCH_UM = 100
"""A smaller image was cut out around a mitosis: it can measure recall but not precision."""


@dataclass(frozen=True, eq=False)
class Example:
    labels: LabelledImage
    """In micrometres."""
    picture: Picture
    sites_um: Floats | None = None
    """Random places on completely labelled tissue. None for a small image that is all so."""
    searched_um: shapely.Geometry | None = None
    """Where models are run. None is the whole image."""

    @property
    def size_um(self) -> Floats:
        return self.picture.size_um

    @property
    def is_searched(self) -> bool:
        return self.searched_um is None or not self.searched_um.is_empty

    @cached_property
    def kind(self) -> Kind:
        if self.labels.labels == "complete":
            return "patch" if self.size_um.max() < _MAX_PATCH_UM else "field"
        return "background" if self.labels.labels == "presumed-none" else "unlabelled"

    @cached_property
    def marks_um(self) -> Floats:
        return np.concatenate([self.labels.mitoses_um, self.labels.lookalikes_um])

    @cached_property
    def _marks(self) -> KDTree:
        """Kept, because each piece of each tile asks it, and a slide may have 40,000 marks."""
        return KDTree(self.marks_um)

    def is_complete(self, xy_um: Floats) -> Flags:
        """Whether a mitosis at each point would have been marked."""
        return inside(self.labels.complete, xy_um)

    def is_known(self, xy_um: Floats) -> Flags:
        """Whether each point is on complete ground or on a marked cell."""
        return self.is_complete(xy_um) | (self._marks.query(xy_um)[0] <= RADIUS_UM)

    def on_complete_ground(self) -> "Example":
        """The part on which both false alarms and misses can be counted."""
        if self.searched_um is None or self.labels.complete is None:
            return self.limited_to(self.searched_um)
        return self.limited_to(areas(self.searched_um.intersection(self.labels.complete)))

    def at_marks(self) -> "Example":
        cells_um = shapely.buffer(shapely.points(self.marks_um), RADIUS_UM, quad_segs=4)
        return self.limited_to(shapely.union_all(cells_um))

    def limited_to(self, ground_um: shapely.Geometry | None) -> "Example":
        return replace(self, labels=marks_within(self.labels, ground_um), searched_um=ground_um)


def marks_within(labels: LabelledImage, ground: shapely.Geometry | None) -> LabelledImage:
    """Without the marks outside `ground`, which is in the labels' own units."""
    if ground is None:
        return labels
    kept = inside(ground, labels.mitoses)
    return replace(
        labels,
        mitoses=labels.mitoses[kept],
        atypical=labels.atypical[kept],
        lookalikes=labels.lookalikes[inside(ground, labels.lookalikes)],
    )


def by_source(examples: Sequence[Example]) -> dict[str, list[Example]]:
    sources: dict[str, list[Example]] = {}
    for example in examples:
        sources.setdefault(example.labels.source, []).append(example)
    return sources


def groups(examples: Sequence[Example], column: str) -> tuple[list[str], Indices]:
    """A name for each value of a column, and each example's. Without a column there is one."""
    if not column:
        return [""], np.zeros(len(examples), np.intp)
    rows = [columns_of(e.labels.name, (None, e.labels)) for e in examples]
    name = known_column(column, rows)
    for row, example in zip(rows, examples, strict=True):
        if name not in row:
            raise TableError(
                f"{example.picture.path}: it has no {column}, by which batches are balanced. "
                "Give it one with --sheet, or remove `balance` from the recipe."
            )
    values, numbers = np.unique([row[name].casefold() for row in rows], return_inverse=True)
    return [f"{name} {value}" for value in values], numbers


@dataclass(frozen=True, eq=False)
class Places:
    """Points on examples, as parallel arrays."""

    example: Indices
    xy_um: Floats

    @classmethod
    def gather(cls, xy_um_by_example: Sequence[Floats]) -> "Places":
        counts = [len(xy_um) for xy_um in xy_um_by_example]
        return cls(np.repeat(np.arange(len(counts)), counts), np.concatenate(xy_um_by_example))

    def chances(
        self,
        examples: Sequence[Example],
        shares: Shares,
        balance: str,
        weights: Floats | float = 1,
        lacking: MitopipeError | None = None,
    ) -> Floats:
        """A probability for each place, among those of its group of `balance`.

        Kinds of image go by their shares, and places by their weight within a kind.
        `lacking` is raised, if given, where a group has no place to draw.
        """
        names, numbers = groups(examples, balance)
        group, chances = numbers[self.example], np.zeros(len(self.example))
        for kind, share in shares.items():
            own = np.array([example.kind == kind for example in examples])[self.example] * weights
            totals = np.bincount(group, own, len(names))
            chances += share * own / np.where(totals, totals, 1)[group]
        totals = np.bincount(group, chances, len(names))
        if not totals.all():
            name = names[totals.argmin()]
            raise lacking or TableError(
                f"The train split has nothing to draw from images of kind {', '.join(shares)}"
                f"{name and ' and '}{name}. Add such images, or change `positives`, "
                "`negatives` or `balance` in the recipe."
            )
        return chances / totals[group]
