"""One row per input: `cohort.csv` for people and spreadsheets, `cohort.json` for programs."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from pydantic import Field

from mitopipe.core.files import write_atomically
from mitopipe.core.settings import Record
from mitopipe.results.record import FORMAT_VERSION, Summary, read_record, unwritable
from mitopipe.results.result import Result

TABLE = "cohort.csv"
INDEX = "cohort.json"

_COLUMNS = (
    *("slide", "path", "status", "reason", "mpp_x", "mpp_y", "tissue_mm2", "mitoses"),
    *("mitoses_per_mm2", "hotspot_count", "hotspot_tissue_mm2", "seconds"),
    *("mpp_source", "notes", "model", "threshold", "hotspot_area_mm2"),
)


class Row(Summary):
    slide: str = Field(pattern=r"^[^/\\]+$")
    path: str
    reason: str = ""
    mpp_x: float | None = None
    mpp_y: float | None = None
    seconds: float | None = None
    mpp_source: str = ""
    notes: str = ""
    model: str = ""
    threshold: float | None = None
    hotspot_area_mm2: float | None = None

    @classmethod
    def of(cls, name: str, result: Result, seconds: float) -> Self:
        slide, run, summary = result.slide, result.run, result.summary
        return cls(
            **summary.model_dump(),
            slide=name,
            path=slide.path,
            reason="No tissue was found." if summary.status == "no_tissue" else "",
            mpp_x=slide.mpp_x,
            mpp_y=slide.mpp_y,
            seconds=round(seconds, 3),
            mpp_source=slide.mpp_source,
            notes=" ".join(slide.notes),
            model=f"{run.model.name} {run.model.sha256[:12]}",
            threshold=run.settings.threshold,
            hotspot_area_mm2=run.settings.hotspot_area_mm2,
        )


class _Index(Record):
    format_version: int = FORMAT_VERSION
    rows: list[Row]


def read_cohort(folder: Path) -> list[Row]:
    return read_record(_Index, Path(folder, INDEX)).rows


def write_cohort(folder: Path, rows: Iterable[Row]) -> None:
    index = _Index(rows=list(rows))
    writer = csv.writer(table := io.StringIO())
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(getattr(row, column)) for column in _COLUMNS] for row in index.rows)
    try:
        write_atomically(folder / INDEX, index.model_dump_json(indent=1) + "\n")
        write_atomically(folder / TABLE, table.getvalue())
    except OSError as error:
        raise unwritable(folder, error) from None


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return f"{value:.8g}" if isinstance(value, float) else value
