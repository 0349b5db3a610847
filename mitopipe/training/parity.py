"""The gate that a fast runtime must pass: the same calls as float32 PyTorch, on real images."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.pipeline import Pipeline
from mitopipe.scoring import Counts, count_matches
from mitopipe.training.images import Example, by_source
from mitopipe.training.run import Progress
from mitopipe.training.searching import candidates_on, find_candidates
from mitopipe.training.threshold import figures_at

MIN_AGREEMENT = 0.97
MAX_F1_DROP = 0.01
MIN_SOURCE_MITOSES = 100
_WANTED_SOURCE_MITOSES = 200
"""With fewer, the few cells that lie at the threshold decide the agreement by chance."""
_MAX_EMPTY_IMAGES = 20
"""After this many in a row without a call, a source has no more to show."""
_POOLED = "all sources"


@dataclass(frozen=True)
class Check:
    """How graphs of one precision compare with float32 PyTorch."""

    precision: str
    agreement: dict[str, Counts]
    """The graphs' mitoses against the reference's, pooled and on each source with enough."""
    reference_f1: float | None
    """Against the labels of `val`, if there is one."""
    f1: float | None

    @property
    def fault(self) -> str:
        agreement, source = min((c.f1 or 0, source) for source, c in self.agreement.items())
        if agreement < MIN_AGREEMENT:
            return f"agree with PyTorch at F1 {agreement:.4f} on {source}, below {MIN_AGREEMENT}"
        if round((self.reference_f1 or 0) - (self.f1 or 0), 9) > MAX_F1_DROP:
            return (
                f"lower the F1 on val from {self.reference_f1:.3f} to {self.f1:.3f}, "
                f"by more than {MAX_F1_DROP}"
            )
        return ""

    def __str__(self) -> str:
        if self.fault:
            return f"Refused the {self.precision} graphs: they {self.fault}."
        on_val = "No case could be held out to score them."
        if self.f1 is not None:
            on_val = f"Their F1 on val is {self.f1:.3f}, and PyTorch's {self.reference_f1:.3f}."
        return "\n".join(
            [
                f"Wrote {self.precision} graphs. {on_val} Agreement with PyTorch, as F1:",
                *(f"  {k}: {c.f1:.3f} on {c.tp + c.fn} mitoses" for k, c in self.agreement.items()),
            ]
        )


class Gate:
    def __init__(
        self,
        pipeline: Pipeline,
        train: Sequence[Example],
        val: Sequence[Example],
        progress: Progress,
        on_val: Sequence[Detections] | None = None,
    ) -> None:
        """`pipeline` is in PyTorch. `on_val` is what its reference finds there, if known."""
        self.reference = reference = replace(pipeline, runners=pipeline.runners.reference())
        self._val, self._progress = val, progress
        if on_val is None:
            on_val = find_candidates("Running the reference", reference, val, progress)
        self._examples, self._expected = _topped_up(val, on_val, train, reference, progress)
        if not any((found.score >= reference.threshold).any() for found in self._expected):
            raise ModelError(
                f"{pipeline.bundle.folder}: the model finds no mitosis on the train and val images "
                "of --data, so it cannot be checked. Give images with mitoses, or train for longer."
            )

    def check(self, precision: str, fast: Pipeline) -> tuple[Check, list[Detections]]:
        """Also gives what `fast` finds on `val`."""
        threshold, val = self.reference.threshold, self._val
        found = find_candidates(f"Checking {precision}", fast, self._examples, self._progress)
        sides = self._expected, found
        f1s = (_f1(threshold, val, side[: len(val)]) if val else None for side in sides)
        agreement = _agreement(self._examples, self._expected, found, threshold)
        return Check(precision, agreement, *f1s), found[: len(val)]


def _topped_up(
    val: Sequence[Example],
    on_val: Sequence[Detections],
    train: Sequence[Example],
    reference: Pipeline,
    progress: Progress,
) -> tuple[list[Example], list[Detections]]:
    """`val`, and then as few `train` images as give each source enough of the reference's calls."""
    examples, expected = list(val), list(on_val)
    for source, group in by_source(train).items():
        own = (found for e, found in zip(val, on_val, strict=True) if e.labels.source == source)
        calls, empty = sum(np.count_nonzero(f.score >= reference.threshold) for f in own), 0
        shuffled = (group[index] for index in np.random.default_rng(0).permutation(len(group)))
        # Fields rich in mitoses give the most calls for the time; patches stay in random order.
        for example in sorted(shuffled, key=lambda e: -len(e.labels.mitoses) * (e.kind == "field")):
            if calls >= _WANTED_SOURCE_MITOSES or empty == _MAX_EMPTY_IMAGES:
                break
            examples.append(example)
            expected.append(candidates_on(example, reference))
            new = np.count_nonzero(expected[-1].score >= reference.threshold)
            calls, empty = calls + new, 0 if new else empty + 1
            progress(f"Running the reference on {source}", int(calls), _WANTED_SOURCE_MITOSES)
    return examples, expected


def _f1(threshold: float, val: Sequence[Example], found: Sequence[Detections]) -> float:
    """On fields and backgrounds, as the threshold is chosen; or else on patches."""
    figures = figures_at(threshold, val, found)
    counts = figures.field + figures.background
    return (counts if counts.tp + counts.fn else counts + figures.patch).f1 or 0


def _agreement(
    examples: Sequence[Example],
    expected: Sequence[Detections],
    found: Sequence[Detections],
    threshold: float,
) -> dict[str, Counts]:
    counts: dict[str, Counts] = defaultdict(Counts)
    for example, *pair in zip(examples, expected, found, strict=True):
        expected_um, found_um = (side.xy_um[side.score >= threshold] for side in pair)
        counts[example.labels.source] += count_matches(expected_um, found_um)
    enough = {source: c for source, c in counts.items() if c.tp + c.fn >= MIN_SOURCE_MITOSES}
    return enough | {_POOLED: sum(counts.values(), Counts())}
