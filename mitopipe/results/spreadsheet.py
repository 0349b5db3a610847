"""Tables for people to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence

_HARMLESS = re.compile(r"[+-]+|[+-][\d.,]+")
"""Signed numbers, and grades such as `++`."""


def format_table(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    """CSV text. What a row lacks is left blank."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def user_headings(headings: Iterable[str], own: Collection[str]) -> dict[str, str]:
    """Each of the user's headings as it is written: after `sheet_`, if it is one of `own`."""
    written = {heading: heading for heading in headings}
    taken = {name.casefold() for name in (*own, *written)}
    for heading in [heading for heading in written if heading.casefold() in own]:
        while written[heading].casefold() in taken:
            written[heading] = f"sheet_{written[heading]}"
        taken.add(written[heading].casefold())
    return written


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return value if _HARMLESS.fullmatch(value) else f"'{value}"
    return f"{value:.8g}" if isinstance(value, float) else value
