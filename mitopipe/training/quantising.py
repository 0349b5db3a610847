"""The pictures on which the ranges of int8 graphs are measured."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from mitopipe.bundle.manifest import STAGES, Stage
from mitopipe.core.arrays import Pixels, Runner
from mitopipe.core.errors import ModelError
from mitopipe.pipeline import Pipeline
from mitopipe.training.images import Example, by_source
from mitopipe.training.run import Progress
from mitopipe.training.searching import find_candidates

_IMAGES_PER_SOURCE = 12
_BATCHES = 300
_REACH_UM = 250


def network_inputs(
    reference: Pipeline, examples: Sequence[Example], progress: Progress
) -> dict[Stage, list[Pixels]]:
    """The very batches that the pipeline gives each network, on some images of each source."""
    seen: dict[Stage, list[Pixels]] = defaultdict(list)

    def recording(stage: Stage) -> Runner:
        def run(images: Pixels) -> np.ndarray:
            seen[stage].append(images)
            return getattr(reference.runners, stage)(images)

        return run

    runners = replace(
        reference.runners, detector=recording("detector"), classifier=recording("classifier")
    )
    settings = reference.settings.model_copy(update={"use_classifier": True, "threads": 1})
    sample = [
        _one_field(group[index])
        for group in by_source(examples).values()
        for index in _spread(len(group), _IMAGES_PER_SOURCE)
    ]
    pipeline = replace(reference, runners=runners, settings=settings)
    find_candidates("Calibrating", pipeline, sample, progress)
    if not seen["classifier"]:
        raise ModelError(
            f"{reference.bundle.folder}: the detector proposes nothing on the images sampled "
            "from --data for calibration. Give images of tumour, or train for longer."
        )
    return {s: [seen[s][index] for index in _spread(len(seen[s]), _BATCHES)] for s in STAGES}


def _one_field(example: Example) -> Example:
    if example.sites_um is None:
        return example
    first_um = np.concatenate([example.marks_um, example.sites_um])[:1]
    fields_um = shapely.buffer(shapely.points(first_um), _REACH_UM, cap_style="square")
    return example.limited_to(shapely.union_all(fields_um))


def _spread(length: int, most: int) -> list[int]:
    return np.linspace(0, length - 1, min(length, most)).astype(int).tolist()
