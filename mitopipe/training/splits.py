"""Giving each case to one split."""

import hashlib
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from mitopipe.annotations.labelled import Case, LabelledImage
from mitopipe.core.errors import SettingsError, TableError


@dataclass(frozen=True)
class Fold:
    """Which of the parts into which the cases are dealt is held out, counting from 1."""

    number: int
    parts: int

    @classmethod
    def parse(cls, text: str) -> "Fold":
        number, _, parts = text.partition("/")
        if not (number.isdecimal() and parts.isdecimal() and 1 <= int(number) <= int(parts) > 1):
            raise SettingsError(f"--fold {text}: write K/N, such as 2/5 for the second of five.")
        return cls(int(number), int(parts))


_HELD_OUT = Fold(1, 5)


def assign_splits(
    images: Sequence[LabelledImage], fold: Fold | None, fitted: Set[Case] = frozenset()
) -> list[LabelledImage]:
    """The labels' own splits stand, unless there is a `fold` or no `val`. `test` always does.

    `fitted` are the cases that a model to start from has learned. None of them is held out.
    """
    splits = _stated_splits(images)
    dealt = _dealt([image for image in images if splits.get(image.case_key) != "test"])
    if fold or "val" not in splits.values():
        val = _held_out(dealt, fold)
        if not fold:
            val = (val - fitted) or _held_out([c for c in dealt if c not in fitted], None) or val
        splits |= {case: "val" if case in val else "train" for case in dealt}
    for image in images:
        if splits.get(image.case_key) == "val" and image.case_key in fitted:
            raise TableError(
                f"{image.label_path}: case {image.case!r} would be held out, but a given model "
                "was fitted on it. Add cases that none has seen, and give only those the split "
                "val. If it is another patient of the same name, give it a `source` of its own."
            )
    return [replace(image, split=splits.get(image.case_key, "train")) for image in images]


def as_validated(
    images: Sequence[LabelledImage], fitted: Set[Case], val: Set[Case]
) -> list[LabelledImage]:
    """For a finished model: its own `val` cases if any is here, or else some that it never saw."""
    unseen = [image for image in images if image.case_key not in fitted]
    held = {image.case_key for image in unseen if image.case_key in val and image.split != "test"}
    held = held or {image.case_key for image in assign_splits(unseen, None) if image.split == "val"}
    return [
        image
        if image.split == "test"
        else replace(image, split="val" if image.case_key in held else "train")
        for image in images
    ]


def with_stated_splits(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Each image with the split that any image of its case has."""
    splits = _stated_splits(images)
    return [replace(image, split=splits.get(image.case_key, "")) for image in images]


def _held_out(dealt: Sequence[Case], fold: Fold | None) -> set[Case]:
    if fold and fold.parts > len(dealt):
        raise SettingsError(
            f"--fold: the {len(dealt)} cases outside `test` cannot make {fold.parts} folds. "
            "Use fewer folds."
        )
    fold = fold or _HELD_OUT
    return set(dealt[fold.number - 1 :: fold.parts])


def _stated_splits(images: Sequence[LabelledImage]) -> dict[Case, str]:
    firsts: dict[Case, LabelledImage] = {}
    for image in (image for image in images if image.split):
        if (first := firsts.setdefault(image.case_key, image)).split != image.split:
            raise TableError(
                f"{image.label_path}: case {image.case!r} of {image.source!r} is in both "
                f"{first.split} and {image.split}: {first.name!r} and {image.name!r} share a case "
                "or a patient. Keep them in one split or, if they are two patients, give each a "
                "`source`."
            )
    return {case: image.split for case, image in firsts.items()}


def _dealt(images: Sequence[LabelledImage]) -> list[Case]:
    """Cases with mitoses first, source by source, so that each part gets its share of both.

    The order depends on no seed and on no order of files, so all runs agree on the folds.
    """
    marked = {image.case_key for image in images if len(image.mitoses)}
    sources = dict(sorted((image.case_key, image.source) for image in images))

    def place(case: Case) -> tuple[bool, str, bytes]:
        digest = hashlib.sha256(case[1].encode(errors="backslashreplace")).digest()
        return case not in marked, sources[case], digest

    return sorted(sources, key=place)
