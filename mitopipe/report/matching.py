"""Which slide each file of corrections or regions belongs to."""

import re
from collections import defaultdict
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from mitopipe.annotations.owners import Owner, Owners
from mitopipe.core.errors import MitopipeError, TableError
from mitopipe.report.corrections import Corrections
from mitopipe.report.folders import Slides
from mitopipe.results import Row
from mitopipe.results.result import last_record
from mitopipe.results.review import ForeignReviewError, SlideIdentity


class Matcher:
    """All slides of the cohort compete for the files, also failed ones and those not asked for."""

    def __init__(self, slides: Slides) -> None:
        self._slides, self._names = slides, list(slides.cohort)
        self._remedy = f"Give its slide's own folder in place of {slides.out}, and that file alone."
        self.strays: list[MitopipeError] = []
        """For each file of corrections that has no slide, why."""

    def corrections(self, path: Path) -> dict[str, tuple[Path, ...]]:
        """Each slide's files, oldest first. A page's file goes by content, GeoJSON by name."""
        dated = defaultdict(list)
        for file in _files(path):
            try:
                saved = self._slides.reader.corrections(file).saved
                if saved:
                    names = self._shown_in(saved, file, path)
                else:
                    names = [self._slide_of(file, path, name_wins=True)]
            except MitopipeError as error:
                self.strays.append(error)
            else:
                for name in names:
                    dated[name].append((_saved_at(file, saved), file))
        asked = {name: files for name, files in dated.items() if name in self._slides.asked}
        if not asked and self.strays:
            raise self.strays[0]
        if not asked:
            raise ForeignReviewError(
                f"{path}: these corrections were made on another slide, {next(iter(dated))}. "
                f"Give that slide's folder, or {self._slides.out}."
            )
        return {name: tuple(file for _, file in sorted(files)) for name, files in asked.items()}

    def regions(self, path: Path) -> dict[str, Path]:
        """A folder may also hold the outlines of other slides."""
        _check_exists(path)
        if not path.is_dir():
            return {self._slide_of(path, path): path}
        files = {self._names[index]: file for index, file in self._owners.of_folder(path).items()}
        if not (
            asked := {name: file for name, file in files.items() if name in self._slides.asked}
        ):
            raise TableError(
                f"{path}: it holds only other slides' files. Name each after its slide."
            )
        return asked

    def _shown_in(self, saved: Corrections, file: Path, given: Path) -> list[str]:
        if not (names := self._by_identity.get(saved.slide.key, [])):
            raise ForeignReviewError(
                f"{file}: these corrections were made on another slide: none of those given has "
                f"the content of {saved.slide.file}. Give the results that they were made on."
            )
        if file == given:
            names = [name for name in names if name in self._slides.asked] or names
        return [saved.folder] if saved.folder in names else names

    def _slide_of(self, file: Path, given: Path, name_wins: bool = False) -> str:
        """A name in the results may win for corrections, whose points give a wrong slide away."""
        slides, folder = self._slides, file.resolve().parent
        if file == given and len(slides.asked) == 1:
            return slides.asked[0]
        if folder.name in slides.cohort and folder.parent == slides.out.resolve():
            return folder.name
        if name_wins and file.stem in slides.cohort:
            return file.stem
        if (index := self._owners.of_file(file)) is None:
            raise TableError(
                f"{file}: its name fits none of the slides. Name it after its slide, or give that "
                f"slide's own folder in place of {slides.out}."
            )
        return self._names[index]

    @cached_property
    def _owners(self) -> Owners:
        rows = self._slides.cohort.values()
        shared = {made[1] for row in rows if (made := re.fullmatch(r"(.*)-[0-9a-f]{8}", row.slide))}
        return Owners([Owner(Path(row.path), _names(row, shared)) for row in rows], self._remedy)

    @cached_property
    def _by_identity(self) -> dict[tuple[str, tuple[int, int]], list[str]]:
        names = defaultdict(list)
        for name in self._names:
            if record := last_record(self._slides.out / name):
                names[SlideIdentity.of(record.slide).key].append(name)
        return names


def _names(row: Row, shared: set[str]) -> tuple[str, ...]:
    """Of several slides with one stem, the first to be searched has no better claim to it."""
    if row.slide in shared and row.slide == Path(row.path).stem:
        return ()
    return row.slide, row.columns.get("slide", row.slide)


def _saved_at(file: Path, corrections: Corrections | None) -> str:
    """In UTC and ISO 8601, as a page writes it. GeoJSON has only its file's time."""
    if corrections:
        return corrections.saved_at
    return datetime.fromtimestamp(file.stat().st_mtime, UTC).isoformat(timespec="milliseconds")


def _files(path: Path) -> list[Path]:
    _check_exists(path)
    if not path.is_dir():
        return [path]
    suffixes = ".json", ".geojson"
    files = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in suffixes)
    if not files:
        raise TableError(f"{path}: it holds no {' or '.join(suffixes)} file. Check the path.")
    return files


def _check_exists(path: Path) -> None:
    if not path.exists():
        raise TableError(f"{path}: there is no such file or folder. Check the path.")
