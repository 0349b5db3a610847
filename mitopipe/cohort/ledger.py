"""One run's rows, and their way into a table that other runs may be changing too."""

import time
from collections.abc import Sequence
from pathlib import Path

from mitopipe.cohort.entry import Entry, size_of
from mitopipe.cohort.job import Job, Method, Options, Outcome
from mitopipe.cohort.renaming import place_slides
from mitopipe.cohort.stamps import digest, folder_stamp, untouched
from mitopipe.core.errors import ResultError
from mitopipe.core.files import remove_drafts
from mitopipe.results import Row
from mitopipe.results.cohort_table import INDEX, INDEX_PAGE, editing_rows, locked
from mitopipe.results.record import path_text, unwritable
from mitopipe.results.row import DESCRIBED, UNNAMED_REGIONS
from mitopipe.slides import slide_files

_UNFINISHED = "The run has not reached this slide, or was stopped. If so, run the command again."
_INTERVAL_S = 2
_TABLE_SHARE = 0.05
"""Of the run's time, at most, however long the table is."""


class Ledger:
    def __init__(
        self, out: Path, entries: Sequence[Entry], options: Options, method: Method
    ) -> None:
        """Give every input a row: its earlier one if that still holds, else an unfinished one."""
        self._out, self._unwritten = out, list[str]()
        self._home = path_text(out.resolve())
        stamps = [_input_stamp(entry, options, method) for entry in entries]
        self.rows: dict[str, Row] = {}
        self.open: dict[str, Job] = {}
        """The jobs that neither this run nor another has finished."""
        try:
            with editing_rows(out) as table:
                names = place_slides(out, table, entries, _known_contents(table, entries, stamps))
                self.wants_page = self._clear() or options.report
                named = dict(zip(names, entries, strict=True))
                self.dropped = [name for name in _unlisted(table, named) if table.pop(name)]
                for name, entry, stamp in zip(names, entries, stamps, strict=True):
                    self._enter(table, Job(entry, out / name, options), stamp)
                self.others = [row for name, row in table.items() if name not in named]
        except OSError as error:
            raise unwritable(out, error) from None
        self.reused = len(entries) - len(self.open)
        self._due = time.monotonic() + _INTERVAL_S

    def add(self, job: Job, outcome: Outcome) -> None:
        name = job.folder.name
        known = self.rows[name]
        regions = path_text(job.entry.regions or "")
        if outcome.is_outlined_later:
            regions = outcome.row.regions or known.regions or UNNAMED_REGIONS
        kept = known.model_dump(include={"input_stamp", *DESCRIBED})
        self.rows[name] = outcome.row.model_copy(update=kept | {"regions": regions})
        self._unwritten.append(name)
        self.reused += outcome.is_reused
        self.open.pop(name, None)

    def write_if_due(self, others_are_at_work: bool) -> None:
        if (self._unwritten or others_are_at_work) and (start := time.monotonic()) > self._due:
            self.write()
            now = time.monotonic()
            self._due = now + max(_INTERVAL_S, (now - start) / _TABLE_SHARE)

    def write(self) -> None:
        """Put this run's new rows into the table, and take over what other runs have finished."""
        with editing_rows(self._out) as table:
            for name in self._unwritten:
                # Without a row, a later run has renamed or struck the slide.
                ours, theirs = self.rows[name], table.get(name)
                if theirs and not (
                    theirs.folder_stamp != ours.folder_stamp and self._holds(theirs)
                ):
                    table[name] = ours
            for name in list(self.open):
                theirs = table.get(name)
                is_same = theirs and theirs.input_stamp == self.rows[name].input_stamp
                if theirs and is_same and self._holds(theirs):
                    self.rows[name] = theirs
                    del self.open[name]
        self._unwritten.clear()

    def _holds(self, row: Row) -> bool:
        """Whether the slide's folder is as it was when the row was made."""
        return bool(row.folder_stamp) and row.folder_stamp == folder_stamp(self._out / row.slide)

    def _clear(self) -> bool:
        """Remove the page, which would show old rows until the run ends. Whether there was one."""
        with locked(self._out, INDEX_PAGE):
            remove_drafts(self._out)
            if not (page := self._out / INDEX_PAGE).exists():
                return False
            if not (self._out / INDEX).exists():
                raise ResultError(f"{page} would be overwritten. Move it, or choose another --out.")
            page.unlink()
            return True

    def _enter(self, table: dict[str, Row], job: Job, stamp: str) -> None:
        entry, name = job.entry, job.folder.name
        row = table.get(name)
        if not (row and row.status != "failed" and row.input_stamp == stamp and self._holds(row)):
            kept = ("regions", "fingerprint", *DESCRIBED) if row else ()
            changes = {key: getattr(row, key) for key in kept} | {"input_stamp": stamp}
            row = Row.failed(name, entry.path, _UNFINISHED).model_copy(update=changes)
            self.open[name] = job
        if entry.columns is not None:
            original = {"slide": entry.slide} if entry.slide not in ("", name) else {}
            row = row.model_copy(update={"case": entry.case, "columns": original | entry.columns})
        if entry.source and (entry.columns is not None or not row.source):
            row = row.model_copy(update={"source": entry.source_text})
        seen = {"home": self._home, "file_bytes": size_of(entry.path) or row.file_bytes}
        self.rows[name] = table[name] = row.model_copy(update=seen)


def _input_stamp(entry: Entry, options: Options, method: Method) -> str:
    """Quick, and changes too easily: a worker then looks at the content before it starts anew."""
    files = [*slide_files(entry.path), *filter(None, [entry.regions])]
    asked = entry.path, entry.mpp, entry.regions, entry.overrule, entry.refusal, options
    return digest(method.digest, asked, untouched(files))


def _known_contents(
    table: dict[str, Row], entries: Sequence[Entry], stamps: Sequence[str]
) -> dict[Path, str]:
    """The fingerprints of the files that nobody has touched since their rows were entered."""
    known = {row.input_stamp: row.fingerprint for row in table.values() if row.fingerprint}
    return {
        e.path: known[stamp] for e, stamp in zip(entries, stamps, strict=True) if stamp in known
    }


def _unlisted(table: dict[str, Row], entries: dict[str, Entry]) -> list[str]:
    """Rows that were struck from their sheet, and failures whose file has left its folder."""
    is_sheet = {entry.source: entry.columns is not None for entry in entries.values()}
    sources = {path_text(path.resolve()): value for path, value in is_sheet.items() if path}
    return [
        name
        for name, row in table.items()
        if name not in entries
        and row.source in sources
        and (sources[row.source] or row.status == "failed")
    ]
