import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.fusion import suppress
from mitopipe.fusion.boxes import merge_boxes
from tests.fusion.test_views import view


def test_a_cell_lies_at_the_weighted_mean_and_keeps_its_best_score():
    merged = merge_boxes(view((0, 0, 0.6), (3, 0, 0.2), (0, 2, 0.2)), 7.5)
    np.testing.assert_allclose(merged.xy_um, [(0.6, 0.4)])
    assert merged.score.tolist() == merged.detector_score.tolist() == [0.6]


def test_a_swap_of_rank_does_not_move_the_cell():
    first, second = (
        merge_boxes(view((0, 0, 0.5 + d), (3, 0, 0.5 - d), (-2.5, 0, 0.2)), 7.5).xy_um
        for d in (1e-4, -1e-4)
    )
    np.testing.assert_allclose(first, second, atol=1e-3)


def test_a_strong_cell_does_not_pull_a_weak_one_ten_micrometres_away():
    strong = [(x, 0, 0.9) for x in (-2, -1, 0, 1, 2)]
    merged = merge_boxes(view(*strong, (0, 0, 0.95), (10, 0, 0.1)), 7.5)
    np.testing.assert_allclose(merged.xy_um, [(0, 0), (10, 0)], atol=1e-9)


@given(st.integers(0, 10**6), st.integers(0, 200))
def test_merging_keeps_the_cells_and_ignores_the_order(seed, count):
    random = np.random.default_rng(seed)
    boxes = view(*random.uniform(0, (60, 60, 1), (count, 3)))
    merged, best = merge_boxes(boxes, 7.5), suppress(boxes, 7.5)
    assert merged.score.tolist() == best.score.tolist()
    assert (np.hypot(*(merged.xy_um - best.xy_um).T) <= 10).all()
    assert merge_boxes(boxes[random.permutation(count)], 7.5).xy_um == pytest.approx(merged.xy_um)
