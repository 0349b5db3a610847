import subprocess
import sys

import numpy as np
import pytest

from mitopipe.core.detections import Detections
from mitopipe.fusion import fuse_views

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")


def view(*rows, size_um=12.0):
    """From rows of x, y and score."""
    rows = np.reshape(rows, (-1, 3))
    return Detections.from_boxes(rows[:, :2], np.full((len(rows), 2), size_um), rows[:, 2])


def test_centres_are_weighted_and_a_missing_view_counts_as_zero():
    fused = fuse_views([view((0, 0, 0.9)), view((4, 0, 0.3)), view()], 7.5)
    np.testing.assert_allclose(fused.xy_um, [(1, 0)], atol=1e-4)
    np.testing.assert_allclose([fused.score, fused.detector_score], [[0.4], [0.4]], atol=1e-6)


def test_two_boxes_from_one_view_are_one_vote():
    fused = fuse_views([view((0, 0, 1.0), (1, 1, 1.0)), view()], 7.5)
    assert fused.score.tolist() == [0.5]


def test_votes_on_both_sides_of_a_cell_keep_its_score_within_one():
    fused = fuse_views([view((-4, 0, 0.99), (4, 0, 0.98)), view((0, 0, 1.0))], 7.5)
    assert len(fused) == 1
    assert 0.98 < fused.score[0] <= 1


@pytest.mark.parametrize("angle", np.linspace(0, np.pi / 2, 7))
@pytest.mark.parametrize(("distance_um", "scores"), [(7.2, [0.7]), (7.6, [0.4, 0.3])])
def test_distance_decides_whatever_the_direction_and_size(angle, distance_um, scores):
    other = (distance_um * np.cos(angle), distance_um * np.sin(angle), 0.6)
    fused = fuse_views([view((0, 0, 0.8), size_um=40), view(other, size_um=0)], 7.5)
    assert fused.score.tolist() == pytest.approx(scores)


@pytest.mark.parametrize("origin_um", [-3.0, 123_456.789])
def test_cells_at_the_edges_of_a_tile_stay_in_place(origin_um):
    xy_um = np.array([(0, 0), (7.1, 7.1), (512, 0), (0, 512), (512, 512)]) + origin_um
    cells = view(*np.column_stack([xy_um, [1, 0.8, 0.6, 0.003, 0]]), size_um=30)
    fused = fuse_views([cells, cells], 7.5)
    np.testing.assert_allclose(fused.xy_um, xy_um, rtol=0, atol=1e-3)
    np.testing.assert_array_equal(fused.size_um, cells.size_um)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_empty_views(count):
    assert len(fuse_views([view()] * count, 7.5)) == 0


def test_one_view_and_the_hotspot_need_no_slow_import():
    code = """
import sys, mitopipe.counting
from mitopipe.core.detections import Detections
from mitopipe.fusion import fuse_views
print(len(fuse_views([Detections.from_boxes([0, 0, 1, 1], [9] * 4, [1, 1])], 7.5)))
print(*{"ensemble_boxes", "scipy", "pandas"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["1"]
