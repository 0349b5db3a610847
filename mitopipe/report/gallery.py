"""Which parts of a slide are worth a place in its page."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.tissue import Box
from mitopipe.counting.reviewed import Reviewed, in_window
from mitopipe.report.pictures import Picture, read_crops, read_reduced
from mitopipe.results import Result
from mitopipe.slides import Slide

NEAR_MISS_SHARE = 0.4
"""A near miss scores at least this share of the threshold."""
WINDOWS = 3
"""The hotspot and the runners-up that a page shows."""
CELL_RADIUS_UM = 12

_MAX_CROPS = 1500
_WIDE_UM, _NARROW_UM = 80, 36
_MAX_WIDE = 120
_MAX_OF_HOTSPOT = 300
_NEAR_MISSES = 24
"""Of each window, and of the rest of the slide."""
_TOP_UP = 60
_WINDOW_PX, _FULLEST_WINDOW_PX = 1500, 3300
"""The hotspot's picture. At the latter, a 2 mm² window can be screened for missed figures."""
_MIN_MM2_FOR_WINDOW = 10


def _affordable_crops(result: Result) -> int:
    """As many as cost a small share of the time that searching this much tissue took."""
    return min(60 + round(5 * result.tissue.area_mm2), _MAX_CROPS)


def first_pictures(
    overview: Picture, slide: Slide, result: Result, reviewed: Reviewed, fullest: bool
) -> Iterator[Picture]:
    """The most urgent first."""
    yield overview
    if overview.is_sharp or not reviewed.hotspots:
        return
    box_um = reviewed.hotspots[0].box_um
    if fullest or (box_um and result.tissue.area_mm2 >= _MIN_MM2_FOR_WINDOW):
        longest_px = _FULLEST_WINDOW_PX if fullest else _WINDOW_PX
        yield Picture.of(read_reduced(slide, box_um or overview.box_um, longest_px), False)
    max_crops = _MAX_CROPS if fullest else _affordable_crops(result)
    yield from _crops(slide, result, reviewed, [], max_crops)


def topped_up(
    pictures: Sequence[Picture], slide: Slide, result: Result, reviewed: Reviewed
) -> list[Picture]:
    """A page's pictures with some that it now lacks, nearest to the hotspot first."""
    overview, *others = pictures
    if overview.is_sharp or not reviewed.hotspots:
        return [overview]
    others += _crops(slide, result, reviewed, others, _TOP_UP)
    centres_um = np.reshape([picture.box_um for picture in others], (-1, 2, 2)).mean(axis=1)
    distances = _distances(centres_um, reviewed.hotspots[0].box_um or (0, 0, math.inf, math.inf))
    return [overview, *(others[row] for row in np.argsort(distances, kind="stable"))]


def _crops(
    slide: Slide, result: Result, reviewed: Reviewed, known: Sequence[Picture], max_crops: int
) -> list[Picture]:
    """A crowded hotspot gets its crops even beyond `max_crops`."""
    xy_um, in_windows = _by_urgency(result, reviewed)
    xy_um = xy_um[:_MAX_CROPS]
    is_wide = np.arange(len(xy_um))[:, None] < min(in_windows, _MAX_WIDE)
    half_um = np.where(is_wide, _WIDE_UM, _NARROW_UM) / 2
    boxes_um = np.hstack([xy_um - half_um, xy_um + half_um])
    boxes_um = boxes_um[~_are_shown(xy_um, known, slide.size_um)]
    max_crops = max(max_crops, min(reviewed.hotspots[0].count, _MAX_OF_HOTSPOT))
    return read_crops(slide, boxes_um[:max_crops].tolist())


def _by_urgency(result: Result, reviewed: Reviewed) -> tuple[Floats, int]:
    """The places to show, and how many of the first belong to a window."""
    candidates = result.candidates[result.in_regions]
    share = candidates.score / max(reviewed.threshold, 1e-9)
    near_um = candidates.xy_um[(share >= NEAR_MISS_SHARE) & (candidates.score < reviewed.threshold)]
    rejected_um = [(m.x_um, m.y_um) for m in reviewed.marks if m.verdict == "rejected"]
    found_um = np.vstack([reviewed.mitoses.xy_um, np.reshape(rejected_um, (-1, 2))])
    groups, spare = [], []
    for hotspot in reviewed.hotspots[:WINDOWS]:
        found, near = (in_window(xy_um, hotspot.box_um) for xy_um in (found_um, near_um))
        groups += [found_um[found], near_um[near][:_NEAR_MISSES]]
        spare.append(near_um[near][_NEAR_MISSES:])
        found_um, near_um = found_um[~found], near_um[~near]
    # Rejections make the hotspot slide sideways, so the figures next to it come first.
    if box_um := reviewed.hotspots[0].box_um:
        found_um = found_um[np.argsort(_distances(found_um, box_um), kind="stable")]
    rest = [found_um, near_um[:_NEAR_MISSES], *spare, near_um[_NEAR_MISSES:]]
    return np.vstack(groups + rest), sum(map(len, groups))


def _distances(xy_um: Floats, box_um: Box) -> Floats:
    return np.hypot(*(xy_um - np.clip(xy_um, box_um[:2], box_um[2:])).T)


def _are_shown(xy_um: Floats, pictures: Sequence[Picture], size_um: tuple[float, float]) -> Flags:
    """Whether a sharp picture holds the whole cell at each point."""
    boxes_um = np.reshape([one.box_um for one in pictures if one.is_sharp], (-1, 4))
    low_um = np.maximum(xy_um - CELL_RADIUS_UM, 1)[:, None]
    high_um = np.minimum(xy_um + CELL_RADIUS_UM, np.subtract(size_um, 1))[:, None]
    holds = (boxes_um[:, :2] <= low_um) & (high_um <= boxes_um[:, 2:])
    return np.asarray(np.any(holds.all(axis=2), axis=1))
