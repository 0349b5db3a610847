"""What mining and the stain bank add, and what an unseen source or tumour costs.

Each row trains the default recipe's classifier briefly, with one change, behind the shipped
detector. All are scored at the threshold that finds 90% of the mitoses on patches of other tumours
than lymphoma.

python benchmarks/ablations.py --corpus ../shared/corpus [VARIANT ...]
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from accuracy import BACKGROUNDS, FIELDS, PATCHES, Trial, show
from changes import CHANGES

from mitopipe import Slide
from mitopipe.bundle import Bundle
from mitopipe.core.files import CHECKPOINTS
from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.runtimes.pytorch import load_network
from mitopipe.training.config import load_config
from mitopipe.training.crops import Student
from mitopipe.training.data import LabelSet, load_data
from mitopipe.training.run import Run
from mitopipe.training.searching import find_candidates
from mitopipe.training.stages import with_trained_networks
from mitopipe.training.threshold import threshold_curve

RECIPE = load_config(Path("default"))
RECALL = 0.9
NO_BANK = RECIPE.classifier.augmentation.model_copy(update={"stain_bank": 0})
VARIANTS = {
    "short": {},
    # Any cell to which the detector responds at all, the easy as often as the hard.
    "no-mining": {"mining_threshold": 1e-4, "hardness": 0},
    "no-bank": {"augmentation": NO_BANK},
    "unseen": {},
}


def is_lymphoma(image) -> bool:
    return image.columns["tissue"] == "lymphoma"


def is_left_out(variant: str, image) -> bool:
    """The source of the scored fields, and the tumour with the most scored patches."""
    return variant == "unseen" and (image.source == "atypia14" or is_lymphoma(image))


def trained(changes: dict, train: list, folder: Path, run: Run):
    """A pipeline by the default recipe, from the shipped detector."""
    shipped = Bundle.open(DEFAULT_MODEL)
    stages = {name: getattr(RECIPE, name).model_copy(update=new) for name, new in changes.items()}
    config = RECIPE.model_copy(update=stages)
    (folder / CHECKPOINTS).mkdir(parents=True, exist_ok=True)
    torch.manual_seed(config.seed)
    bundle = with_trained_networks(
        Bundle(folder, shipped.manifest),
        load_network(shipped, "detector"),
        Student(ClassifierNetwork(config.classifier.network, pretrained=True)),
        config,
        train,
        run,
    )
    return run.pipeline(bundle, config.settings)


def report(variant: str, pipeline, val: list, trial: Trial) -> None:
    found = find_candidates("", pipeline, val, lambda *_: None)
    seen = [(e, one) for e, one in zip(val, found, strict=True) if not is_lymphoma(e.labels)]
    curve = threshold_curve(*zip(*seen, strict=True))
    cut = max(one.threshold for one in curve if one.patch.recall >= RECALL)

    def scored(examples, candidates, where):
        rows = (np.column_stack([one.xy_um, one.score]) for one in candidates)
        table = trial.points(zip((e.labels for e in examples), rows, strict=True))
        return trial.score(table, where, threshold=cut, resample="slide")

    show(f"{variant}, atypia14", scored(val, found, FIELDS).overall, "f1")
    show(f"{variant}, lymphoma", scored(val, found, PATCHES).by("tissue")["lymphoma"], "recall")
    show(f"{variant}, backgrounds", scored(val, found, BACKGROUNDS).overall)
    fields = [example for example in val if example.kind == "field"]
    for name, change in CHANGES.items():
        if "eosin" in name:
            slides = (
                Slide.from_array(change(e.picture.whole().pixels), e.picture.mpp) for e in fields
            )
            changed = [pipeline.run(slide).candidates for slide in slides]
            show(f"{variant}, {name}", scored(fields, changed, FIELDS).overall, "f1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=700)
    parser.add_argument("--work", type=Path, default=Path("runs/ablations"), help="Is reused.")
    parser.add_argument("variant", nargs="*", default=list(VARIANTS), help=", ".join(VARIANTS))
    options = parser.parse_args()
    run = Run(RECIPE.seed, torch.device("cpu"), lambda *_: None)
    data = load_data([LabelSet(labels=options.corpus)], None, RECIPE.searched_mm2, run.progress)
    for variant in options.variant:
        folder = options.work / variant
        classifier = {"steps": options.steps} | VARIANTS[variant]
        train = [example for example in data.train if not is_left_out(variant, example.labels)]
        pipeline = trained({"detector": {"steps": 0}, "classifier": classifier}, train, folder, run)
        report(variant, pipeline, data.val, Trial(options.corpus, folder, folder))


if __name__ == "__main__":
    main()
