"""The closing summary of a run."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from mitopipe.cohort.run import Run
from mitopipe.results import Row
from mitopipe.results.cases_table import CASES, copies
from mitopipe.results.cohort_table import INDEX_PAGE, TABLE
from mitopipe.results.record import path_text
from mitopipe.results.review import REVIEW

_MAX_LISTED = 10
_NOTABLE_SHARE = 0.05


def print_summary(run: Run, out: Path) -> None:
    rows = run.rows
    _list([_counts(row) for row in rows if row.status != "failed"])
    _list([f"{row.slide} failed: {row.reason}" for row in rows if row.status == "failed"])
    noted = defaultdict(list)
    for row in rows:
        if row.notes:
            noted[row.notes].append(row.slide)
    _list([f"Note on {_some(names)}: {notes}" for notes, names in noted.items()])
    _list([f"Note: {sentence}." for sentence in copies([*run.others, *rows])])
    if others := [row.slide for row in run.others]:
        print(f"Note: the tables also hold slides of earlier commands: {_some(others)}.")
    if 0 < len(caseless := [row.slide for row in rows if not row.case]) < len(rows):
        print(f"Note: without a case, so in no row of {CASES}: {_some(caseless)}.")
    if run.dropped:
        print(f"No longer listed, so taken out of the tables: {_some(run.dropped)}.")
    reviewed = {path_text(path.parent.name) for path in out.glob(f"*/{REVIEW}")}
    if unused := sorted(reviewed.difference(others, (row.slide for row in rows))):
        print(
            f"Note: {REVIEW} stays unused in the folder of: {_some(unused)}. "
            "If its slide has a new name, give it to `recount --corrections`."
        )
    statuses = ", ".join(f"{n} {status}" for status, n in Counter(r.status for r in rows).items())
    reused = f" ({run.reused} kept from an earlier run)" if run.reused else ""
    print(f"Slides: {statuses}{reused}. Results: {path_text(out / TABLE)}")
    for title, name in (("Cases", CASES), ("Review", INDEX_PAGE)):
        if (out / name).exists():
            print(f"{title}: {path_text(out / name)}")


def _counts(row: Row) -> str:
    if row.mitoses is None:
        return f"{row.slide}: no tissue"
    assert row.tissue_mm2 is not None and row.hotspot_area_mm2 is not None
    hotspot = f"hotspot: {row.hotspot_count} in {row.hotspot_tissue_mm2:.3g} mm² of tissue"
    if row.tissue_mm2 < row.hotspot_area_mm2:
        hotspot = f"too little tissue for a {row.hotspot_area_mm2:g} mm² hotspot"
    remarks = [hotspot]
    if row.reviewed_mitoses is not None:
        remarks.append(f"as reviewed: {row.reviewed_mitoses}, hotspot {row.reviewed_hotspot_count}")
    if row.status == "partial":
        remarks.append(f"partial: {row.unreadable_mm2:.3g} mm² could not be read")
    for mm2, flaw in ((row.blurred_mm2, "blur"), (row.pen_mm2, "pen")):
        if mm2 and mm2 >= _NOTABLE_SHARE * row.tissue_mm2:
            remarks.append(f"{mm2:.3g} mm² left out as {flaw}")
    if row.overruled:
        remarks.append(f"overruled: {row.overruled}")
    return (
        f"{row.slide}: {row.mitoses} {'mitosis' if row.mitoses == 1 else 'mitoses'} "
        f"in {row.tissue_mm2:.4g} mm² ({row.mitoses_per_mm2:.1f} per mm²); {'; '.join(remarks)}"
    )


def _list(lines: Sequence[str]) -> None:
    for line in lines[:_MAX_LISTED]:
        print(line)
    if len(lines) > _MAX_LISTED:
        print(f"... and {len(lines) - _MAX_LISTED} more in {TABLE}")


def _some(names: Sequence[str]) -> str:
    others = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + (f" and {others} more" if others > 0 else "")
