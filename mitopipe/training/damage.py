"""Refusing an image that is read piece by piece, if the pieces that matter are damaged."""

import numpy as np

from mitopipe.annotations.labelled import NO_CELLS
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import SlideError
from mitopipe.slides import Slide
from mitopipe.training.images import Example
from mitopipe.training.pictures import Picture

_REACH_UM = 8
_TRIED_SITES = 16
_COARSEST_MODEL_MPP = 1


def check_readable(example: Example, slide: Slide) -> None:
    """A lost tile is white: a mark on it would be a blank positive, or a miss at any threshold."""
    picture, marks_um = example.picture, example.marks_um
    # Crops come from level 0, while the pipeline chooses its level by the model.
    coarsest = slide.level_for(_COARSEST_MODEL_MPP if example.labels.split == "val" else 0)
    levels = slide.levels.index(coarsest) + 1
    by_rows_um = marks_um[np.argsort(marks_um[:, 1])]
    if lost_um := [xy_um for xy_um in by_rows_um if _is_lost(slide, xy_um, levels)]:
        cause = f"{len(lost_um)} of its {len(marks_um)} marks lie on"
        raise _damaged(picture, cause, lost_um[0])
    sites_um = NO_CELLS if example.sites_um is None else example.sites_um[:_TRIED_SITES]
    if len(sites_um) and all(_is_lost(slide, xy_um, levels) for xy_um in sites_um):
        raise _damaged(picture, "its labelled tissue lies on", sites_um[0])


def _is_lost(slide: Slide, xy_um: Floats, levels: int) -> bool:
    x, y = np.clip(xy_um, 0, slide.size_um).tolist()
    box_um = x - _REACH_UM, y - _REACH_UM, x + _REACH_UM, y + _REACH_UM
    regions = (slide.salvage(box_um, level) for level in slide.levels[:levels])
    return any(r.damaged_um or (r.scanned is not None and not r.scanned.any()) for r in regions)


def _damaged(picture: Picture, cause: str, xy_um: Floats) -> SlideError:
    x, y = xy_um / picture.mpp
    return SlideError(
        f"{picture.path}: {cause} damaged or missing tiles, as at ({x:.0f}, {y:.0f}) px. "
        "Copy or scan the slide again, or outline that part with the class Exclude."
    )
