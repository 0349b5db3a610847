"""The one reader of CSV files, as people and spreadsheets save them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from unicodedata import normalize

from mitopipe.annotations.columns import regular_columns
from mitopipe.annotations.csv_text import (
    START_CHARS,
    find_header,
    line_error,
    read_start,
    read_text,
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
    columns: Mapping[str, Sequence[str]]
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
        columns = {
            name: list(map(list(cells).__getitem__, rows)) for name, cells in self.columns.items()
        }
        return replace(self, columns=columns, lines=[self.lines[row] for row in rows])

    def text(self, name: str) -> Sequence[str]:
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
        try:
            values = parse_numbers(*map(self.text, names), point_is_decimal=self.separator != ";")
        except NumeralError as error:
            column, row = divmod(error.index, len(self))
            cause = f"{names[column]} {self.columns[names[column]][row]!r} {error.cause}"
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
    lines, cells = _cells(path, text, header_line, separator, header[:width])
    columns = {key: column for key, column in zip(keys, cells, strict=False) if key}
    headings = {key: heading for key, heading in zip(keys, header, strict=False) if key}
    table = Table(path, columns, lines, separator, headings)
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
    path: Path, text: str, header_line: int, separator: str, headings: Sequence[str]
) -> tuple[Sequence[int], Sequence[Sequence[str]]]:
    """The line of each row below the header, and the cells below each heading."""
    width = len(headings)
    columns = regular_columns(text, header_line, separator, width)
    if columns and "" not in columns[0] and headings[0] not in columns[0]:
        return range(header_line + 1, header_line + 1 + len(columns[0])), columns
    lines: list[int] = []
    flat: list[str] = []
    header = None
    for line, cells in split_rows(path, text, header_line, separator):
        if cells == header:
            continue
        header = header or cells
        if lines and any(cells[width:]):
            remedy = f"Name every column, and put quotes around cells that hold {separator!r}."
            raise line_error(path, line, "the row has more cells than the header", remedy)
        lines.append(line)
        flat += cells if len(cells) == width else (cells + [""] * width)[:width]
    return lines[1:], [flat[first::width] for first in range(width, 2 * width)]
