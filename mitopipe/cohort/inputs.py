"""From the files, folders and sheets that a user names to a list of slides."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.core.checks import known_checks
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.results.result import DETECTIONS
from mitopipe.slides import SLIDE_SUFFIXES, list_slides, one_per_slide

_SHEETS = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xls", ".ods")


def find_slides(
    inputs: Iterable[Path], regions: Path | None = None, overrule: Iterable[str] = ()
) -> list[Entry]:
    """Each slide once, by its absolute path. A missing file stays listed, so that it gets its row.

    `regions` and `overrule` are as the flags of `detect`.
    """
    listed: list[Entry] = []
    for given in inputs:
        listed += _listed(given.absolute())
    entries = _distinct(listed)
    if checks := known_checks(word for words in overrule for word in words.split(",")):
        entries = [replace(one, overrule=known_checks(one.overrule + checks)) for one in entries]
    if regions is not None:
        from mitopipe.cohort.regions import with_regions

        entries = with_regions(entries, regions.absolute())
    _refuse_double_counts(entries)
    return entries


def _listed(path: Path) -> list[Entry]:
    if os.path.isdir(path):  # noqa: PTH112
        if not (slides := _slides_in(path)):
            raise SettingsError(
                f"{path}: no slide in this folder or below it. Give a folder with files that end "
                f"in {', '.join(sorted(SLIDE_SUFFIXES))}."
            )
        return [Entry(slide, source=path) for slide in slides]
    if path.suffix.lower() in _WORKBOOKS:
        raise TableError(f"{path}: a workbook cannot be read. Save its sheet as 'CSV UTF-8'.")
    if path.suffix.lower() not in _SHEETS:
        return [Entry(path)]
    from mitopipe.cohort.sheet import read_sheet

    return read_sheet(path, _slides_in)


def _slides_in(folder: Path) -> list[Path]:
    """Without the pictures of a result folder that lies among them."""
    return [
        path
        for path in list_slides(folder)
        if not (path.stem in ("mask", "thumbnail") and path.with_name(DETECTIONS).exists())
    ]


def _distinct(listed: list[Entry]) -> list[Entry]:
    """A sheet's row wins over a bare mention. Only names tell two rows of one slide apart."""
    described = [entry for entry in listed if entry.columns is not None]
    firsts: dict[str, Path] = {}
    for entry in (*described, *listed):
        firsts.setdefault(entry.file, entry.path)
    slides = set(one_per_slide(firsts.values()))
    in_sheets = {entry.file for entry in described}
    entries: dict[tuple[str, str], Entry] = {}
    for entry in listed:
        path = firsts[file := entry.file]
        if entry.columns is None:
            if path in slides and file not in in_sheets:
                entries.setdefault((file, ""), entry)
            continue
        if path not in slides:
            refusal = f"{path}: it is part of a slide that has another row. Remove this row."
            entry = replace(entry, refusal=refusal)
        first = entries.setdefault(("", entry.slide) if entry.slide else (file, ""), entry)
        if first != replace(entry, path=first.path) or first.file != file:
            raise TableError(
                f"{entry.slide or path} has two different rows. Remove one, or give each a name "
                "of its own in the column `slide`."
            )
    return list(entries.values())


def _refuse_double_counts(entries: Iterable[Entry]) -> None:
    parts = defaultdict(list)
    for entry in entries:
        if entry.case and not entry.refusal:
            parts[entry.case, entry.file].append(entry)
    for one, other in (pair for rows in parts.values() for pair in combinations(rows, 2)):
        from mitopipe.cohort.regions import overlap

        if overlap(one.regions, other.regions):
            raise TableError(
                f"{one.path} has two rows for case {one.case!r} that cover the same tissue, so its "
                "mitoses would be counted twice. Remove one, empty its `case`, or give each "
                "regions that do not overlap."
            )
