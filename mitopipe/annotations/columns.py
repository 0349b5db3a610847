"""The columns of a regular CSV file, without an object for each of its millions of cells."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from mitopipe.core.arrays import Indices

_NEWLINE = ord("\n")


class Column(Sequence[str]):
    """Cells, none empty, as the lines of one text. It is only split to go through them."""

    def __init__(self, text: str, length: int) -> None:
        self.text, self._length = text, length

    @cached_property
    def _cells(self) -> list[str]:
        return self.text.split("\n")

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return iter(self._cells)

    def __getitem__(self, index: Any) -> Any:
        if index == -1:
            return self.text[self.text.rfind("\n") + 1 :]
        return self._cells[index]

    def __contains__(self, cell: object) -> bool:
        return cell != "" and cell in self._cells


def as_lines(cells: Sequence[str]) -> str:
    return cells.text if isinstance(cells, Column) else "\n".join(cells)


def regular_columns(
    text: str, header_line: int, separator: str, width: int
) -> list[Sequence[str]] | None:
    """The trimmed cells below the header, if no row from there on is quoted or ragged."""
    *skipped, body = text.split("\n", header_line - 1)
    if len(skipped) < header_line - 1 or '"' in body:
        return None
    codes = np.frombuffer(bytearray(body.rstrip("\n") + "\n", "utf-8"), np.uint8)
    ends = np.flatnonzero((codes == ord(separator)) | (codes == _NEWLINE))
    ends_row = codes[ends] == _NEWLINE
    if len(ends) != width * ends_row.sum() or not ends_row[width - 1 :: width].all():
        return None
    codes[ends] = _NEWLINE
    return [
        _column(codes, ends[first - 1 : -1 : width] + 1, ends[first::width] + 1)
        for first in range(width, 2 * width)
    ]


def _column(codes: np.ndarray, starts: Indices, stops: Indices) -> Sequence[str]:
    """Each stretch of `codes` is a cell and a newline."""
    sizes, narrow = stops - starts, np.min_scalar_type(len(codes))
    places = np.repeat((stops - sizes.cumsum()).astype(narrow), sizes)
    places += np.arange(len(places), dtype=narrow)
    own = codes[places]
    text = own.tobytes().decode()
    is_trim = text.isascii() and np.count_nonzero(own <= ord(" ")) == len(sizes)
    if text and is_trim and sizes.min() > 1:
        return Column(text[:-1], len(sizes))
    return list(map(str.strip, text.split("\n")[:-1]))
