"""A folder name for each slide."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.results.record import path_text

_MAX_BYTES = 230


def name_slides(
    entries: Sequence[Entry], kept: Mapping[int, str], taken: Iterable[str]
) -> list[str]:
    """The sheet's name or the file's stem, with a digest where that alone would be ambiguous.

    `kept` has the names that are settled, by the entry's index.
    """
    names = [kept.get(index) or wanted_name(entry) for index, entry in enumerate(entries)]
    uses = Counter(map(folded, [*taken, *names]))
    for index, entry in enumerate(entries):
        if index not in kept and uses[folded(names[index])] > 1:
            names[index] = _with_digest(names[index], entry.slide or entry.path)
            # A slide that has moved on may still carry the digest of this path.
            while not entry.slide and folded(names[index]) in uses:
                names[index] = _with_digest(wanted_name(entry), names[index])
    return names


def wanted_name(entry: Entry) -> str:
    """Safe as one visible folder inside the result folder."""
    name = re.sub(r"^\.|^$|[/\\\x00-\x1f]", "_", path_text(entry.slide or entry.path.stem))
    name = name.encode()[:_MAX_BYTES].decode(errors="ignore")
    return name if entry.slide in ("", name) else _with_digest(name, entry.slide)


def given_names(entry: Entry) -> tuple[str, ...]:
    """The forms that the sheet's name for a slide may have taken."""
    name = wanted_name(entry)
    return (_with_digest(name, entry.slide), name) if entry.slide else ()


def without_digest(name: str) -> str:
    return re.sub(r"-[0-9a-f]{8}$", "", name)


def folded(name: str) -> str:
    """Some file systems tell neither case nor Unicode forms apart."""
    return unicodedata.normalize("NFC", name).casefold()


def _with_digest(name: str, source: str | Path) -> str:
    return f"{name}-{hashlib.sha256(os.fsencode(source)).hexdigest()[:8]}"
