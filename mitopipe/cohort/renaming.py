"""Which earlier slide each input is. Its row and folder follow it to a new name or place.

What a folder holds is read from its own record, so an interrupted renaming can be repeated.
"""

import os
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from pathlib import Path

from mitopipe.cohort.entry import Entry, size_of
from mitopipe.cohort.names import folded, given_names, name_slides, wanted_name, without_digest
from mitopipe.core.errors import TableError
from mitopipe.results import Row
from mitopipe.results.cases_table import CASES
from mitopipe.results.cohort_table import INDEX, INDEX_PAGE, TABLE
from mitopipe.results.record import ResultRecord, path_text
from mitopipe.results.result import last_record, remove_views
from mitopipe.results.review import HISTORY, REVIEW
from mitopipe.slides import fingerprint

_ASIDE = "renaming-"


@dataclass(frozen=True, eq=False)
class _Old:
    """A slide as an earlier run left it: a folder's result, a row, or both."""

    name: str
    path: Path
    content: str
    """Its fingerprint, if the folder holds something of it."""
    holds_work: bool
    record: ResultRecord | None
    row: Row | None

    @cached_property
    def file(self) -> str:
        return _file(self.path)

    @property
    def size(self) -> int | None:
        """Only files of this size are read in search of it; None if that is not known."""
        return self.row.file_bytes if self.row and self.row.fingerprint else None

    def is_called_after(self, entry: Entry) -> bool:
        if entry.slide:
            return self.name in given_names(entry)
        return wanted_name(entry) in (self.name, without_digest(self.name))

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


def place_slides(
    out: Path, table: dict[str, Row], entries: Sequence[Entry], contents: dict[Path, str]
) -> list[str]:
    """Name each input, and move its earlier row and folder to that name.

    `contents` has the fingerprints of files that need not be read again.
    """
    match = _Match(out, table, entries, contents)
    found, left = match.found, match.left
    sources = match.moved_sources()
    for name, row in table.items():
        if row.source in sources:
            table[name] = row.model_copy(update={"source": sources[row.source]})

    # A sheet can give any slide's name away. A file takes over that of the one it has replaced.
    slides = {old.name for old in (*found.values(), *left.values())}
    replaced = {old.file: name for name, old in left.items() if name not in match.given}
    kept = {index: old.name for index, old in found.items() if match.keeps(old, entries[index])}
    for index, entry in enumerate(entries):
        if index in kept:
            continue
        if known := [name for name in given_names(entry) if name in slides]:
            kept[index] = known[0]
            _refuse_taken_name(out, table.get(known[0]), left.get(known[0]), entry)
        elif not entry.slide and replaced.get(_file(entry.path)) == wanted_name(entry):
            kept[index] = wanted_name(entry)
    present = {path.name for path in out.iterdir()}
    taken = {TABLE, INDEX, CASES, INDEX_PAGE, *left, *(present - slides)}
    names = name_slides(entries, kept, taken)

    moves = {old.name: names[index] for index, old in found.items() if old.name != names[index]}
    _move_folders(out, _unblocked(out, {o: n for o, n in moves.items() if o in present}, present))
    strays = {old.name for old in found.values() if not old.row}
    rows = {old: table.pop(old) for old in (*strays, *moves) if old in table}
    for old, name in moves.items():
        if old in rows and old not in strays:
            table[name] = rows[old].model_copy(update={"slide": name, "folder_stamp": ""})
    return names


