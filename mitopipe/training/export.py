"""Converting a model to CPU graphs, and refusing graphs that change its answers."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mitopipe.annotations.files import read_json
from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.core.files import write_atomically
from mitopipe.core.settings import Device
from mitopipe.pipeline import Pipeline
from mitopipe.runtimes.choice import choose_device
from mitopipe.runtimes.conversion import graph_files
from mitopipe.scoring import Counts, count_matches
from mitopipe.training.config import SEARCHED_MM2
from mitopipe.training.data import LabelSet, load_data
from mitopipe.training.images import Example, by_source
from mitopipe.training.quantising import network_inputs
from mitopipe.training.run import USES_CLASSIFIER, Progress, Run
from mitopipe.training.searching import candidates_on, find_candidates
from mitopipe.training.threshold import Figures, figures_at

MIN_AGREEMENT = 0.97
MAX_F1_DROP = 0.01
_MIN_SOURCE_MITOSES = 100
_WANTED_SOURCE_MITOSES = 200
"""With fewer, the few cells that lie at the threshold decide the agreement by chance."""
_MAX_EMPTY_IMAGES = 20
"""After this many in a row without a call, a source has no more to show."""
_FIGURES = "validation.json"
_POOLED = "all sources"
_PRECISIONS: dict[str, dict[Stage, bool]] = {
    "int8": {"detector": True, "classifier": True},
    "int8 detector and float32 classifier": {"classifier": False},
    "float32": {"detector": False},
}
"""Fastest first, each with the stages that differ from the last and whether they are int8."""


@dataclass(frozen=True)
class Check:
    """How graphs of one precision compare with float32 PyTorch."""

    precision: str
    agreement: dict[str, Counts]
    """The graphs' mitoses against the reference's, pooled and on each source with enough."""
    reference_f1: float
    """Against the labels of `val`."""
    f1: float

    @property
    def fault(self) -> str:
        agreement, source = min((c.f1 or 0, source) for source, c in self.agreement.items())
        if agreement < MIN_AGREEMENT:
            return f"agree with PyTorch at F1 {agreement:.4f} on {source}, below {MIN_AGREEMENT}"
        if round(self.reference_f1 - self.f1, 9) > MAX_F1_DROP:
            return (
                f"lower the F1 on val from {self.reference_f1:.3f} to {self.f1:.3f}, "
                f"by more than {MAX_F1_DROP}"
            )
        return ""

    def __str__(self) -> str:
        if self.fault:
            return f"Refused the {self.precision} graphs: they {self.fault}."
        return "\n".join(
            [
                f"Wrote {self.precision} graphs. Their F1 on val is {self.f1:.3f}, and PyTorch's "
                f"{self.reference_f1:.3f}. Agreement with PyTorch, as F1:",
                *(f"  {k}: {c.f1:.3f} on {c.tp + c.fn} mitoses" for k, c in self.agreement.items()),
            ]
        )


@dataclass(frozen=True)
class Exported:
    bundle: Bundle
    checks: list[Check]
    """The last one passed."""
    on_val: list[Detections]
    """What its graphs find."""

    def figures_on(self, val: Sequence[Example], progress: Progress) -> dict[str, Figures]:
        """The counts with and without the classifier. `val` is the one of `on_val`."""
        figures = {}
        for name, use in USES_CLASSIFIER.items():
            found = self.on_val
            shipped = Pipeline.load(self.bundle, device="cpu", settings={"use_classifier": use})
            if use != self.bundle.manifest.settings.use_classifier:
                found = find_candidates("Validating", shipped, val, progress)
            figures[name] = figures_at(shipped.threshold, val, found)
        return figures

    def write_figures(self, others: dict[str, Any]) -> None:
        check = self.checks[-1]
        figures = others | {
            "graph_precision": check.precision,
            "val_f1": {"graphs": check.f1, "reference": check.reference_f1},
            "agreement_with_reference": check.agreement,
        }
        write_atomically(
            self.bundle.folder / _FIGURES, json.dumps(figures, indent=2, default=asdict) + "\n"
        )


def export_model(
    model: Path, sets: Sequence[LabelSet], progress: Progress, device: Device = "auto"
) -> Exported:
    """Replace a saved model's graphs. A refusal leaves the model as it was."""
    run = Run(0, torch.device(choose_device(device)[0]), progress)
    bundle, data = Bundle.open(model), load_data(sets, None, SEARCHED_MM2, progress)
    earlier = read_json(model / _FIGURES) if (model / _FIGURES).is_file() else {}
    exported = add_graphs(bundle, data.train, val := data.held_out(), run)
    if "val" in earlier:
        earlier["val"] = exported.figures_on(val, progress)
    exported.write_figures(earlier)
    exported.bundle.save()
    return exported


