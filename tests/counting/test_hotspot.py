import numpy as np
import pytest

from mitopipe.core.frame import Frame
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.tissue import TissueMask
from mitopipe.counting import find_hotspot, find_hotspots
from mitopipe.counting.densest import densest_window

AREA_MM2 = 3.0
"""A window of exactly 2000 by 1500 µm."""
NONE = np.empty((0, 2))


def all_tissue(width_um, height_um):
    return TissueMask(np.ones((height_um // 50, width_um // 100), bool), Frame((100, 50)))


def brute_force(xy, width, height):
    across, down = (
        ((axis >= axis[:, None]) & (axis <= axis[:, None] + length)).astype(int)
        for axis, length in zip(xy.T, (width, height), strict=True)
    )
    return (across @ down.T).max()


def scatter(seed):
    """Up to 120 points on 10 by 10 mm; most sets lie on a lattice, so borders and ties abound."""
    rng = np.random.default_rng(seed)
    xy = rng.random((rng.integers(1, 120), 2)) * rng.choice([1000, 3000, 10_000], 2)
    step = rng.choice([0, 0.1, 100, 500])
    return np.floor(xy / step) * step if step else xy


@pytest.mark.parametrize("area_mm2", [1e-4, 2.0, AREA_MM2])
def test_agrees_with_brute_force(area_mm2):
    tissue, height = all_tissue(10_000, 10_000), (area_mm2 * 750_000) ** 0.5
    for seed in range(120):
        xy = scatter(seed)
        hotspot = find_hotspot(xy, tissue, area_mm2)
        low, high = np.reshape(hotspot.box_um, (2, 2))
        assert hotspot.count == brute_force(xy, height * 4 / 3, height), seed
        assert hotspot.count == ((low <= xy) & (xy <= high)).all(axis=1).sum(), seed
        np.testing.assert_allclose(high - low, (height * 4 / 3, height))
        assert hotspot.tissue_mm2 == pytest.approx(area_mm2)
        assert hotspot == find_hotspot(xy[::-1], tissue, area_mm2)


def test_each_runner_up_is_the_densest_window_that_overlaps_no_earlier_one():
    corners = np.mgrid[0:8001:50, 0:8501:50].reshape(2, -1).T
    for seed in range(12):
        xy, free = scatter(seed), corners
        hotspots = find_hotspots(xy, all_tissue(10_000, 10_000), AREA_MM2, 6)
        lows = np.array([hotspot.box_um[:2] for hotspot in hotspots])
        assert (np.abs(lows - lows[:, None]) < (2000, 1500)).all(axis=2).sum() == len(hotspots)
        for hotspot, low in zip(hotspots, lows, strict=True):
            inside = (free[:, None] <= xy) & (xy <= free[:, None] + (2000, 1500))
            assert hotspot.count >= inside.all(axis=2).sum(axis=1).max(initial=0)
            assert hotspot.count == ((low <= xy) & (xy <= hotspot.box_um[2:])).all(axis=1).sum()
            free = free[(np.abs(free - low) > (2000.01, 1500.01)).any(axis=1)]


def test_runners_up_end_with_the_points():
    xy = np.array([(100.0, 100), (200, 100), (7000, 5000)])
    assert [h.count for h in find_hotspots(xy, all_tissue(8000, 6000), AREA_MM2)] == [2, 1]


def test_a_lattice_with_more_points_than_a_small_integer_holds():
    xy = np.indices((250, 200), dtype=float).reshape(2, -1).T
    assert len(densest_window(xy, 240, 180)) == 241 * 181


@pytest.mark.parametrize(
    ("points", "count", "box_um"),
    [
        ([(4000, 4000), (4200, 4100), (100, 100)], 2, (3100, 3300, 5100, 4800)),
        ([(1000, 1000), (3000, 2500)], 2, (1000, 1000, 3000, 2500)),
        ([(10, 5990)], 1, (0, 4500, 2000, 6000)),
        ([(-5, 6005)], 1, (-5, 4505, 1995, 6005)),
        ([(6000, 1000), (2000, 5000), (2000, 2000)], 1, (1000, 1250, 3000, 2750)),
    ],
    ids=["centred", "borders count", "kept on the slide", "point off the slide", "tie"],
)
def test_placement(points, count, box_um):
    hotspot = find_hotspot(np.array(points, float), all_tissue(8000, 6000), AREA_MM2)
    assert (hotspot.count, hotspot.box_um) == (count, box_um)


def test_a_slide_narrower_than_the_window_is_covered_from_side_to_side():
    hotspot = find_hotspot(np.array([(990.0, 4000)]), all_tissue(1000, 9000), AREA_MM2)
    assert hotspot == Hotspot(1, pytest.approx(1.5), (-10, 3250, 1990, 4750))


@pytest.mark.parametrize("xy_um", [NONE, np.array([(10.0, 10), (8000, 10)])])
def test_too_little_tissue_gives_the_plain_count(xy_um):
    hotspot = find_hotspot(xy_um, all_tissue(9000, 100), AREA_MM2)
    assert hotspot == Hotspot(len(xy_um), pytest.approx(0.9), None)


def test_without_mitoses_the_window_lies_on_the_most_tissue():
    cells = np.zeros((120, 80), bool)
    cells[:10, :] = cells[60:90, 50:70] = True
    hotspot = find_hotspot(NONE, TissueMask(cells, Frame((100, 50))), AREA_MM2)
    assert hotspot == Hotspot(0, pytest.approx(3), (5000, 3000, 7000, 4500))
