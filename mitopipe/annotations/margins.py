"""Rows that a spreadsheet has around its data: units below the header, totals at the end."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.numerals import NumeralError, parse_numbers

_TOTALS = ("total", "totals", "grand total", "sum")


def starts_with_units(columns: Mapping[str, Sequence[str]]) -> bool:
    """Whether the first row holds only dashes, and units that agree with the columns' names."""
    return all(cells and _is_unit(cells[0], name) for name, cells in columns.items())


def _is_unit(cell: str, name: str) -> bool:
    unit = "um_px" if name == "mpp" else name[-2:] if name.endswith(("_um", "_px")) else None
    return not cell.strip("-") or column_name(cell) == unit


def is_total(cell: str) -> bool:
    return cell.lower().rstrip(":") in _TOTALS


def ends_with_totals(columns: Collection[Sequence[str]]) -> bool:
    """Whether the last row is called a total, and all else in it is its column's sum."""
    filled = [cells for cells in columns if len(cells) > 2 and cells[-1]]
    return len(filled) > 1 and is_total(filled[0][-1]) and all(map(_adds_up, filled[1:]))


def _adds_up(cells: Sequence[str]) -> bool:
    try:
        values = parse_numbers(list(filter(None, cells)), point_is_decimal=True)
    except NumeralError:
        return False
    return bool(np.isclose(values[:-1].sum(), values[-1], rtol=1e-4))
