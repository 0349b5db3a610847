"""A slide that is named anew, in a sheet or on disk, takes its folder and its review along.

What a folder holds is read from its own record, so an interrupted renaming can be repeated.
"""

import os
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.cohort.names import content_of, size_of
from mitopipe.core.errors import TableError
from mitopipe.results import Row
from mitopipe.results.record import ResultRecord, path_text
from mitopipe.results.result import last_record, remove_views
from mitopipe.results.review import HISTORY, REVIEW

_ASIDE = "renaming-"


@dataclass(frozen=True, eq=False)
class _Old:
    """A slide as an earlier run left it. Its row speaks only where its folder does not."""

    folder: Path
    file: str
    record: ResultRecord | None
    row: Row | None

    @property
    def content(self) -> str:
        return self.record.slide.fingerprint if self.record else ""

    def is_from_source_of(self, entry: Entry) -> bool:
        return self.row is None or self.row.source == entry.source_text

    def has_regions_of(self, entry: Entry) -> bool:
        """Those that were searched, whatever their file is called now."""
        if self.record is None:
            return self.row is not None and self.row.regions == path_text(entry.regions or "")
        if entry.regions is None or self.record.analysed_um is None:
            return entry.regions is None and self.record.analysed_um is None
        import shapely

        from mitopipe.annotations import read_regions

        slide = self.record.slide
        with suppress(TableError):
            asked = read_regions(entry.regions, slide.frame, slide.size_px, slide.bounds_offset_px)
            searched = shapely.from_wkt(self.record.analysed_um, on_invalid="ignore")
            return bool(shapely.equals(asked, searched))
        return False


def follow_new_names(
    out: Path, table: dict[str, Row], entries: Mapping[str, Entry], unchanged: Collection[str] = ()
) -> None:
    """Move the rows and folders, so that no slide has two."""
    if not (new := {name: entry for name, entry in entries.items() if name not in unchanged}):
        return
    names = dict.fromkeys([*table, *new, *(path.name for path in out.glob(f"{_ASIDE}*"))])
    olds = list(_earlier(out, [name for name in names if name not in unchanged], table, entries))
    moves = {
        old.folder.name: name
        for alike, listed in _by_slide(olds, new)
        for old, name in _pairs(alike, {name: new[name] for name in listed})
        if old.folder.name != name
    }
    _move_folders(out, _unblocked(out, moves))
    moved = {name: table.pop(old) for old, name in moves.items() if old in table}
    for name, row in moved.items():
        table[name] = row.model_copy(update={"slide": name, "folder_stamp": ""})
    # A run that stopped between the folders and the table has left the rows of the old names.
    held = {old.file for old in olds if old.record and old.folder.name in new}
    for old in olds:
        is_left = old.row and old.row.status != "failed" and old.folder.name not in entries
        if is_left and not old.record and old.file in held:
            table.pop(old.folder.name, None)


def _earlier(
    out: Path, names: Sequence[str], table: Mapping[str, Row], entries: Mapping[str, Entry]
) -> Iterator[_Old]:
    """Another sheet keeps a slide that a recount has outlined."""
    sources = {entry.source: entry for entry in entries.values()}
    own = {entry.source_text for entry in sources.values()}
    for name in names:
        folder, row = out / name, table.get(name)
        if record := last_record(folder):
            is_others = row and row.source not in own and os.path.isfile(row.source)  # noqa: PTH113
            if name in entries or not is_others or record.regions_um == record.analysed_um:
                yield _Old(folder, os.path.realpath(record.slide.path), record, row)
        elif row and (name not in entries or _holds_work(folder)):
            yield _Old(folder, os.path.realpath(row.path), None, row)


