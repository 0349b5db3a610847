"""The names by which labels, predictions and images find each other."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from mitopipe.slides import SLIDE_SUFFIXES

_FIXED_FILE_NAMES = ("qupath", "mitotic-figures")


def slide_name(text: str) -> str:
    """One spelling for names that look the same: composed accents and plain spaces."""
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip()


def folded(value: str) -> str:
    """The same for values that differ only in capitals or in how their letters are encoded."""
    return unicodedata.normalize("NFKC", value).casefold()


def bare(file: str) -> str:
    """A path with forward slashes and without an image's extension.

    >>> [bare(file) for file in ("lab\\\\a.1.SVS", "a.ome.tif", "a.1", "a .svs")]
    ['lab/a.1', 'a', 'a.1', 'a']
    """
    file = slide_name(file).replace("\\", "/")
    start, dot, end = file.rpartition(".")
    is_image = start and dot + end.lower() in SLIDE_SUFFIXES
    return start.removesuffix(".ome").rstrip() if is_image else file


def stem(file: str) -> str:
    return bare(file).rpartition("/")[2]


def tails(file: str) -> list[str]:
    """The endings of a path, longest first, each with and without the extension.

    >>> tails("01/a.tif")
    ['01/a.tif', '01/a', 'a.tif', 'a']
    """
    forms = [slide_name(file).replace("\\", "/").split("/"), bare(file).split("/")]
    endings = ("/".join(parts[start:]) for start in range(len(forms[0])) for parts in forms)
    return list(dict.fromkeys(endings))


def unique_names(files: Sequence[str]) -> list[str]:
    """Each file's stem, with its folders and then its extension where that is needed."""
    stems, paths = Counter(map(stem, files)), Counter(map(bare, files))
    return [
        stem(f) if stems[stem(f)] == 1 else bare(f) if paths[bare(f)] == 1 else f for f in files
    ]


def subject(path: Path, root: Path) -> str:
    """The image that a file is about: the file's own name or, if that is fixed, its folder's."""
    if path.stem not in _FIXED_FILE_NAMES:
        return path.relative_to(root).with_suffix("").as_posix()
    folder = path.absolute().parent
    folder = folder.parent if folder.name == "output" and folder.parent != root.parent else folder
    inside = root.absolute() in folder.parents
    return folder.relative_to(root.absolute()).as_posix() if inside else folder.resolve().name


class NameIndex:
    """Finds files by the longest ending that they share with a name or a path."""

    def __init__(self, files: Iterable[str]) -> None:
        self._rows: dict[str, list[int]] = {}
        for row, file in enumerate(files):
            for tail in tails(file):
                self._rows.setdefault(tail, []).append(row)

    def find(self, file: str) -> tuple[str, list[int]]:
        """That ending and the files that have it; "" and none if there is no such ending."""
        return next(((t, self._rows[t]) for t in tails(file) if t in self._rows), ("", []))
