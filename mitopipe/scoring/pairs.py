"""Every truth point and prediction that lie near each other."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from mitopipe.core.arrays import Flags, Floats, Indices
from mitopipe.core.errors import SettingsError
from mitopipe.core.threads import side_by_side

MAX_PAIRS = 20_000_000
_SAMPLE = 500
_MANY, _BANDS = 50_000, 4


@dataclass(frozen=True, eq=False)
class Pairs:
    """Parallel arrays: an index into the truth, one into the predictions, and their distance."""

    truth: Indices
    predicted: Indices
    distance: Floats

    def __len__(self) -> int:
        return len(self.truth)

    def __getitem__(self, rows: Flags | Indices) -> "Pairs":
        return Pairs(self.truth[rows], self.predicted[rows], self.distance[rows])

    def within(self, radius_um: float) -> "Pairs":
        return self[self.distance <= radius_um]


def find_pairs(truth: Floats, predicted: Floats, radius_um: float) -> Pairs:
    """The pairs up to and including the radius apart, in no order."""
    bands = [np.arange(len(truth))]
    if len(truth) >= _MANY:  # So that each core walks its own part of the other tree.
        bands = np.array_split(np.argsort(truth[:, 1]), _BANDS)
    b, *trees = side_by_side(_tree, [predicted, *(truth[rows] for rows in bands)], len(bands))
    if len(truth) * len(predicted) > MAX_PAIRS:
        sample = truth[:: max(1, len(truth) // _SAMPLE)]
        if (
            b.query_ball_point(sample, radius_um, return_length=True).mean() * len(truth)
            > MAX_PAIRS
        ):
            raise SettingsError(
                f"More than {MAX_PAIRS:,} pairs of points lie within {radius_um:g} µm, which is "
                "the limit. Check that positions are in µm, not mm, and the radius."
            )
    parts = side_by_side(
        lambda tree: tree.sparse_distance_matrix(b, radius_um, output_type="ndarray"), trees
    )
    return Pairs(
        np.concatenate([rows[part["i"]] for rows, part in zip(bands, parts, strict=True)]),
        *(np.concatenate([part[name] for part in parts]) for name in "jv"),
    )


def _tree(xy: Floats) -> KDTree:
    return KDTree(xy, 12, balanced_tree=False, compact_nodes=False)


def is_repeated(indices: Indices) -> Flags:
    return np.bincount(indices)[indices] > 1


def flags_at(indices: Indices, length: int) -> Flags:
    flags = np.zeros(length, bool)
    flags[indices] = True
    return flags


def is_first(indices: Indices) -> Flags:
    """Where each value occurs for the first time."""
    places, firsts = np.arange(len(indices)), np.full(indices.max(initial=0) + 1, len(indices))
    np.minimum.at(firsts, indices, places)
    return firsts[indices] == places
