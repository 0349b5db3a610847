"""The one reader of CSV files, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from mitopipe.annotations.numerals import NumeralError, parse_numbers
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError

_SEPARATORS = ",;\t|"
_MAX_HEADER_LINE = 50


@dataclass(frozen=True, eq=False)
class Table:
    """Trimmed text cells by column. Column names are in lower case, words joined by `_`."""

    path: Path
    columns: dict[str, list[str]]
    lines: list[int]
    """Each row's line in the file."""
    separator: str

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> dict[str, str]:
        return {name: cells[index] for name, cells in self.columns.items()}

    def select(self, rows: Sequence[int]) -> "Table":
        """The table with only these rows."""
        columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        return Table(self.path, columns, [self.lines[row] for row in rows], self.separator)

    def text(self, name: str) -> list[str]:
        """A column without an empty cell."""
        cells = self.columns[name]
        if "" in cells:
            raise self.error(cells.index(""), f"{name} is empty", "Fill it in or remove the row.")
        return cells

    def choices(self, name: str, allowed: Collection[str]) -> list[str]:
        """A column of known words, in lower case. An absent column counts as empty cells."""
        cells = self.columns.get(name, [""] * len(self))
        words = [cell.lower() for cell in cells]
        for row, word in enumerate(words):
            if word not in allowed:
                remedy = f"Use one of: {', '.join(choice or 'blank' for choice in allowed)}."
                raise self.error(row, f"{name} {cells[row]!r} is unknown", remedy)
        return words

    def numbers(self, *names: str) -> Floats:
        """Finite numbers, as (rows, names). Columns read together share one decimal mark."""
        cells = [cell for name in names for cell in self.text(name)]
        try:
            values = parse_numbers(cells, point_is_decimal=self.separator != ";")
        except NumeralError as error:
            column, row = divmod(error.index, len(self))
            cause = f"{names[column]} {cells[error.index]!r} {error.cause}"
            raise self.error(row, cause, error.remedy) from None
        return values.reshape(len(names), len(self)).T

    def error(self, row: int, cause: str, remedy: str) -> TableError:
        """The error to raise about one row."""
        return _error(self.path, self.lines[row], cause, remedy)


def read_table(path: Path, required: Sequence[str]) -> Table:
    """Read the rows below the first line that names all the required columns."""
    text = _read_text(path)
    header_line, separator, names = _find_header(path, text, required)
    for name in filter(None, names):
        if names.count(name) > 1:
            raise _error(path, header_line, f"two columns are named {name}", "Rename one.")

    rows = _rows(path, text, header_line, separator)
    _, header = next(rows)
    width = max(index for index, name in enumerate(names) if name) + 1
    lines: list[int] = []
    flat: list[str] = []
    for line, cells in rows:
        if cells == header:
            continue
        if any(cells[width:]):
            remedy = f"Name every column, and put quotes around cells that hold {separator!r}."
            raise _error(path, line, "the row has more cells than the header", remedy)
        lines.append(line)
        flat += cells if len(cells) == width else (cells + [""] * width)[:width]
    columns = {name: flat[index::width] for index, name in enumerate(names) if name}
    return Table(path, columns, lines, separator)


def _read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}. Give the path of a readable CSV.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _error(path, line, "this is not UTF-8 text", "Save it as 'CSV UTF-8'.") from error


def _find_header(path: Path, text: str, required: Sequence[str]) -> tuple[int, str, list[str]]:
    """The header's line, separator and column names."""
    candidates = []
    for line, content in enumerate(islice(io.StringIO(text), _MAX_HEADER_LINE), 1):
        for separator in _SEPARATORS:
            start = content[: csv.field_size_limit()]
            cells = next(csv.reader([start], delimiter=separator, skipinitialspace=True))
            candidates.append((line, separator, [_column_name(cell) for cell in cells]))
    wanted = ", ".join(required)
    if not text.strip():
        raise TableError(f"{path}: the file is empty. It needs a header with {wanted}.")
    best = max(candidates, key=lambda c: (len(set(required) & set(c[2])), -c[0], len(c[2])))
    line, _, names = best
    if missing := [name for name in required if name not in names]:
        cause = f"no column named {', '.join(missing)} (found: {', '.join(names)[:200]})"
        raise _error(path, line, cause, f"The header needs {wanted}.")
    return best


def _column_name(cell: str) -> str:
    """`X (µm)` becomes `x_um`."""
    words = cell.casefold().replace("\N{GREEK SMALL LETTER MU}", "u")
    return re.sub(r"[\W_]+", "_", words).strip("_")


def _rows(path: Path, text: str, first: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line and trimmed cells of each row that is not empty, from line `first` on."""
    source = islice(io.StringIO(text), first - 1, None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    line = first
    try:
        for row in reader:
            if any(cells := list(map(str.strip, row))):
                yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise _error(path, line, f"broken CSV ({error})", "Check the row's quotes.") from error


def _error(path: Path, line: int, cause: str, remedy: str) -> TableError:
    return TableError(f"{path}, line {line}: {cause}. {remedy}")
