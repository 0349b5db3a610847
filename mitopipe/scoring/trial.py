"""One truth and one set of rules, to score runs against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.cases import CASE_COLUMNS, by_patient, has_case
from mitopipe.annotations.names import folded
from mitopipe.annotations.sheet import apply_sheet
from mitopipe.core.errors import TableError
from mitopipe.scoring.evaluation import Evaluation
from mitopipe.scoring.pairing import Couple, Note, counts_absent, judge, pair_slides
from mitopipe.scoring.placing import place
from mitopipe.scoring.pool import Pool
from mitopipe.scoring.predictions import Prediction, read_predictions
from mitopipe.scoring.selection import Columns, columns_of, fits, select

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
        sources = {image.source for image in self.truth}
        source = sources.pop() if len(sources) == 1 else ""
        unmarked = [
            LabelledImage(name=name, file=prediction.file, label_path=self.path, source=source)
            for name, (prediction, image) in couples.items()
            if prediction and not image
        ]
        if self.sheet and unmarked:
            unmarked = apply_sheet(unmarked, self.sheet, must_fit=False)
        blank = {image.name: image for image in unmarked}
        described = {image.name: image for image in unmarked if image.columns}
        images = [image or blank[name] for name, (_, image) in couples.items()]
        cases = _cases(images, [run for run, _ in couples.values()], path)
        return {
            name: columns_of(name, (run, image or described.get(name))) | case
            for (name, (run, image)), case in zip(couples.items(), cases, strict=True)
        }

    def _pair(
        self, path: Path, predictions: Sequence[Prediction]
    ) -> tuple[dict[str, Couple], list[Note]]:
        own = {image.name: columns_of(image.name, (None, image)) for image in self.truth}
        headings = {heading for columns in own.values() for heading in columns}
        # Only a preference: the run or the sheet may yet give a slide the wanted value.
        wanted = {key: value for key, value in self.where.items() if key in headings}
        chosen = {name for name, columns in own.items() if fits(columns, wanted)} or set(own)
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
) -> list[Columns]:
    """The run at `path` names the case where the truth does not. A lone source is that of all."""
    rows = [{key: cell for key, cell in run.columns.items() if cell} if run else {} for run in runs]
    headings, merged = frozenset(key for row in rows for key in row), []
    named = ((row | im.columns).get("source") for im, row in zip(images, rows, strict=True))
    sources = {folded(source): source for source in named if source}
    lone = {"source": sources.popitem()[1]} if len(sources) == 1 else {}
    for image, row in zip(images, rows, strict=True):
        if has_case(image):
            others = {key: cell for key, cell in row.items() if key not in CASE_COLUMNS}
            # A source that the truth leaves empty is unclear, and `by_patient` says so.
            defaults = others if "source" in image.headings else lone | others
            merged.append(image.with_defaults(defaults))
        else:
            named_by_run = replace(image, headings=headings, label_path=path)
            merged.append(named_by_run.with_defaults(lone | row))
    return [
        {"case": im.case} | ({"source": im.case_source} if im.case_source and has_case(im) else {})
        for im in by_patient(merged)
    ]


def _is_nameless(path: Path) -> bool:
    return path.name == POINTS_FILE or (path / POINTS_FILE).is_file()
