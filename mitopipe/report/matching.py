"""Which slide each file of corrections belongs to."""

from collections import defaultdict
from pathlib import Path

from mitopipe.annotations.names import slide_name, stem
from mitopipe.core.errors import TableError
from mitopipe.report.corrections import Corrections
from mitopipe.report.folders import Slides
from mitopipe.results.record import ResultRecord, read_record
from mitopipe.results.result import RECORD
from mitopipe.results.review import ForeignReviewError, SlideIdentity


def match_corrections(path: Path, slides: Slides) -> dict[str, tuple[Path, ...]]:
    """Each slide's files, oldest first. A page's file says whose it is; GeoJSON goes by name."""
    files = [path]
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if _is_corrections(file))
        if not files:
            raise TableError(f"{path}: it holds no .json or .geojson file. Check the path.")
    saved = {file: Corrections.read(file) for file in files}
    by_identity = _by_identity(slides) if any(saved.values()) else {}
    matched = defaultdict(list)
    for file, one in sorted(saved.items(), key=lambda item: item[1].saved_at if item[1] else ""):
        if one is None:
            names = [_by_name(file, slides, is_alone=len(files) == 1)]
        elif not (names := by_identity.get(one.slide.key, [])):
            raise ForeignReviewError(
                f"{file}: these corrections were made on another slide: none of those given has "
                f"the content of {one.slide.file}. Give the results that they were made on."
            )
        for name in names:
            matched[name].append(file)
    return {name: tuple(files) for name, files in matched.items()}


def _is_corrections(file: Path) -> bool:
    return file.suffix.lower() in (".json", ".geojson") and not file.name.startswith(".")


def _by_identity(slides: Slides) -> dict[tuple[str, tuple[int, int]], list[str]]:
    names = defaultdict(list)
    for name in slides.rows:
        if (path := slides.out / name / RECORD).exists():
            names[SlideIdentity.of(read_record(ResultRecord, path).slide).key].append(name)
    return names


def _by_name(file: Path, slides: Slides, is_alone: bool) -> str:
    """By the slide's folder that the file lies in, or by the slide's name or file name."""
    folder = file.resolve().parent
    if folder.parent == slides.out.resolve() and folder.name in slides.rows:
        return folder.name
    if is_alone and len(slides.rows) == 1:
        return next(iter(slides.rows))
    names = [name for name in slides.rows if slide_name(name) == slide_name(file.stem)]
    names = names or [name for name, row in slides.rows.items() if stem(row.path) == stem(file.stem)]
    if len(names) != 1:
        raise TableError(
            f"{file}: its name fits {len(names) or 'none'} of the slides. Name it after its slide, "
            f"or give that slide's own folder in place of {slides.out}."
        )
    return names[0]
