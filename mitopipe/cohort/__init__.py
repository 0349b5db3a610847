"""Many slides into one result folder."""

from mitopipe.cohort.entry import Entry
from mitopipe.cohort.inputs import find_slides
from mitopipe.cohort.job import Model, Options
from mitopipe.cohort.run import run_cohort, workers_for

__all__ = ["Entry", "Model", "Options", "find_slides", "run_cohort", "workers_for"]
