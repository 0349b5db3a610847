"""The result folder."""

from mitopipe.results.cohort_table import read_cohort, update_rows
from mitopipe.results.result import Result
from mitopipe.results.row import Row

__all__ = ["Result", "Row", "read_cohort", "update_rows"]
