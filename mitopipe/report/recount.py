"""Counting one stored result again, and undoing that. No network runs and no slide is needed."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import shapely

from mitopipe.annotations import read_regions
from mitopipe.core.files import file_digest, write_atomically
from mitopipe.core.settings import Record
from mitopipe.counting.reviewed import Reviewed, in_window, read_reviewed, write_reviewed
from mitopipe.pipeline.counts import outlined, recounted
from mitopipe.report.history import History, State, Step, run_name
from mitopipe.report.reader import Reader
from mitopipe.report.reviewing import corrected
from mitopipe.report.slide_page import refresh_report
from mitopipe.results import Result, Row
from mitopipe.results.record import path_text, unwritable
from mitopipe.results.result import REPORT
from mitopipe.results.review import HISTORY, REVIEW, Review, read_review

_NOT_COUNTS = {"notes", "input_stamp", "folder_stamp"}


@dataclass(frozen=True)
class Changes:
    threshold: float | None = None
    hotspot_area_mm2: float | None = None
    regions: Path | None = None
    corrections: tuple[Path, ...] = ()
    """Oldest first."""


@dataclass(frozen=True)
class Outcome:
    before: Row
    after: Row
    remarks: list[str] = field(default_factory=list)


def recount_slide(
    folder: Path,
    row: Row,
    changes: Changes,
    time_ns: int,
    command: str = "",
    reader: Reader | None = None,
) -> Outcome:
    """Nothing is written unless all the changes can be made."""
    reader = reader or Reader()
    old, history = Result.load(folder), reader.history(folder)
    review, was = read_reviewed(folder, old)
    old_review, updated, remarks = review, history, list[str]()
    if files := list(map(reader.corrections, changes.corrections)):
        old_review = review or read_review(folder, old.slide)  # Refuses another file's review.
        review, updated, remarks = corrected(folder, old, old_review, history, files)
    if review and changes.threshold is not None:
        review = review.model_copy(update={"threshold": None})

    new, regions_file, slide = old, row.regions_of(old), old.slide
    before = _state(old, regions_file, old_review)
    if changes.regions:
        outline = read_regions(changes.regions, slide.frame, slide.size_px, slide.bounds_offset_px)
        regions_file = path_text(changes.regions.absolute())
        new = _outlined(new, outline, regions_file)
    if changes.threshold is not None or changes.hotspot_area_mm2 is not None:
        new = recounted(new, threshold=changes.threshold, hotspot_area_mm2=changes.hotspot_area_mm2)

    is_begun = any((s.time_ns, s.before.run) == (time_ns, before.run) for s in history.steps[-1:])
    if before != _state(new, regions_file, review) and not is_begun:
        step = Step(
            time_ns=time_ns,
            before=before,
            changed_review=review != old_review,
            command=command,
            stack=history.stack,
        )
        updated = updated.model_copy(update={"steps": (*history.steps, step)})
    if updated != history:
        _store(folder / HISTORY, updated)
    if review != old_review:
        _store(folder / REVIEW, review)
    return _publish(folder, row, regions_file, (old, new), was, updated, remarks)


def undo_slide(folder: Path, row: Row, history: History) -> Outcome:
    """Take back the last recount. The review that this replaces is kept beside the other."""
    old = Result.load(folder)
    was, step = read_reviewed(folder, old)[1], history.steps[-1]
    state, new, regions_file, remarks = step.before, old, row.regions_of(old), []
    if state.run == run_name(old):
        regions_file = state.regions_file
        new = _outlined(old, shapely.from_wkb(state.regions_wkb), regions_file)
        new = recounted(new, threshold=state.threshold, hotspot_area_mm2=state.hotspot_area_mm2)
    else:
        remarks.append("It was searched again since, so its threshold, area and regions stay.")
    if step.changed_review:
        if (folder / REVIEW).exists():
            kept = (folder / REVIEW).replace(folder / f"review-undone-{step.time_ns}.json")
            remarks.append(f"The undone review is kept as {kept.name}, which --corrections takes.")
        if state.review:
            _store(folder / REVIEW, state.review)
    outcome = _publish(folder, row, regions_file, (old, new), was, history, remarks)
    rest = {"steps": history.steps[:-1], "stack": step.stack}
    _store(folder / HISTORY, history.model_copy(update=rest))
    return outcome


def mend_row(row: Row, result: Result, reviewed: dict[str, Any]) -> Outcome | None:
    """A recount that was killed leaves the table behind the slide's folder."""
    after = row.recounted(result, **reviewed)
    is_same = after.model_dump(exclude=_NOT_COUNTS) == row.model_dump(exclude=_NOT_COUNTS)
    return None if is_same else Outcome(row, after)


def command_digest(changes: Mapping[str, Changes], reader: Reader) -> str:
    """The same when a command is repeated with the same files."""
    asked: list[object] = []
    for name, one in changes.items():
        regions = None
        with suppress(OSError):  # Its slide's recount says why it cannot be read.
            regions = one.regions and file_digest(one.regions)
        files = [regions, *(reader.corrections(path).digest for path in one.corrections)]
        asked.append((name, one.threshold, one.hotspot_area_mm2, files))
    return hashlib.sha256(ascii(asked).encode()).hexdigest()[:16]


def _outlined(result: Result, outline_um: shapely.Geometry | None, file: str) -> Result:
    is_as_searched = outline_um == result.analysed_um
    return replace(outlined(result, outline_um), regions_file="" if is_as_searched else file)


def _state(result: Result, regions_file: str, review: Review | None) -> State:
    return State(
        run=run_name(result),
        threshold=result.run.settings.threshold,
        hotspot_area_mm2=result.run.settings.hotspot_area_mm2,
        regions_wkb=shapely.to_wkb(result.regions_um, hex=True),
        regions_file=regions_file,
        review=review,
    )


def _publish(
    folder: Path,
    row: Row,
    regions_file: str,
    results: tuple[Result, Result],
    was: Reviewed,
    history: History,
    remarks: list[str],
) -> Outcome:
    """Bring every file that shows a count up to date."""
    old, new = results
    if _state(old, old.regions_file, None) != _state(new, new.regions_file, None):
        new.save(folder, keep_views=True)
    review, now = read_reviewed(folder, new)
    after = row.recounted(new, **write_reviewed(folder, new, review, now), regions=regions_file)
    if (folder / REPORT).exists():
        refresh_report(folder, new, now, history)
    return Outcome(row, after, [*remarks, *new.beyond_analysed, *now.notes, *_unreviewed(was, now)])


def _unreviewed(was: Reviewed, now: Reviewed) -> list[str]:
    xy_um = now.unreviewed_in_hotspot_um
    if not now.marks or not len(xy_um):
        return []
    share = f"{len(xy_um)} of its {now.hotspots[0].count} figures"
    if was.hotspots and not in_window(xy_um, was.hotspots[0].box_um).all():
        return [f"The hotspot has moved onto unreviewed ground: nobody has checked {share}."]
    return [f"The hotspot is not fully reviewed: nobody has checked {share}."]


def _store(path: Path, record: Record | None) -> None:
    assert record is not None
    try:
        write_atomically(path, record.model_dump_json() + "\n")
    except OSError as error:
        raise unwritable(path, error) from None
