"""The plain CSV of points: `slide`, `x_um`, `y_um`, and optionally `score` and `mitosis`."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from mitopipe.annotations.table import Table, read_table
from mitopipe.core.arrays import Floats

_IS_MITOSIS = {"1": True, "0": False, "1.0": True, "0.0": False, "true": True, "false": False}
_TOTALS = ("total", "totals", "grand total", "sum")


@dataclass(frozen=True, eq=False)
class Points:
    """One slide's mitoses, in file order."""

    xy_um: Floats
    score: Floats | None = None


def read_points(path: Path | str) -> dict[str, Points]:
    """The mitoses of each slide. A row with only a name declares a slide without any."""
    table = read_table(Path(path), ("slide", "x_um", "y_um"))
    _refuse_total_row(table)
    rows_of: dict[str, list[int]] = {slide_name(slide): [] for slide in table.text("slide")}
    names = ["x_um", "y_um", *(["score"] if any(table.columns.get("score", ())) else [])]
    filled = list(map(any, zip(*(table.columns[name] for name in names), strict=True)))
    if not all(filled):
        table = table.select([row for row, is_point in enumerate(filled) if is_point])
    if "mitosis" in table.columns:
        flags = table.choices("mitosis", _IS_MITOSIS)
        table = table.select([row for row, flag in enumerate(flags) if _IS_MITOSIS[flag]])

    values = table.numbers(*names)
    for row, slide in enumerate(table.columns["slide"]):
        rows_of[slide_name(slide)].append(row)
    return {
        slide: Points(values[rows, :2], values[rows, 2] if "score" in names else None)
        for slide, rows in rows_of.items()
    }


def slide_name(text: str) -> str:
    """One spelling for names that look the same: composed accents and plain spaces."""
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip()


def _refuse_total_row(table: Table) -> None:
    slides = table.columns["slide"]
    if slides and slides[-1].lower().rstrip(":") in _TOTALS and slides.count(slides[-1]) == 1:
        remedy = "Remove it or, if it is a slide, move it up."
        raise table.error(-1, f"{slides[-1]!r} looks like a row of totals", remedy)
