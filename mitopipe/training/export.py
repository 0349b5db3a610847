"""Converting a model to CPU graphs, and refusing graphs that change its answers."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.core.files import write_atomically
from mitopipe.core.parsing import read_json
from mitopipe.core.settings import Device
from mitopipe.pipeline import Pipeline
from mitopipe.runtimes.choice import choose_device
from mitopipe.runtimes.conversion import graph_files
from mitopipe.training.case_list import fitted_cases, val_cases
from mitopipe.training.config import SEARCHED_MM2
from mitopipe.training.data import Data, LabelSet, load_data
from mitopipe.training.images import Example
from mitopipe.training.parity import Check, Gate
from mitopipe.training.quantising import network_inputs
from mitopipe.training.run import USES_CLASSIFIER, Progress, Run
from mitopipe.training.searching import find_candidates
from mitopipe.training.threshold import Figures, figures_at

FIGURES = "validation.json"
_PRECISIONS: dict[str, dict[Stage, bool]] = {
    "int8": {"detector": True, "classifier": True},
    "int8 detector and float32 classifier": {"classifier": False},
    "float32": {"detector": False},
}
"""Fastest first, each with the stages that differ from the last and whether they are int8."""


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

    def write_figures(self, others: dict[str, Any], *, on_own_val: bool = True) -> None:
        check = self.checks[-1]
        figures = others | {"graph_precision": check.precision}
        if on_own_val:
            figures["val_f1"] = {"graphs": check.f1, "reference": check.reference_f1}
        figures["agreement_with_reference"] = check.agreement
        write_atomically(
            self.bundle.folder / FIGURES, json.dumps(figures, indent=2, default=asdict) + "\n"
        )


def export_model(
    model: Path, sets: Sequence[LabelSet], progress: Progress, device: Device = "auto"
) -> Exported:
    """Replace a saved model's graphs. A refusal leaves the model as it was."""
    run = Run(0, torch.device(choose_device(device)[0]), progress)
    bundle, own_val = Bundle.open(model), val_cases(model)
    fitted = fitted_cases([model])
    data = load_data(sets, None, SEARCHED_MM2, progress, fitted, validated_on=own_val)
    earlier = read_json(model / FIGURES) if (model / FIGURES).is_file() else {}
    exported = add_graphs(bundle, data.train, val := data.held_out(), run)
    if own_val:
        is_own = data.val_cases == own_val
    else:  # Shared without its list of cases: only the reference's F1 tells one `val` from another.
        is_own = exported.checks[-1].reference_f1 == earlier.get("val_f1", {}).get("reference")
    is_own = is_own and _is_as_counted(bundle, earlier, data)
    if is_own and "val" in earlier:
        earlier["val"] = exported.figures_on(val, progress)
    exported.write_figures(earlier, on_own_val=is_own)
    exported.bundle.save()
    return exported


def _is_as_counted(bundle: Bundle, figures: dict[str, Any], data: Data) -> bool:
    """Whether `val` has as many images and mitoses as the model's own had."""
    if "val" in figures:
        counts = [figures["val"]["both_stages"][kind] for kind in ("field", "patch")]
    else:
        counts = [figures["held_out"]["new"]] if "held_out" in figures else []
    marks = sum(len(example.labels.mitoses) for example in data.held_out())
    same_marks = not counts or marks == sum(one["tp"] + one["fn"] for one in counts)
    return same_marks and bundle.manifest.data.get("val") == data.images_by_source["val"]


def add_graphs(
    bundle: Bundle,
    train: Sequence[Example],
    val: Sequence[Example],
    run: Run,
    on_val: Sequence[Detections] | None = None,
) -> Exported:
    """The fastest that pass. `on_val` is what the reference finds there, if that is known."""
    progress = run.progress
    gate = Gate(run.pipeline(bundle, bundle.manifest.settings), train, val, progress, on_val)
    batches, checks = network_inputs(gate.reference, train or val, progress), []
    for precision, changes in _PRECISIONS.items():
        for done, (stage, int8) in enumerate(changes.items()):
            progress(f"Converting to {precision}", done, len(changes))
            bundle = bundle.with_files(graph_files(bundle, stage, batches[stage], int8))
        fast = Pipeline.load(bundle, device="cpu", settings={"runtime": "openvino"})
        check, found = gate.check(precision, fast)
        checks.append(check)
        if not check.fault:
            return Exported(bundle, checks, found)
    raise ModelError(
        f"{bundle.folder}: even in float32 the graphs {checks[-1].fault}, so none was written. "
        "Try another OpenVINO version, or run the model with the setting `runtime: torch`."
    )
