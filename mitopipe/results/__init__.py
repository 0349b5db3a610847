"""The result folder."""

from mitopipe.results.cohort_table import Row, read_cohort, write_cohort
from mitopipe.results.result import Result

__all__ = ["Result", "Row", "read_cohort", "write_cohort"]
