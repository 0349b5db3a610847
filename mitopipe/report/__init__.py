"""Pages for review, and recounts with what a review found."""

from mitopipe.report.cohort_page import write_index
from mitopipe.report.slide_page import write_report

__all__ = ["write_index", "write_report"]
