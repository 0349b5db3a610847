"""Which images are of one patient, and names of cases that a table has spoilt."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.table import Table
from mitopipe.core.errors import TableError

CASE_COLUMNS = ("case", "case_id", "patient", "patient_id")
"""The first that is filled in names the case."""

_NO_NAME = re.compile(r"(n/?a|nan|none|null|unknown|\W*)", re.IGNORECASE)
_SPOILT = {
    r"\d([.,]\d+)?E\+\d\d": "is a number that was rounded",
    r"#(N/A|NV|(REF|VALUE|NUM|DIV/0)!|NAME\?)": "is a spreadsheet's error",
}
_RETYPE = "Format the column as text, and enter the names again."

_Name = tuple[int, str, str]
"""A place in `CASE_COLUMNS`, a stated source, and a cell."""


def by_patient(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Images that share a case or a patient become one case, under the first of their names."""
    names = list(map(_names, images))
    earlier: dict[_Name, _Name] = {}

    def first(name: _Name) -> _Name:
        while name in earlier:
            name = earlier[name]
        return name

    for own in filter(None, names):
        head, *others = sorted(set(map(first, own)))
        earlier |= dict.fromkeys(others, head)
    return [
        replace(image, case=first(own[0])[2], columns=image.columns | {"case": own[0][2]})
        if own
        else image
        for image, own in zip(images, names, strict=True)
    ]


def _names(image: LabelledImage) -> list[_Name]:
    """Empty where the format itself gives the case."""
    names: list[_Name] = []
    if image.case != image.name and not image.columns.get("case"):
        return names
    for place, column in enumerate(CASE_COLUMNS):
        cell = image.columns.get(column, "")
        if (cause := _spoilt(cell)) and not names:
            raise TableError(f"{image.label_path}: {column} {cell!r} {cause}. {_RETYPE}")
        if cell and not cause and (column == "case" or not _NO_NAME.fullmatch(cell)):
            names.append((place, image.source if "source" in image.columns else "", cell))
    return names


def _spoilt(cell: str) -> str:
    """Excel saves a long number as `1.23457E+11`, which would make one case of many."""
    return next((cause for pattern, cause in _SPOILT.items() if re.fullmatch(pattern, cell)), "")


def refuse_spoilt_names(table: Table) -> None:
    for name in ("case", "slide"):
        for row, cell in enumerate(table.columns.get(name, ())):
            if cause := _spoilt(cell):
                raise table.error(row, f"{name} {cell!r} {cause}", _RETYPE)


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
