"""What `--data` names: sets of labels in any format, and reviewed results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import shapely
from pydantic import ConfigDict, Field

from mitopipe.annotations import LabelledImage, read_labels
from mitopipe.annotations.cases import CASE_COLUMNS
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.labelled import SPLITS
from mitopipe.annotations.sheet import apply_sheet
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.settings import Record, parse, read_config
from mitopipe.training.identity import Fitted, check_distinct, check_labelled_once, with_cases
from mitopipe.training.images import Example, marks_within
from mitopipe.training.loading import load_examples
from mitopipe.training.reviews import is_results, read_reviews
from mitopipe.training.run import Progress
from mitopipe.training.splits import Fold, assign_splits

_PATHS = ("labels", "images", "sheet", "complete")


class LabelSet(Record):
    """The arguments of `read_labels`, and values of columns for images that have none."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    labels: Path
    images: Path | None = None
    mpp: float | tuple[float, float] | None = None
    sheet: Path | None = None
    complete: Path | None = None
    classes: dict[str, str] = Field(default_factory=dict)
    columns: dict[str, str] = Field(default_factory=dict)


class _Listing(Record):
    sets: list[LabelSet] = Field(min_length=1)


@dataclass(frozen=True)
class Data:
    train: list[Example]
    val: list[Example]
    """Whole, with any marks outside their complete ground."""
    notes: list[str]
    fitted: Fitted

    @cached_property
    def is_scorable(self) -> bool:
        """Whether `val` has mitoses on complete ground, where false alarms can be counted too."""
        return any(len(example.on_complete_ground().labels.mitoses) for example in self.val)

    @cached_property
    def has_both_subtypes(self) -> bool:
        """Whether `train` has both normal and atypical mitoses that are marked as such."""
        return all(_subtypes(self.train))

    @cached_property
    def images_by_source(self) -> dict[str, dict[str, int]]:
        return {
            split: dict(Counter(example.labels.source for example in examples))
            for split, examples in (("train", self.train), ("val", self.val))
        }

    def held_out(self) -> list[Example]:
        """The complete ground of `val`, or for want of any, its marked cells."""
        return [e.on_complete_ground() if self.is_scorable else e.at_marks() for e in self.val]


def load_data(
    sets: Sequence[LabelSet],
    fold: Fold | None,
    searched_mm2: float,
    progress: Progress,
    fitted: Fitted | None = None,
) -> Data:
    """Test images are never opened, and `fitted` cases never held out."""
    read = [pair for given in sets for one in _expanded(given) for pair in _read(one)]
    images = with_cases([image for image, _ in read if _teaches(image)])
    fitted = (fitted or Fitted()).with_cases_of(images)
    images = assign_splits(images, fold, fitted.cases)
    check_distinct((image.found.resolve(), image) for image in images if image.found)
    used = [image for image in images if image.split != "test"]
    examples = load_examples(used, searched_mm2, progress)
    check_distinct((example.picture.fingerprint, example.labels) for example in examples)
    check_labelled_once(examples)
    train, val = ([e for e in examples if e.labels.split == split] for split in ("train", "val"))
    notes = [_described(name, split) for name, split in (("Train", train), ("Val", val))]
    searched = sum(len(e.limited_to(e.searched_um).labels.mitoses) for e in val)
    if searched < sum(len(example.labels.mitoses) for example in val):
        notes.append(
            f"Used for validation: the {searched} mitoses in the part of each slide that is "
            "searched. A recipe's `searched_mm2` widens it."
        )
    if alone := sum(image.case == image.name and "case" not in image.columns for image in used):
        notes.append(f"Taken as one patient each: {alone} images without a `case` in a --sheet.")
    if unused := len(read) - len(images):
        notes.append(f"Left out: {unused} images without a mark or a complete region.")
    if outside := sum(dropped for _, dropped in read):
        notes.append(f"Left out: {outside} mitoses outside the complete regions.")
    others = sum((Counter(image.other_classes) for image in used), Counter[str]())
    notes += [f"Not a mitosis or look-alike: {n} of class {name!r}." for name, n in others.items()]
    return Data(train, val, notes, fitted)


def _expanded(given: LabelSet) -> list[LabelSet]:
    """A YAML file lists sets with their own options. Its paths count from its folder."""
    path = given.labels
    if path.suffix.lower() not in (".yaml", ".yml"):
        return [given]
    if given != LabelSet(labels=path):
        raise SettingsError(f"{path}: each of its sets has its own options. Move the flags there.")
    return [
        one.model_copy(
            update={k: path.parent / at.expanduser() for k in _PATHS if (at := getattr(one, k))}
        )
        for one in parse(_Listing, read_config(path), path).sets
    ]


def _read(one: LabelSet) -> list[tuple[LabelledImage, int]]:
    """Each image, and how many of its mitoses were dropped."""
    if is_results(one.labels):
        if one.complete or one.classes or one.mpp:
            raise SettingsError(
                f"{one.labels}: reviewed results have their own regions, classes and pixel sizes. "
                "Drop --complete, --class and --mpp, or list the sets in a YAML file."
            )
        images = read_reviews(one.labels, one.images)
        kept = apply_sheet(images, one.sheet) if one.sheet else images
    else:
        images = read_labels(one.labels, **one.model_dump(exclude={"labels", "columns"}))
        kept = list(map(_on_declared_ground, images))
    columns = {column_name(key): value for key, value in one.columns.items()}
    return [
        (_with_columns(own, columns), len(whole.mitoses) - len(own.mitoses))
        for whole, own in zip(images, kept, strict=True)
    ]


def _on_declared_ground(image: LabelledImage) -> LabelledImage:
    """An image that nobody labelled gives negatives only if a corpus offers it as `unlabelled`."""
    if image.labels == "unlabelled" and image.columns.get("labels", "").lower() != "unlabelled":
        image = replace(image, complete=shapely.Polygon())
    return marks_within(image, image.complete)


def _with_columns(image: LabelledImage, columns: dict[str, str]) -> LabelledImage:
    split = image.split or columns.get("split", "").lower()
    if split not in ("", *SPLITS):
        raise TableError(
            f"{image.label_path}: the split of {image.name!r} is {split!r}. "
            "Use train, val or test, or leave it empty."
        )
    if image.case != image.name:
        columns = {key: value for key, value in columns.items() if key not in CASE_COLUMNS}
    columns = columns | image.columns
    source = columns.get("source", image.source)
    return replace(image, split=split, source=source, columns=columns)


def _teaches(image: LabelledImage) -> bool:
    has_ground = image.complete is None or not image.complete.is_empty
    return has_ground or bool(len(image.mitoses) or len(image.lookalikes))


def _subtypes(examples: Sequence[Example]) -> list[int]:
    """How many mitoses are marked normal, and how many atypical."""
    return [sum(e.labels.atypical.tolist().count(kind) for e in examples) for kind in (0, 1)]


def _described(name: str, examples: Sequence[Example]) -> str:
    labels, subtypes = [example.labels for example in examples], _subtypes(examples)
    known = " ({} marked normal, {} atypical)".format(*subtypes) if any(subtypes) else ""
    return (
        f"{name}: cases {len({one.case_key for one in labels})}, images {len(labels)}, "
        f"mitoses {sum(len(one.mitoses) for one in labels)}{known}, "
        f"look-alikes {sum(len(one.lookalikes) for one in labels)}."
    )
