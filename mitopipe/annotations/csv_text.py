"""Taking a CSV file apart: its separator, its header and its rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from mitopipe.core.errors import TableError

_SEPARATORS = ",;\t|"
_MAX_HEADER_LINE = 50
START_CHARS = 1 << 18
_MPP_WITH_UNIT = re.compile(r"^(mpp(_[xy])?)_um(_per)?(_px|_pixel)?$")

Line = tuple[int, str, list[str]]
"""A line's number, a separator, and the cells that it gives."""


def read_text(path: Path, size: int = -1) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(size).removesuffix("```\n").removesuffix("```")
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}. Give the path of a readable CSV.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise line_error(path, line, "this is not UTF-8 text", "Save it as 'CSV UTF-8'.") from error


def read_start(path: Path) -> str:
    return read_text(path, START_CHARS)


def first_lines(text: str) -> Iterator[Line]:
    """The lines that could be the header, each cut at every separator in turn."""
    lines = list(islice(io.StringIO(text[:START_CHARS]), _MAX_HEADER_LINE))
    for line in range(1, len(lines) + 1):
        # A quoted heading may go on over further lines.
        start = "".join(lines[line - 1 :])[: csv.field_size_limit()]
        for separator in _SEPARATORS:
            cells = next(csv.reader(io.StringIO(start), delimiter=separator, skipinitialspace=True))
            yield line, separator, [cell.strip() for cell in cells]


def find_header(path: Path, text: str, required: Sequence[str]) -> Line:
    """The first line that names all the required columns, with all its column names."""
    wanted = ", ".join(required)
    if not text or text.isspace():
        raise TableError(f"{path}: the file is empty. It needs a header with {wanted}.")
    candidates = [(n, sep, list(map(column_name, cells))) for n, sep, cells in first_lines(text)]
    best = max(candidates, key=lambda c: (len(set(required) & set(c[2])), -c[0], len(c[2])))
    line, _, names = best
    if missing := [name for name in required if name not in names]:
        cause = f"no column named {', '.join(missing)} (found: {', '.join(names)[:200]})"
        raise line_error(path, line, cause, f"The header needs {wanted}.")
    return best


def column_name(cell: str) -> str:
    """`X (µm)` becomes `x_um`, and `MPP (µm/px)` becomes `mpp`."""
    words = cell.casefold().replace("\N{GREEK SMALL LETTER MU}", "u")
    return _MPP_WITH_UNIT.sub(r"\1", re.sub(r"[\W_]+", "_", words).strip("_"))


def split_rows(
    path: Path, text: str, first: int, separator: str
) -> Iterator[tuple[int, list[str]]]:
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
        raise line_error(path, line, f"broken CSV ({error})", "Check the row's quotes.") from error


def line_error(path: Path, line: int, cause: str, remedy: str) -> TableError:
    return TableError(f"{path}, line {line}: {cause}. {remedy}")
