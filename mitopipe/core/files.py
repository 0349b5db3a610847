"""Writing files so that a reader never sees half of one, and telling their contents apart."""

import hashlib
import os
import re
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

CHECKPOINTS = "checkpoints"
"""A model's folder for what only training needs. It holds names of cases and their pixels."""


def file_digest(path: Path, algorithm: Callable[[], Any] = hashlib.sha256) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def write_atomically(path: Path, content: str | bytes, durable: bool = True) -> None:
    """Replace a file in one step. Text is UTF-8. Unless `durable`, a power cut may lose it."""
    write_together(path.parent, {path.name: content}, durable)


def write_together(folder: Path, files: Mapping[str, str | bytes], durable: bool = True) -> None:
    """Replace several files, of which the last vouches for the others.

    Nothing is replaced until all are on disk, and the last is absent while the others change.
    """
    drafts = {folder / name: folder / f".{uuid.uuid4().hex}.tmp" for name in files}
    try:
        for draft, content in zip(drafts.values(), files.values(), strict=True):
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
        if len(drafts) > 1:
            list(drafts)[-1].unlink(missing_ok=True)
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def remove_drafts(folder: Path) -> None:
    """Remove what a killed writer left. Nobody else may be writing to the folder."""
    for draft in folder.glob(".*.tmp"):
        if re.fullmatch(r"\.[0-9a-f]{32}", draft.stem):
            draft.unlink(missing_ok=True)
