"""`cases.csv`: the slides of each case together."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from mitopipe.results.row import Row
from mitopipe.results.spreadsheet import format_table, user_headings

CASES = "cases.csv"

_COUNTS = ("mitoses", "mitoses_per_mm2", "hotspot_count", "hotspot_tissue_mm2", "hotspot_slide")
_COLUMNS = (
    *("case", "status", "reason", "slides", "slides_counted", "tissue_mm2", *_COUNTS),
    *("slides_reviewed", *(f"reviewed_{name}" for name in _COUNTS)),
)
_METHOD = ("model", "threshold", "hotspot_area_mm2")
_MIXED_REVIEWS = (
    "Its slides differ in reviewed_threshold, so it has no reviewed counts. "
    "Give them all one with `recount --threshold`."
)


def format_cases(rows: Sequence[Row]) -> str:
    """A user's column is kept where all the slides of a case that fill it in agree."""
    cases = defaultdict(list)
    for row in rows:
        if row.case:
            cases[row.case].append(row)
    headings = user_headings((heading for row in rows for heading in row.columns), _COLUMNS)
    table = []
    for case, slides in cases.items():
        table.append(values := {"case": case} | _summary(slides))
        for heading, written in headings.items():
            if len(cells := {row.columns.get(heading, "") for row in slides} - {""}) == 1:
                values[written] = cells.pop()
    return format_table([*_COLUMNS, *headings.values()], table)


def copies(rows: Sequence[Row]) -> list[str]:
    """A sentence for each slide whose file and regions seem to be those of another."""
    firsts: dict[tuple[str, str], str] = {}
    return [
        f"{row.slide} seems to be a copy of {first}"
        for row in rows
        if row.fingerprint
        and (first := firsts.setdefault((row.fingerprint, row.regions), row.slide)) != row.slide
    ]


def _summary(slides: Sequence[Row]) -> dict[str, Any]:
    counted = [row for row in slides if row.mitoses is not None]
    reviewed = [row for row in counted if row.reviewed_mitoses is not None]
    faults = [f"{row.slide}: {row.status}" for row in slides if row.status in ("failed", "partial")]
    values: dict[str, Any] = {
        "status": [["no_tissue", "failed"], ["ok", "partial"]][bool(counted)][bool(faults)],
        "reason": "; ".join(faults + copies(counted)),
        "slides": len(slides),
        "slides_counted": len(counted),
        "slides_reviewed": len(reviewed),
    }
    if mixed := [name for name in _METHOD if len({getattr(row, name) for row in counted}) > 1]:
        reason = f"Its slides differ in {' and '.join(mixed)}. Count them all in the same way."
        return values | {"status": "failed", "reason": reason}
    if counted:
        values["tissue_mm2"] = area_mm2 = sum(row.tissue_mm2 or 0 for row in counted)
        values |= _counts(counted, area_mm2, "")
        if len({row.reviewed_threshold for row in reviewed}) > 1:
            values["reason"] = "; ".join(filter(None, [values["reason"], _MIXED_REVIEWS]))
        elif len(reviewed) == len(counted):
            values |= _counts(counted, area_mm2, "reviewed_")
    return values


def _counts(slides: Sequence[Row], area_mm2: float, prefix: str) -> dict[str, Any]:
    """Mitoses are pooled; the hotspot is the best of any one slide."""
    mitoses = sum(getattr(row, f"{prefix}mitoses") for row in slides)
    best = max(slides, key=lambda row: getattr(row, f"{prefix}hotspot_count") or 0)
    hotspot = (getattr(best, f"{prefix}hotspot_{name}") for name in ("count", "tissue_mm2"))
    values = (mitoses, mitoses / area_mm2, *hotspot, best.slide)
    return {prefix + name: value for name, value in zip(_COUNTS, values, strict=True)}
