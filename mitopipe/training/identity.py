"""Which images are one patient or one file, so that none is both learned from and scored on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from mitopipe.annotations.cases import Name, spelling_fault, stated_names
from mitopipe.annotations.labelled import Case, LabelledImage
from mitopipe.core.errors import TableError
from mitopipe.slides import fingerprint
from mitopipe.training.images import Example


@dataclass(frozen=True)
class Fitted:
    """What models have learned."""

    cases: frozenset[Case] = frozenset()
    fingerprints: frozenset[str] = frozenset()
    names: frozenset[Name] = frozenset()
    """All that tables have called those cases and their patients."""

    def with_cases_of(self, images: Iterable[LabelledImage]) -> "Fitted":
        """With the present names of the cases that were learned under others."""
        own = {image.case_key for image in images if self._has(image)}
        return replace(self, cases=self.cases | own)

    def after(self, train: Sequence[Example], images: Iterable[LabelledImage]) -> "Fitted":
        """Once `train` is learned too. `images` tell the other names of its cases."""
        cases = self.cases | {example.labels.case_key for example in train}
        names = {name for im in images if im.case_key in cases for name in stated_names(im)}
        files = {example.picture.fingerprint for example in train}
        return Fitted(cases, self.fingerprints | files, self.names | names)

    @cached_property
    def _sources(self) -> dict[tuple[str, str], set[str]]:
        sources: dict[tuple[str, str], set[str]] = {}
        for kind, source, text in map(Name.plain, self.names):
            sources.setdefault((kind, text), set()).add(source)
        return sources

    def _has(self, image: LabelledImage) -> bool:
        names = stated_names(image)
        for kind, source, text in map(Name.plain, names):
            sources = self._sources.get((kind, text), set())
            # A name without a source could be that of any source.
            if sources & {source, ""} or (sources and not source):
                return True
        # Earlier models list only cases: under their source, or not joined with a patient's others.
        texts = [name.text for name in names if name.kind in ("case", "case_id")]
        keys = product((image.source, image.case_key[0]), texts)
        if self.cases.intersection([*keys, (image.source, image.own_case)]):
            return True
        if not self.fingerprints or image.split == "test" or not image.found:
            return False
        return (image.fingerprint or fingerprint(image.found)) in self.fingerprints


def check_spelling(images: Iterable[LabelledImage]) -> None:
    spellings: dict[Name, str] = {}
    for image in images:
        for name in stated_names(image):
            if fault := spelling_fault([spellings.setdefault(name.plain(), name.text), name.text]):
                raise TableError(f"{image.label_path}: {fault}")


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
