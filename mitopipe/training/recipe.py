"""From labelled images to a model bundle: networks, thresholds, graphs."""

from dataclasses import replace
from pathlib import Path

import torch

from mitopipe.bundle import Bundle, Manifest
from mitopipe.bundle.calibration import Calibrations
from mitopipe.bundle.manifest import Thresholds
from mitopipe.core.shipped import CONFIGS, config_file
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.calibration import fit_calibration
from mitopipe.training.card import model_card
from mitopipe.training.config import TrainingConfig, load_config
from mitopipe.training.crops import Student
from mitopipe.training.data import Data
from mitopipe.training.export import add_graphs
from mitopipe.training.importing import starting_detector
from mitopipe.training.job import Job
from mitopipe.training.run import USES_CLASSIFIER, Run
from mitopipe.training.searching import find_candidates
from mitopipe.training.stages import with_trained_networks
from mitopipe.training.threshold import choose_threshold, threshold_curve

_LICENCE_OF_DATA = "That of the data it was trained on."


def train_model(recipe: Path, job: Job) -> None:
    config = load_config(recipe)
    # Built first, so that a wrong name or a failed download ends the run at its start.
    torch.manual_seed(config.seed)
    classifier = ClassifierNetwork(config.classifier.network, config.classifier.pretrained)
    torch.manual_seed(config.seed)
    detector = starting_detector(config.detector)

    run, data = job.begin(config.seed, config.searched_mm2)
    val = [example.on_complete_ground() for example in data.val]
    job.require_mitoses("train", data.train, "field", "patch")
    job.require_mitoses("val", val, "field")
    job.make_folder(data)
    is_shipped = config_file(recipe).resolve().parent == CONFIGS.resolve()
    if is_shipped and {example.labels.source for example in data.train} - config.credit.keys():
        # What such a recipe says of its own model is not true of one made from other data.
        own = {"name": job.out.resolve().name, "licence": _LICENCE_OF_DATA, "limits": ()}
        config = config.model_copy(update=own)
    bundle = Bundle(job.out, _manifest(config, data))
    if _asks_for_subtypes(config) and not data.has_both_subtypes:
        job.tell(
            "The model will give no atypical score, which needs mitoses marked normal and others "
            "marked atypical. If a class holds only normal ones, give --class NAME=normal."
        )
    bundle = with_trained_networks(bundle, detector, Student(classifier), config, data.train, run)
    card = model_card(bundle.manifest, config)
    finish(bundle, replace(data, val=val), config.min_patch_recall, card, job, run)


def finish(
    bundle: Bundle, data: Data, min_patch_recall: float, card: str, job: Job, run: Run
) -> None:
    """Calibrate and choose the thresholds on `val`, add the graphs and save."""
    val, own = data.val, bundle.manifest.settings
    maps, chosen, on_val = {}, {}, {}
    for name, use in USES_CLASSIFIER.items():
        pipeline = run.pipeline(bundle, own.model_copy(update={"use_classifier": use}))
        found = find_candidates("Choosing thresholds", pipeline, val, run.progress)
        maps[name] = fit_calibration(val, found)
        on_val[use] = [maps[name].apply(candidates) for candidates in found]
        floor = min_patch_recall if use == own.use_classifier else 0
        chosen[name] = choose_threshold(threshold_curve(val, on_val[use]), floor)
    tuned = {"calibration": Calibrations(**maps), "thresholds": Thresholds(**chosen)}
    bundle = replace(bundle, manifest=bundle.manifest.model_copy(update=tuned))

    in_float32 = on_val[own.use_classifier] if run.device.type == "cpu" else None
    exported = add_graphs(bundle, data.train, val, run, in_float32)
    figures = exported.figures_on(val, run.progress)
    job.save(exported, {"val": figures}, card)
    for name, one in figures.items():
        job.tell(f"On val, {name.replace('_', ' ')}: {one}")


def _asks_for_subtypes(config: TrainingConfig) -> bool:
    return config.classifier.network.atypical and config.classifier.atypical_weight > 0


def _manifest(config: TrainingConfig, data: Data) -> Manifest:
    atypical = _asks_for_subtypes(config) and data.has_both_subtypes
    return Manifest(
        name=config.name,
        licence=config.licence,
        detector=config.detector.network,
        classifier=config.classifier.network.model_copy(update={"atypical": atypical}),
        thresholds=Thresholds(both_stages=0.5, detector_alone=0.5),
        settings=config.settings,
        data=data.images_by_source,
    )
