"""What a slide's page needs to count by itself."""

from typing import Any

import cv2
import numpy as np

from mitopipe.core.arrays import Flags
from mitopipe.core.detections import ATYPICAL_FROM
from mitopipe.core.frame import Frame
from mitopipe.core.tissue import TissueMask
from mitopipe.counting.hotspot import find_hotspot, window_size
from mitopipe.counting.reviewed import Reviewed
from mitopipe.report.gallery import CELL_RADIUS_UM, NEAR_MISS_SHARE, WINDOWS
from mitopipe.results import Result
from mitopipe.results.record import FORMAT_VERSION
from mitopipe.results.review import SAME_CELL_UM, SlideIdentity

_MAX_CANDIDATES = 60_000
"""Beyond this many, the threshold's slider stops at the last one's score."""
_OUTLINE_CELLS = 1600
_MAX_OUTLINES = 3000


def page_data(result: Result, reviewed: Reviewed) -> dict[str, Any]:
    settings, tissue, candidates = result.run.settings, result.tissue, result.candidates
    assert settings.threshold is not None
    rows = np.flatnonzero(result.in_regions)
    in_use = min(settings.threshold, reviewed.threshold)
    lowest = result.run.lowest_threshold
    if len(rows) > _MAX_CANDIDATES:
        lowest = max(lowest, np.sort(candidates.score[rows])[-_MAX_CANDIDATES])
        rows = rows[candidates.score[rows] >= min(lowest, in_use)]
    return {
        "format_version": FORMAT_VERSION,
        "slide": SlideIdentity.of(result.slide).model_dump(),
        "model_sha256": result.run.model.sha256,
        "model_threshold": settings.threshold,
        "threshold": reviewed.threshold,
        "lowest_threshold": min(np.ceil(round(lowest * 100, 6)).item() / 100, in_use),
        "atypical_threshold": ATYPICAL_FROM,
        "near_miss_share": NEAR_MISS_SHARE,
        "same_cell_um": SAME_CELL_UM,
        "cell_radius_um": CELL_RADIUS_UM,
        "candidates": {
            "id": (rows + 1).tolist(),
            "x_um": candidates.xy_um[rows, 0].tolist(),
            "y_um": candidates.xy_um[rows, 1].tolist(),
            "score": candidates.score[rows].tolist(),
            "atypical_score": np.nan_to_num(candidates.atypical_score[rows], nan=-1).tolist(),
        },
        "marks": [mark.model_dump() for mark in reviewed.marks],
        "window_um": window_size(settings.hotspot_area_mm2).tolist(),
        "windows_um": [hotspot.box_um for hotspot in reviewed.hotspots[:WINDOWS]],
        "empty_hotspot": vars(find_hotspot(np.empty((0, 2)), tissue, settings.hotspot_area_mm2)),
        "tissue": _run_lengths(tissue),
        "outline_um": _outlines(tissue.cells, tissue.frame),
        "left_out_um": _outlines(_left_out(result), tissue.frame),
    }


def _left_out(result: Result) -> Flags:
    """Tissue outside the regions, and all that quality control left out."""
    whole = result.whole_tissue
    known = whole.cells if whole.flaws is None else whole.cells | (whole.flaws > 0)
    return known & ~result.tissue.cells


def _run_lengths(tissue: TissueMask) -> dict[str, Any]:
    shares = (tissue.cells if tissue.shares is None else tissue.cells * tissue.shares).ravel()
    starts = np.append(0, np.flatnonzero(shares[1:] != shares[:-1]) + 1)
    return {
        "rows": tissue.cells.shape[0],
        "columns": tissue.cells.shape[1],
        "cell_um": tissue.frame.spacing_um,
        "area_mm2": tissue.area_mm2,
        "runs": np.diff(starts, append=len(shares)).tolist(),
        "shares": [round(share, 4) or 0 for share in (shares[starts] * 1).tolist()],
    }


def _outlines(cells: Flags, frame: Frame) -> list[list[int]]:
    """The longest borders, each as x, y, x, y... in whole micrometres."""
    if not cells.any():
        return []
    # Contours run through the centres of cells, so a small grid is enlarged to keep its edge.
    factor = min(_OUTLINE_CELLS / max(cells.shape), 3)
    size = np.maximum(np.rint(np.multiply(cells.shape[::-1], factor)), 1).astype(int)
    grid = cv2.resize(cells * np.uint8(255), size.tolist(), interpolation=cv2.INTER_LINEAR) > 127
    frame = frame.scaled(*(cells.shape[::-1] / size))
    found = cv2.findContours(grid.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    rings = (cv2.approxPolyDP(ring, 1, True) for ring in sorted(found, key=len)[-_MAX_OUTLINES:])
    return [np.rint(frame.to_um(ring + 0.5)).astype(int).ravel().tolist() for ring in rings]
