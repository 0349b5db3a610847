"""Comparison of predicted mitoses with marked ones."""

from mitopipe.scoring.counts import Counts, count_matches
from mitopipe.scoring.evaluation import Evaluation, score
from mitopipe.scoring.matching import match
from mitopipe.scoring.pairing import Note

__all__ = ["Counts", "Evaluation", "Note", "count_matches", "match", "score"]