class _Match:
    """Pairs inputs with earlier slides, by the strongest evidence first."""

    def __init__(
        self, out: Path, table: dict[str, Row], entries: Sequence[Entry], contents: dict[Path, str]
    ) -> None:
        self._out, self._home = out, path_text(out.resolve())
        self._entries, self._contents = entries, contents
        self.given = {name for entry in entries for name in given_names(entry)}
        self.found: dict[int, _Old] = {}
        """By the input's index."""
        self.left = {old.name: old for old in _earlier(out, table, entries)}
        """The earlier slides that no input is."""
        self._rows_of = Counter(old.file for old in self.left.values() if old.row)

        # By path and content, by content, by path, and by stem.
        self._pair(attrgetter("file"), _file, self._has_content_of)
        sizes = {old.size for old in self.left.values() if old.content}
        self._pair(
            attrgetter("content"),
            lambda path: (self._content(path) or None) if sizes & {None, size_of(path)} else None,
            self._is_moved,
        )
        # A run that stopped between the folders and the table has left the rows of the old names.
        strays = {old.content for old in self.found.values() if not old.row}
        for old in list(self.left.values()):
            if old.row and not old.content and old.row.fingerprint in strays:
                del self.left[old.name], table[old.name]
        self._pair(attrgetter("file"), _file, self._is_replaced)
        self._pair(attrgetter("path.stem"), _stem, self._is_moved_without_result)

    def keeps(self, old: _Old, entry: Entry) -> bool:
        """Whether the earlier name would stay."""
        if entry.slide:
            return old.is_called_after(entry)
        if old.name in self.given or not old.row:
            return old.name not in self.given and old.is_called_after(entry)
        return old.path.stem == _stem(entry.path) or old.file == _file(entry.path)

    def moved_sources(self) -> dict[str, str]:
        """A sheet or folder that was moved, or copied along with the results, is the same one."""
        return {
            old.row.source: entry.source_text
            for old, entry in ((old, self._entries[index]) for index, old in self.found.items())
            if old.row and old.row.source != entry.source_text
            if self._is_from_source_of(old, entry)
            if self.keeps(old, entry) and self._has_content_of(old, entry)
        }

    def _content(self, path: Path) -> str:
        """A file's fingerprint, or nothing if it cannot be read."""
        if path not in self._contents:
            self._contents[path] = ""
            with suppress(OSError):
                self._contents[path] = fingerprint(path) if path.is_file() else ""
        return self._contents[path]

    def _has_content_of(self, old: _Old, entry: Entry) -> bool:
        return bool(old.content) and old.content == self._content(entry.path)

    def _is_moved(self, old: _Old, entry: Entry) -> bool:
        """Of files with one content. A copy is another slide, unless it stands in for the first."""
        if not old.row or (entry.slide and old.is_called_after(entry)):
            return True
        return (
            (entry.source is not None and old.row.source == entry.source_text)
            or (old.path.stem == _stem(entry.path) and self._would_count_twice(old.row, entry))
            or self._content(old.path) != old.content
            or (size_of(entry.path) is not None and old.path.samefile(entry.path))
        )

    def _is_replaced(self, old: _Old, entry: Entry) -> bool:
        """Of slides at one path. With another content and another name, it is another slide."""
        return self.keeps(old, entry) or not (old.content and self._content(entry.path))

    def _is_moved_without_result(self, old: _Old, entry: Entry) -> bool:
        """Of files with one stem."""
        if old.content or not (old.row and self.keeps(old, entry)):
            return False
        is_gone = size_of(old.path) is None and size_of(entry.path) is not None
        return (is_gone or self._would_count_twice(old.row, entry)) and (
            old.row.fingerprint or self._content(old.path)
        ) in ("", self._content(entry.path))

    def _would_count_twice(self, row: Row, entry: Entry) -> bool:
        """A copy would, if it came with the results or joined the same case."""
        return row.home != self._home or bool(row.case and row.case == entry.case)

    def _is_from_source_of(self, old: _Old, entry: Entry) -> bool:
        if not old.row or old.row.source == entry.source_text:
            return True
        source = Path(old.row.source)
        has_moved = old.row.home != self._home or size_of(source) is None
        return has_moved and source.name == Path(entry.source_text).name

    def _pair(
        self,
        key_of_old: Callable[[_Old], object],
        key_of_path: Callable[[Path], object],
        is_same: Callable[[_Old, Entry], bool],
    ) -> None:
        """One slide may have several rows, and one content several files."""
        alike = defaultdict(list)
        for old in self.left.values():
            alike[key_of_old(old)].append(old)
        pairs = [
            (index, old)
            for index, entry in enumerate(self._entries)
            if index not in self.found
            for old in alike.get(key_of_path(entry.path), ())
            if is_same(old, entry)
        ]
        options = Counter(side for pair in pairs for side in pair)
        ranked = defaultdict(list)
        for index, old in pairs:
            entry = self._entries[index]
            if options[index] == options[old] == 1 and old.is_called_after(entry):
                self.found[index] = self.left.pop(old.name)
            elif rank := self._rank(old, entry):
                ranked[rank].append((index, old))
        for _, equals in sorted(ranked.items(), reverse=True):
            equals = [
                (i, old) for i, old in equals if i not in self.found and old.name in self.left
            ]
            options = Counter(side for pair in equals for side in pair)
            for index, old in equals:
                entry = self._entries[index]
                is_open = max(options[index], options[old]) > 1 and not self.keeps(old, entry)
                if is_open and old.holds_work:
                    raise TableError(
                        f"{entry.path}: more than one row fits, so it is unclear whether "
                        f"{wanted_name(entry)!r} is the new name of {old.name!r}, and a review or "
                        f"recount would follow it. Give each folder in {self._out} its new name "
                        "yourself."
                    )
                if index not in self.found and old.name in self.left:
                    self.found[index] = self.left.pop(old.name)

    def _rank(self, old: _Old, entry: Entry) -> tuple[bool, ...] | None:
        """The same regions count for more than the same name. None if each keeps its own row."""
        keeps, regions = self.keeps(old, entry), old.has_regions_of(entry)
        is_own, is_called = self._is_from_source_of(old, entry), old.is_called_after(entry)
        if old.row and not (is_own or is_called):
            if keeps and not regions and self._rows_of[old.file] > 1:
                return None
            is_outlined = old.record and old.record.regions_um != old.record.analysed_um
            if not keeps and (not regions or (is_outlined and os.path.isfile(old.row.source))):  # noqa: PTH113
                return None
        fits = regions and (keeps or is_own)
        folders = map(
            str.__eq__, reversed(old.path.parent.parts), reversed(entry.path.parent.parts)
        )
        return fits, fits and bool(old.row), keeps, regions, *folders


def _earlier(out: Path, table: Mapping[str, Row], entries: Sequence[Entry]) -> Iterator[_Old]:
    """A folder without a row counts only if an input is called like it: it may be a backup."""
    wanted = set(map(wanted_name, entries))
    rowless = [
        name
        for name in sorted(path.name for path in out.iterdir())
        if name not in table
        if name in wanted or without_digest(name) in wanted or name.startswith(_ASIDE)
    ]
    for name in (*table, *rowless):
        row, record, work = table.get(name), last_record(out / name), _holds_work(out / name)
        if record:
            slide = record.slide
            if row and row.fingerprint not in ("", slide.fingerprint) and row.path != slide.path:
                row = None
            yield _Old(name, Path((row or slide).path), slide.fingerprint, work, record, row)
        elif row:
            yield _Old(name, Path(row.path), row.fingerprint if work else "", work, None, row)


def _file(path: Path) -> str:
    """The same for all links to a file, and for the text that a row has of its path."""
    return os.path.realpath(path_text(path))


def _stem(path: Path) -> str:
    return path_text(path.stem)


def _holds_work(folder: Path) -> bool:
    """Whether a person has reviewed or recounted the slide."""
    return any(os.path.exists(folder / name) for name in (REVIEW, HISTORY))  # noqa: PTH110


def _refuse_taken_name(out: Path, row: Row | None, other: _Old | None, entry: Entry) -> None:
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
            if _holds_work(out / old) or _holds_work(out / name):
                raise TableError(
                    f"{out / old} cannot take the name {name!r}, which was another slide's or "
                    "region's, and a review or recount would be lost or mixed up. Move the "
                    f"folder that you no longer need out of {out}, or choose another name."
                )
    return moves


def _move_folders(out: Path, moves: Mapping[str, str]) -> None:
    """Slides may take each other's names."""
    needed, folders = set(map(folded, moves.values())), {}
    for old, name in moves.items():
        remove_views(folder := out / old)
        is_in_the_way = folded(old) in needed
        folders[name] = (
            folder.rename(out / f"{_ASIDE}{uuid.uuid4().hex}") if is_in_the_way else folder
        )
    for name, folder in folders.items():
        folder.rename(out / name)