def add_graphs(
    bundle: Bundle,
    train: Sequence[Example],
    val: Sequence[Example],
    run: Run,
    on_val: Sequence[Detections] | None = None,
) -> Exported:
    """The fastest that pass. `on_val` is what the reference finds there, if that is known."""
    reference, progress = run.pipeline(bundle, bundle.manifest.settings), run.progress
    reference = replace(reference, runners=reference.runners.reference())
    threshold = reference.threshold
    if on_val is None:
        on_val = find_candidates("Running the reference", reference, val, progress)
    examples, expected = _topped_up(val, on_val, train, reference, progress)
    if not any((found.score >= threshold).any() for found in expected):
        raise ModelError(
            f"{bundle.folder}: the model finds no mitosis on the train and val images of --data, "
            "so its graphs cannot be checked. Give images with mitoses, or train for longer."
        )
    batches, checks = network_inputs(reference, train or val, progress), []
    for precision, changes in _PRECISIONS.items():
        for done, (stage, int8) in enumerate(changes.items()):
            progress(f"Converting to {precision}", done, len(changes))
            bundle = bundle.with_files(graph_files(bundle, stage, batches[stage], int8))
        fast = Pipeline.load(bundle, device="cpu", settings={"runtime": "openvino"})
        found = find_candidates(f"Checking {precision}", fast, examples, progress)
        f1s = (_f1(threshold, val, side[: len(val)]) for side in (expected, found))
        checks.append(Check(precision, _agreement(examples, expected, found, threshold), *f1s))
        if not checks[-1].fault:
            return Exported(bundle, checks, found[: len(val)])
    raise ModelError(
        f"{bundle.folder}: even in float32 the graphs {checks[-1].fault}, so none was written. "
        "Try another OpenVINO version, or run the model with the setting `runtime: torch`."
    )


def _topped_up(
    val: Sequence[Example],
    on_val: Sequence[Detections],
    train: Sequence[Example],
    reference: Pipeline,
    progress: Progress,
) -> tuple[list[Example], list[Detections]]:
    """`val`, and then as few `train` images as give each source enough of the reference's calls."""
    examples, expected = list(val), list(on_val)
    for source, group in by_source(train).items():
        own = (found for e, found in zip(val, on_val, strict=True) if e.labels.source == source)
        calls, empty = sum(np.count_nonzero(f.score >= reference.threshold) for f in own), 0
        shuffled = (group[index] for index in np.random.default_rng(0).permutation(len(group)))
        # Fields rich in mitoses give the most calls for the time; patches stay in random order.
        for example in sorted(shuffled, key=lambda e: -len(e.labels.mitoses) * (e.kind == "field")):
            if calls >= _WANTED_SOURCE_MITOSES or empty == _MAX_EMPTY_IMAGES:
                break
            examples.append(example)
            expected.append(candidates_on(example, reference))
            new = np.count_nonzero(expected[-1].score >= reference.threshold)
            calls, empty = calls + new, 0 if new else empty + 1
            progress(f"Running the reference on {source}", int(calls), _WANTED_SOURCE_MITOSES)
    return examples, expected


def _f1(threshold: float, val: Sequence[Example], found: Sequence[Detections]) -> float:
    """On fields and backgrounds, as the threshold is chosen; or else on patches."""
    figures = figures_at(threshold, val, found)
    counts = figures.field + figures.background
    return (counts if counts.tp + counts.fn else counts + figures.patch).f1 or 0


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
