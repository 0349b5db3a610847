"""The colours of haematoxylin and eosin in each case, and moving pixels to another case's."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice, zip_longest

import cv2
import numpy as np

from mitopipe.core.arrays import Floats, Pixels
from mitopipe.training.images import Example

_DENSITY = -np.log((np.arange(256, dtype=np.float32) + 1) / 256)
_SAMPLED_PIXELS = 4096
_SAMPLED_PLACES = 16
_SAMPLED_REACH_UM = 32
_MIN_DENSITY = 0.15
_MIN_STAINED_PIXELS = 200
_MIN_ANGLE = 0.1
"""Colours that spread less than this, in radians, come from one stain alone."""


class StainBank:
    """Targets from as many sources and cases as there are."""

    def __init__(self, examples: Sequence[Example], size: int) -> None:
        cases = [example.labels.case_key for example in examples]
        samples = defaultdict(list)
        for case, example in zip(cases, examples, strict=True):
            pixels = _some_pixels(example)
            samples[case].append(pixels[:: len(pixels) // _SAMPLED_PIXELS | 1].copy())
        stains = {case: macenko_stains(np.concatenate(parts)) for case, parts in samples.items()}
        by_source = defaultdict(list)
        sources = {example.labels.case_key: example.labels.source for example in examples}
        for case, matrix in stains.items():
            if matrix is not None:
                by_source[sources[case]].append(matrix)
        for matrices in by_source.values():
            np.random.default_rng(0).shuffle(matrices)
        in_turn = (m for m in chain(*zip_longest(*by_source.values())) if m is not None)
        self.targets = list(islice(in_turn, size))
        self._unmix = [None if (own := stains[c]) is None else np.linalg.inv(own) for c in cases]

    def transfer(self, rng: np.random.Generator, pixels: Pixels, example: int) -> Pixels:
        """Pixels of an example in a random target's colours; unchanged if its own are unknown."""
        if (unmix := self._unmix[example]) is None:
            return pixels
        return remix(pixels, unmix @ self.targets[rng.integers(len(self.targets))])


def _some_pixels(example: Example) -> Pixels:
    """All of a small image, or the surroundings of a few places on a sampled one."""
    if example.sites_um is None:
        return example.picture.whole().pixels.reshape(-1, 3)
    places_um = np.concatenate([example.sites_um, example.marks_um])[:_SAMPLED_PLACES]
    side_px = 2 * _SAMPLED_REACH_UM
    crops = [
        example.picture.near(xy_um, _SAMPLED_REACH_UM).crops(xy_um[None], 1, side_px)
        for xy_um in places_um
    ]
    return np.array(crops, np.uint8).reshape(-1, 3)


def macenko_stains(pixels: Pixels) -> Floats | None:
    """Rows of haematoxylin, eosin and their normal in optical density (Macenko et al., 2009).

    None for glass, or for one stain alone.
    """
    density = _DENSITY[pixels.reshape(-1, 3)].astype(np.float64)
    density = density[density.mean(axis=1) > _MIN_DENSITY]
    if len(density) < _MIN_STAINED_PIXELS:
        return None
    plane = np.linalg.eigh(density.T @ density)[1][:, [2, 1]]
    plane[:, 0] = np.abs(plane[:, 0])
    along, across = (density @ plane).T
    angles = np.percentile(np.arctan2(across, along), [1, 99])
    if np.ptp(angles) < _MIN_ANGLE:
        return None
    stains = np.column_stack([np.cos(angles), np.sin(angles)]) @ plane.T
    return with_normal(stains[np.argsort(-stains[:, 0])])


def with_normal(stains: Floats) -> Floats:
    normal = np.cross(*stains)
    return np.vstack([stains, normal / np.linalg.norm(normal)])


def remix(image: Pixels, matrix: Floats, lamp: Floats | float = 0, contrast: float = 1) -> Pixels:
    """Raise each optical density to `contrast`, apply a 3×3 matrix, and add the lamp's density."""
    to_log_light = np.column_stack([-matrix.T, np.full(3, np.log(256)) - lamp])
    density = 0.7 * (_DENSITY / 0.7) ** contrast
    light = cv2.exp(cv2.transform(cv2.LUT(image, density.astype(np.float32)), to_log_light))
    return np.asarray(cv2.convertScaleAbs(light, beta=-1), np.uint8)
