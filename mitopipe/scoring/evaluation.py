"""Everything that scoring a run gives."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mitopipe.annotations.names import folded
from mitopipe.core.arrays import Indices
from mitopipe.scoring.agreement import CountAgreement
from mitopipe.scoring.counts import Counts
from mitopipe.scoring.figures import Comparison, Figures, per_case
from mitopipe.scoring.pairing import Note
from mitopipe.scoring.pool import Pool
from mitopipe.scoring.selection import Columns, known_column

RADII_UM = (1, 2, 3, 4, 5, 6, 7.5, 10, 12.5, 15)


@dataclass(frozen=True, eq=False)
class Evaluation:
    """A scored run. Figures are worked out when they are first asked for."""

    predictions_path: str
    truth_path: str
    pool: Pool
    columns: Sequence[Columns]
    """Of each scored slide."""
    notes: list[Note]
    group_by: Sequence[str] = ()
    resample: str = "case"
    comparison: Comparison | None = None

    @property
    def total(self) -> Counts:
        return Counts(*self.pool.counts.sum(0).tolist())

    @cached_property
    def slides(self) -> dict[str, Counts]:
        rows = zip(self.pool.scenes, self.pool.counts.tolist(), strict=True)
        return {scene.name: Counts(*row) for scene, row in rows}

    @cached_property
    def cases(self) -> dict[str, Counts]:
        names, case_of = self._units("case")
        rows = zip(names, per_case(self.pool.counts, case_of).tolist(), strict=True)
        return {name: Counts(*row) for name, row in rows}

    @property
    def incomplete(self) -> list[str]:
        """The scored slides whose analysis failed, wholly or in part."""
        return [s.name for s in self.pool.scenes if s.prediction and s.prediction.fault]

    @cached_property
    def overall(self) -> Figures:
        return Figures.of(self.pool, np.arange(len(self.columns)), self.unit_of)

    @cached_property
    def groups(self) -> dict[str, dict[str, Figures]]:
        return {column: self.by(column) for column in self.group_by}

    def by(self, column: str) -> dict[str, Figures]:
        """The figures for each value of a column. Slides without a value are under ""."""
        slides: dict[str, list[int]] = {}
        for slide, value in enumerate(self._values(known_column(column, self.columns))):
            slides.setdefault(value, []).append(slide)
        return {v: Figures.of(self.pool, np.array(slides[v]), self.unit_of) for v in sorted(slides)}

    @cached_property
    def count_agreement(self) -> CountAgreement:
        return CountAgreement.of(
            self.pool.candidates.per_slide(self.pool.called), self.pool.truth.sizes
        )

    @cached_property
    def by_radius(self) -> dict[float, Counts]:
        return self.pool.at_radii(sorted({*RADII_UM, self.pool.radius_um}))

    @cached_property
    def unit_of(self) -> Indices:
        """For each slide, the unit that is drawn with it for the intervals."""
        return self._units(self.resample)[1]

    def _values(self, column: str) -> list[str]:
        """Each slide's, in its first spelling. Cases have one already, unless they are slides."""
        values = [row.get(column, "") for row in self.columns]
        if column in ("slide", "case"):
            return values
        spellings = {folded(value): value for value in reversed(values)}
        return [spellings[folded(value)] for value in values]

    def _units(self, column: str) -> tuple[list[str], Indices]:
        """A case is known by its source too, since two sources may both have a case 1."""
        names = [
            v or row["slide"] for v, row in zip(self._values(column), self.columns, strict=True)
        ]
        sources = self._values("source")
        if column == "case" and len(set(sources) - {""}) > 1:
            names = [f"{source}/{name}" for source, name in zip(sources, names, strict=True)]
        places = {name: place for place, name in enumerate(sorted(set(names)))}
        return list(places), np.array([places[name] for name in names])

    def to_dict(self, *, curves: bool = False) -> dict[str, Any]:
        """What `--json` prints."""
        subtypes = self.pool.subtypes
        return self.overall.to_dict() | {
            "matching": self.pool.matching,
            "radius_um": self.pool.radius_um,
            "resample": self.resample,
            "counts": asdict(self.count_agreement),
            "subtypes": subtypes and asdict(subtypes),
            "comparison": self.comparison and self.comparison.to_dict(),
            "groups": {
                column: {value: figures.to_dict() for value, figures in group.items()}
                for column, group in self.groups.items()
            },
            **({"curves": self._curves()} if curves else {}),
            "cases": {name: counts.to_dict() for name, counts in self.cases.items()},
            "slides": {name: counts.to_dict() for name, counts in self.slides.items()},
            "notes": [vars(note) for note in self.notes],
            "incomplete": self.incomplete,
        }

    def _curves(self) -> dict[str, Any]:
        sweep = self.overall.sweep
        froc = np.transpose(sweep.froc_curve).tolist() if sweep and sweep.marks else []
        points = sweep.points() if sweep else []
        return {
            "threshold": [{"threshold": at, **counts.to_dict()} for at, counts in points],
            "froc": [{"false_alarms_per_image": x, "recall": y} for x, y in froc],
            "radius": [{"radius_um": at, **c.to_dict()} for at, c in self.by_radius.items()],
        }
