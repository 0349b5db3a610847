"""Slides that are made of several files."""

import hashlib
import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from mitopipe.core.errors import SlideError

DICOM_SUFFIXES = frozenset({".dcm", ".dicom"})
_MAX_INDEX_BYTES = 2**20
_PART_LINE = re.compile(
    r"^(?:FILE_\d+|INDEXFILE|ImageFile.*?|MapFile|OptimisationFile|MacroImage)\s*=\s*(.*\S)", re.M
)
_SAMPLES, _SAMPLE_BYTES = 16, 2**16


def slide_files(path: Path) -> list[Path]:
    """All files of the slide that `path` belongs to, sorted. A missing part is not listed."""
    path, parts = Path(path), []
    with suppress(OSError):
        if path.suffix.lower() == ".mrxs":
            parts = [part for part in path.with_suffix("").iterdir() if part.is_file()]
        elif path.suffix.lower() in (".vms", ".vmu"):
            parts = [part for part in _named_in(path) if part.is_file()]
        elif series := series_of(path):
            names = _names_by_series(path.parent.absolute(), *os.listdir(path.parent))  # noqa: PTH208
            likely = (path.parent / name for key in (series, None) for name in names.get(key, ()))
            parts = [other for other in likely if series_of(other) == series]
    return sorted({path, *(part for part in parts if not part.name.startswith("."))})


def check_parts(path: Path) -> None:
    """Name a missing part, which OpenSlide would take for an unknown format or a damaged tile."""
    index = path.with_suffix("") / "Slidedat.ini" if path.suffix.lower() == ".mrxs" else path
    if index == path and path.suffix.lower() not in (".vms", ".vmu"):
        return
    for part in _named_in(index) if index.is_file() else [index]:
        if not part.is_file():
            raise SlideError(
                f"is not a whole slide: its part {part.relative_to(path.parent)} is missing. "
                "Copy it together with all files and folders that belong to it."
            )


def fingerprint(path: Path) -> str:
    """A digest of a slide that survives copying and renaming. It reads up to 1 MB of each file."""
    return hashlib.sha256(b"".join(sorted(map(_sampled, slide_files(path))))).hexdigest()


def _sampled(path: Path) -> bytes:
    size = path.stat().st_size
    digest, last = hashlib.sha256(str(size).encode()), max(size - _SAMPLE_BYTES, 0)
    with path.open("rb") as file:
        for start in sorted({last * step // (_SAMPLES - 1) for step in range(_SAMPLES)}):
            file.seek(start)
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.digest()


def is_dicom(path: Path) -> bool:
    """By its suffix or, since archives name files by a number or UID, by its first bytes."""
    if path.suffix.lower() in DICOM_SUFFIXES:
        return True
    if (path.suffix and not path.suffix[1:].isdigit()) or path.name.upper() == "DICOMDIR":
        return False
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(132)[128:] == b"DICM"
    return False


def series_of(path: Path) -> str | None:
    """The series UID of a DICOM file; None for any other file, or one too damaged to tell."""
    try:
        if not (is_dicom(path) and path.is_file()):
            return None
        status = path.stat()
        return _read_series(path.absolute(), status.st_size, status.st_mtime_ns)
    except Exception:  # pydicom raises nearly every type on damaged input.
        return None


@lru_cache(maxsize=4)
def _names_by_series(folder: Path, *names: str) -> dict[str | None, list[str]]:
    """Kept, so that a folder of many series is read once and not once for each."""
    groups: dict[str | None, list[str]] = {}
    for name in names:
        if is_dicom(folder / name):
            groups.setdefault(series_of(folder / name), []).append(name)
    return groups


@lru_cache(maxsize=2**15)
def _read_series(path: Path, *_version: int) -> str | None:
    from pydicom.filereader import read_partial

    with path.open("rb") as file:
        header = read_partial(file, stop_when=lambda tag, *_: tag.group > 0x20)
    return str(header.get("SeriesInstanceUID", "")) or None


def _named_in(index: Path) -> list[Path]:
    """The neighbours that a MIRAX or Hamamatsu index file names."""
    with index.open(encoding="utf-8", errors="surrogateescape") as file:
        return [
            index.parent / Path(name).name
            for name in _PART_LINE.findall(file.read(_MAX_INDEX_BYTES))
        ]
