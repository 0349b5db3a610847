"""Doing one job to each slide of a result folder."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from mitopipe.annotations.names import stem
from mitopipe.core.errors import MitopipeError, ResultError
from mitopipe.report.cohort_page import write_index
from mitopipe.report.history import read_history
from mitopipe.report.recount import Outcome
from mitopipe.results import Result, Row, read_cohort, update_rows
from mitopipe.results.cohort_table import INDEX, INDEX_PAGE, TABLE, locked
from mitopipe.results.result import RECORD

Job = Callable[[Path, Row], Outcome | None]

_TABLE_INTERVAL_S = 5
_WAIT_S = 2


@dataclass(frozen=True)
class Slides:
    """The slides of `out` that have a result."""

    out: Path
    rows: dict[str, Row]
    has_table: bool

    @classmethod
    def at(cls, folder: Path) -> Self:
        """All slides of a cohort's folder, or the one whose own folder is given.

        Folders from `Result.save` have no table.
        """
        if (folder / INDEX).exists():
            rows = [row for row in read_cohort(folder) if row.status != "failed"]
            return cls(folder, {row.slide: row for row in rows}, True)
        if not (folder / RECORD).exists():
            _check_no_table(folder)
            names = sorted(path.parent.name for path in folder.glob(f"*/{RECORD}"))
            if not names:
                raise ResultError(
                    f"{folder}: it holds no results. Give the --out of `mitopipe detect`."
                )
            saved = {name: Row.of(name, Result.load(folder / name), None) for name in names}
            return cls(folder, saved, False)
        out, name = folder.resolve().parent, folder.resolve().name
        if (out / INDEX).exists() and (row := cls.at(out).rows.get(name)):
            return cls(out, {name: row}, True)
        _check_no_table(out)
        return cls(out, {name: Row.of(name, Result.load(folder), None)}, False)

    @cached_property
    def by_file_stem(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name, row in self.rows.items():
            names.setdefault(stem(row.path), []).append(name)
        return names

    def last_recounted(self) -> list[str]:
        """The slides that the latest recount changed."""
        steps = {name: read_history(self.out / name).steps for name in self.rows}
        times = {name: made[-1].time_ns for name, made in steps.items() if made}
        if not times:
            raise ResultError(f"{self.out}: there is no recount to undo.")
        latest = max(times.values())
        return [name for name, time_ns in times.items() if time_ns == latest]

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
        try:
            with locked(self.out, name, _WAIT_S) if self.has_table else nullcontext():
                return job(self.out / name, self.rows[name])
        except TimeoutError:
            return ResultError(f"{self.out / name}: another run is using it. Try again later.")
        except MitopipeError as error:
            return error
        except OSError as error:
            return ResultError(f"{self.out / name}: {error.strerror}. Check that it is writable.")


def _check_no_table(out: Path) -> None:
    """It could not be brought up to date, and would go on showing the old counts."""
    if (out / TABLE).exists() and not (out / INDEX).exists():
        raise ResultError(
            f"{out}: it has a {TABLE}, but no {INDEX}. Put that back, or move {TABLE} away and "
            "repeat `mitopipe detect`, which keeps the slides' results."
        )
