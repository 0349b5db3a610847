"""Which slides are scored, and what to say about those that are not on both sides."""

from dataclasses import dataclass

from mitopipe.core.errors import SettingsError, TableError
from mitopipe.scoring.sides import Side

UNPAIRED = ("auto", "count", "skip")


@dataclass(frozen=True)
class Note:
    """A slide that is missing, failed or not scorable, and whether it is in the counts."""

    slide: str
    reason: str
    counted: bool


def pair_slides(predicted: Side, truth: Side, unpaired: str) -> tuple[list[str], list[Note]]:
    """The names to score and the notes, both by name.

    A slide on one side only has no points on the other (`count`) or is left out (`skip`).
    `auto` counts it if it is absent from a plain CSV, where an empty slide needs no row.
    """
    if unpaired not in UNPAIRED:
        raise SettingsError(f"--unpaired {unpaired!r} is unknown. Use {', '.join(UNPAIRED)}.")
    _check_overlap(predicted, truth)
    names, notes = [], []
    for name in sorted(predicted.points.keys() | truth.points.keys()):
        note = _note(name, predicted, truth, unpaired)
        if note:
            notes.append(note)
        if not note or note.counted:
            names.append(name)
    if clashes := truth.ambiguous.keys() & {*names, *predicted.points}:
        name = min(clashes)
        first, second = truth.ambiguous[name][:2]
        raise TableError(
            f"{truth.path}: the slide name {name!r} fits both {first} and {second}. "
            "Select one with --source or --split, or rename one."
        )
    if not names:
        cause = f"{notes[0].slide!r} is {notes[0].reason}" if notes else "both are empty"
        raise TableError(
            f"{predicted.path} and {truth.path} leave no slide to score: {cause}. "
            "Give the predictions and the truth of the same labelled slides."
        )
    return names, notes


def _note(name: str, predicted: Side, truth: Side, unpaired: str) -> Note | None:
    if name in truth.barred:
        return Note(name, truth.barred[name], counted=False)
    fault = predicted.faults.get(name)
    for side, label in ((predicted, "predictions"), (truth, "truth")):
        if name not in side.points:
            counted = not side.lists_all if unpaired == "auto" else unpaired == "count"
            return Note(name, f"not in the {label}" + (f"; {fault}" if fault else ""), counted)
    return Note(name, fault, counted=True) if fault else None


def _check_overlap(predicted: Side, truth: Side) -> None:
    if predicted.points and truth.points and predicted.points.keys().isdisjoint(truth.points):
        ours, theirs = (", ".join(map(repr, sorted(s.points)[:3])) for s in (predicted, truth))
        raise TableError(
            f"{predicted.path} ({ours}) and {truth.path} ({theirs}) share no slide name. "
            "Use the same names, without folder or extension, and check --split and --source."
        )
