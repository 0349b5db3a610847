"""Comparison of predicted mitoses with marked ones."""

from mitopipe.scoring.counts import Counts, count_matches
from mitopipe.scoring.matching import match

__all__ = ["Counts", "count_matches", "match"]
