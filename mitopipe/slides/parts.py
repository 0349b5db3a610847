"""Slides that are made of several files."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

DICOM_SUFFIXES = frozenset({".dcm", ".dicom"})
_MAX_INDEX_BYTES = 2**20
_SAMPLES, _SAMPLE_BYTES = 16, 2**16


def slide_files(path: Path) -> list[Path]:
    """All files of the slide that `path` belongs to, sorted. A missing part is not listed."""
    path, parts = Path(path), []
    with suppress(OSError):
        if path.suffix.lower() == ".mrxs":
            parts = [part for part in path.with_suffix("").iterdir() if part.is_file()]
        elif path.suffix.lower() in (".vms", ".vmu"):
            parts = _named_in(path)
        elif series := series_of(path):
            parts = [other for other in path.parent.iterdir() if series_of(other) == series]
    return sorted({path, *(part for part in parts if not part.name.startswith("."))})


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


@lru_cache(maxsize=2**15)
def _read_series(path: Path, *_version: int) -> str | None:
    from pydicom.filereader import read_partial

    with path.open("rb") as file:
        header = read_partial(file, stop_when=lambda tag, *_: tag.group > 0x20)
    return str(header.get("SeriesInstanceUID", "")) or None


def _named_in(index: Path) -> list[Path]:
    """The neighbours that a Hamamatsu index file names."""
    with index.open(errors="replace") as file:
        lines = file.read(_MAX_INDEX_BYTES).splitlines()
    values = {line.partition("=")[2].strip() for line in lines}
    return [other for other in index.parent.iterdir() if other.name in values]
