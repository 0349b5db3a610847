"""Running a pipeline over labelled images."""

from collections.abc import Sequence

from mitopipe.core.detections import Detections
from mitopipe.core.errors import SlideError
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
    """A person labelled the image, so neither its stain nor its focus ends hours of training."""
    if not example.is_searched:
        return Detections.concatenate([])
    slide, regions = example.picture.slide(), example.searched_um
    try:
        return pipeline.run(slide, regions=regions, overrule=["stain"]).candidates
    except SlideError:
        return pipeline.run(slide, regions=regions, overrule=["stain", "focus", "pen"]).candidates
