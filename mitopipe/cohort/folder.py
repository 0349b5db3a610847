"""Replacing what a slide's folder holds. What a person made there is never removed."""

from contextlib import suppress
from pathlib import Path

from mitopipe.core.errors import ResultError
from mitopipe.core.files import remove_drafts
from mitopipe.counting.reviewed import REVIEWED_GEOJSON
from mitopipe.results import Result
from mitopipe.results.qupath import keep_if_edited
from mitopipe.results.record import unwritable
from mitopipe.results.result import GEOJSON, MASK, RECORD, set_aside
from mitopipe.slides import Slide

_PAGE_FILES = ("report.html", "thumbnail.jpg")


def stored(folder: Path) -> Result | None:
    """The folder's result, unless it is missing or damaged."""
    with suppress(ResultError):
        return Result.load(folder)
    return None


def store(folder: Path, result: Result, old: Result | None) -> None:
    """Put `result` in the place of `old`. They may be the same."""
    try:
        remove_drafts(folder)
        if result is old and all((folder / name).exists() for name in (GEOJSON, MASK)):
            return
        remove_views(folder)
        if old and old.slide.fingerprint != result.slide.fingerprint:
            set_aside(folder)
    except OSError as error:
        raise unwritable(folder, error) from None
    result.save(folder)


def withdraw(folder: Path) -> None:
    """Leave nothing that passes for a current result. A full disk has no room for `earlier/`."""
    try:
        remove_drafts(folder)
        remove_views(folder)
        set_aside(folder)
    except OSError:
        with suppress(OSError):
            (folder / RECORD).replace(folder / f"earlier-{RECORD}")


def ensure_report(folder: Path, result: Result, slide: Slide) -> None:
    if not all((folder / name).exists() for name in _PAGE_FILES):
        from mitopipe.report import write_report

        write_report(folder, result, slide)


def remove_views(folder: Path) -> None:
    """The files that only show a result, and are made from it again."""
    keep_if_edited(folder / REVIEWED_GEOJSON)
    for name in (*_PAGE_FILES, REVIEWED_GEOJSON):
        (folder / name).unlink(missing_ok=True)
