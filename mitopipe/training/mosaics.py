"""Detector tiles, each from one random place or pieced together from four.

Positives and negatives get the same seams, so the layout says nothing about the label.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from mitopipe.core.arrays import Flags, Floats, Pixels
from mitopipe.training.augment import posed_crop, random_pose, vary_appearance
from mitopipe.training.config import DetectorTraining
from mitopipe.training.images import Example, Places, groups
from mitopipe.training.stains import StainBank

_PLACE_SPACING_UM = 16
_LOOKALIKE_WEIGHT = 10
_DARKNESS_POWER = 3
"""Dark places hold the nuclei that can be mistaken, so they are drawn more often."""
_EDGE_PX = 3


@dataclass(frozen=True, eq=False)
class Tile:
    pixels: Pixels
    cells_px: list[Floats]
    """The centres of the mitoses and, for a detector of two classes, of the look-alikes."""
    known: Flags
    """For each cell of the finest output grid, whether the labels say what is there."""


class Mosaics:
    def __init__(self, examples: Sequence[Example], config: DetectorTraining) -> None:
        self._examples, self._config = examples, config
        self._bank = StainBank(examples, config.augmentation.stain_targets)
        side_um, classes = config.tile_px * config.network.mpp, config.network.classes
        reach_um = math.sqrt(2) * side_um * math.exp(2 * config.augmentation.scale)
        self._cells_um = [
            [_with_mirror_images(xy_um, e.size_um, reach_um) for xy_um in _classes(e)[:classes]]
            for e in examples
        ]
        positives = Places.gather([example.labels.mitoses_um for example in examples])
        places_um, weights = zip(*map(_negative_places, examples), strict=True)
        negatives = Places.gather(places_um)
        self._example = np.concatenate([positives.example, negatives.example])
        self._xy_um = np.concatenate([positives.xy_um, negatives.xy_um])
        share, balance = config.positive_share, config.balance
        chances = [
            share * positives.chances(examples, config.positives, balance),
            (1 - share)
            * negatives.chances(examples, config.negatives, balance, np.concatenate(weights)),
        ]
        group, chance = groups(examples, balance)[1][self._example], np.concatenate(chances)
        self._rows = np.split(np.argsort(group, kind="stable"), np.bincount(group).cumsum()[:-1])
        self._cumulative = [np.cumsum(chance[rows])[:-1] for rows in self._rows]

    def batch(self, rng: np.random.Generator) -> list[Tile]:
        """The groups of `balance` take turns, from a random one if they do not fill it evenly."""
        size, count = self._config.batch_size, len(self._rows)
        first = int(rng.integers(count)) if size % count else 0
        return [self._tile(rng, (first + index) % count) for index in range(size)]

    def _tile(self, rng: np.random.Generator, group: int) -> Tile:
        config, side = self._config, self._config.tile_px
        cuts: list[tuple[int, ...]] = [(0, side)] * 2
        if config.mosaic == 1 or rng.random() < config.mosaic:
            cuts = [(0, int(cut), side) for cut in rng.integers(side // 3, 2 * side // 3 + 1, 2)]
        pixels, cells_px = np.empty((side, side, 3), np.uint8), []
        stride = config.network.stride_px
        known = np.ones((side // stride, side // stride), bool)
        for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
            size_px = (right - left, bottom - top)
            index, centre_um, pose = self._place(rng, group, size_px)
            example, half_px = self._examples[index], np.divide(size_px, 2)
            piece = posed_crop(example.picture, centre_um, pose, size_px)
            if rng.random() < config.augmentation.stain_bank:
                piece = self._bank.transfer(rng, piece, index)
            pixels[top:bottom, left:right] = piece
            seen = ((xy - centre_um) @ np.linalg.inv(pose).T for xy in self._cells_um[index])
            shown = (xy[(np.abs(xy) < half_px).all(axis=1)] + half_px for xy in seen)
            cells_px.append([np.add(xy, (left, top)) for xy in shown])
            if example.labels.complete is not None:
                low, high = np.array([(top, left), (bottom, right)]) + stride // 2 - 1
                rows, columns = np.mgrid[tuple(map(slice, low // stride, high // stride))]
                grid_px = (np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) * stride
                grid_um = centre_um + (grid_px - (left, top) - half_px) @ pose.T
                shown_um = _unmirrored(grid_um, example.size_um)
                known[rows.ravel(), columns.ravel()] = example.is_known(shown_um)
        pixels = vary_appearance(rng, pixels, config.network.mpp, config.augmentation)
        return Tile(pixels, list(map(np.concatenate, zip(*cells_px, strict=True))), known)

    def _place(
        self, rng: np.random.Generator, group: int, size_px: tuple[int, int]
    ) -> tuple[int, Floats, Floats]:
        """An example, and the centre and pose of a piece that shows a random place of it."""
        place = self._rows[group][np.searchsorted(self._cumulative[group], rng.random())]
        pose = random_pose(rng, self._config.network.mpp, self._config.augmentation)
        shift_px = rng.uniform(-1, 1, 2) * (np.divide(size_px, 2) - _EDGE_PX)
        return int(self._example[place]), self._xy_um[place] + pose @ shift_px, pose


def _classes(example: Example) -> tuple[Floats, Floats]:
    return example.labels.mitoses_um, example.labels.lookalikes_um


def _with_mirror_images(xy_um: Floats, size_um: Floats, reach_um: float) -> Floats:
    """Crops mirror an image beyond its edges, again and again, and its cells with it."""
    for axis, end_um in enumerate(size_um):
        most = math.ceil(reach_um / (2 * end_um)) + 1
        copies = []
        for sign, period in product((1, -1), range(-most, most + 1)):
            copy = xy_um.copy()
            copy[:, axis] = sign * xy_um[:, axis] + 2 * period * end_um
            copies.append(copy[np.abs(copy[:, axis] - end_um / 2) < end_um / 2 + reach_um])
        xy_um = np.concatenate(copies)
    return xy_um


def _unmirrored(xy_um: Floats, size_um: Floats) -> Floats:
    """The point of the image that each one shows."""
    return size_um - np.abs(size_um - xy_um % (2 * size_um))


def _negative_places(example: Example) -> tuple[Floats, Floats]:
    """Places all over the image, and its look-alikes, with a weight for each."""
    if (places_um := example.sites_um) is not None:
        weights = np.ones(len(places_um))
    else:
        axes = (np.arange(_PLACE_SPACING_UM / 2, end, _PLACE_SPACING_UM) for end in example.size_um)
        places_um = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
        region = example.picture.whole()
        x, y = region.frame.to_px(places_um).astype(int).T
        darkness = (1 - region.pixels[y, x].mean(axis=1) / 256) ** _DARKNESS_POWER
        weights = 0.3 + 0.7 * darkness / darkness.mean() if len(darkness) else darkness
    lookalikes_um = example.labels.lookalikes_um
    return (
        np.concatenate([places_um, lookalikes_um]),
        np.concatenate([weights, np.full(len(lookalikes_um), _LOOKALIKE_WEIGHT)]),
    )
