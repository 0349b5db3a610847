"""From the files and folders that a user names to a list of slides."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from mitopipe.core.errors import SettingsError
from mitopipe.slides import SLIDE_SUFFIXES


def find_slides(inputs: Iterable[Path]) -> list[Path]:
    """Absolute paths, each file once. A missing file stays listed, so that it gets its row."""
    slides: dict[str, Path] = {}
    for given in inputs:
        found = list(_search(given)) if os.path.isdir(given) else [given]  # noqa: PTH112
        if not found:
            raise SettingsError(
                f"{given}: no slide in this folder or below it. Give a folder with files that end "
                f"in {', '.join(sorted(SLIDE_SUFFIXES))}."
            )
        for path in found:
            slides.setdefault(os.path.realpath(path), path.absolute())
    return list(slides.values())


def _search(folder: Path) -> Iterator[Path]:
    """Follow links, since cohorts are often assembled from them, but enter no folder twice."""
    seen = set()
    for parent, folders, files in os.walk(folder, onerror=_refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in SLIDE_SUFFIXES)


def _refuse(error: OSError) -> None:
    raise SettingsError(
        f"{error.filename}: {error.strerror}, so slides in it would be missed. "
        "Make it readable, or name the other folders one by one."
    )
