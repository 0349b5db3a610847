"""From a corpus to a model bundle: detector, mining, classifier, thresholds, graphs."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch

from mitopipe.annotations import LabelledImage, read_corpus
from mitopipe.bundle import Bundle, Manifest
from mitopipe.bundle.calibration import Calibrations
from mitopipe.bundle.folder import MANIFEST
from mitopipe.bundle.manifest import Thresholds
from mitopipe.core.errors import ModelError, TableError
from mitopipe.core.files import write_atomically
from mitopipe.core.settings import Device, Settings
from mitopipe.pipeline import Pipeline
from mitopipe.results.record import unwritable
from mitopipe.runtimes.choice import resolve_device
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.runtimes.pytorch import weights_file
from mitopipe.training.calibration import fit_calibration
from mitopipe.training.card import model_card
from mitopipe.training.classifier import train_classifier
from mitopipe.training.config import TrainingConfig, load_config
from mitopipe.training.detector import train_detector
from mitopipe.training.export import add_graphs
from mitopipe.training.fit import Progress, Run
from mitopipe.training.images import Example, load_examples
from mitopipe.training.mining import mine
from mitopipe.training.searching import find_candidates
from mitopipe.training.threshold import Figures, choose_threshold, figures_at, threshold_curve

_USES_CLASSIFIER = {"both_stages": True, "detector_alone": False}


def train_model(
    config_path: Path, data: Path, out: Path, device: Device, progress: Progress
) -> dict[str, Figures]:
    """Write a bundle to `out` and give its figures on `val`. Test images are never opened."""
    config, corpus = load_config(config_path), read_corpus(data)
    if (out / MANIFEST).exists():
        raise ModelError(f"{out} already holds a model. Move it, or choose another `--out`.")
    run = Run(config.seed, torch.device(resolve_device(device)), progress)
    train, val = (_examples(corpus, split, data) for split in ("train", "val"))
    bundle = Bundle(out, _manifest(config, train, val))
    try:
        (out / "checkpoints").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(out, error) from None

    bundle = _with_networks(bundle, config, train, run)
    bundle = _with_thresholds(bundle, config, val, run)
    exported = add_graphs(bundle, [*train, *val], progress)
    bundle, figures = exported.bundle, {}
    for name, use in _USES_CLASSIFIER.items():
        shipped = Pipeline.load(bundle, device="cpu", settings={"use_classifier": use})
        found = find_candidates("Validating", shipped, val, progress)
        figures[name] = figures_at(shipped.threshold, val, found)

    report = {
        "val": {name: asdict(counts) for name, counts in figures.items()},
        "graph_precision": exported.precision,
        "agreement_with_reference": {k: asdict(v) for k, v in exported.agreement.items()},
    }
    write_atomically(out / "validation.json", json.dumps(report, indent=2) + "\n")
    write_atomically(out / "MODEL_CARD.md", model_card(bundle.manifest, config))
    bundle.save()
    return figures


def _examples(corpus: Sequence[LabelledImage], split: str, data: Path) -> list[Example]:
    examples = load_examples([image for image in corpus if image.split == split])
    kinds = ("field",) if split == "val" else ("field", "patch")
    if not any(len(e.labels.mitoses_um) for e in examples if e.kind in kinds):
        raise TableError(
            f"{data}: the {split} split has no completely labelled {' or '.join(kinds)} with a "
            "mitosis. Add one; a field is an image at least 100 µm long."
        )
    return examples


def _manifest(config: TrainingConfig, train: list[Example], val: list[Example]) -> Manifest:
    return Manifest(
        name=config.name,
        licence=config.licence,
        detector=config.detector.network,
        classifier=config.classifier.network,
        thresholds=Thresholds(both_stages=0.5, detector_alone=0.5),
        settings=config.settings,
        data={
            split: Counter(example.labels.source for example in examples)
            for split, examples in (("train", train), ("val", val))
        },
    )


def _with_networks(
    bundle: Bundle, config: TrainingConfig, train: list[Example], run: Run
) -> Bundle:
    """A checkpoint's name holds a digest of all it depends on, so no change meets a stale one."""
    digest = hashlib.sha256(f"{config.seed} {config.detector.model_dump_json()}".encode())
    for example in train:
        labels = example.labels
        digest.update(f"{labels.mpp} {labels.labels}".encode())
        for array in (
            example.region.pixels,
            labels.mitoses_um,
            labels.atypical,
            labels.lookalikes_um,
        ):
            digest.update(array.tobytes())

    def checkpoint(stage: str) -> Path:
        return bundle.folder / "checkpoints" / f"{stage}-{digest.hexdigest()[:12]}.pt"

    # Built first, so that a wrong name or a failed download ends the run at its start.
    torch.manual_seed(run.seed)
    classifier = ClassifierNetwork(config.classifier.network, config.classifier.pretrained)
    detector = train_detector(train, config.detector, checkpoint("detector"), run)
    bundle = bundle.with_files(
        weights_file(detector, "detector") | weights_file(classifier, "classifier")
    )

    mining = Settings(use_classifier=False, candidate_threshold=config.classifier.mining_threshold)
    found = find_candidates("Mining", _reference(bundle, mining, run), train, run.progress)
    false_alarms = mine(train, found)
    digest.update(config.classifier.model_dump_json().encode())
    train_classifier(
        classifier, train, false_alarms, config.classifier, checkpoint("classifier"), run
    )
    return bundle.with_files(weights_file(classifier, "classifier"))


def _with_thresholds(
    bundle: Bundle, config: TrainingConfig, val: list[Example], run: Run
) -> Bundle:
    maps, chosen = {}, {}
    for name, use in _USES_CLASSIFIER.items():
        settings = config.settings.model_copy(update={"use_classifier": use})
        found = find_candidates(
            "Choosing thresholds", _reference(bundle, settings, run), val, run.progress
        )
        maps[name] = fit_calibration(val, found)
        found = [maps[name].apply(candidates) for candidates in found]
        floor = config.min_patch_recall if use else 0
        chosen[name] = choose_threshold(threshold_curve(val, found), floor)
    tuned = {"calibration": Calibrations(**maps), "thresholds": Thresholds(**chosen)}
    return replace(bundle, manifest=bundle.manifest.model_copy(update=tuned))


def _reference(bundle: Bundle, settings: Settings, run: Run) -> Pipeline:
    device: Device = "cuda" if run.device.type == "cuda" else "cpu"
    return Pipeline.load(
        bundle, device=device, settings=settings.model_dump() | {"runtime": "torch"}
    )
