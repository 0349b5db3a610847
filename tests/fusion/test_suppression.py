from dataclasses import replace

import numpy as np
import pytest

from mitopipe.core.detections import Detections
from mitopipe.fusion import combine_scores, suppress


def plain_suppress(detections, radius_um):
    xy, kept = detections.xy_um, []
    for row in sorted(range(len(xy)), key=lambda row: (-detections.score[row], *xy[row])):
        if not (((xy[kept] - xy[row]) ** 2).sum(axis=1) <= radius_um**2).any():
            kept.append(row)
    return detections[np.array(kept, np.intp)]


def crowd(rng, count, extent_um):
    """Whole-number positions and few scores, so that ties and exact radii abound."""
    xy_um = rng.integers(-extent_um, extent_um, (count, 2))
    return Detections.from_boxes(xy_um, rng.random((count, 2)), rng.integers(1, 5, count) / 4)


@pytest.mark.parametrize("radius_um", [0, 1, 5, 7.5])
@pytest.mark.parametrize(("count", "extent_um"), [(0, 1), (1, 1), (40, 3), (200, 40), (3500, 99)])
def test_agrees_with_a_plain_loop(count, extent_um, radius_um):
    detections = crowd(np.random.default_rng(count), count, extent_um)
    fast, plain = suppress(detections, radius_um), plain_suppress(detections, radius_um)
    np.testing.assert_array_equal(fast.xy_um, plain.xy_um)
    np.testing.assert_array_equal(fast.score, plain.score)


def test_input_order_plays_no_part_even_on_one_spot():
    rng = np.random.default_rng(0)
    detections = crowd(rng, 300, 4)
    first, second = (suppress(detections[rng.permutation(300)], 2) for _ in range(2))
    np.testing.assert_array_equal(first.size_um, second.size_um)


def test_a_suppressed_point_suppresses_no_other():
    xy_um = [(150_000 + x, 0) for x in (0, 6, 12)]
    chain = Detections.from_boxes(xy_um, np.ones((3, 2)), [0.9, 0.8, 0.7])
    assert suppress(chain, 6).score.tolist() == [0.9, 0.7]


def test_combined_score():
    candidate = Detections.from_boxes([0, 0], [1, 1], [0.25])
    combined = combine_scores(replace(candidate, classifier_score=np.array([0.8])), 0.5)
    assert (combined.score[0], combined.detector_score[0]) == (0.4, 0.25)
