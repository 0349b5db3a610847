"""A folder name for each slide."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mitopipe.results import Row
from mitopipe.results.cohort_table import INDEX, TABLE
from mitopipe.results.record import path_text

_MAX_BYTES = 240


def name_slides(paths: Sequence[Path], earlier: Sequence[Row]) -> list[str]:
    """Each file's stem, with a digest of its path where the stem alone would be ambiguous.

    A slide that already has a row keeps its name, and no other slide may take it.
    """
    known = {os.path.realpath(row.path): row.slide for row in earlier}
    kept = [known.get(os.path.realpath(path_text(path))) for path in paths]
    new = [_stem(path) for path, name in zip(paths, kept, strict=True) if name is None]
    uses = Counter(map(_folded, [TABLE, INDEX, *(row.slide for row in earlier), *new]))

    def fresh(path: Path) -> str:
        stem = _stem(path)
        digest = hashlib.sha256(os.fsencode(path)).hexdigest()[:8]
        return stem if uses[_folded(stem)] == 1 else f"{stem}-{digest}"

    return [name or fresh(path) for path, name in zip(paths, kept, strict=True)]


def _stem(path: Path) -> str:
    """Safe as one visible folder inside the result folder."""
    stem = re.sub(r"^\.|^$|[\\\x00-\x1f]", "_", path_text(path.stem))
    return stem.encode()[:_MAX_BYTES].decode(errors="ignore")


def _folded(name: str) -> str:
    """Some file systems tell neither case nor Unicode forms apart."""
    return unicodedata.normalize("NFC", name).casefold()
