"""Training the two networks in turn: detector, mining, classifier."""

import hashlib
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import STAGES
from mitopipe.core.files import CHECKPOINTS
from mitopipe.core.settings import Settings
from mitopipe.runtimes.networks import DetectorNetwork
from mitopipe.runtimes.pytorch import weights_file
from mitopipe.training.classifier import train_classifier
from mitopipe.training.config import ClassifierTraining, DetectorTraining, TrainingConfig
from mitopipe.training.crops import Student, check_lesson
from mitopipe.training.detector import train_detector
from mitopipe.training.images import Example, groups
from mitopipe.training.mining import FalseAlarms, mine
from mitopipe.training.priors import subtype_offsets
from mitopipe.training.run import Run
from mitopipe.training.searching import find_candidates


def with_trained_networks(
    bundle: Bundle,
    detector: DetectorNetwork,
    student: Student,
    config: TrainingConfig,
    train: Sequence[Example],
    run: Run,
) -> Bundle:
    """A checkpoint's name holds a digest of all it depends on, so no change meets a stale one."""
    marks = sum(len(example.marks_um) for example in train)
    config = config.model_copy(update={s: getattr(config, s).for_marks(marks) for s in STAGES})
    if config.classifier.steps:
        check_lesson(student.network, train, config.classifier)
    digest = hashlib.sha256(f"{config.seed} ".encode() + _recipe(config.detector, train))
    for done, example in enumerate(train, 1):
        for part in _content(example):
            digest.update(part)
        run.progress("Reading the images", done, len(train))
    digest.update(_numbered(example.labels.case_key for example in train))
    digest.update(_numbered(example.labels.source for example in train))
    digest.update("".join(bundle.manifest.files.values()).encode())

    def checkpoint(stage: str) -> Path:
        return bundle.folder / CHECKPOINTS / f"{stage}-{digest.hexdigest()[:12]}.pt"

    train_detector(detector, train, config.detector, checkpoint("detector"), run)
    bundle = bundle.with_files(
        weights_file(detector, "detector", exact=not config.detector.steps)
        | weights_file(student.network, "classifier")
    )

    def mined() -> FalseAlarms:
        least = config.classifier.mining_threshold
        pipeline = run.pipeline(bundle, Settings(use_classifier=False, candidate_threshold=least))
        return mine(train, find_candidates("Mining", pipeline, train, run.progress))

    digest.update(_recipe(config.classifier, train))
    train_classifier(student, train, mined, config.classifier, checkpoint("classifier"), run)
    exact = not config.classifier.steps
    return bundle.with_files(weights_file(student.network, "classifier", exact))


def _recipe(section: DetectorTraining | ClassifierTraining, train: Sequence[Example]) -> bytes:
    """A network's part of the recipe, with the file and the groups that it names."""
    parts = [section.model_dump_json().encode()]
    if isinstance(section.pretrained, Path):
        parts.append(section.pretrained.read_bytes())
    if section.balance:
        parts.append(groups(train, section.balance)[1].tobytes())
    if isinstance(section, ClassifierTraining):
        parts.append(subtype_offsets(train, section.subtype_balance).tobytes())
    return b"".join(parts)


def _numbered(values: Iterable[Hashable]) -> bytes:
    """Which of them are the same. The stain bank goes by that, and not by their names."""
    numbers: dict[Hashable, int] = {}
    return str([numbers.setdefault(value, len(numbers)) for value in values]).encode()


def _content(example: Example) -> list[bytes]:
    labels, picture = example.labels, example.picture
    cells = (labels.mitoses_um, labels.atypical, labels.lookalikes_um)
    return [
        f"{labels.mpp} {labels.labels}".encode(),
        picture.whole().pixels.tobytes() if picture.held else picture.fingerprint.encode(),
        *(array.tobytes() for array in cells),
        *(ground.wkb for ground in (labels.complete, example.searched_um) if ground is not None),
    ]
