"""What `--data` names: sets of labels in any format, and reviewed results."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely
from pydantic import ConfigDict, Field, field_validator

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.cases import by_patient, has_case
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.labelled import SPLITS
from mitopipe.annotations.labels import read_unjoined
from mitopipe.annotations.names import NameIndex
from mitopipe.annotations.sheet import apply_sheet, listed_images
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.settings import Record, parse, read_config
from mitopipe.training.identity import check_spelling
from mitopipe.training.images import marks_within
from mitopipe.training.reviews import is_results, read_reviews
from mitopipe.training.splits import with_stated_splits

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

    @field_validator("columns")
    @classmethod
    def _as_headings(cls, columns: dict[str, str]) -> dict[str, str]:
        return {column_name(key): value for key, value in columns.items()}


class _Listing(Record):
    sets: list[LabelSet] = Field(min_length=1)


def expanded(given: LabelSet) -> list[LabelSet]:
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


def read_set(one: LabelSet) -> list[tuple[LabelledImage, int]]:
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
        images = read_unjoined(one.labels, **one.model_dump(exclude={"labels", "columns"}))
        kept = list(map(_on_declared_ground, images))
    return [
        (_with_columns(own, one.columns), len(whole.mitoses) - len(own.mitoses))
        for whole, own in zip(images, kept, strict=True)
    ]


def with_cases(read: Sequence[tuple[LabelSet, LabelledImage]]) -> list[LabelledImage]:
    """Images that teach nothing, and rows of images without labels, speak for their cases too."""
    images = [image for _, image in read]
    sheets = ((one.sheet, one.columns.get("source")) for one, _ in read if one.sheet)
    for sheet, source in dict.fromkeys(sheets):
        labelled = NameIndex(image.file for one, image in read if one.sheet == sheet)
        images += [
            image.with_defaults({"source": source} if source else {})
            for image in listed_images(sheet)
            if has_case(image) and not labelled.find(image.file)[1]
        ]
    check_spelling(images)
    return with_stated_splits(by_patient(images))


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
    if has_case(image):
        columns = {key: value for key, value in columns.items() if key != "case"}
    return replace(image, split=split).with_defaults(columns)
