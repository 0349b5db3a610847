"""Finding the images that labels speak of."""

import os
from functools import cached_property
from pathlib import Path

from mitopipe.annotations.names import NameIndex
from mitopipe.core.errors import TableError
from mitopipe.slides import SLIDE_SUFFIXES
from mitopipe.slides.listing import one_per_slide
from mitopipe.slides.parts import is_dicom


class ImageFolder:
    """A folder that is searched once, and only if an image is not where its labels say."""

    def __init__(self, root: Path, *, search: bool = True) -> None:
        self.root, self._search = root.absolute(), search

    def find(self, file: str, name: str) -> Path | None:
        """The image at `file`, or the one whose path ends most like it, and at least in `name`."""
        if (direct := self.root / file).is_file():
            return direct
        if not self._search:
            return None
        paths, index = self._listing
        tail, rows = index.find(file)
        if not rows:
            paths, index = self._series
            tail, rows = index.find(file)
        if tail.count("/") < name.count("/"):
            return None
        if len(rows) > 1:
            raise TableError(
                f"{self.root}: the labels of {name!r} fit both {paths[rows[0]]} and "
                f"{paths[rows[1]]}. Give --images a folder that holds only the right one."
            )
        return paths[rows[0]] if rows else None

    @cached_property
    def _files(self) -> list[Path]:
        return files_under(self.root)

    @cached_property
    def _listing(self) -> tuple[list[Path], NameIndex]:
        paths = [path for path in self._files if path.suffix.lower() in SLIDE_SUFFIXES]
        return paths, NameIndex(path.as_posix() for path in paths)

    @cached_property
    def _series(self) -> tuple[list[Path], NameIndex]:
        """A DICOM series also goes by its folder's name."""
        paths = one_per_slide(filter(is_dicom, self._files))
        return paths, NameIndex(path.parent.as_posix() for path in paths)


def files_under(root: Path) -> list[Path]:
    """All files but hidden ones, sorted. A linked folder is entered once."""
    found, entered = [], set()
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        if (real := Path(folder).resolve()) in entered:
            folders.clear()
            continue
        entered.add(real)
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(found)
