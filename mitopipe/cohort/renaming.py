"""A slide that is named anew, in a sheet or on disk, takes its folder and its review along."""

import os
import uuid
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.cohort.names import content_of
from mitopipe.core.errors import TableError
from mitopipe.results import Row
from mitopipe.results.record import path_text
from mitopipe.results.result import last_record, remove_views
from mitopipe.results.review import HISTORY, REVIEW


@dataclass(frozen=True)
class _Slide:
    """An earlier row or a new input, by what could show the two to be the same."""

    name: str
    path: str
    regions: str
    source: str
    known_content: str | None = None

    @cached_property
    def content(self) -> str:
        return content_of(Path(self.path)) if self.known_content is None else self.known_content


def follow_new_names(out: Path, table: dict[str, Row], entries: Mapping[str, Entry]) -> None:
    """Move the rows and folders, so that no slide has two."""
    rows = {name: _earlier(out, row) for name, row in table.items()}
    new = {name: _asked(name, entry) for name, entry in entries.items()}
    new = {name: now for name, now in new.items() if not _is_settled(rows.get(name), now)}
    if not new:
        return
    left = {n: old for n, old in rows.items() if n not in entries or (n in new and old.content)}
    left |= {row.slide: _earlier(out, row) for row in _struck(out, {*table, *entries})}
    moves = {old.name: now for old, now in _pairs(out, left, dict(new))}
    for old, now in moves.items():
        _check_free(out, old, now, moves)
    moved = {moves[old].name: table.pop(old) for old in moves if old in table}
    _move_folders(out, {old: now.name for old, now in moves.items()})
    for name, row in moved.items():
        table[name] = row.model_copy(update={"slide": name, "folder_stamp": ""})


def _holds_work(folder: Path) -> bool:
    """Whether a person has reviewed or recounted the slide."""
    return any(os.path.exists(folder / name) for name in (REVIEW, HISTORY))  # noqa: PTH110


def _asked(name: str, entry: Entry) -> _Slide:
    file = os.path.realpath(path_text(entry.path))
    return _Slide(name, file, path_text(entry.regions or ""), entry.source_text)


def _earlier(out: Path, row: Row) -> _Slide:
    regions = row.regions if row.asked_regions is None else row.asked_regions
    content = row.fingerprint or _content_in(out / row.slide)
    return _Slide(row.slide, os.path.realpath(row.path), regions, row.source, content)


def _content_in(folder: Path) -> str:
    record = last_record(folder)
    return record.slide.fingerprint if record else ""


def _is_settled(old: _Slide | None, now: _Slide) -> bool:
    """Whether the folder of that name holds a result of this slide."""
    return bool(old and old.content and (old.path == now.path or old.content == now.content))


def _struck(out: Path, names: set[str]) -> Iterator[Row]:
    """Rows for the folders of whole slides that have lost theirs, but hold a person's work."""
    for folder in sorted(out.iterdir()):
        record = last_record(folder) if folder.name not in names and _holds_work(folder) else None
        if record and record.run.request and record.analysed_um is None:
            yield Row(slide=folder.name, path=record.slide.path, status="failed")


def _pairs(
    out: Path, left: dict[str, _Slide], new: dict[str, _Slide]
) -> Iterator[tuple[_Slide, _Slide]]:
    """The same path, or the content of a file that is gone; with the same regions or sheet."""
    for sign in ("path", "content"):
        if sign == "content":
            left = {n: s for n, s in left.items() if s.content and not os.path.exists(s.path)}  # noqa: PTH110
        for tie in ("regions", "source"):
            groups: dict[Hashable, tuple[list[_Slide], list[_Slide]]] = defaultdict(
                lambda: ([], [])
            )
            for side, slides in enumerate((left, new) if left else ()):
                for slide in slides.values():
                    groups[getattr(slide, sign), getattr(slide, tie)][side].append(slide)
            for olds, nows in groups.values():
                if tie == "source" and not (len(olds) == len(nows) == 1 and olds[0].source):
                    continue
                if nows and len(olds) > 1 and any(_holds_work(out / old.name) for old in olds):
                    raise TableError(
                        f"{nows[0].path}: {nows[0].name!r} could be the new name of "
                        f"{olds[0].name!r} or of {olds[1].name!r}, and a review or recount would "
                        f"follow it. Give each folder in {out} its new name yourself."
                    )
                for old, now in zip(olds, nows, strict=False):
                    yield left.pop(old.name), new.pop(now.name)


def _check_free(out: Path, old: str, now: _Slide, moves: Mapping[str, _Slide]) -> None:
    is_taken = now.name not in moves and os.path.exists(out / now.name)  # noqa: PTH110
    if is_taken and _holds_work(out / old) and _content_in(out / now.name) != now.content:
        raise TableError(
            f"{now.path}: its review or recount in {out / old} cannot follow it to the name "
            f"{now.name!r}, which was another slide's. Move {out / now.name} away, or choose "
            "another name."
        )


def _move_folders(out: Path, moves: Mapping[str, str]) -> None:
    """Slides may take each other's names. Any other folder that is in the way stays."""
    waiting = {old: name for old, name in moves.items() if (out / old).exists()}
    while waiting:
        old, name = waiting.popitem()
        if name in waiting:
            aside = (out / name).rename(out / f"renaming-{uuid.uuid4().hex}")
            waiting[aside.name] = waiting.pop(name)
        if not (out / name).exists():
            remove_views(out / old)
            (out / old).rename(out / name)
