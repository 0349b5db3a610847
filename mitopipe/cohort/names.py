"""A folder name for each slide."""

import hashlib
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.results import Row
from mitopipe.results.record import path_text
from mitopipe.slides import fingerprint

_MAX_BYTES = 230


def name_slides(
    entries: Sequence[Entry], earlier: Mapping[str, Row], reserved: Collection[str]
) -> list[str]:
    """The sheet's name or the file's stem, with a digest where that alone would be ambiguous.

    A slide that already has a row keeps its name, and only a sheet can give that to another.
    """
    wanted = list(map(_wanted, entries))
    given = {name for entry, name in zip(entries, wanted, strict=True) if entry.slide}
    by_file = defaultdict(list)
    for name, row in earlier.items():
        if name not in given:
            by_file[os.path.realpath(row.path)].append(name)
    names: dict[int, str] = {}
    for index, (entry, name) in enumerate(zip(entries, wanted, strict=True)):
        if entry.slide:
            known = [option for option in (_with_digest(name, entry), name) if option in earlier]
        elif not (known := by_file.get(os.path.realpath(path_text(entry.path)), [])):
            was_moved = name in earlier and name not in given and _moved(earlier[name], entry.path)
            known = [name] * was_moved
            given.update(known)
        if known:
            names[index] = known[0]
    new = {index: name for index, name in enumerate(wanted) if index not in names}
    uses = Counter(map(_folded, [*reserved, *earlier, *new.values()]))
    for index, name in new.items():
        names[index] = name if uses[_folded(name)] == 1 else _with_digest(name, entries[index])
    return [names[index] for index in range(len(entries))]


def _moved(row: Row, path: Path) -> bool:
    """Whether the row's file is gone, and was this slide or never gave a result."""
    with suppress(OSError):
        if not os.path.exists(row.path) and path.is_file():  # noqa: PTH110
            return row.fingerprint in ("", fingerprint(path))
    return False


def _with_digest(name: str, entry: Entry) -> str:
    return f"{name}-{hashlib.sha256(os.fsencode(entry.slide or entry.path)).hexdigest()[:8]}"


def _wanted(entry: Entry) -> str:
    """Safe as one visible folder inside the result folder."""
    name = re.sub(r"^\.|^$|[/\\\x00-\x1f]", "_", path_text(entry.slide or entry.path.stem))
    name = name.encode()[:_MAX_BYTES].decode(errors="ignore")
    return name if entry.slide in ("", name) else _with_digest(name, entry)


def _folded(name: str) -> str:
    """Some file systems tell neither case nor Unicode forms apart."""
    return unicodedata.normalize("NFC", name).casefold()
