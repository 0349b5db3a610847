"""One truth and one set of rules, to score runs against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.cases import CASE_COLUMNS, by_patient, stated_names
from mitopipe.annotations.names import folded
from mitopipe.annotations.sheet import apply_sheet
from mitopipe.core.errors import TableError
from mitopipe.scoring.evaluation import Evaluation
from mitopipe.scoring.pairing import Couple, Note, counts_absent, judge, pair_slides
from mitopipe.scoring.placing import place
from mitopipe.scoring.pool import Pool
from mitopipe.scoring.predictions import Prediction, read_predictions
from mitopipe.scoring.selection import Columns, columns_of, select

POINTS_FILE = "mitotic-figures.json"


@dataclass(frozen=True, eq=False)
class Trial:
    path: Path
    truth: Sequence[LabelledImage]
    where: Mapping[str, str]
    unpaired: str
    matching: str
    radius_um: float
    images_given: bool
    sheet: Path | None

    def score(self, path: Path, threshold: float | None) -> Evaluation:
        predictions, lists_all = read_predictions(path)
        if threshold is not None:
            predictions = [prediction.at(threshold) for prediction in predictions]
        couples, notes = self._pair(path, predictions)
        columns = self._columns(path, couples)
        chosen = select(columns, self.where)
        is_plain_csv = all(image.units == "um" for image in self.truth)
        policy = (
            counts_absent(self.unpaired, lists_all),
            counts_absent(self.unpaired, not is_plain_csv),
        )

        scenes = []
        for name, couple in couples.items():
            if name not in chosen and couple[1]:
                notes += [Note(name, "outside the selection", counted=False)] if couple[0] else []
                continue
            notes += (verdict := judge(name, couple, (policy[0], policy[1] and name in chosen)))
            if all(note.counted for note in verdict):
                scenes.append(place(name, *couple, self.radius_um, images_given=self.images_given))
                notes += [Note(name, caveat, counted=True) for caveat in scenes[-1].caveats]
        if not scenes:
            cause = f"{notes[0].slide!r} is {notes[0].reason}" if notes else "both are empty"
            raise TableError(
                f"{path} and {self.path} leave no slide to score: {cause}. "
                "Give the predictions and the truth of the same labelled slides."
            )
        pool = Pool(scenes, self.matching, self.radius_um)
        return Evaluation(str(path), str(self.path), pool, [columns[s.name] for s in scenes], notes)

    def _columns(self, path: Path, couples: Mapping[str, Couple]) -> dict[str, Columns]:
        """The sheet also describes slides without marks, whose false alarms belong to a group."""
        unmarked = [
            LabelledImage(name=name, file=prediction.file, label_path=self.path)
            for name, (prediction, image) in couples.items()
            if prediction and not image
        ]
        if self.sheet and unmarked:
            unmarked = apply_sheet(unmarked, self.sheet, must_fit=False)
        if len(sources := {image.source for image in self.truth}) == 1:
            unmarked = [replace(one, source=one.source or min(sources)) for one in unmarked]
        blank = {image.name: image for image in unmarked}
        described = {image.name: image for image in unmarked if image.columns}
        images = [image or blank[name] for name, (_, image) in couples.items()]
        cases = _cases(images, [run for run, _ in couples.values()], path)
        return {
            name: columns_of(name, (run, image or described.get(name))) | {"case": case}
            for (name, (run, image)), case in zip(couples.items(), cases, strict=True)
        }

    def _pair(
        self, path: Path, predictions: Sequence[Prediction]
    ) -> tuple[dict[str, Couple], list[Note]]:
        own = {image.name: columns_of(image.name, (None, image)) for image in self.truth}
        headings = {heading for columns in own.values() for heading in columns}
        chosen = select(own, {key: value for key, value in self.where.items() if key in headings})
        couples = pair_slides(predictions, self.truth, chosen)
        if not (predictions and self.truth) or any(map(all, couples.values())):
            return couples, []
        first, image = predictions[0], self.truth[0]
        if len(couples) == 2 and first.from_origin and _is_nameless(path):
            reason = f"paired with the only {POINTS_FILE}, which names no slide"
            return {image.name: (first, image)}, [Note(image.name, reason, counted=True)]
        ours, theirs = (
            ", ".join(repr(s.name) for s in side[:3]) for side in (predictions, self.truth)
        )
        raise TableError(
            f"{path} ({ours}) and {self.path} ({theirs}) share no slide name. "
            "Name each slide as its image is named."
        )


def _cases(
    images: Sequence[LabelledImage], runs: Sequence[Prediction | None], path: Path
) -> list[str]:
    """The run at `path` names the case where the truth does not. A lone source is that of all."""
    rows = [{key: cell for key, cell in run.columns.items() if cell} if run else {} for run in runs]
    headings, merged = frozenset(key for row in rows for key in row), []
    for image, row in zip(images, rows, strict=True):
        if image.own_case != image.name or stated_names(image):
            others = {key: cell for key, cell in row.items() if key not in CASE_COLUMNS}
            merged.append(replace(image, columns=others | image.columns))
        else:
            columns = row | image.columns
            merged.append(replace(image, columns=columns, headings=headings, label_path=path))
    sources = {folded(image.columns.get("source", "")) for image in merged} - {""}
    lone = {"source": sources.pop()} if len(sources) == 1 else {}
    return [one.case for one in by_patient([replace(i, columns=i.columns | lone) for i in merged])]


def _is_nameless(path: Path) -> bool:
    return path.name == POINTS_FILE or (path / POINTS_FILE).is_file()
