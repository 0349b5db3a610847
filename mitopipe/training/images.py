"""Labelled images held in memory, and random draws of places on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mitopipe.annotations import LabelledImage
from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.slides import open_slide
from mitopipe.training.config import Kind, Shares

_MAX_PATCH_UM = 100
"""A smaller image was cut out around a mitosis: it can measure recall but not precision."""
_MAX_BYTES = 16 << 30


@dataclass(frozen=True, eq=False)
class Example:
    labels: LabelledImage
    region: Region

    @property
    def size_um(self) -> Floats:
        return self.region.frame.to_um(self.region.pixels.shape[1::-1])

    @property
    def kind(self) -> Kind:
        if self.labels.labels == "complete":
            return "patch" if self.size_um.max() < _MAX_PATCH_UM else "field"
        return "background" if self.labels.labels == "presumed-none" else "unlabelled"


def load_examples(images: Sequence[LabelledImage]) -> list[Example]:
    examples, total_bytes = [], 0
    for image in images:
        with open_slide(image.path, image.mpp) as slide:
            total_bytes += 3 * slide.size_px[0] * slide.size_px[1]
            if total_bytes > _MAX_BYTES:
                raise TableError(
                    f"{image.path}: the images up to this one exceed {_MAX_BYTES >> 30} GB of "
                    "pixels, and training holds them all in memory. Use fewer or smaller images."
                )
            pixels = slide.read((0, 0, *slide.size_um), spacing_um=0).pixels
        examples.append(Example(image, Region(pixels, Frame((image.mpp, image.mpp)))))
    return examples


@dataclass(frozen=True, eq=False)
class Places:
    """Points on examples, as parallel arrays."""

    example: Indices
    xy_um: Floats

    @classmethod
    def gather(cls, xy_um_by_example: Sequence[Floats]) -> "Places":
        counts = [len(xy_um) for xy_um in xy_um_by_example]
        return cls(np.repeat(np.arange(len(counts)), counts), np.concatenate(xy_um_by_example))

    def chances(
        self, examples: Sequence[Example], shares: Shares, weights: Floats | float = 1.0
    ) -> Floats:
        """A probability for each place: kinds by their shares, and by weight within a kind."""
        kinds = np.array([example.kind for example in examples])[self.example]
        chances = np.zeros(len(kinds))
        for kind, share in shares.items():
            within = (kinds == kind) * weights
            if within.any():
                chances += share * within / within.sum()
        if not chances.any():
            raise TableError(
                f"The train split has nothing to draw from images of kind {', '.join(shares)}. "
                "Add such images, or change `positives` and `negatives` in the config."
            )
        return chances / chances.sum()
