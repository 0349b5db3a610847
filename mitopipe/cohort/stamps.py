"""Digests that tell whether a result still answers what is asked."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import xxhash

from mitopipe.core.files import file_digest
from mitopipe.slides import fingerprint, slide_files

_WHOLE_BYTES = 32 * 2**20


def digest(*values: object) -> str:
    return xxhash.xxh3_128_hexdigest(ascii(values).encode())


def slide_content(path: Path) -> str:
    """Of every byte of a small slide; of samples and modification times of a large one."""
    files = slide_files(path)
    statuses = [file.stat() for file in files]
    if sum(status.st_size for status in statuses) <= _WHOLE_BYTES:
        return digest(sorted(map(file_content, files)))
    return digest(fingerprint(path), sorted(status.st_mtime_ns for status in statuses))


def file_content(path: Path) -> str:
    return file_digest(path, xxhash.xxh3_128)


def untouched(paths: Iterable[Path]) -> str:
    """The same for as long as nobody writes to these files. None of them is opened."""
    states = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            states.append((str(path.name), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return digest(states)


def folder_stamp(folder: Path) -> str:
    """`untouched` for the files of a folder, which need not exist."""
    with suppress(OSError):
        return untouched(folder / name for name in sorted(os.listdir(folder)))  # noqa: PTH208
    return untouched([])
