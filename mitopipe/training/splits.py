"""Giving each case to one split."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mitopipe.annotations import LabelledImage
from mitopipe.core.errors import SettingsError, TableError

Case = tuple[str, str]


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


def assign_splits(images: Sequence[LabelledImage], fold: Fold | None) -> list[LabelledImage]:
    """The labels' own splits stand, unless there is a `fold` or no `val`. `test` always does."""
    splits = _stated_splits(images)
    dealt = _dealt([image for image in images if splits.get(_case(image)) != "test"])
    if fold and fold.parts > len(dealt):
        raise SettingsError(
            f"--fold: the {len(dealt)} cases outside `test` cannot make {fold.parts} folds. "
            "Use fewer folds."
        )
    if fold or "val" not in splits.values():
        fold = fold or _HELD_OUT
        val = set(dealt[fold.number - 1 :: fold.parts])
        splits |= {case: "val" if case in val else "train" for case in dealt}
    return [replace(image, split=splits.get(_case(image), "train")) for image in images]


def _case(image: LabelledImage) -> Case:
    return image.source, image.case


def _stated_splits(images: Sequence[LabelledImage]) -> dict[Case, str]:
    splits: dict[Case, str] = {}
    for image in images:
        if image.split and (first := splits.setdefault(_case(image), image.split)) != image.split:
            raise TableError(
                f"{image.label_path}: case {image.case!r} of {image.source!r} is in both {first} "
                f"and {image.split}. Keep all images of a case in one split."
            )
    return splits


def _dealt(images: Sequence[LabelledImage]) -> list[Case]:
    """Cases with mitoses first, source by source, so that each part gets its share of both.

    The order depends on no seed and on no order of files, so all runs agree on the folds.
    """
    marked = {_case(image) for image in images if len(image.mitoses)}

    def place(case: Case) -> tuple[bool, str, bytes]:
        digest = hashlib.sha256(case[1].encode(errors="backslashreplace")).digest()
        return case not in marked, case[0], digest

    return sorted(set(map(_case, images)), key=place)
