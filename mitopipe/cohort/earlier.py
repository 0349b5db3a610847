"""The slides that earlier runs have left in a result folder.

What a folder holds is read from its own record, so an interrupted renaming can be repeated.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mitopipe.cohort.entry import Entry, size_of
from mitopipe.cohort.names import given_names, wanted_name, without_digest
from mitopipe.core.errors import TableError
from mitopipe.results import Row
from mitopipe.results.record import ResultRecord, path_text
from mitopipe.results.result import last_record
from mitopipe.results.review import HISTORY, REVIEW
from mitopipe.slides.parts import series_of

ASIDE = "renaming-"
"""How a folder's name begins while it waits for its new one."""


@dataclass(frozen=True, eq=False)
class Old:
    """A slide as an earlier run left it: a folder's result, a row, or both."""

    name: str
    path: Path
    content: str
    """Its fingerprint, if the folder holds something of it."""
    holds_work: bool
    record: ResultRecord | None
    row: Row | None

    @cached_property
    def place(self) -> str:
        return place_of(self.path)

    @cached_property
    def is_gone(self) -> bool:
        return size_of(self.path) is None

    @property
    def size(self) -> int | None:
        """Only files of this size are read in search of it; None if that is not known."""
        return self.row.file_bytes if self.row and self.row.fingerprint else None

    def is_called_after(self, entry: Entry) -> bool:
        if entry.slide:
            return self.name in given_names(entry)
        return wanted_name(entry) in (self.name, without_digest(self.name))

    def has_regions_of(self, entry: Entry) -> bool:
        """Those that were searched, whatever their file is called now."""
        if self.record is None:
            return self.row is not None and self.row.regions == path_text(entry.regions or "")
        if entry.regions is None or self.record.analysed_um is None:
            return entry.regions is None and self.record.analysed_um is None
        import shapely

        from mitopipe.annotations import read_regions

        slide = self.record.slide
        with suppress(TableError):
            asked = read_regions(entry.regions, slide.frame, slide.size_px, slide.bounds_offset_px)
            searched = shapely.from_wkt(self.record.analysed_um, on_invalid="ignore")
            return bool(shapely.equals(asked, searched))
        return False


def earlier_slides(out: Path, table: Mapping[str, Row], entries: Sequence[Entry]) -> Iterator[Old]:
    """A folder without a row counts only if an input is called like it: it may be a backup."""
    wanted = set(map(wanted_name, entries))
    rowless = [
        name
        for name in sorted(path.name for path in out.iterdir())
        if name not in table
        if name in wanted or without_digest(name) in wanted or name.startswith(ASIDE)
    ]
    for name in (*table, *rowless):
        row, record, work = table.get(name), last_record(out / name), holds_work(out / name)
        if record:
            slide = record.slide
            if row and row.fingerprint not in ("", slide.fingerprint) and row.path != slide.path:
                row = None
            yield Old(name, Path((row or slide).path), slide.fingerprint, work, record, row)
        elif row:
            yield Old(name, Path(row.path), row.fingerprint if work else "", work, None, row)


def place_of(path: Path) -> str:
    """The same for a path and its text in a row, for links, and for all files of a DICOM series."""
    file = Path(os.path.realpath(path_text(path)))
    return f"{file.parent}/{series_of(file) or file.name}"


def holds_work(folder: Path) -> bool:
    """Whether a person has reviewed or recounted the slide."""
    return any(os.path.exists(folder / name) for name in (REVIEW, HISTORY))  # noqa: PTH110
