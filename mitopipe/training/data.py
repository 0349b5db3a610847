"""The examples to train and to validate on."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.cases import has_case
from mitopipe.annotations.labelled import Case
from mitopipe.training.identity import Fitted, check_distinct, check_labelled_once
from mitopipe.training.images import Example
from mitopipe.training.loading import load_examples
from mitopipe.training.run import Progress
from mitopipe.training.sets import LabelSet, expanded, read_set, with_cases
from mitopipe.training.splits import Fold, as_validated, assign_splits

__all__ = ["Data", "LabelSet", "load_data"]


@dataclass(frozen=True)
class Data:
    train: list[Example]
    val: list[Example]
    """Whole, with any marks outside their complete ground."""
    notes: list[str]
    fitted: Fitted
    """What a model has learned from `train` and from the models that it is made from."""

    @property
    def val_cases(self) -> set[Case]:
        return {example.labels.case_key for example in self.val}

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
    *,
    validated_on: Set[Case] | None = None,
) -> Data:
    """Test images are never opened, and `fitted` cases never held out.

    With `validated_on`, the `val` cases of a finished model, the splits are that model's.
    """
    read = [(one, *pair) for given in sets for one in expanded(given) for pair in read_set(one)]
    named = with_cases([(one, image) for one, image, _ in read])
    fitted = (fitted or Fitted()).with_cases_of(named)
    images = list(filter(_teaches, named))
    if validated_on is None:
        images = assign_splits(images, fold, fitted.cases)
    else:
        images = as_validated(images, fitted.cases, validated_on)
    sealed = [image for image in named if image.split == "test"]
    check_distinct((image.found.resolve(), image) for image in sealed + images if image.found)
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
    if alone := sum(_is_alone(image) for image in used):
        notes.append(f"Taken as one patient each: {alone} images without a `case` in a --sheet.")
    if unused := len(read) - len(images):
        notes.append(f"Left out: {unused} images without a mark or a complete region.")
    if outside := sum(dropped for *_, dropped in read):
        notes.append(f"Left out: {outside} mitoses outside the complete regions.")
    others = sum((Counter(image.other_classes) for image in used), Counter[str]())
    notes += [f"Not a mitosis or look-alike: {n} of class {name!r}." for name, n in others.items()]
    return Data(train, val, notes, fitted.after(train, named))


def _is_alone(image: LabelledImage) -> bool:
    return image.case_key == (image.source, image.name) and not has_case(image)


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
