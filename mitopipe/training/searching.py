"""Running a pipeline over labelled images."""

from collections.abc import Sequence

from mitopipe.core.detections import Detections
from mitopipe.pipeline import Pipeline
from mitopipe.slides import Slide
from mitopipe.training.fit import Progress
from mitopipe.training.images import Example


def find_candidates(
    task: str, pipeline: Pipeline, examples: Sequence[Example], progress: Progress
) -> list[Detections]:
    found = []
    for example in examples:
        slide = Slide.from_array(example.region.pixels, example.region.frame.spacing_um)
        found.append(pipeline.run(slide).candidates)
        progress(task, len(found), len(examples))
    return found
