"""An old and a new model, side by side on held-out cases."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np

from mitopipe.annotations.labelled import Case
from mitopipe.core.detections import Detections
from mitopipe.scoring import Counts, count_matches
from mitopipe.scoring.intervals import bootstrap
from mitopipe.training.images import Example

Answers = tuple[Sequence[Detections], float]
"""A model's candidates on each image, and its threshold."""

_FEW_MITOSES = 100


@dataclass(frozen=True)
class Comparison:
    old: Counts
    new: Counts
    cases: int
    interval: tuple[float, float] | None
    """Of the change in F1, at 95%, by drawing cases. None for a single case."""
    on_complete_ground: bool
    unscored_cases: int
    """Held out, but with no ground to score on."""

    @classmethod
    def of(
        cls, examples: Sequence[Example], old: Answers, new: Answers, on_complete_ground: bool
    ) -> "Comparison":
        before, after = (_by_case(examples, *answers) for answers in (old, new))
        tables = (np.array([astuple(counts) for counts in side]) for side in (after, before))
        interval = bootstrap(*tables)["f1"]
        totals = sum(before, Counts()), sum(after, Counts())
        unscored = len({example.labels.case_key for example in examples}) - len(before)
        return cls(*totals, len(before), interval, on_complete_ground, unscored)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"old": self.old.to_dict(), "new": self.new.to_dict()}

    def __str__(self) -> str:
        mitoses, change = self.old.tp + self.old.fn, (self.new.f1 or 0) - (self.old.f1 or 0)
        lines = [f"Held out: {self.cases} case{'s' * (self.cases > 1)} with {mitoses} mitoses."]
        lines += [
            f"  {name} model: F1 {c.f1 or 0:.3f}, precision {c.precision or 0:.3f}, recall "
            f"{c.recall or 0:.3f} ({c.tp} found, {c.fp} false alarms, {c.fn} missed)"
            for name, c in (("Old", self.old), ("New", self.new))
        ]
        interval = " (95%: {:+.3f} to {:+.3f})".format(*self.interval) if self.interval else ""
        lines.append(f"  Change in F1: {change:+.3f}{interval}")
        if self.unscored_cases:
            lines.append(f"Cases left out for want of a complete region: {self.unscored_cases}.")
        if not self.on_complete_ground:
            lines.append(
                "No complete held-out region holds a mitosis, so only the reviewed figures were "
                "scored. False alarms and misses elsewhere are not seen."
            )
        if change <= 0:
            lines.append("The new model is no better on these cases. Keep the old one.")
        elif mitoses < _FEW_MITOSES or not self.interval or self.interval[0] <= 0:
            lines.append("The gain may be chance. Review more cases to be sure.")
        return "\n".join(lines)


def _by_case(
    examples: Sequence[Example], candidates: Sequence[Detections], threshold: float
) -> list[Counts]:
    cases: dict[Case, Counts] = defaultdict(Counts)
    for example, found in zip(examples, candidates, strict=True):
        labels = example.labels
        if example.kind != "unlabelled" and example.is_searched:
            called_um = found.xy_um[found.score >= threshold]
            cases[labels.case_key] += count_matches(labels.mitoses_um, called_um)
    return list(cases.values())
