"""The one reader of CSV files, as people and spreadsheets save them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from unicodedata import normalize

from mitopipe.annotations.csv_text import (
    START_CHARS,
    find_header,
    line_error,
    read_start,
    read_text,
    regular_cells,
    split_rows,
)
from mitopipe.annotations.margins import ends_with_totals, starts_with_units
from mitopipe.annotations.numerals import NumeralError, parse_numbers
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError


@dataclass(frozen=True, eq=False)
class Table:
    """Trimmed text cells by column. Column names are in lower case, words joined by `_`."""

    path: Path
    columns: dict[str, list[str]]
    lines: Sequence[int]
    """Each row's line in the file."""
    separator: str
    headings: dict[str, str] = field(default_factory=dict)
    """Each column's heading as it was written."""

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> dict[str, str]:
        return {name: cells[index] for name, cells in self.columns.items()}

    def select(self, rows: Sequence[int]) -> "Table":
        """The table with only these rows."""
        columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        return replace(self, columns=columns, lines=[self.lines[row] for row in rows])

    def text(self, name: str) -> list[str]:
        """A column without an empty cell."""
        cells = self.columns[name]
        if "" in cells:
            raise self.error(cells.index(""), f"{name} is empty", "Fill it in or remove the row.")
        return cells

    def choices(self, name: str, allowed: Collection[str]) -> list[str]:
        """A column of known words, in lower case. An absent column counts as empty cells."""
        cells = self.columns.get(name, [""] * len(self))
        words = {cell: normalize("NFKC", cell).lower().rstrip(".") for cell in dict.fromkeys(cells)}
        for cell, word in words.items():
            if word not in allowed:
                remedy = f"Use one of: {', '.join(choice or 'blank' for choice in allowed)}."
                raise self.error(cells.index(cell), f"{name} {cell!r} is unknown", remedy)
        return list(map(words.__getitem__, cells))

    def numbers(self, *names: str) -> Floats:
        """Finite numbers, as (rows, names). Columns read together share one decimal mark."""
        cells = list(chain.from_iterable(map(self.text, names)))
        try:
            values = parse_numbers(cells, point_is_decimal=self.separator != ";")
        except NumeralError as error:
            column, row = divmod(error.index, len(self))
            cause = f"{names[column]} {cells[error.index]!r} {error.cause}"
            raise self.error(row, cause, error.remedy) from None
        return values.reshape(len(names), len(self)).T

    def error(self, row: int, cause: str, remedy: str) -> TableError:
        """The error to raise about one row."""
        return line_error(self.path, self.lines[row], cause, remedy)


def read_table(path: Path, required: Sequence[str]) -> Table:
    """Read the rows below the first line that names all the required columns."""
    text = read_text(path)
    header_line, separator, names = find_header(path, text, required)
    _, header = next(split_rows(path, text[:START_CHARS], header_line, separator))
    keys = [
        _key(heading, name, names, required) for heading, name in zip(header, names, strict=False)
    ]
    for key, count in Counter(filter(None, keys)).items():
        if count > 1:
            raise line_error(path, header_line, f"two columns are named {key}", "Rename one.")
    width = max(index for index, key in enumerate(keys) if key) + 1
    lines, flat = _cells(path, text, header_line, separator, width)
    columns = {key: flat[width + index :: width] for index, key in enumerate(keys) if key}
    headings = {key: heading for key, heading in zip(keys, header, strict=False) if key}
    table = Table(path, columns, lines[1:], separator, headings)
    rows = range(starts_with_units(columns), len(table) - ends_with_totals(columns.values()))
    return table if len(rows) == len(table) else table.select(rows)


def _key(heading: str, name: str, names: Sequence[str], required: Sequence[str]) -> str:
    """A column's name, with its signs kept if only they tell it apart, as in `ER+` and `ER-`."""
    return name if name in required or (name and names.count(name) == 1) else heading.casefold()


def has_header(path: Path, required: Sequence[str]) -> bool:
    start = read_start(path)
    try:
        find_header(path, start, required)
    except TableError:
        return False
    return True


def _cells(
    path: Path, text: str, header_line: int, separator: str, width: int
) -> tuple[Sequence[int], list[str]]:
    """The line of each row, and `width` cells of each, from the header on."""
    if flat := regular_cells(text, header_line, separator, width):
        firsts = flat[width::width]
        if "" not in firsts and flat[0] not in firsts:
            return range(header_line, header_line + 1 + len(firsts)), flat
    lines: list[int] = []
    flat, header = [], None
    for line, cells in split_rows(path, text, header_line, separator):
        if cells == header:
            continue
        header = header or cells
        if lines and any(cells[width:]):
            remedy = f"Name every column, and put quotes around cells that hold {separator!r}."
            raise line_error(path, line, "the row has more cells than the header", remedy)
        lines.append(line)
        flat += cells if len(cells) == width else (cells + [""] * width)[:width]
    return lines, flat
