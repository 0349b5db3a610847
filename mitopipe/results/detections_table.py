"""`detections.csv`: every candidate of a slide."""

import io

import numpy as np

from mitopipe.core.arrays import Flags
from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame

_SCORES = ("score", "detector_score", "classifier_score")
_COLUMNS = (
    *("id", "x_um", "y_um", "x_px", "y_px"),
    *_SCORES,
    *("mitosis", "atypical_score", "width_um", "height_um"),
)
_HEADER = ",".join(_COLUMNS)
_LINE = "%d,%.6f,%.6f,%.3f,%.3f,%.6f,%.6f,%.6f,%d,%.6f,%.6f,%.6f\n"


def format_detections(candidates: Detections, is_mitosis: Flags, frame: Frame) -> str:
    """A score that no stage gave is blank."""
    values = np.column_stack(
        [
            np.arange(1, len(candidates) + 1),
            candidates.xy_um,
            frame.to_px(candidates.xy_um),
            *(getattr(candidates, name) for name in _SCORES),
            is_mitosis,
            candidates.atypical_score,
            candidates.size_um,
        ]
    )
    return f"{_HEADER}\n" + "".join(_LINE % tuple(row) for row in values).replace("nan", "")


def parse_detections(content: bytes) -> tuple[Detections, Flags]:
    """With the column `mitosis`. A spreadsheet may have sorted the rows and saved them again."""
    header, _, body = content.decode("utf-8-sig").partition("\n")
    if header.strip() != _HEADER:
        raise ValueError("the columns of detections.csv were changed")
    values = np.empty((0, len(_COLUMNS)))
    if body.strip():
        values = np.loadtxt(io.StringIO(body.replace(",,", ",nan,")), delimiter=",", ndmin=2)
    column = dict(zip(_COLUMNS, values[values[:, 0].argsort()].T, strict=True))
    candidates = Detections(
        xy_um=np.column_stack([column["x_um"], column["y_um"]]),
        size_um=np.column_stack([column["width_um"], column["height_um"]]),
        **{name: column[name] for name in (*_SCORES, "atypical_score")},
    )
    return candidates, column["mitosis"] != 0
