"""CSV files that hold nothing but numbers, whose place says what they are."""

import re
from collections.abc import Sequence
from pathlib import Path

from mitopipe.annotations.csv_text import (
    column_name,
    first_lines,
    line_error,
    read_start,
    read_text,
    split_rows,
)
from mitopipe.annotations.table import Table

_NUMBER = re.compile(r"[-+]?[\d.,]*\d(\s\d{3})*([.,]\d+)?([eE][-+]?\d+)?").fullmatch
_AXES = {"x": "x", "y": "y", "x_px": "x", "y_px": "y", "row": "y", "col": "x", "column": "x"}
_NAMES = _AXES | {"confidence": "confidence"}


def is_bare(path: Path) -> bool:
    """Whether the file is blank, or its first row of several cells holds only numbers or axes."""
    start = read_start(path)
    if not start.strip():
        return True
    first = _first_row(start)
    return first is not None and not _has_other_header(start, first[0])


def read_bare_table(path: Path, layouts: Sequence[Sequence[str]]) -> Table:
    """The columns under the names of the layout that is as wide, unless a header names them."""
    text = read_text(path)
    if not (first := _first_row(text)):
        if re.search(r"\d", text):
            raise line_error(path, 1, "no row holds a position", "Write one position on each row.")
        return Table(path, {}, [], ",")
    rows = [(line, _trimmed(cells)) for line, cells in split_rows(path, text, *first)]
    if names := _header(rows[0][1]):
        rows.pop(0)
    else:
        names = next((fit for fit in layouts if len(fit) == len(rows[0][1])), layouts[0])
    for line, cells in rows:
        if len(cells) != len(names):
            remedy = f"Write {', '.join(names)} on each row."
            raise line_error(path, line, f"the row has {len(cells)} cells", remedy)
    columns = {name: [cells[index] for _, cells in rows] for index, name in enumerate(names)}
    return Table(path, columns, [line for line, _ in rows], first[1])


def _first_row(text: str) -> tuple[int, str] | None:
    """Its line and separator. A comma comes last, since it may be the decimal mark."""
    rows = {(line, separator): row for line, separator, row in first_lines(text)}
    fits = [
        place
        for place, row in rows.items()
        if len(cells := _trimmed(row)) > 1 and (all(map(_NUMBER, cells)) or _header(cells))
    ]
    if not fits:
        return None
    first, separator = min(fits, key=lambda fit: (fit[0], fit[1] == ","))
    # A row with a spoilt cell is still data, and must not be passed over like a title.
    width = len(rows[first, separator])
    while len(row := rows.get((first - 1, separator), [])) == width and any(map(_NUMBER, row)):
        first -= 1
    return first, separator


def _has_other_header(text: str, first: int) -> bool:
    return any(line < first and len(_trimmed(cells)) > 1 for line, _, cells in first_lines(text))


def _header(cells: Sequence[str]) -> Sequence[str]:
    names = [_NAMES.get(column_name(cell), "") for cell in cells]
    return names if all(names) and {"x", "y"} <= set(names) else ()


def _trimmed(cells: list[str]) -> list[str]:
    filled = [index for index, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []
