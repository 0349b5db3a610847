"""Which earlier slide each input is."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mitopipe.cohort.earlier import Old, earlier_slides, place_of
from mitopipe.cohort.entry import Entry, size_of
from mitopipe.cohort.names import given_names, wanted_name
from mitopipe.core.errors import TableError
from mitopipe.results import Row
from mitopipe.results.record import path_text
from mitopipe.slides import fingerprint

_IsSame = Callable[[Old, Entry], bool]
_OfOld = Callable[[Old], object]
_OfPath = Callable[[Path], object]
_Pairs = Iterator[tuple[int, Old]]


class _Rank(NamedTuple):
    """How well a row fits an input of its slide. An earlier field outweighs all later ones."""

    is_same_part: bool
    """It has the input's regions, and its name or its sheet."""
    is_same_part_with_row: bool
    keeps_name: bool
    has_regions: bool


class Match:
    """Pairs inputs with earlier slides, by the strongest evidence first."""

    def __init__(
        self, out: Path, table: dict[str, Row], entries: Sequence[Entry], contents: dict[Path, str]
    ) -> None:
        """`contents` has the fingerprints of files that need not be read again."""
        self._out, self._home = out, path_text(out.resolve())
        self._entries, self._contents = entries, contents
        self._place, self._size = cache(place_of), cache(size_of)
        self.given = {name for entry in entries for name in given_names(entry)}
        self.found: dict[int, Old] = {}
        """By the input's index."""
        self.left = {old.name: old for old in earlier_slides(out, table, entries)}
        """The earlier slides that no input is."""
        self._rows_at = Counter(old.place for old in self.left.values() if old.row)

        self._pair(self._in_place(self._has_content_of))
        sizes = {old.size for old in self.left.values() if old.content}

        def content(path: Path) -> str | None:
            return (self._content(path) or None) if sizes & {None, self._size(path)} else None

        for pairs in self._moved(lambda old: old.content, content, self._is_moved):
            self._pair(pairs)
        # A run that stopped between the folders and the table has left the rows of the old names.
        strays = {old.content for old in self.found.values() if not old.row}
        for old in list(self.left.values()):
            if old.row and not old.content and old.row.fingerprint in strays:
                del self.left[old.name], table[old.name]
        self._pair(self._in_place(self._is_replaced))
        # Without a result only a name is at stake, so the first row that fits will do.
        for pairs in self._moved(
            lambda old: None if old.content else old.path.stem, _stem, self._is_moved_without_result
        ):
            for index, old in pairs:
                if not self._has_row_of_its_own(old, entries[index]):
                    self.found[index] = self.left.pop(old.name)

    def keeps(self, old: Old, entry: Entry) -> bool:
        """Whether the earlier name would stay."""
        if entry.slide:
            return old.is_called_after(entry)
        if old.name in self.given or not old.row:
            return old.name not in self.given and old.is_called_after(entry)
        return old.path.stem == _stem(entry.path) or old.place == self._place(entry.path)

    def moved_sources(self) -> dict[str, str]:
        """A sheet or folder is the same one if it went along with its slides or the results."""
        return {
            old.row.source: entry.source_text
            for old, entry in ((old, self._entries[index]) for index, old in self.found.items())
            if old.row and old.row.source != entry.source_text
            if (old.is_gone or old.row.home != self._home) and self._is_from_source_of(old, entry)
            if self.keeps(old, entry) and self._has_content_of(old, entry)
        }

    def _content(self, path: Path) -> str:
        """A file's fingerprint, or nothing if it cannot be read."""
        if path not in self._contents:
            self._contents[path] = ""
            with suppress(OSError):
                self._contents[path] = fingerprint(path) if path.is_file() else ""
        return self._contents[path]

    def _has_content_of(self, old: Old, entry: Entry) -> bool:
        return bool(old.content) and old.content == self._content(entry.path)

    def _is_moved(self, old: Old, entry: Entry) -> bool:
        """Of files with one content. A copy is another slide, unless it stands in for the first."""
        if not old.row or (entry.slide and old.is_called_after(entry)):
            return True
        return (
            (entry.source is not None and old.row.source == entry.source_text)
            or (old.path.stem == _stem(entry.path) and self._would_count_twice(old.row, entry))
            or self._content(old.path) != old.content
            or (self._size(entry.path) is not None and old.path.samefile(entry.path))
        )

    def _is_replaced(self, old: Old, entry: Entry) -> bool:
        """Of slides at one path. With another content and another name, it is another slide."""
        return self.keeps(old, entry) or not (old.content and self._content(entry.path))

    def _is_moved_without_result(self, old: Old, entry: Entry) -> bool:
        """Of files with one stem."""
        if not old.row:
            return False
        is_gone = old.is_gone and self._size(entry.path) is not None
        return (
            (is_gone or self._would_count_twice(old.row, entry))
            and self.keeps(old, entry)
            and (old.row.fingerprint or self._content(old.path)) in ("", self._content(entry.path))
        )

    def _would_count_twice(self, row: Row, entry: Entry) -> bool:
        """A copy would, if it came with the results or joined the same case."""
        return row.home != self._home or bool(row.case and row.case == entry.case)

    def _is_from_source_of(self, old: Old, entry: Entry) -> bool:
        if not old.row or old.row.source == entry.source_text:
            return True
        source = Path(old.row.source)
        has_moved = old.row.home != self._home or self._size(source) is None
        return has_moved and source.name == Path(entry.source_text).name

    def _has_row_of_its_own(self, old: Old, entry: Entry) -> bool:
        """Whether other inputs keep their row of this slide, beside a new one for this input."""
        if not old.row or self._is_from_source_of(old, entry) or old.is_called_after(entry):
            return False
        if self.keeps(old, entry):
            return self._rows_at[old.place] > 1 and not old.has_regions_of(entry)
        is_outlined_later = old.record and old.record.regions_um != old.record.analysed_um
        is_claimed = is_outlined_later and os.path.isfile(old.row.source)  # noqa: PTH113
        return is_claimed or not old.has_regions_of(entry)

    def _rank(self, old: Old, entry: Entry) -> _Rank:
        keeps, has_regions = self.keeps(old, entry), old.has_regions_of(entry)
        is_same_part = has_regions and (keeps or self._is_from_source_of(old, entry))
        return _Rank(is_same_part, is_same_part and bool(old.row), keeps, has_regions)

    def _in_place(self, is_same: _IsSame) -> _Pairs:
        return self._candidates(lambda old: old.place, self._place, is_same)

    def _moved(self, of_old: _OfOld, of_path: _OfPath, is_same: _IsSame) -> Iterator[_Pairs]:
        """Paths that end alike go first, so that namesakes and copies are not compared with all."""
        longest = max((len(old.path.parts) for old in self.left.values()), default=-1)
        for depth in range(longest, -1, -1):
            yield self._candidates(of_old, of_path, is_same, depth)

    def _candidates(
        self, of_old: _OfOld, of_path: _OfPath, is_same: _IsSame, depth: int = 0
    ) -> _Pairs:
        """Those with equal keys, whose paths end in the same `depth` names, and are still free."""
        alike = defaultdict(list)
        for old in self.left.values():
            alike[of_old(old), _ending(old.path, depth)].append(old)
        return (
            (index, old)
            for index, entry in enumerate(self._entries)
            if index not in self.found
            for old in alike.get((of_path(entry.path), _ending(entry.path, depth)), ())
            if index not in self.found and old.name in self.left and is_same(old, entry)
        )

    def _pair(self, candidates: _Pairs) -> None:
        """One slide may have several rows, and one content several files."""
        pairs = list(candidates)
        options = Counter(side for pair in pairs for side in pair)
        ranked = defaultdict(list)
        for index, old in pairs:
            entry = self._entries[index]
            if options[index] == options[old] == 1 and old.is_called_after(entry):
                self.found[index] = self.left.pop(old.name)
            elif not self._has_row_of_its_own(old, entry):
                ranked[self._rank(old, entry)].append((index, old))
        for rank in sorted(ranked, reverse=True):
            self._settle(ranked[rank])

    def _settle(self, equals: Sequence[tuple[int, Old]]) -> None:
        """Of pairs that fit equally well the first holds, unless a person's work is at stake."""
        equals = [(i, old) for i, old in equals if i not in self.found and old.name in self.left]
        options = Counter(side for pair in equals for side in pair)
        for index, old in equals:
            entry = self._entries[index]
            is_open = max(options[index], options[old]) > 1
            if is_open and old.holds_work and not self.keeps(old, entry):
                raise TableError(
                    f"{entry.path}: more than one row fits, so it is unclear whether "
                    f"{wanted_name(entry)!r} is the new name of {old.name!r}, and a review or "
                    f"recount would follow it. Give each folder in {self._out} its new name "
                    "yourself."
                )
            if index not in self.found and old.name in self.left:
                self.found[index] = self.left.pop(old.name)


def _stem(path: Path) -> str:
    return path_text(path.stem)


def _ending(path: Path, depth: int) -> tuple[str, ...]:
    """Its stem and the folders above it."""
    return (_stem(path), *path.parts[-2::-1])[:depth]
