"""Fine-tuning a model on a few cases, and comparing it with the old one on others.

The held-out cases choose only the precision of the new graphs, so the comparison is fair.
"""

from pathlib import Path
from typing import cast

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import STAGES
from mitopipe.core.errors import ModelError, TableError
from mitopipe.pipeline import Pipeline
from mitopipe.runtimes.networks import ClassifierNetwork, DetectorNetwork
from mitopipe.runtimes.pytorch import load_network
from mitopipe.training.card import tuned_card
from mitopipe.training.comparison import Comparison
from mitopipe.training.config import load_config
from mitopipe.training.crops import Student
from mitopipe.training.data import Data
from mitopipe.training.export import add_graphs
from mitopipe.training.job import Job
from mitopipe.training.run import USES_CLASSIFIER
from mitopipe.training.searching import find_candidates
from mitopipe.training.shift import counting_as_reviewed
from mitopipe.training.stages import with_trained_networks

RECIPE = Path("finetune")


def tune_model(model: Path, recipe: Path | None, job: Job) -> None:
    old = Bundle.open(model)
    if any(getattr(old.manifest, stage).others for stage in STAGES):
        raise ModelError(f"{model} is an ensemble. Fine-tune each member, then join them again.")
    config = load_config(recipe or RECIPE, old.manifest)
    before = Pipeline.load(old, device="cpu")
    detector = cast(DetectorNetwork, load_network(old, "detector"))
    classifier, teacher = (load_network(old, "classifier") for _ in range(2))

    run, data = job.begin(config.seed, config.searched_mm2, [model])
    _check_data(data, job)
    job.make_folder(data)
    if not any(len(e.on_complete_ground().labels.mitoses) for e in data.train):
        job.tell("No complete region holds a mitosis, so only the classifier is trained.")
        config = config.model_copy(
            update={"detector": config.detector.model_copy(update={"steps": 0})}
        )
    renamed = config.model_dump(include={"name", "licence"}) | {"settings": config.settings}
    spec = old.manifest.classifier
    if config.classifier.steps and config.classifier.atypical_weight and data.has_both_subtypes:
        spec = spec.model_copy(update={"atypical": True})
    learned = {"classifier": spec, "data": data.images_by_source}
    manifest = old.manifest.model_copy(update=renamed | learned)
    student = Student(cast(ClassifierNetwork, classifier), teacher.to(run.device))
    new = with_trained_networks(
        Bundle(job.out, manifest), detector, student, config, data.train, run
    )
    for mode, use in USES_CLASSIFIER.items():
        if use or config.detector.steps or not config.settings.use_classifier:
            new = counting_as_reviewed(new, before, mode, data.train, run)

    held_out = data.held_out()
    exported = add_graphs(new, data.train, held_out, run)
    after = Pipeline.load(exported.bundle, device="cpu")
    found = find_candidates("Running the old model", before, held_out, run.progress)
    comparison = Comparison.of(
        held_out, (found, before.threshold), (exported.on_val, after.threshold), data.is_scorable
    )
    job.save(exported, {"held_out": comparison.to_dict()}, tuned_card(manifest, config, old))
    job.tell(str(comparison))


def _check_data(data: Data, job: Job) -> None:
    for split, examples in (("train", data.train), ("val", data.val)):
        if not any(len(e.labels.mitoses) for e in examples):
            raise TableError(
                f"{job.sets[0].labels}: no mitosis is marked in the {split} cases. Accept the "
                "right figures as well as rejecting the wrong ones, in at least two cases: some "
                "are held out to compare the models."
            )
    if not any(
        e.sites_um is None or len(e.sites_um) + len(e.labels.lookalikes) for e in data.train
    ):
        raise TableError(
            f"{job.sets[0].labels}: the train cases have no rejected figure and no complete "
            "region, so nothing shows what is not a mitosis. Reject some wrong figures."
        )
