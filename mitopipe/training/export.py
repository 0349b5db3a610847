"""Converting a model to CPU graphs, and refusing graphs that change its answers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mitopipe.annotations import read_corpus
from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import STAGES, Stage
from mitopipe.core.arrays import Pixels, Runner
from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.pipeline import Pipeline
from mitopipe.runtimes.conversion import graph_files
from mitopipe.scoring import Counts, count_matches
from mitopipe.training.fit import Progress
from mitopipe.training.images import Example, load_examples
from mitopipe.training.searching import find_candidates

MIN_AGREEMENT = 0.97
_MIN_SOURCE_MITOSES = 100
_CALIBRATION_IMAGES_PER_SOURCE = 12
_CALIBRATION_BATCHES = 300
_POOLED = "all sources"


@dataclass(frozen=True)
class Exported:
    bundle: Bundle
    precision: str
    agreement: dict[str, Counts]
    """The graphs' mitoses against the reference's, pooled and on each source with enough."""


def export_model(model: Path, data: Path, progress: Progress) -> Exported:
    """Replace a saved model's graphs. A refusal leaves the model as it was."""
    bundle = Bundle.open(model)
    examples = load_examples([image for image in read_corpus(data) if image.split != "test"])
    exported = add_graphs(bundle, examples, progress)
    exported.bundle.save()
    return exported


def add_graphs(bundle: Bundle, examples: Sequence[Example], progress: Progress) -> Exported:
    """Try int8 and then float32. Calibration uses `train` images if there are any."""
    reference = Pipeline.load(bundle, device="cpu", settings={"runtime": "torch"})
    expected = find_candidates("Running the reference", reference, examples, progress)
    if not any((found.score >= reference.threshold).any() for found in expected):
        raise ModelError(
            f"{bundle.folder}: the model finds no mitosis on the train and val images of --data, "
            "so its graphs cannot be checked. Give images with mitoses, or train for longer."
        )
    batches = _network_inputs(reference, _calibration_examples(examples), progress)
    for precision in ("int8", "float32"):
        for stage in STAGES:
            progress(f"Converting to {precision}", STAGES.index(stage), len(STAGES))
            files = graph_files(bundle, stage, batches[stage], int8=precision == "int8")
            bundle = bundle.with_files(files)
        fast = Pipeline.load(bundle, device="cpu", settings={"runtime": "openvino"})
        found = find_candidates(f"Checking {precision}", fast, examples, progress)
        agreement = _agreement(examples, expected, found, reference.threshold)
        f1, source = min((counts.f1 or 0, source) for source, counts in agreement.items())
        if f1 >= MIN_AGREEMENT:
            return Exported(bundle, precision, agreement)
    raise ModelError(
        f"{bundle.folder}: even in float32 the graphs agree with PyTorch at F1 {f1:.3f} on "
        f"{source}, below {MIN_AGREEMENT}, so none was written. Try another OpenVINO version, "
        "or run the model with the setting `runtime: torch`."
    )


def _agreement(
    examples: Sequence[Example],
    expected: Sequence[Detections],
    found: Sequence[Detections],
    threshold: float,
) -> dict[str, Counts]:
    counts: dict[str, Counts] = defaultdict(Counts)
    for example, *pair in zip(examples, expected, found, strict=True):
        expected_um, found_um = (side.xy_um[side.score >= threshold] for side in pair)
        counts[example.labels.source] += count_matches(expected_um, found_um)
    enough = {source: c for source, c in counts.items() if c.tp + c.fn >= _MIN_SOURCE_MITOSES}
    return enough | {_POOLED: sum(counts.values(), Counts())}


def _calibration_examples(examples: Sequence[Example]) -> list[Example]:
    by_source = defaultdict(list)
    for example in [e for e in examples if e.labels.split == "train"] or examples:
        by_source[example.labels.source].append(example)
    return [
        group[index]
        for group in by_source.values()
        for index in _spread(len(group), _CALIBRATION_IMAGES_PER_SOURCE)
    ]


def _network_inputs(
    reference: Pipeline, examples: Sequence[Example], progress: Progress
) -> dict[Stage, list[Pixels]]:
    """The very batches that the pipeline gives each network on these images."""
    seen: dict[Stage, list[Pixels]] = {stage: [] for stage in STAGES}

    def recording(stage: Stage) -> Runner:
        def run(images: Pixels) -> np.ndarray:
            seen[stage].append(images)
            return getattr(reference.runners, stage)(images)

        return run

    runners = replace(
        reference.runners, detector=recording("detector"), classifier=recording("classifier")
    )
    settings = reference.settings.model_copy(update={"use_classifier": True, "threads": 1})
    pipeline = replace(reference, runners=runners, settings=settings)
    find_candidates("Calibrating", pipeline, examples, progress)
    if not seen["classifier"]:
        raise ModelError(
            f"{reference.bundle.folder}: the detector proposes nothing on the images sampled "
            "from --data for calibration. Give images of tumour."
        )
    return {
        stage: [batches[index] for index in _spread(len(batches), _CALIBRATION_BATCHES)]
        for stage, batches in seen.items()
    }


def _spread(length: int, most: int) -> list[int]:
    return np.linspace(0, length - 1, min(length, most)).astype(int).tolist()
