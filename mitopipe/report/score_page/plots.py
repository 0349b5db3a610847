"""The plots, as positions in percent for an SVG template."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mitopipe.scoring import Evaluation
from mitopipe.scoring.curves import FROC_MAX

_MAX_DOTS = 2000

Xy = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    label: str
    high: float = 1
    low: float = 0

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Round values, as their places and texts."""
        rough = (self.high - self.low) / 5
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough * 0.999)
        counts = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [(self.place(count * step), f"{count * step:g}") for count in counts]

    def place(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    x: Axis
    y: Axis
    line: Sequence[Xy] = ()
    dots: Sequence[Xy] = ()
    current: Xy | None = None
    best: Xy | None = None
    diagonal: bool = False


def plots(evaluation: Evaluation) -> Iterator[Plot]:
    overall, pool, total = evaluation.overall, evaluation.pool, evaluation.total
    if overall.sweep and overall.best:
        points, (threshold, best) = overall.sweep.points(), overall.best
        yield Plot(
            "Precision and recall",
            "● as scored, ◆ at the best threshold",
            Axis("Recall"),
            Axis("Precision"),
            line=[(counts.recall or 0, counts.precision or 0) for _, counts in points],
            current=None if total.precision is None else (total.recall or 0, total.precision),
            best=(best.recall or 0, best.precision or 0),
        )
        yield Plot(
            "F1 by threshold",
            f"◆ the best, {threshold:g}",
            Axis("Threshold", max(1, points[0][0]), min(0, points[-1][0])),
            Axis("F1"),
            line=[(at, counts.f1 or 0) for at, counts in points],
            best=(threshold, best.f1 or 0),
        )
        yield Plot(
            "FROC",
            f"Area {overall.froc:.3f} of {FROC_MAX}",
            Axis("False alarms per slide", FROC_MAX),
            Axis("Recall"),
            line=np.transpose(overall.sweep.froc_curve).tolist(),
        )
    yield Plot(
        "F1 by radius",
        "● as scored",
        Axis("Radius (µm)", max(evaluation.by_radius)),
        Axis("F1"),
        line=[(radius, counts.f1 or 0) for radius, counts in evaluation.by_radius.items()],
        current=(pool.radius_um, total.f1 or 0),
    )
    both = np.column_stack([pool.truth.sizes, pool.candidates.per_slide(pool.called)])
    dots, high = np.unique(both, axis=0), max(5, int(both.max()))
    step = math.ceil(len(dots) / _MAX_DOTS)
    yield Plot(
        "Counts per slide",
        "On the dashed line they agree" + (f"; one dot in {step} is drawn" if step > 1 else ""),
        Axis("Marked", high),
        Axis("Predicted", high),
        dots=dots[::step].tolist(),
        diagonal=True,
    )
