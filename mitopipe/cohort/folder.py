"""Replacing what a slide's folder holds. What a person made there is never removed."""

from contextlib import suppress
from pathlib import Path

from mitopipe.core.errors import ResultError
from mitopipe.core.files import remove_drafts
from mitopipe.results import Result
from mitopipe.results.record import unwritable
from mitopipe.results.result import (
    GEOJSON,
    MASK,
    RECORD,
    REPORT,
    THUMBNAIL,
    remove_views,
    set_aside,
)
from mitopipe.slides import Slide


def stored(folder: Path) -> Result | None:
    """The folder's result, unless it is missing or damaged."""
    with suppress(ResultError):
        return Result.load(folder)
    return None


def store(folder: Path, result: Result, old: Result | None) -> None:
    """Put `result` in the place of `old`. They may be the same.

    A result that no longer loads is set aside too, since a person may have edited its table.
    """
    try:
        remove_drafts(folder)
        if result is old and all((folder / name).exists() for name in (GEOJSON, MASK)):
            return
        remove_views(folder)
        if (folder / RECORD).exists() and (
            old is None or old.slide.fingerprint != result.slide.fingerprint
        ):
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
    if not all((folder / name).exists() for name in (REPORT, THUMBNAIL)):
        from mitopipe.report import write_report

        write_report(folder, result, slide)
