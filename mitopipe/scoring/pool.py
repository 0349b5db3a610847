"""The points of all slides in one set of arrays, matched in one go."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from operator import call
from typing import Any

import numpy as np

from mitopipe.core.arrays import Flags, Floats, Indices
from mitopipe.core.threads import side_by_side
from mitopipe.scoring.agreement import Subtypes
from mitopipe.scoring.counts import Counts
from mitopipe.scoring.curves import BOX_REACH_UM, Sweep, box_hits
from mitopipe.scoring.gains import gains
from mitopipe.scoring.matching import choose, rank
from mitopipe.scoring.pairs import Pairs, find_pairs, flags_at, is_first
from mitopipe.scoring.placing import Scene

_SLIDES_APART_UM = 1e30


class Layer:
    """One kind of point on all slides. A third axis keeps the slides apart."""

    def __init__(self, parts: Sequence[Floats]) -> None:
        self.sizes = np.array([len(part) for part in parts])
        self.slide = np.repeat(np.arange(len(parts)), self.sizes)
        self.xyz = np.column_stack([np.concatenate(parts), self.slide * _SLIDES_APART_UM])
        self.xy_um = self.xyz[:, :2]

    def __len__(self) -> int:
        return len(self.slide)

    def per_slide(self, flags: Flags) -> Indices:
        return np.bincount(self.slide[flags], minlength=len(self.sizes))


class Pool:
    def __init__(self, scenes: Sequence[Scene], matching: str, radius_um: float) -> None:
        self.scenes, self.matching, self.radius_um = scenes, matching, radius_um
        self.truth = Layer([scene.truth_um for scene in scenes])
        self.lookalikes = Layer([scene.lookalikes_um for scene in scenes])
        self.candidates = Layer([scene.points.xy_um for scene in scenes])
        self.called = np.concatenate([scene.points.is_mitosis for scene in scenes])
        scores = [scene.points.score for scene in scenes if scene.points.score is not None]
        joined = np.concatenate([np.empty(0), *scores])
        self.scores = joined if scores and len(joined) == len(self.called) else None
        self._ranks = None if self.scores is None else rank(self.scores)

        self._near = find_pairs(self.truth.xyz, self.candidates.xyz, max(radius_um, BOX_REACH_UM))
        self._matched = self._match(self._near, radius_um)
        self.missed = ~flags_at(self._matched.truth, len(self.truth))
        self.false_alarm = self.called & ~flags_at(self._matched.predicted, len(self.called))
        self.counts = self._count(self._matched)
        """Each slide's (tp, fp, fn)."""

        alarms = np.flatnonzero(self.false_alarm if len(self.lookalikes) else [])
        fooled = find_pairs(self.lookalikes.xyz, self.candidates.xyz[alarms], radius_um)
        self.on_lookalike = flags_at(alarms[fooled.predicted], len(self.called))
        self.rejected = self.lookalikes.per_slide(~flags_at(fooled.truth, len(self.lookalikes)))

    def _match(self, near: Pairs, radius_um: float) -> Pairs:
        pairs = near[(near.distance <= radius_um) & self.called[near.predicted]]
        return choose(pairs, self.matching, self._ranks, int(self.called.sum()))

    def _count(self, matched: Pairs) -> Indices:
        tp = self.truth.per_slide(flags_at(matched.truth, len(self.truth)))
        fp = self.candidates.per_slide(self.called & ~flags_at(matched.predicted, len(self.called)))
        return np.column_stack([tp, fp, self.truth.sizes - tp])

    def at_radii(self, radii_um: Sequence[float]) -> dict[float, Counts]:
        near = find_pairs(self.truth.xyz, self.candidates.xyz, max(radii_um))
        return {r: Counts(*self._count(self._match(near, r)).sum(0).tolist()) for r in radii_um}

    @cached_property
    def _gains(self) -> tuple[Indices, Flags, Flags]:
        assert self._ranks is not None
        places_um = self.truth.xy_um, self.candidates.xy_um
        jobs: list[Callable[[], Any]] = [
            partial(gains, self._near.within(self.radius_um), self.matching, self._ranks),
            partial(box_hits, self._near, *places_um, self._ranks),
        ]
        (hits, false_alarms), boxes = side_by_side(call, jobs)
        return hits, false_alarms, boxes

    def sweep(self, slides: Indices) -> Sweep | None:
        """The curves of these slides; None unless every prediction has a score."""
        if self.scores is None or self._ranks is None:
            return None
        sizes = self.candidates.sizes[slides]
        starts = self._starts[slides] - (sizes.cumsum() - sizes)
        rows = np.repeat(starts, sizes) + np.arange(sizes.sum())
        rows = rows[np.argsort(self._ranks[rows])]
        hits, false_alarms, boxes = (values[rows] for values in self._gains)
        marks = int(self.truth.sizes[slides].sum())
        return Sweep(self.scores[rows], hits, false_alarms, boxes, marks, len(slides))

    @cached_property
    def _starts(self) -> Indices:
        return self.candidates.sizes.cumsum() - self.candidates.sizes

    @property
    def subtypes(self) -> Subtypes | None:
        marked = np.concatenate([scene.atypical for scene in self.scenes])
        pairs = self._matched[np.isfinite(marked[self._matched.truth])]
        pairs = pairs[np.argsort(pairs.distance)]
        pairs = pairs[is_first(pairs.truth)]
        scores = np.concatenate([scene.atypical_score for scene in self.scenes])
        return Subtypes.of(marked[pairs.truth], scores[pairs.predicted])
