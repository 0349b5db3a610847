"""The page of `mitopipe score`: tables, plots, and galleries of false alarms and misses."""

from mitopipe.report.score_page.page import write_score_page

__all__ = ["write_score_page"]
