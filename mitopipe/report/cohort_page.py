"""`index.html`: all slides of a result folder."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mitopipe.core.files import write_atomically
from mitopipe.report.jpeg import url_of
from mitopipe.report.pages import render
from mitopipe.report.wording import figure
from mitopipe.results import Row, read_cohort
from mitopipe.results.cohort_table import INDEX_PAGE, locked
from mitopipe.results.record import path_text, unwritable
from mitopipe.results.result import REPORT, THUMBNAIL

_URGENCY = ("failed", "partial", "no_tissue", "ok")


def write_index(out: Path) -> None:
    """Write the page from the folder's table, failures first."""
    with locked(out, INDEX_PAGE):
        rows = sorted(read_cohort(out), key=lambda row: _URGENCY.index(row.status))
        slides = [_slide(out, row) for row in rows]
        page = render(
            "templates/index.html",
            name=path_text(out.resolve().name),
            slides=slides,
            statuses=Counter(row.status for row in rows),
            has_reviews=any(row.reviewed_mitoses is not None for row in rows),
            headings=list(dict.fromkeys(name for slide in slides for name in slide["groups"])),
            differences=_differences(rows),
            tissue_mm2=figure(sum(row.tissue_mm2 or 0 for row in rows)),
            figure=figure,
        )
        try:
            write_atomically(out / INDEX_PAGE, page)
        except OSError as error:
            raise unwritable(out, error) from None


def _slide(out: Path, row: Row) -> dict[str, Any]:
    link = thumbnail = None
    if row.status != "failed" and (out / row.slide / REPORT).exists():
        link = f"./{quote(row.slide)}/{REPORT}"
        with suppress(OSError):
            thumbnail = url_of((out / row.slide / THUMBNAIL).read_bytes())
    return row.model_dump(exclude={"columns", "path"}) | {
        "link": link,
        "thumbnail": thumbnail,
        "groups": ({"case": row.case} if row.case else {}) | row.columns,
    }


def _differences(rows: list[Row]) -> list[str]:
    """The settings that are not the same for all counted slides."""
    names = {"model": "models", "threshold": "thresholds", "hotspot_area_mm2": "hotspot areas"}
    counted = [row for row in rows if row.mitoses is not None]
    found = [name for key, name in names.items() if len({vars(row)[key] for row in counted}) > 1]
    reviewed = [row for row in counted if row.reviewed_threshold is not None]
    if "thresholds" not in found and len({row.reviewed_threshold for row in reviewed}) > 1:
        found.append("thresholds in their reviews")
    if len({bool(row.regions) for row in counted}) > 1:
        found.append("extents (some whole, some in regions)")
    return found
