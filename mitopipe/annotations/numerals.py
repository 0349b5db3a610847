"""Numbers as people write them: with a decimal point or comma, and grouped thousands."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

import numpy as np
from pydantic_core import from_json

from mitopipe.annotations.columns import as_lines
from mitopipe.core.arrays import Floats

_SPACERS = " '\u2019\u00a0\u202f"
_MINUS = "\u2212"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN = b"0123456789.eE+-\n"


class NumeralError(ValueError):
    """The cell at `index` is not one certain, finite number."""

    def __init__(self, index: int, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.index, self.cause, self.remedy = index, cause, remedy


class _Notation:
    def __init__(self, decimal: str, thousands: str) -> None:
        whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands}{_SPACERS}]\d{{3}})+)"
        digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)"
        self.fits = re.compile(rf"[-+{_MINUS}]?{digits}(?:[eE][-+]?\d+)?").fullmatch
        self._to_python = str.maketrans(decimal + _MINUS, ".-", thousands + _SPACERS)

    def read(self, cells: Sequence[str]) -> Floats:
        return np.array([cell.translate(self._to_python) for cell in cells], np.float64)


_POINT, _COMMA = _Notation(".", ","), _Notation(",", ".")


def parse_numbers(*columns: Sequence[str], point_is_decimal: bool) -> Floats:
    """Read the cells, column after column, in the one notation that fits them all.

    `point_is_decimal` settles "1.234" where no other cell does. Nothing settles "1,234".
    """
    values = _parse(columns, point_is_decimal)
    if not np.isfinite(values).all():
        raise NumeralError(int(np.isfinite(values).argmin()), "is too large", "Correct it.")
    return values


def _parse(columns: Sequence[Sequence[str]], point_is_decimal: bool) -> Floats:
    if point_is_decimal or not all(map(_COMMA.fits, chain(*columns))):
        with suppress(ValueError, OverflowError):
            return np.concatenate(list(map(_read_plain, columns)))
    cells = [cell.translate(_FULL_WIDTH) for cell in chain(*columns)]
    readings = [notation.read(cells) for notation in _fitting_notations(cells)]
    first, last = readings[0], readings[-1]
    for index in np.flatnonzero(first != last).tolist():
        if "," in cells[index] or not point_is_decimal:
            low, high = sorted((first[index], last[index]), key=abs)
            remedy = "Save the numbers with four decimals and no thousands separator."
            raise NumeralError(index, f"could mean {low:g} or {high:g}", remedy)
    return first


def _read_plain(cells: Sequence[str]) -> Floats:
    """Numbers as programs write them. A JSON parser gives the same as `float`, and sooner."""
    text = as_lines(cells).encode()
    if text.translate(None, _PLAIN):
        raise ValueError
    try:
        values = from_json(b"[%b]" % text.replace(b"\n", b","))
    except ValueError:  # Such as .5 and +2.
        values = map(float, cells)
    return np.fromiter(values, np.float64).reshape(len(cells))


def _fitting_notations(cells: Sequence[str]) -> list[_Notation]:
    notations = [_POINT, _COMMA]
    for index, cell in enumerate(cells):
        notations = [notation for notation in notations if notation.fits(cell)]
        if notations:
            continue
        if _POINT.fits(cell) or _COMMA.fits(cell):
            cause = "has another decimal mark than the numbers before it"
            raise NumeralError(index, cause, "Use one decimal mark throughout.")
        raise NumeralError(index, "is not a number", "Write a plain number, such as 12.5.")
    return notations
