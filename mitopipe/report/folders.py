"""Doing one job to each slide of a result folder."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from mitopipe.core.errors import MitopipeError, ResultError
from mitopipe.report.cohort_page import write_index
from mitopipe.report.history import Step
from mitopipe.report.reader import Reader
from mitopipe.report.recount import Outcome
from mitopipe.results import Row, read_cohort, update_rows
from mitopipe.results.cohort_table import INDEX, INDEX_PAGE, TABLE, locked
from mitopipe.results.record import ResultRecord, read_record
from mitopipe.results.result import RECORD

Job = Callable[[Path, Row], Outcome | None]

_TABLE_INTERVAL_S = 5
_WAIT_S = 2


@dataclass(frozen=True)
class Slides:
    """The slides of `out`, and which of them a command is for."""

    out: Path
    cohort: dict[str, Row]
    asked: list[str]
    has_table: bool
    reader: Reader = field(default_factory=Reader)

    @classmethod
    def at(cls, folder: Path) -> Self:
        """All slides of a cohort's folder, or the one whose own folder is given.

        Folders from `Result.save` have no table.
        """
        if (folder / INDEX).exists():
            rows = {row.slide: row for row in read_cohort(folder)}
            return cls(folder, rows, list(rows), True)
        out, name = folder.resolve().parent, folder.resolve().name
        whole = cls.at(out) if (out / INDEX).exists() else None
        if not (folder / RECORD).exists():
            if whole and name in whole.cohort and name not in whole.rows:
                raise _no_result(folder, whole.cohort[name])
            _check_no_table(folder)
            names = sorted(path.parent.name for path in folder.glob(f"*/{RECORD}"))
            if not names:
                raise ResultError(
                    f"{folder}: it holds no results. Give the --out of `mitopipe detect`."
                )
            return cls(folder, {name: _saved_row(folder / name) for name in names}, names, False)
        if whole and name in whole.rows:
            return cls(out, whole.cohort, [name], True)
        _check_no_table(out)
        return cls(out, {name: _saved_row(out / name)}, [name], False)

    @cached_property
    def rows(self) -> dict[str, Row]:
        """Those asked for that have a result."""
        return {name: row for name in self.asked if (row := self.cohort[name]).status != "failed"}

    def last_recounted(self) -> list[str]:
        """The slides that the latest recount changed."""
        if not (steps := self._last_steps()):
            raise ResultError(f"{self.out}: there is no recount to undo.")
        return list(steps)

    def start_of(self, command: str) -> int:
        """A command that is repeated, as after an interruption, is undone as one."""
        with suppress(ResultError):
            for step in self._last_steps().values():
                if step.command == command:
                    return step.time_ns
        return time.time_ns()

    def _last_steps(self) -> dict[str, Step]:
        history = self.reader.history
        steps = {name: one for name in self.rows for one in history(self.out / name).steps}
        latest = max((step.time_ns for step in steps.values()), default=0)
        return {name: step for name, step in steps.items() if step.time_ns == latest}

    def each(
        self, names: Iterable[str], job: Job
    ) -> Iterator[tuple[str, Outcome | MitopipeError | None]]:
        """One slide's error does not stop the others. The tables follow, even if interrupted."""
        changed, written = [], time.monotonic()
        try:
            for name in names:
                outcome = self._attempt(name, job)
                if isinstance(outcome, Outcome) and self.has_table:
                    changed.append(outcome.after)
                    if time.monotonic() - written > _TABLE_INTERVAL_S:
                        update_rows(self.out, changed)
                        written = time.monotonic()
                yield name, outcome
        finally:
            if changed:
                update_rows(self.out, changed)
                if (self.out / INDEX_PAGE).exists():
                    write_index(self.out)

    def _attempt(self, name: str, job: Job) -> Outcome | MitopipeError | None:
        if name not in self.rows:
            return _no_result(self.out / name, self.cohort[name])
        try:
            with locked(self.out, name, _WAIT_S) if self.has_table else nullcontext():
                return job(self.out / name, self.rows[name])
        except TimeoutError:
            return ResultError(f"{self.out / name}: another run is using it. Try again later.")
        except MitopipeError as error:
            return error
        except OSError as error:
            return ResultError(f"{self.out / name}: {error.strerror}. Check that it is writable.")


def _saved_row(folder: Path) -> Row:
    """Enough to match files with a result that has no table, and to say what changed."""
    record = read_record(ResultRecord, folder / RECORD)
    path, threshold = record.slide.path, record.run.settings.threshold
    return Row(slide=folder.name, path=path, threshold=threshold, **dict(record.summary))


def _no_result(folder: Path, row: Row) -> ResultError:
    return ResultError(
        f"{folder}: the slide failed in the last `mitopipe detect`. Repeat that when the cause is "
        f"mended, and then this command. The cause: {row.reason}"
    )


def _check_no_table(out: Path) -> None:
    """It could not be brought up to date, and would go on showing the old counts."""
    if (out / TABLE).exists() and not (out / INDEX).exists():
        raise ResultError(
            f"{out}: it has a {TABLE}, but no {INDEX}. Put that back, or move {TABLE} away and "
            "repeat `mitopipe detect`, which keeps the slides' results."
        )
