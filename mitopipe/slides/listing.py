"""From folders and files to one path per slide."""

import os
from collections.abc import Iterable
from pathlib import Path

from mitopipe.core.errors import SettingsError
from mitopipe.slides.opening import SLIDE_SUFFIXES
from mitopipe.slides.parts import is_dicom, series_of, slide_files


def list_slides(folder: Path) -> list[Path]:
    """One path per slide in a folder and below it, in order of name. Hidden files are skipped.

    Links are followed, since cohorts are often assembled from them, but no folder is entered twice.
    """
    seen, found = set(), []
    for parent, folders, files in os.walk(folder, onerror=_refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        found += [path for path in paths if path.suffix.lower() in SLIDE_SUFFIXES or is_dicom(path)]
    return one_per_slide(found)


def one_per_slide(paths: Iterable[Path]) -> list[Path]:
    """Without the parts of another listed slide. A DICOM series keeps its first listed file."""
    paths = list(paths)
    indexes = [path for path in paths if path.suffix.lower() in (".mrxs", ".vms", ".vmu")]
    parts = {part for index in indexes for part in slide_files(index)}.difference(indexes)
    slides: dict[object, Path] = {}
    for path in paths:
        if path not in parts:
            series = series_of(path)
            slides.setdefault((path.parent, series) if series else path, path)
    return list(slides.values())


def _refuse(error: OSError) -> None:
    raise SettingsError(
        f"{error.filename}: {error.strerror}, so slides in it would be missed. "
        "Make it readable, or name the other folders one by one."
    )
