"""The plain CSV of points: `slide`, `x_um`, `y_um`, and optionally `score` and `mitosis`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mitopipe.annotations.cases import CASE_COLUMNS, refuse_spoilt_names
from mitopipe.annotations.classes import Classes, own_meaning, own_subtype
from mitopipe.annotations.margins import is_total
from mitopipe.annotations.names import slide_name
from mitopipe.annotations.table import Table, read_table
from mitopipe.core.arrays import Flags, Floats, Indices

POINT_COLUMNS = ("slide", "x_um", "y_um")
_IS_MITOSIS = {"1": True, "0": False, "1.0": True, "0.0": False, "true": True, "false": False}
_IS_MITOSIS |= {"yes": True, "no": False}
_SCORES = ("score", "probability", "confidence")
_CLASSES = ("label", "class", "classification")
_PERHAPS_CLASSES = ("name", "category")
"""These hold classes only if one of their cells is understood."""
_ROLES = ("mitosis", "lookalike", "other")


@dataclass(frozen=True, eq=False)
class Points:
    """One slide's points, in file order."""

    xy_um: Floats
    score: Floats | None
    is_mitosis: Flags
    """The others are look-alikes in the truth, and below the threshold in predictions."""
    atypical: Floats = field(default_factory=lambda: np.empty(0))
    """1, 0 or NaN, by a column `subtype` or the names of the classes."""
    columns: dict[str, str] = field(default_factory=dict)
    """The further columns that have one value on this slide."""


def read_points(path: Path | str, classes: Classes | None = None) -> dict[str, Points]:
    """The points of each slide. A row with only a name declares a slide without any."""
    table = read_table(Path(path), POINT_COLUMNS)
    _refuse_total_row(table)
    refuse_spoilt_names(table, CASE_COLUMNS)
    rows_of = _rows_by_slide(table.text("slide"))
    offered = {name: table.columns[name] for name in _SCORES if name in table.columns}
    scores = [name for name, cells in offered.items() if "" not in cells or any(cells)][:1]
    names = ["x_um", "y_um", *scores]
    is_point, points = np.ones(len(table), bool), table
    if "" in table.columns["x_um"]:
        is_point[:] = list(map(any, zip(*(table.columns[name] for name in names), strict=True)))
        points = table.select(np.flatnonzero(is_point).tolist())
    values, is_mitosis = np.zeros((len(table), len(names))), np.zeros(len(table), bool)
    values[is_point], roles = points.numbers(*names), _roles(points, classes or {})
    is_mitosis[is_point] = roles == _ROLES.index("mitosis")
    is_point[is_point] = roles != _ROLES.index("other")
    subtypes = _subtypes(table, classes or {})

    further = {
        name: np.array(cells, object)
        for name, cells in table.columns.items()
        if name not in ("slide", "mitosis", *names)
    }
    slides = {}
    for slide, rows in rows_of.items():
        filled = {name: set(cells[rows]) - {""} for name, cells in further.items()}
        for name in filter(filled.__contains__, (*CASE_COLUMNS, "split")):
            filled[name] = {cell.lower() if name == "split" else cell for cell in filled[name]}
            if len(filled[name]) > 1:
                cause = f"{slide!r} has more than one {name}: {', '.join(sorted(filled[name]))}"
                raise table.error(rows[0], cause, "Give all its rows the same.")
        columns = {name: cells.pop() for name, cells in filled.items() if len(cells) == 1}
        rows = rows[is_point[rows]]
        score = values[rows, 2] if scores else None
        slides[slide] = Points(values[rows, :2], score, is_mitosis[rows], subtypes[rows], columns)
    return slides


def _rows_by_slide(cells: Sequence[str]) -> dict[str, Indices]:
    slides: dict[str, int] = {}
    code = {cell: slides.setdefault(slide_name(cell), len(slides)) for cell in dict.fromkeys(cells)}
    codes = np.fromiter(map(code.__getitem__, cells), np.intp, len(cells))
    parts = np.split(np.argsort(codes, kind="stable"), np.bincount(codes).cumsum())
    return dict(zip(slides, parts, strict=False))


def _roles(table: Table, classes: Classes) -> Indices:
    """Each row's place in `_ROLES`, by the `mitosis` column or by a column of class names."""
    if "mitosis" in table.columns:
        words = table.choices("mitosis", _IS_MITOSIS)
        return np.array([not _IS_MITOSIS[word] for word in words], np.intp)
    for name in filter(table.columns.__contains__, (*_CLASSES, *_PERHAPS_CLASSES)):
        cells = table.columns[name]
        meanings = {cell: own_meaning(cell, classes) for cell in dict.fromkeys(cells)}
        unclear = [cell for cell, kind in meanings.items() if kind not in _ROLES]
        if not unclear:
            return np.array([_ROLES.index(meanings[cell]) for cell in cells], np.intp)
        if len(unclear) < len(meanings) or (name in _CLASSES and len(meanings) > 1):
            cause = f"{name} {unclear[0]!r} could be a mitosis or not"
            remedy = "Write mitosis or lookalike, or add a column named mitosis with 1 and 0."
            raise table.error(cells.index(unclear[0]), cause, remedy)
    return np.zeros(len(table), np.intp)


def _subtypes(table: Table, classes: Classes) -> Floats:
    subtypes = np.full(len(table), np.nan)
    for name in filter(table.columns.__contains__, ("subtype", *_CLASSES, *_PERHAPS_CLASSES)):
        cells = table.columns[name]
        known = {cell: own_subtype(cell, classes) for cell in set(cells)}
        subtypes = np.where(np.isnan(subtypes), list(map(known.__getitem__, cells)), subtypes)
    return subtypes


def _refuse_total_row(table: Table) -> None:
    slides = table.columns["slide"]
    if slides and is_total(slides[-1]) and slides.count(slides[-1]) == 1:
        remedy = "Remove it or, if it is a slide, move it up."
        raise table.error(-1, f"{slides[-1]!r} looks like a row of totals", remedy)
