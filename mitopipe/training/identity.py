"""Which images are one patient or one file, so that none is both learned from and scored on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from mitopipe.annotations.cases import by_patient, spelling_fault
from mitopipe.annotations.labelled import Case, LabelledImage
from mitopipe.core.errors import TableError
from mitopipe.slides import fingerprint
from mitopipe.training.images import Example


@dataclass(frozen=True)
class Fitted:
    """What the models to start from have learned."""

    cases: frozenset[Case] = frozenset()
    fingerprints: frozenset[str] = frozenset()

    def with_cases_of(self, images: Iterable[LabelledImage]) -> "Fitted":
        """With the present names of the cases that were learned under others."""
        own = {image.case_key for image in images if self._has(image)}
        return replace(self, cases=self.cases | own)

    def _has(self, image: LabelledImage) -> bool:
        # Earlier models list a case under its source, or not yet joined with its patient's others.
        stated = image.columns.get("case", image.case)
        names = (image.source, stated), (image.case_key[0], stated), (image.source, image.name)
        if self.cases.intersection(names):
            return True
        if not self.fingerprints or image.split == "test" or not image.found:
            return False
        return fingerprint(image.found) in self.fingerprints


def with_cases(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Joined by patient. One without a stated case joins the case of its name and source."""
    images = by_patient(images)
    named = [image for image in images if "case" in image.columns]
    _check_spelling(named)
    stated = {(image.source, image.case) for image in named}
    return [
        replace(image, columns={"case": image.case} | image.columns)
        if (image.source, image.case) in stated
        else image
        for image in images
    ]


def _check_spelling(images: Iterable[LabelledImage]) -> None:
    by_source: dict[str, list[LabelledImage]] = {}
    for image in images:
        by_source.setdefault(image.case_key[0], []).append(image)
    for own in by_source.values():
        if fault := spelling_fault(image.case for image in own):
            raise TableError(f"{own[0].label_path}: {fault}")


def check_distinct(images: Iterable[tuple[object, LabelledImage]]) -> None:
    """Each comes with what identifies its file, which must lie in one split."""
    seen: dict[object, LabelledImage] = {}
    for file, image in images:
        if (first := seen.setdefault(file, image)).split != image.split:
            raise TableError(
                f"{first.path} in {first.split} and {image.path} in {image.split} are the same "
                "image. Remove one, or give them one case."
            )


def check_labelled_once(examples: Iterable[Example]) -> None:
    """A cell that two sets judge would count twice, or be a mitosis in one and not in the other."""
    copies: dict[str, list[Example]] = {}
    for example in examples:
        copies.setdefault(example.picture.fingerprint, []).append(example)
    for own in copies.values():
        for one in (example for example in own if len(example.marks_um)):
            for other in own:
                if other is not one and other.is_known(one.marks_um).any():
                    raise TableError(
                        f"{one.labels.name!r} in {one.labels.label_path} and {other.labels.name!r} "
                        f"in {other.labels.label_path} label the same cells of one image. Keep "
                        "one, with all the marks, or outline separate complete regions in each."
                    )
