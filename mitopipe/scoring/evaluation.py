"""Scoring a whole set of slides from files."""

from dataclasses import asdict, dataclass
from pathlib import Path

from mitopipe.scoring.counts import Counts, count_matches
from mitopipe.scoring.matching import RADIUS_UM, check_rule
from mitopipe.scoring.pairing import Note, pair_slides
from mitopipe.scoring.sides import NO_POINTS, read_predictions, read_truth


@dataclass(frozen=True)
class Evaluation:
    """The counts of each scored slide, and a note on each slide that was not simply paired."""

    slides: dict[str, Counts]
    notes: list[Note]
    incomplete: list[str]
    """The scored slides whose analysis failed, wholly or in part."""
    matching: str
    radius_um: float

    @property
    def total(self) -> Counts:
        return sum(self.slides.values(), Counts())

    def to_dict(self) -> dict[str, object]:
        return {
            **self.total.to_dict(),
            "matching": self.matching,
            "radius_um": self.radius_um,
            "slides": {name: counts.to_dict() for name, counts in self.slides.items()},
            "notes": [asdict(note) for note in self.notes],
            "incomplete": self.incomplete,
        }


def score(
    predictions: Path | str,
    truth: Path | str,
    radius_um: float = RADIUS_UM,
    *,
    matching: str = "midog",
    split: str | None = None,
    source: str | None = None,
    unpaired: str = "auto",
) -> Evaluation:
    """Score a result folder or a plain CSV against a corpus folder or a plain CSV."""
    check_rule(matching, radius_um)
    predicted, marked = read_predictions(Path(predictions)), read_truth(Path(truth), split, source)
    names, notes = pair_slides(predicted, marked, unpaired)
    slides = {}
    for name in names:
        found, wanted = (side.points.get(name, NO_POINTS) for side in (predicted, marked))
        slides[name] = count_matches(
            wanted.xy_um[wanted.is_mitosis],
            found.xy_um[found.is_mitosis],
            radius_um,
            matching=matching,
            scores=None if found.score is None else found.score[found.is_mitosis],
        )
    incomplete = [name for name in names if name in predicted.faults]
    return Evaluation(slides, notes, incomplete, matching, radius_um)
