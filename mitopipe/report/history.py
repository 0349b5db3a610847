"""`recounts.json`: what each recount of a slide replaced, so that it can be undone."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import Field

from mitopipe.core.settings import Record
from mitopipe.report.layers import Layer
from mitopipe.results import Result
from mitopipe.results.record import FORMAT_VERSION, read_record
from mitopipe.results.review import HISTORY, Review


class State(Record):
    """All that a recount can change."""

    run: str
    """Names the run of `detect` to which the threshold, area and regions belong."""
    threshold: float | None
    hotspot_area_mm2: float
    regions_wkb: str | None
    regions_file: str
    review: Review | None


class Step(Record):
    time_ns: int
    """When the command started. All slides of one command share it."""
    before: State
    changed_review: bool
    command: str = ""
    """A digest of all that it was asked."""
    stack: tuple[int, ...] = ()
    """The history's before."""


class History(Record):
    format_version: int = FORMAT_VERSION
    steps: tuple[Step, ...] = ()
    applied_edits: dict[str, int] = Field(default_factory=dict)
    """For each browser, its last edit that a recount has taken over, and that it may forget."""
    layers: tuple[Layer, ...] = ()
    """All that were ever applied, each once."""
    stack: tuple[int, ...] = ()
    """Which of them make the review, from the bottom up."""

    def with_stack(self, stacked: Sequence[Layer]) -> Self:
        layers = (*self.layers, *(layer for layer in stacked if layer not in self.layers))
        stack = tuple(map(layers.index, stacked))
        return self.model_copy(update={"layers": layers, "stack": stack})


def read_history(folder: Path) -> History:
    return read_record(History, folder / HISTORY) if (folder / HISTORY).exists() else History()


def run_name(result: Result) -> str:
    """The same after a recount, and different after each new search of the slide."""
    described = result.run.model_dump_json(exclude={"settings"})
    return hashlib.sha256(described.encode()).hexdigest()[:16]
