import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.counting.densest import contenders, densest_window


@given(st.integers(0, 1000), st.sampled_from([1, 500, 50_000]), st.booleans())
def test_the_densest_window_is_the_same_among_the_contenders(seed, cells, on_borders):
    xy = np.random.default_rng(seed).uniform(0, 30, (300, 2)).round(0 if on_borders else 9)
    rows = contenders(xy, 4, 3, cells)
    assert set(rows[densest_window(xy[rows], 4, 3)]) == set(densest_window(xy, 4, 3))


def test_points_far_from_the_only_crowd_are_no_contenders():
    rng = np.random.default_rng(0)
    xy = np.vstack([rng.uniform(0, 2, (50, 2)), rng.uniform(10, 100, (50, 2))])
    assert contenders(xy, 4, 3, 10_000).tolist() == list(range(50))
