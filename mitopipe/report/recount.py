"""Counting one stored result again, and undoing that. No network runs and no slide is needed."""

from dataclasses import dataclass, field
from pathlib import Path

import shapely

from mitopipe.annotations import read_regions
from mitopipe.core.files import write_atomically
from mitopipe.core.settings import Record
from mitopipe.counting.reviewed import Reviewed, apply_review, in_window, read_reviewed
from mitopipe.pipeline.counts import outlined, recounted
from mitopipe.report.corrections import Corrections, reversed_decisions
from mitopipe.report.history import HISTORY, History, State, Step, read_history, run_name
from mitopipe.report.qupath_edits import review_from_qupath
from mitopipe.report.slide_page import refresh_report
from mitopipe.results import Result, Row
from mitopipe.results.record import path_text, unwritable
from mitopipe.results.result import REPORT
from mitopipe.results.review import REVIEW, Review, read_review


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


def recount_slide(folder: Path, row: Row, changes: Changes, time_ns: int) -> Outcome:
    """Nothing is written unless all the changes can be made."""
    old, history = Result.load(folder), read_history(folder)
    old_review, was = read_reviewed(folder, old)
    if changes.corrections:
        old_review = read_review(folder, old.slide)  # Never write over another file's review.
    review, remarks, edits = old_review, [], dict(history.applied_edits)
    for path in changes.corrections:
        if saved := Corrections.read(path):
            review = saved.laid_over(review, old.slide, path)
            edits |= saved.edits
        else:
            review, said = review_from_qupath(path, old, review)
            remarks.append(said)
    if review and (count := reversed_decisions(old_review, review)):
        remarks.append(f"Earlier decisions changed or taken back: {count}.")
    if review and changes.threshold is not None:
        review = review.model_copy(update={"threshold": None})

    new, regions_file, slide = old, row.regions, old.slide
    if changes.regions:
        outline = read_regions(changes.regions, slide.frame, slide.size_px, slide.bounds_offset_px)
        new, regions_file = outlined(new, outline), path_text(changes.regions.absolute())
    if changes.threshold is not None or changes.hotspot_area_mm2 is not None:
        new = recounted(new, threshold=changes.threshold, hotspot_area_mm2=changes.hotspot_area_mm2)

    before, steps = _state(old, row.regions, old_review), history.steps
    if before != _state(new, regions_file, review):
        steps += (Step(time_ns=time_ns, before=before, changed_review=review != old_review),)
    if (updated := History(steps=steps, applied_edits=edits)) != history:
        _store(folder / HISTORY, updated)
    if review != old_review:
        _store(folder / REVIEW, review)
    return _publish(folder, row, regions_file, (old, new), was, remarks)


def undo_slide(folder: Path, row: Row) -> Outcome:
    """Take back the last recount. The review that this replaces is kept beside the other."""
    old, history = Result.load(folder), read_history(folder)
    was, step = read_reviewed(folder, old)[1], history.steps[-1]
    state, new, regions_file, remarks = step.before, old, row.regions, []
    if state.run == run_name(old):
        outline_um = shapely.from_wkb(state.regions_wkb)
        new, regions_file = outlined(old, outline_um), state.regions_file
        new = recounted(new, threshold=state.threshold, hotspot_area_mm2=state.hotspot_area_mm2)
    else:
        remarks.append("It was searched again since, so its threshold, area and regions stay.")
    if step.changed_review:
        if (folder / REVIEW).exists():
            kept = (folder / REVIEW).replace(folder / f"review-undone-{step.time_ns}.json")
            remarks.append(f"The undone review is kept as {kept.name}, which --corrections takes.")
        if state.review:
            _store(folder / REVIEW, state.review)
    outcome = _publish(folder, row, regions_file, (old, new), was, remarks)
    _store(folder / HISTORY, history.model_copy(update={"steps": history.steps[:-1]}))
    return outcome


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
    remarks: list[str],
) -> Outcome:
    """Bring every file that shows a count up to date."""
    old, new = results
    if _state(old, "", None) != _state(new, "", None):
        new.save(folder, keep_views=True)
    after = row.recounted(new, **apply_review(folder, new), regions=regions_file)
    if (folder / REPORT).exists():
        refresh_report(folder, new)
    now = read_reviewed(folder, new)[1]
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
