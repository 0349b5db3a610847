"""Which images are of one patient, and names of cases that a table has spoilt."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mitopipe.annotations.fields import atypia_case
from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.names import folded, stem
from mitopipe.annotations.table import Table
from mitopipe.core.errors import TableError

CASE_COLUMNS = ("case", "case_id", "caseid", "patient", "patient_id", "patientid")
"""The first that is filled in names the case."""

_READ_FROM = {
    "case": ("case", "case_id", "caseid"),
    "case_id": ("case_id", "caseid", "case"),
    "patient": ("patient", "patient_id", "patientid"),
    "patient_id": ("patient_id", "patientid", "patient"),
}
"""Each kind of name comes from the first of its columns that a table has."""
_OWN = "own"
"""The kind of a name that comes from a format or a file, and holds only in its own set."""
_NUMBER = re.compile(r"0*(\d*)(\.0)?")
_NO_NAME = re.compile(r"(n/?a|nan|none|null|unknown|\W*)", re.IGNORECASE)
_SPOILT = {
    r"\d([.,]\d+)?E\+\d\d": "is a number that was rounded",
    r"#(N/A|NV|(REF|VALUE|NUM|DIV/0)!|NAME\?)": "is a spreadsheet's error",
}
_RETYPE = "Format the column as text, and enter the names again."


class Name(NamedTuple):
    """Of a case or a patient. Two kinds may be numbered apart, and so may two sources."""

    kind: str
    source: str
    """Empty if no table names one."""
    text: str

    def plain(self) -> "Name":
        """The same in any capitals, and without zeros that a spreadsheet drops or pandas adds."""
        if self.kind == _OWN:
            return self
        text = number[1] if (number := _NUMBER.fullmatch(self.text)) else self.text
        return Name(self.kind, folded(self.source), folded(text))


def by_patient(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Images that share a case or a patient become one case, under the first of their names."""
    stated = list(map(stated_names, images))
    _refuse_unclear_sources(images, stated)
    names = [_with_own(image, own) for image, own in zip(images, stated, strict=True)]
    # A joined case takes the least first name of its images, and a case's before a patient's.
    ranks = sorted((place, n) for own in names for place, n in enumerate(own))
    heads = {rank[-1].plain(): rank for rank in reversed(ranks)}
    earlier: dict[Name, Name] = {}

    def first(name: Name) -> Name:
        while name in earlier:
            name = earlier[name]
        return name

    for image, own in zip(images, names, strict=True):
        # An image without a case belongs to the case that is named as it is, and one that a
        # sheet passes over stays with the others of its format's case.
        namesakes = (Name(_OWN, image.source, text) for text in (own[0].text, image.own_case))
        linked = filter(heads.__contains__, map(Name.plain, (*own, *namesakes)))
        head, *others = sorted(set(map(first, linked)), key=heads.__getitem__)
        earlier |= dict.fromkeys(others, head)
    joined = [heads[first(own[0].plain())][-1] for own in names]
    # Two kinds may be numbered apart, so case 1 and patient 1 need keys of their own.
    kinds = {(name.source, name.text): name.kind for name in sorted(joined, reverse=True)}
    return [
        replace(
            image,
            case=text if kinds[source, text] == kind else f"{kind} {text}",
            case_source=source,
        )
        for image, (kind, source, text) in zip(images, joined, strict=True)
    ]


def stated_names(image: LabelledImage) -> list[Name]:
    """What its columns call it. A table without patients names them by case, and the reverse."""
    columns = [c for c in CASE_COLUMNS if c in image.headings or c in image.columns]
    stand_in = [] if _has_case_of_format(image) else columns[:1]
    own, borrowed = list[Name](), list[Name]()
    for kind, headings in _READ_FROM.items():
        found = [heading for heading in headings if heading in columns]
        for column in found[:1] or stand_in:
            cell = image.columns.get(column, "")
            if cause := _spoilt(cell):
                raise TableError(f"{image.label_path}: {column} {cell!r} {cause}. {_RETYPE}")
            if is_name(cell) or (cell and column == "case"):
                name = Name(kind, image.columns.get("source", ""), cell)
                (own if found else borrowed).append(name)
    if _has_case_of_format(image) and image.own_case == atypia_case(stem(image.file)):
        # Each scanner's pictures of one case come in a folder, and so a set, of their own.
        borrowed.append(Name("ATYPIA case", "", image.own_case))
    return own + borrowed


def has_case(image: LabelledImage) -> bool:
    """Whether its format or a table names its case or its patient."""
    return image.own_case != image.name or bool(stated_names(image))


def is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell)


def _has_case_of_format(image: LabelledImage) -> bool:
    return image.own_case != image.name and not image.columns.get("case")


def _with_own(image: LabelledImage, stated: list[Name]) -> list[Name]:
    is_own = _has_case_of_format(image) or not stated
    return [Name(_OWN, image.source, image.own_case), *stated] if is_own else stated


def _refuse_unclear_sources(images: Sequence[LabelledImage], names: Sequence[list[Name]]) -> None:
    sourced = {n.plain()._replace(source=""): n for own in names for n in own if n.source}
    for image, own in zip(images, names, strict=True):
        for name in own:
            if other := sourced.get(name.plain()):
                raise TableError(
                    f"{image.label_path}: {image.name!r} has no source, so its {name.kind} "
                    f"{name.text!r} could be that of {other.source!r} or another. Give it a "
                    "`source`: the same for one patient, and another for two."
                )


def _spoilt(cell: str) -> str:
    """Excel saves a long number as `1.23457E+11`, which would make one case of many."""
    return next((cause for pattern, cause in _SPOILT.items() if re.fullmatch(pattern, cell)), "")


def refuse_spoilt_names(table: Table, headings: Sequence[str] = ("case", "slide")) -> None:
    for heading in headings:
        cells = table.columns.get(heading, ())
        for cell in dict.fromkeys(cells):
            if cause := _spoilt(cell):
                raise table.error(cells.index(cell), f"{heading} {cell!r} {cause}", _RETYPE)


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
