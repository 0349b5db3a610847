"""A slide's row and folder follow it to a new name or place."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mitopipe.cohort.earlier import ASIDE, Old, holds_work, place_of
from mitopipe.cohort.entry import Entry
from mitopipe.cohort.match import Match
from mitopipe.cohort.names import folded, given_names, name_slides, wanted_name
from mitopipe.core.errors import ResultError, TableError
from mitopipe.results import Row
from mitopipe.results.cases_table import CASES
from mitopipe.results.cohort_table import INDEX, INDEX_PAGE, TABLE, locked
from mitopipe.results.result import remove_views


def place_slides(
    out: Path, table: dict[str, Row], entries: Sequence[Entry], contents: dict[Path, str]
) -> list[str]:
    """Name each input, and move its earlier row and folder to that name.

    `contents` has the fingerprints of files that need not be read again.
    """
    match = Match(out, table, entries, contents)
    found, left = match.found, match.left
    sources = match.moved_sources()
    for name, row in table.items():
        if row.source in sources:
            table[name] = row.model_copy(update={"source": sources[row.source]})

    # A sheet can give any slide's name away. A file takes over that of the one it has replaced.
    slides = {old.name for old in (*found.values(), *left.values())}
    replaced = {old.place: name for name, old in left.items() if name not in match.given}
    kept = {index: old.name for index, old in found.items() if match.keeps(old, entries[index])}
    for index, entry in enumerate(entries):
        if index in kept:
            continue
        if known := [name for name in given_names(entry) if name in slides]:
            kept[index] = known[0]
            _refuse_taken_name(out, table.get(known[0]), left.get(known[0]), entry)
        elif not entry.slide and replaced.get(place_of(entry.path)) == wanted_name(entry):
            kept[index] = wanted_name(entry)
    present = {path.name for path in out.iterdir()}
    taken = {TABLE, INDEX, CASES, INDEX_PAGE, *left, *(present - slides)}
    names = name_slides(entries, kept, taken)

    moves = {old.name: names[index] for index, old in found.items() if old.name != names[index]}
    _refuse_slides_in_use(out, [*moves, *moves.values()])
    _move_folders(out, _unblocked(out, {o: n for o, n in moves.items() if o in present}, present))
    strays = {old.name for old in found.values() if not old.row}
    rows = {old: table.pop(old) for old in (*strays, *moves) if old in table}
    for old, name in moves.items():
        if old in rows and old not in strays:
            table[name] = rows[old].model_copy(update={"slide": name, "folder_stamp": ""})
    return names


def _refuse_taken_name(out: Path, row: Row | None, other: Old | None, entry: Entry) -> None:
    """Two sheets may both have a slide 1, and the second must not replace the first."""
    if row and other and other.content and row.source != entry.source_text:
        raise TableError(
            f"{entry.source}: in {out}, {row.slide!r} is already the name of {row.path}. Give "
            f"{entry.path} another name or --out, or move {out / row.slide} away to replace it."
        )


def _unblocked(out: Path, moves: dict[str, str], present: set[str]) -> dict[str, str]:
    """A folder that is in the way stays, and the slide is searched anew if that loses nothing."""
    while blocked := [old for old, name in moves.items() if name in present and name not in moves]:
        for old in blocked:
            name = moves.pop(old)
            if holds_work(out / old) or holds_work(out / name):
                raise TableError(
                    f"{out / old} cannot take the name {name!r}, which was another slide's or "
                    "region's, and a review or recount would be lost or mixed up. Move the "
                    f"folder that you no longer need out of {out}, or choose another name."
                )
    return moves


def _refuse_slides_in_use(out: Path, names: Iterable[str]) -> None:
    """Another run would go on writing under the old name, and may itself wait for the table."""
    for name in names:
        try:
            with locked(out, name, 0):
                pass
        except TimeoutError:
            raise ResultError(
                f"{out / name} is to be renamed, but another run is using it. "
                "Repeat the command when that has ended."
            ) from None


def _move_folders(out: Path, moves: Mapping[str, str]) -> None:
    """Slides may take each other's names."""
    needed, folders = set(map(folded, moves.values())), {}
    for old, name in moves.items():
        remove_views(folder := out / old)
        is_in_the_way = folded(old) in needed
        folders[name] = (
            folder.rename(out / f"{ASIDE}{uuid.uuid4().hex}") if is_in_the_way else folder
        )
    for name, folder in folders.items():
        folder.rename(out / name)
