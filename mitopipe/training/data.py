"""What `--data` names: sets of labels in any format, and reviewed results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import shapely
from pydantic import Field

from mitopipe.annotations import LabelledImage, read_labels
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.labelled import SPLITS
from mitopipe.annotations.sheet import apply_sheet
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.settings import Record, parse, read_config
from mitopipe.training.images import Example, marks_within
from mitopipe.training.loading import load_examples
from mitopipe.training.reviews import is_results, read_reviews
from mitopipe.training.run import Progress
from mitopipe.training.splits import Fold, assign_splits

_PATHS = ("labels", "images", "sheet", "complete")


class LabelSet(Record):
    """The arguments of `read_labels`, and values of columns for images that have none."""

    labels: Path
    images: Path | None = None
    mpp: float | tuple[float, float] | None = None
    sheet: Path | None = None
    complete: Path | None = None
    classes: dict[str, str] = Field(default_factory=dict)
    columns: dict[str, str] = Field(default_factory=dict)


class _Listing(Record):
    sets: tuple[LabelSet, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Data:
    train: list[Example]
    val: list[Example]
    """Whole, with any marks outside their complete ground."""
    notes: list[str]

    @cached_property
    def is_scorable(self) -> bool:
        """Whether `val` has mitoses on complete ground, where false alarms can be counted too."""
        return any(len(example.on_complete_ground().labels.mitoses) for example in self.val)

    def held_out(self) -> list[Example]:
        """The complete ground of `val`, or for want of any, its marked cells."""
        return [e.on_complete_ground() if self.is_scorable else e.at_marks() for e in self.val]


def load_data(
    sets: Sequence[LabelSet], fold: Fold | None, searched_mm2: float, progress: Progress
) -> Data:
    """Test images are never opened."""
    everything = [image for given in sets for one in _expanded(given) for image in _read(one)]
    images = [image for image in everything if _teaches(image)]
    used = [image for image in assign_splits(images, fold) if image.split != "test"]
    examples = load_examples(used, searched_mm2, progress)
    _check_distinct(examples)
    train, val = ([e for e in examples if e.labels.split == split] for split in ("train", "val"))
    notes = [_described(name, split) for name, split in (("Train", train), ("Val", val))]
    if unused := len(everything) - len(images):
        notes.append(f"Left out: {unused} images without a mark or a complete region.")
    others = sum((Counter(image.other_classes) for image in used), Counter[str]())
    notes += [f"Not a mitosis or look-alike: {n} of class {name!r}." for name, n in others.items()]
    return Data(train, val, notes)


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


def _read(one: LabelSet) -> list[LabelledImage]:
    if is_results(one.labels):
        if one.complete or one.classes or one.mpp:
            raise SettingsError(
                f"{one.labels}: reviewed results have their own regions, classes and pixel sizes. "
                "Drop --complete, --class and --mpp, or list the sets in a YAML file."
            )
        images = read_reviews(one.labels, one.images)
        images = apply_sheet(images, one.sheet) if one.sheet else images
    else:
        images = read_labels(one.labels, **one.model_dump(exclude={"labels", "columns"}))
        images = list(map(_on_declared_ground, images))
    columns = {column_name(key): value for key, value in one.columns.items()}
    return [_with_columns(image, columns) for image in images]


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
    source = columns.get("source", image.source)
    return replace(image, split=split, source=source, columns=columns | image.columns)


def _teaches(image: LabelledImage) -> bool:
    has_ground = image.complete is None or not image.complete.is_empty
    return has_ground or bool(len(image.mitoses) or len(image.lookalikes))


def _check_distinct(examples: Sequence[Example]) -> None:
    """The same file under two names would be learned from and then scored on."""
    seen: dict[str, Example] = {}
    for example in examples:
        first = seen.setdefault(example.picture.fingerprint, example)
        if first.labels.split != example.labels.split:
            raise TableError(
                f"{first.picture.path} in {first.labels.split} and {example.picture.path} in "
                f"{example.labels.split} are the same image. Remove one, or give them one case."
            )


def _described(name: str, examples: Sequence[Example]) -> str:
    labels = [example.labels for example in examples]
    return (
        f"{name}: cases {len({(one.source, one.case) for one in labels})}, images {len(labels)}, "
        f"mitoses {sum(len(one.mitoses) for one in labels)}, "
        f"look-alikes {sum(len(one.lookalikes) for one in labels)}."
    )
