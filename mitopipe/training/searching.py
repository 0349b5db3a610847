"""Running a pipeline over labelled images."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from mitopipe.core.arrays import Floats
from mitopipe.core.detections import Detections
from mitopipe.core.errors import SlideError
from mitopipe.core.tissue import Flaw, TissueMask
from mitopipe.pipeline import Pipeline
from mitopipe.training.images import Example
from mitopipe.training.run import Progress


def find_candidates(
    task: str, pipeline: Pipeline, examples: Sequence[Example], progress: Progress
) -> list[Detections]:
    found = []
    for example in examples:
        found.append(candidates_on(example, pipeline))
        progress(task, len(found), len(examples))
    return found


def candidates_on(example: Example, pipeline: Pipeline) -> Detections:
    """A person labelled the image, so neither stain, focus nor pen refuses it or hides a mark."""
    if not example.is_searched:
        return Detections.concatenate([])
    slide, regions = example.picture.slide(), example.searched_um
    with suppress(SlideError):
        result = pipeline.run(slide, regions=regions, overrule=["stain"])
        if not _hides_a_mitosis(result.tissue, example.labels.mitoses_um):
            return result.candidates
    return pipeline.run(slide, regions=regions, overrule=["stain", "focus", "pen"]).candidates


def _hides_a_mitosis(tissue: TissueMask, mitoses_um: Floats) -> bool:
    if tissue.flaws is None:
        return False
    left_out = replace(tissue, cells=np.isin(tissue.flaws, (Flaw.PEN, Flaw.BLURRED)))
    return bool(left_out.contains(mitoses_um).any())
