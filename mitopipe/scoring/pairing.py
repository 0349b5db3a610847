"""Which slides are scored, and what to say about those that are not on both sides."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.names import NameIndex, bare, stem
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.scoring.predictions import Prediction

UNPAIRED = ("auto", "count", "skip")

_Strength = tuple[int, bool, bool]
Couple = tuple[Prediction | None, LabelledImage | None]


@dataclass(frozen=True)
class Note:
    """A slide that is missing, failed or otherwise special, and whether it is in the counts."""

    slide: str
    reason: str
    counted: bool


def pair_slides(
    predictions: Sequence[Prediction], truth: Sequence[LabelledImage], chosen: Collection[str]
) -> dict[str, Couple]:
    """All slides of both sides, by name. The `chosen` truth wins where a name fits several."""
    index = NameIndex(image.file for image in truth)
    flattened = {i.name.replace("/", sign): row for row, i in enumerate(truth) for sign in "_-"}
    claims: dict[int, list[tuple[_Strength, Prediction]]] = {}
    for prediction in predictions:
        strength, rows = _best_fit(prediction, index, truth)
        if not rows and (row := flattened.get(bare(prediction.name))) is not None:
            rows = [row] if "/" in truth[row].name else []
        rows = [row for row in rows if truth[row].name in chosen] or rows[:1]
        if len(rows) > 1:
            raise TableError(
                f"{truth[rows[0]].label_path}: the slide name {prediction.name!r} fits both "
                f"{truth[rows[0]].file} and {truth[rows[1]].file}. Name it as one of these, or "
                "select one with --source or --split."
            )
        if rows:
            claims.setdefault(rows[0], []).append((strength, prediction))

    couples: dict[str, Couple] = {image.name: (None, image) for image in truth}
    for row, rivals in claims.items():
        rivals.sort(key=lambda rival: rival[0], reverse=True)
        if len(rivals) > 1 and rivals[0][0] == rivals[1][0] and truth[row].name in chosen:
            raise TableError(
                f"{truth[row].label_path}: {truth[row].name!r} fits the predictions of both "
                f"{rivals[0][1].name!r} and {rivals[1][1].name!r}. Use these names in the truth."
            )
        couples[truth[row].name] = (rivals[0][1], truth[row])
    paired = {prediction for prediction, _ in couples.values()}
    left = [prediction for prediction in predictions if prediction not in paired]
    respelt = _respelt(left, [image for row, image in enumerate(truth) if row not in claims])
    for prediction in left:
        if image := respelt.get(prediction):
            caveats = filter(None, (prediction.caveat, "its name is spelt otherwise on each side"))
            couples[image.name] = (replace(prediction, caveat="; ".join(caveats)), image)
        else:
            suffix = " (predicted)" if prediction.name in couples else ""
            couples[prediction.name + suffix] = (prediction, None)
    return dict(sorted(couples.items()))


def _respelt(
    predictions: Sequence[Prediction], truth: Sequence[LabelledImage]
) -> dict[Prediction, LabelledImage]:
    """The pairs whose names differ only in case, or in the zeros that a spreadsheet drops."""
    sides: dict[str, tuple[list[Prediction], list[LabelledImage]]] = defaultdict(lambda: ([], []))
    for prediction in predictions:
        sides[_spelling(prediction.name)][0].append(prediction)
    for image in truth:
        sides[_spelling(image.name)][1].append(image)
    return {ours[0]: theirs[0] for ours, theirs in sides.values() if len(ours) == len(theirs) == 1}


def _spelling(name: str) -> str:
    name = bare(name).casefold()
    return name.lstrip("0") if name.isdecimal() else name


def _best_fit(
    prediction: Prediction, index: NameIndex, truth: Sequence[LabelledImage]
) -> tuple[_Strength, list[int]]:
    """The truth with most of the path in common, else the extension, else the name or the stem."""
    fits: list[tuple[_Strength, list[int]]] = [((-1, False, False), [])]
    own_name = [prediction.name] if prediction.name != stem(prediction.file) else []
    for key in (prediction.file, *own_name):
        tail, rows = index.find(key)
        depth = tail.count("/")
        if depth < bare(key).count("/"):  # The folders differ, which matters if names need them.
            rows = [row for row in rows if truth[row].name.count("/") <= depth]
        if rows:
            fits.append(((depth, bare(tail) != tail, bare(tail) == bare(prediction.name)), rows))
    return max(fits)


def judge(name: str, couple: Couple, counts_absent: tuple[bool, bool]) -> list[Note]:
    """The notes on a chosen slide. `counts_absent` is for absence from predictions and truth."""
    prediction, image = couple
    if image and image.labels == "unlabelled":
        return [Note(name, "unlabelled in the truth", counted=False)]
    if prediction is None:
        return [Note(name, "not in the predictions", counts_absent[0])]
    reasons = [reason for reason in (prediction.fault, prediction.caveat) if reason]
    if image is None:
        return [Note(name, "; ".join(["not in the truth", *reasons]), counts_absent[1])]
    return [Note(name, reason, counted=True) for reason in reasons]


def counts_absent(unpaired: str, lists_all: bool) -> bool:
    """`auto` takes a slide for empty where an empty slide may have no row or file."""
    if unpaired not in UNPAIRED:
        raise SettingsError(f"--unpaired {unpaired!r} is unknown. Use {', '.join(UNPAIRED)}.")
    return not lists_all if unpaired == "auto" else unpaired == "count"