def _by_slide(
    olds: Sequence[_Old], new: Mapping[str, Entry]
) -> Iterator[tuple[list[_Old], list[str]]]:
    """The old and new names of each slide, which is told by its path or else by its content."""
    files = {name: os.path.realpath(path_text(entry.path)) for name, entry in new.items()}
    content, size = cache(lambda file: content_of(Path(file))), cache(size_of)
    at_file, listed = defaultdict(list), set(files.values())
    for old in olds:
        file = files.get(old.folder.name, old.file)
        has_moved = file != old.file and content(file) == old.content != ""
        is_copy = has_moved and old.file in listed and content(old.file) == old.content
        at_file[file if has_moved and not is_copy else old.file].append(old)

    @cache
    def unknown_files(of_bytes: int | None) -> dict[str, list[str]]:
        by_content = defaultdict(list)
        for file in (file for file in listed if of_bytes in (None, size(file))):
            if all(old.content != content(file) for old in at_file.get(file, ())):
                by_content[content(file)].append(file)
        return by_content

    # A file that is gone may have taken the place of another, which is then gone too.
    gone = [old for file, some in at_file.items() if size(file) is None for old in some]
    found: dict[_Old | str, str] = {}
    while gone:
        if (old := gone.pop()).content and old not in found:
            for file in unknown_files(old.row and old.row.file_bytes).get(old.content, ()):
                found[old] = found[file] = old.content
                gone += at_file.get(file, ())

    slides: dict[str, tuple[list[_Old], list[str]]] = defaultdict(lambda: ([], []))
    for file, some in at_file.items():
        for old in some:
            slides[found.get(old, file)][0].append(old)
    for name, file in files.items():
        slides[found.get(file, file)][1].append(name)
    return iter(slides.values())


def _pairs(olds: list[_Old], new: dict[str, Entry]) -> Iterator[tuple[_Old, str]]:
    """Among the rows of one slide, the same regions count for more than the same name."""
    names = {old.folder.name for old in olds}
    if names == new.keys() and len(names) == 1:
        return
    ties: tuple[Callable[[_Old, str, Entry], bool], ...] = (
        lambda old, name, entry: old.folder.name == name and old.has_regions_of(entry),
        lambda old, name, entry: (
            (name not in names or old.is_from_source_of(entry)) and old.has_regions_of(entry)
        ),
        lambda old, name, _: old.folder.name == name,
        lambda old, _, entry: len(olds) == len(new) == 1 and old.is_from_source_of(entry),
    )
    for tie in ties:
        for name, entry in list(new.items()):
            fits = [old for old in olds if tie(old, name, entry)]
            if len(fits) > 1 and any(_holds_work(old.folder) for old in fits):
                one, other = (old.folder for old in fits[:2])
                raise TableError(
                    f"{entry.path}: {name!r} could be the new name of {one.name!r} or of "
                    f"{other.name!r}, and a review or recount would follow it. Give each folder "
                    f"in {one.parent} its new name yourself."
                )
            if fits:
                olds.remove(fits[0])
                del new[name]
                yield fits[0], name


def _holds_work(folder: Path) -> bool:
    """Whether a person has reviewed or recounted the slide."""
    return any(os.path.exists(folder / name) for name in (REVIEW, HISTORY))  # noqa: PTH110


def _unblocked(out: Path, moves: Mapping[str, str]) -> dict[str, str]:
    """A folder that is in the way stays, and the slide is searched anew if that loses nothing."""
    free = {old: name for old, name in moves.items() if (out / old).exists()}
    while blocked := [o for o, name in free.items() if name not in free and (out / name).exists()]:
        for old in blocked:
            name = free.pop(old)
            if _holds_work(out / old) or _holds_work(out / name):
                raise TableError(
                    f"{out / old} cannot take the name {name!r}, which was another slide's or "
                    "region's, and a review or recount would be lost or mixed up. Move the "
                    f"folder that you no longer need out of {out}, or choose another name."
                )
    return free


def _move_folders(out: Path, waiting: dict[str, str]) -> None:
    """Slides may take each other's names."""
    while waiting:
        old, name = waiting.popitem()
        if name in waiting:
            aside = (out / name).rename(out / f"{_ASIDE}{uuid.uuid4().hex}")
            waiting[aside.name] = waiting.pop(name)
        remove_views(out / old)
        (out / old).rename(out / name)
