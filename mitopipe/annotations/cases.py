"""Which images are of one patient, and names of cases that a table has spoilt."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.table import Table

CASE_COLUMNS = ("patient", "patient_id", "case", "case_id")
"""A patient may have several cases, so that column comes first."""

_SPOILT = {
    r"\d([.,]\d+)?E\+\d\d": "is a number that was rounded",
    r"#(N/A|NV|(REF|VALUE|NUM|DIV/0)!|NAME\?)": "is a spreadsheet's error",
}


def by_patient(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """With the case from the column that is filled in for most of them."""
    column = max(CASE_COLUMNS, key=lambda name: sum(bool(i.columns.get(name)) for i in images))
    return [
        replace(image, case=case, columns={"case": case} | image.columns)
        if (case := image.columns.get(column))
        else image
        for image in images
    ]


def refuse_spoilt_names(table: Table, columns: Iterable[str]) -> None:
    """Excel saves a long number as `1.23457E+11`, which would make one case of many."""
    for name in columns:
        for row, cell in enumerate(table.columns.get(name, ())):
            for pattern, cause in _SPOILT.items():
                if re.fullmatch(pattern, cell):
                    remedy = "Format the column as text, and enter the names again."
                    raise table.error(row, f"{name} {cell!r} {cause}", remedy)


def spelling_fault(cases: Iterable[str]) -> str:
    """Nothing, unless two cases could be one."""
    spellings: dict[str, str] = {}
    for case in cases:
        if (first := spellings.setdefault(case.casefold(), case)) != case:
            return (
                f"the cases {first!r} and {case!r} differ only in capitals. "
                "Spell one patient one way, or give two patients different names."
            )
    return ""
