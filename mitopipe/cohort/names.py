"""A folder name for each slide."""

import hashlib
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.results import Row
from mitopipe.results.record import path_text
from mitopipe.slides import fingerprint

_MAX_BYTES = 230


def name_slides(
    entries: Sequence[Entry], earlier: Mapping[str, Row], reserved: Collection[str], home: str = ""
) -> list[str]:
    """The sheet's name or the file's stem, with a digest where that alone would be ambiguous.

    A slide that already has a row keeps its name, and only a sheet can give that to another.
    `home` is where the result folder is now.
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
        else:
            known = by_file.get(os.path.realpath(path_text(entry.path)), [])
        if known:
            names[index] = known[0]
    taken = given.union(names.values())
    strangers = {i: entry for i, entry in enumerate(entries) if not (i in names or entry.slide)}
    names |= _moved(strangers, [row for name, row in earlier.items() if name not in taken], home)
    new = {index: name for index, name in enumerate(wanted) if index not in names}
    uses = Counter(map(_folded, [*reserved, *earlier, *new.values()]))
    for index, name in new.items():
        names[index] = name if uses[_folded(name)] == 1 else _with_digest(name, entries[index])
    return [names[index] for index in range(len(entries))]


def content_of(path: Path) -> str:
    """A slide's fingerprint, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            return fingerprint(path)
    return ""


def size_of(file: str) -> int | None:
    """In bytes; None for a file that is not there."""
    with suppress(OSError, ValueError):
        return Path(file).stat().st_size
    return None


def _moved(entries: Mapping[int, Entry], rows: Sequence[Row], home: str) -> dict[int, str]:
    """The names of the rows that these slides had at another place.

    A copy is another slide, unless the results were copied too or it would join the same case.
    """
    stems = {index: Path(path_text(entry.path)).stem for index, entry in entries.items()}
    wanted, names = set(stems.values()), {}
    namesakes: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if (path := Path(row.path)).stem in wanted:
            namesakes[path.stem][row.fingerprint or content_of(path)].append(row)
    gone = {row.slide for row in rows if not os.path.exists(row.path)} if namesakes else set()  # noqa: PTH110
    for index, entry in entries.items():
        if by_content := namesakes.get(stems[index]):
            content = content_of(entry.path)
            for alike in (by_content[content], by_content[""]):
                if fits := [
                    row
                    for row in alike
                    if row.home != home
                    or (row.case and row.case == entry.case)
                    or (content and row.slide in gone)
                ]:
                    row = max(fits, key=partial(_shared_folders, entry.path))
                    names[index] = row.slide
                    alike.remove(row)
                    break
    return names


def _shared_folders(path: Path, row: Row) -> list[bool]:
    """From the file upwards."""
    return list(map(str.__eq__, reversed(path.parts), reversed(Path(row.path).parts)))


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
