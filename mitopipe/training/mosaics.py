"""Detector tiles, each pieced together from four random places.

Positives and negatives get the same seams, so the layout says nothing about the label.
"""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from mitopipe.core.arrays import Floats, Pixels
from mitopipe.training.augment import posed_crop, random_pose, vary_appearance
from mitopipe.training.config import DetectorTraining
from mitopipe.training.images import Example, Places
from mitopipe.training.stains import StainBank

_PLACE_SPACING_UM = 16
_LOOKALIKE_WEIGHT = 10
_DARKNESS_POWER = 3
"""Dark places hold the nuclei that can be mistaken, so they are drawn more often."""
_EDGE_PX = 3


class Mosaics:
    def __init__(self, examples: Sequence[Example], config: DetectorTraining) -> None:
        self._examples, self._config = examples, config
        self._bank = StainBank(examples, config.augmentation.stain_targets)
        self._mitoses_um = [_with_mirror_images(example) for example in examples]
        positives = Places.gather([example.labels.mitoses_um for example in examples])
        places_um, weights = zip(*map(_negative_places, examples), strict=True)
        negatives = Places.gather(places_um)
        self._example = np.concatenate([positives.example, negatives.example])
        self._xy_um = np.concatenate([positives.xy_um, negatives.xy_um])
        share = config.positive_share
        chances = [
            share * positives.chances(examples, config.positives),
            (1 - share) * negatives.chances(examples, config.negatives, np.concatenate(weights)),
        ]
        self._cumulative = np.cumsum(np.concatenate(chances))[:-1]

    def draw(self, rng: np.random.Generator) -> tuple[Pixels, Floats]:
        """A tile and the centres of its mitoses in pixels."""
        config, side = self._config, self._config.tile_px
        tile, points_px = np.empty((side, side, 3), np.uint8), []
        cuts = [(0, int(cut), side) for cut in rng.integers(side // 3, 2 * side // 3 + 1, 2)]
        for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
            tile[top:bottom, left:right], xy_px = self._piece(rng, (right - left, bottom - top))
            points_px.append(np.add(xy_px, (left, top)))
        tile = vary_appearance(rng, tile, config.network.mpp, config.augmentation)
        return tile, np.concatenate(points_px)

    def _piece(self, rng: np.random.Generator, size_px: tuple[int, int]) -> tuple[Pixels, Floats]:
        place = np.searchsorted(self._cumulative, rng.random())
        example = self._example[place]
        pose = random_pose(rng, self._config.network.mpp, self._config.augmentation)
        half_px = np.divide(size_px, 2)
        centre_um = self._xy_um[place] + pose @ (rng.uniform(-1, 1, 2) * (half_px - _EDGE_PX))
        xy_px = (self._mitoses_um[example] - centre_um) @ np.linalg.inv(pose).T
        pixels = posed_crop(self._examples[example].region, centre_um, pose, size_px)
        if rng.random() < self._config.augmentation.stain_bank:
            pixels = self._bank.transfer(rng, pixels, example)
        return pixels, xy_px[(np.abs(xy_px) < half_px).all(axis=1)] + half_px


def _with_mirror_images(example: Example) -> Floats:
    """Crops mirror an image beyond its edges, and its mitoses with it."""
    (x, y), (width, height) = example.labels.mitoses_um.T, example.size_um
    copies = product((x, -x, 2 * width - x), (y, -y, 2 * height - y))
    return np.concatenate([np.column_stack(copy) for copy in copies])


def _negative_places(example: Example) -> tuple[Floats, Floats]:
    """A grid over the image and its look-alikes, with a weight for each place."""
    axes = (np.arange(_PLACE_SPACING_UM / 2, end, _PLACE_SPACING_UM) for end in example.size_um)
    grid_um = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
    x, y = example.region.frame.to_px(grid_um).astype(int).T
    darkness = (1 - example.region.pixels[y, x].mean(axis=1) / 256) ** _DARKNESS_POWER
    weights = 0.3 + 0.7 * darkness / darkness.mean() if len(darkness) else darkness
    lookalikes_um = example.labels.lookalikes_um
    return (
        np.concatenate([grid_um, lookalikes_um]),
        np.concatenate([weights, np.full(len(lookalikes_um), _LOOKALIKE_WEIGHT)]),
    )
