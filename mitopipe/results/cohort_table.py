"""One row per input: `cohort.csv` for people and spreadsheets, `cohort.json` for programs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mitopipe.core.errors import ResultError
from mitopipe.core.files import write_atomically
from mitopipe.core.settings import Record
from mitopipe.results.cases_table import CASES, format_cases
from mitopipe.results.record import FORMAT_VERSION, read_record, unwritable
from mitopipe.results.row import Row
from mitopipe.results.spreadsheet import format_table, user_headings

TABLE = "cohort.csv"
INDEX = "cohort.json"
INDEX_PAGE = "index.html"
LOCKS = ".locks"

_FIRST = (
    *("slide", "path", "status", "reason", "mpp_x", "mpp_y", "tissue_mm2", "mitoses"),
    *("mitoses_per_mm2", "hotspot_count", "hotspot_tissue_mm2", "seconds"),
)
_HIDDEN = (
    *("columns", "source", "home", "file_bytes"),
    *("fingerprint", "input_stamp", "folder_stamp"),
)
_COLUMNS = (*_FIRST, *(name for name in Row.model_fields if name not in _FIRST + _HIDDEN))


class _Index(Record):
    format_version: int = FORMAT_VERSION
    rows: list[Row]


def read_cohort(folder: Path) -> list[Row]:
    return read_record(_Index, Path(folder, INDEX)).rows


def update_rows(folder: Path, rows: Iterable[Row]) -> None:
    """Replace or add these rows. The others stay, even if another run is changing them."""
    with editing_rows(folder) as table:
        table.update((row.slide, row) for row in rows)


@contextmanager
def editing_rows(folder: Path) -> Iterator[dict[str, Row]]:
    """The rows by slide, under the table's lock. They are written when the block ends."""
    with locked(folder, TABLE):
        known = (folder / INDEX).exists()
        table = {row.slide: row for row in read_cohort(folder)} if known else {}
        own = [TABLE] * known + [CASES] * any(row.case for row in table.values())
        yield table
        _write(folder, list(table.values()), own)


@contextmanager
def locked(folder: Path, name: str, wait_s: float = -1) -> Iterator[None]:
    """Hold a slide or the table of a result folder, or raise `TimeoutError` after `wait_s`.

    The system frees the lock when its process ends, so a kill leaves none behind.
    """
    from filelock import FileLock

    with ExitStack() as stack:
        try:
            (folder / LOCKS).mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / LOCKS / name, timeout=wait_s))
        except TimeoutError:
            raise
        except OSError as error:
            raise unwritable(folder, error) from None
        yield


def _write(folder: Path, rows: Sequence[Row], own: Sequence[str]) -> None:
    """`own` names the tables that mitopipe has written here before."""
    tables = {TABLE: _format_slides(rows)}
    if any(row.case for row in rows):
        tables[CASES] = format_cases(rows)
    for name in tables:
        if name not in own and (folder / name).exists():
            raise ResultError(
                f"{folder / name} would be overwritten, but no {INDEX} shows that mitopipe wrote "
                "it. Move it, or choose another `--out`."
            )
    try:
        if CASES in own and CASES not in tables:
            (folder / CASES).unlink(missing_ok=True)
        write_atomically(folder / INDEX, _Index(rows=list(rows)).model_dump_json(indent=1) + "\n")
        for name, text in tables.items():
            write_atomically(folder / name, text)
    except OSError as error:
        raise unwritable(folder, error) from None


def _format_slides(rows: Sequence[Row]) -> str:
    headings = user_headings((heading for row in rows for heading in row.columns), _COLUMNS)
    return format_table(
        [*_COLUMNS, *headings.values()],
        (vars(row) | {headings[name]: cell for name, cell in row.columns.items()} for row in rows),
    )
