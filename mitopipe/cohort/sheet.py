"""A cohort's sheet: one row for each slide."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from unicodedata import normalize

from mitopipe.annotations import SHAPE_SUFFIXES, Table, read_table
from mitopipe.annotations.cases import refuse_spoilt_names, spelling_fault
from mitopipe.annotations.sheet import pixel_sizes
from mitopipe.cohort.entry import Entry
from mitopipe.core.checks import Check, known_checks
from mitopipe.core.errors import SettingsError, TableError

_OWN = ("path", "slide", "case", "mpp", "mpp_x", "mpp_y", "regions", "overrule")


def read_sheet(path: Path, slides_in: Callable[[Path], list[Path]]) -> list[Entry]:
    """A row that names a folder stands for each slide in it."""
    table = read_table(path, ("path",))
    if not len(table):
        raise TableError(f"{path}: it has no rows. Add one for each slide.")
    _refuse_misnamed_regions(table)
    refuse_spoilt_names(table)
    if fault := spelling_fault(table.columns.get("case", ())):
        raise TableError(f"{path}: {fault}")
    mpps, entries = pixel_sizes(table), []
    for row, cell in enumerate(table.text("path")):
        cells, given = table.row(row), _located(cell, path.parent)
        slides = (slides_in(given) if os.path.isdir(given) else []) or [given]  # noqa: PTH112
        if len(slides) > 1 and (cells.get("slide") or cells.get("regions")):
            cause = f"the folder {cell!r} holds {len(slides)} slides"
            raise table.error(row, cause, "A name or regions need a row for each slide.")
        entries += [
            Entry(
                slide,
                slide=cells.get("slide", ""),
                case=cells.get("case", ""),
                mpp=mpps.get(row),
                regions=_located(cells["regions"], path.parent) if cells.get("regions") else None,
                overrule=_overruled(table, row, cells.get("overrule", "")),
                columns={table.headings[key]: cells[key] for key in cells if key not in _OWN},
                source=path,
            )
            for slide in slides
        ]
    return entries


def _refuse_misnamed_regions(table: Table) -> None:
    """As a column of the user's own, it would leave the slides to be counted whole."""
    for key in table.columns if "regions" not in table.columns else ():
        if re.search(r"mito|truth|label|point|mark", key) and not key.startswith(("region", "roi")):
            continue
        is_likely = re.search(r"region|\broi|outline|annotation|contour", key.replace("_", " "))
        for row, cell in enumerate(table.columns[key]):
            if cell.lower().endswith(SHAPE_SUFFIXES if is_likely else ".geojson"):
                cause = f"the column {table.headings[key]!r} seems to name files of regions"
                remedy = "Call it `regions`, or add an empty one of that name to count all."
                raise table.error(row, cause, remedy)


def _located(cell: str, folder: Path) -> Path:
    """From the sheet's own folder. Windows writes backslashes, and macOS splits accents."""
    path = folder / os.path.expanduser(cell.replace("\0", ""))  # noqa: PTH111
    plain = str(path).replace("\\", "/")
    spellings = str(path), plain, normalize("NFC", plain), normalize("NFD", plain)
    return Path(next(filter(os.path.lexists, spellings), plain))


def _overruled(table: Table, row: int, cell: str) -> tuple[Check, ...]:
    try:
        return known_checks(re.findall(r"[^\s,;+|]+", cell))
    except SettingsError as error:
        raise table.error(row, f"overrule is {cell!r}", str(error)) from None
