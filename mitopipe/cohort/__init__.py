"""Many slides into one result folder."""

from mitopipe.cohort.inputs import find_slides
from mitopipe.cohort.run import run_cohort

__all__ = ["find_slides", "run_cohort"]
