"""Comparison of predicted mitoses with marked ones."""

from mitopipe.scoring.counts import Counts, count_matches
from mitopipe.scoring.evaluation import Evaluation
from mitopipe.scoring.figures import Comparison, Figures
from mitopipe.scoring.matching import match
from mitopipe.scoring.pairing import Note
from mitopipe.scoring.run import score

__all__ = [
    "Comparison",
    "Counts",
    "Evaluation",
    "Figures",
    "Note",
    "count_matches",
    "match",
    "score",
]
