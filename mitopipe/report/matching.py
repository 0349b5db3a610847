"""Which slide each file of corrections or regions belongs to."""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from mitopipe.annotations import SHAPE_SUFFIXES
from mitopipe.annotations.names import stem
from mitopipe.core.errors import TableError
from mitopipe.report.corrections import Corrections
from mitopipe.report.folders import Slides
from mitopipe.results.record import ResultRecord, read_record
from mitopipe.results.result import RECORD
from mitopipe.results.review import ForeignReviewError, SlideIdentity


def match_corrections(path: Path, slides: Slides) -> dict[str, tuple[Path, ...]]:
    """Each slide's files, oldest first. A page's file says whose it is; GeoJSON goes by name."""
    saved = {file: Corrections.read(file) for file in _files(path, (".json", ".geojson"))}
    by_identity = _by_identity(slides) if any(saved.values()) else {}
    matched = defaultdict(list)
    for file, one in sorted(saved.items(), key=lambda item: _saved_at(*item)):
        if one is None:
            names = [_the_slide_of(file, slides, is_alone=file == path)]
        elif not (names := by_identity.get(one.slide.key, [])):
            raise ForeignReviewError(
                f"{file}: these corrections were made on another slide: none of those given has "
                f"the content of {one.slide.file}. Give the results that they were made on."
            )
        elif one.folder in names:
            names = [one.folder]
        for name in names:
            matched[name].append(file)
    return {name: tuple(files) for name, files in matched.items()}


def match_regions(path: Path, slides: Slides) -> dict[str, Path]:
    """A folder may also hold the outlines of other slides."""
    matched: dict[str, Path] = {}
    for file in _files(path, SHAPE_SUFFIXES):
        if file == path or _named_by(file, slides):
            name = _the_slide_of(file, slides, is_alone=file == path)
            if matched.setdefault(name, file) != file:
                raise TableError(f"{file}: {matched[name].name} is for that slide too. Remove one.")
    if not matched:
        raise TableError(f"{path}: no file in it has a slide's name. Name each after its slide.")
    return matched


def _saved_at(file: Path, corrections: Corrections | None) -> str:
    """In UTC and ISO 8601, as a page writes it. GeoJSON has only its file's time."""
    if corrections:
        return corrections.saved_at
    return datetime.fromtimestamp(file.stat().st_mtime, UTC).isoformat(timespec="milliseconds")


def _files(path: Path, suffixes: tuple[str, ...]) -> list[Path]:
    if not path.exists():
        raise TableError(f"{path}: there is no such file or folder. Check the path.")
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in suffixes)
    if not files:
        raise TableError(f"{path}: it holds no {' or '.join(suffixes)} file. Check the path.")
    return files


def _by_identity(slides: Slides) -> dict[tuple[str, tuple[int, int]], list[str]]:
    names = defaultdict(list)
    for name in slides.rows:
        if (path := slides.out / name / RECORD).exists():
            names[SlideIdentity.of(read_record(ResultRecord, path).slide).key].append(name)
    return names


def _the_slide_of(file: Path, slides: Slides, is_alone: bool) -> str:
    if is_alone and len(slides.rows) == 1:
        return next(iter(slides.rows))
    if len(names := _named_by(file, slides)) != 1:
        raise TableError(
            f"{file}: its name fits {len(names) or 'none'} of the slides. Name it after its slide, "
            f"or give that slide's own folder in place of {slides.out}."
        )
    return names[0]


def _named_by(file: Path, slides: Slides) -> list[str]:
    """By the slide's folder that the file lies in, or by the slide's name or its file's."""
    folder = file.resolve().parent
    if folder.name in slides.rows and folder.parent == slides.out.resolve():
        return [folder.name]
    if file.stem in slides.rows:
        return [file.stem]
    return slides.by_file_stem.get(stem(file.stem), [])
