"""The training config file. docs/training.md describes each key."""

import math
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field

from mitopipe.bundle import Manifest
from mitopipe.bundle.manifest import STAGES, ClassifierSpec, DetectorSpec
from mitopipe.core.errors import SettingsError
from mitopipe.core.settings import Probability, Record, Settings, parse, read_config
from mitopipe.core.shipped import config_file

Kind = Literal["field", "patch", "background", "unlabelled"]
Shares = Annotated[dict[Kind, Annotated[float, Field(gt=0)]], Field(min_length=1)]
"""How often each kind of image is drawn."""

SEARCHED_MM2 = 10
MIN_BLUR_UM = 0.15


class Augmentation(Record):
    scale: float = Field(default=0.12, ge=0, le=0.5)
    stain: float = Field(default=0.25, ge=0, le=1)
    stain_bank: Probability = 0.5
    stain_targets: int = Field(default=50, ge=1)
    blur: Probability = 0.25
    blur_um: float = Field(default=1.1, ge=MIN_BLUR_UM, le=5)
    jpeg: Probability = 0.25
    jpeg_quality: int = Field(default=55, ge=1, le=95)
    rotation_degrees: float = Field(default=180, ge=0, le=180)


class Sgd(Record):
    momentum: float = Field(default=0.937, gt=0, lt=1)
    warm_up_momentum: float = Field(default=0.8, gt=0, lt=1)
    warm_up_bias_rate: float = Field(default=0.1, ge=0)


class LossGains(Record):
    """Boxes all have one size, so telling cells apart gets more weight than in stock YOLO."""

    box: float = Field(default=2.0, gt=0)
    cls: float = Field(default=1.0, gt=0)
    dfl: float = Field(default=0.5, ge=0)


class Schedule(Record):
    steps: int = Field(ge=0)
    draws_per_mark: float | None = Field(default=None, gt=0)
    batch_size: int = Field(ge=2)
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(default=0.05, ge=0)
    augmentation: Augmentation = Augmentation()
    positive_share: float = Field(default=0.5, gt=0, lt=1)
    positives: Shares
    negatives: Shares
    sgd: Sgd | None = None
    freeze_norm: bool = False
    balance: str = ""

    def for_marks(self, marks: int) -> Self:
        """With no more steps than so many marked cells can teach."""
        if self.draws_per_mark is None:
            return self
        most = math.ceil(self.draws_per_mark * marks / self.batch_size)
        return self.model_copy(update={"steps": min(self.steps, most)})


class DetectorTraining(Schedule):
    network: DetectorSpec
    tile_px: int = Field(default=96, ge=64, le=2048, multiple_of=32)
    box_um: float = Field(default=12.5, gt=0)
    pretrained: bool | Path = False
    mosaic: float = Field(default=1, ge=0, le=1)
    loss_gains: LossGains = LossGains()


class ClassifierTraining(Schedule):
    network: ClassifierSpec
    pretrained: bool | Path = True
    mining_threshold: float = Field(default=0.003, ge=1e-4, lt=1)
    mining_rounds: int = Field(default=2, ge=1, le=10)
    average_rounds: bool = False
    hardness: float = Field(default=0.5, ge=0)
    prior_correction: Probability = 1.0
    edge_share: Probability = 0
    speck_share: Probability = 0
    atypical_weight: float = Field(default=0.3, ge=0)
    subtype_balance: str = ""


class TrainingConfig(Record):
    name: str
    licence: str
    seed: int = Field(default=0, ge=0)
    detector: DetectorTraining
    classifier: ClassifierTraining
    settings: Settings = Settings()
    min_patch_recall: Probability = 0
    searched_mm2: float = Field(default=SEARCHED_MM2, ge=0.25)
    credit: dict[str, str] = Field(default_factory=dict)
    limits: tuple[str, ...] = ()


def load_config(path: Path, start: Manifest | None = None) -> TrainingConfig:
    """A recipe from a file, or a shipped one by its bare name.

    A model to `start` from gives the networks, and what the recipe leaves out of the rest.
    """
    path = config_file(path)
    values = read_config(path)
    if start is not None:
        inherited = {"name": f"{start.name}-tuned", "licence": start.licence}
        values = inherited | {"settings": start.settings} | values
        for stage in STAGES:
            if isinstance(section := values.get(stage), dict):
                values[stage] = section | {"network": getattr(start, stage), "pretrained": False}
    config = parse(TrainingConfig, values, path)
    if start is None:
        _check_networks(config, path)
    else:
        settings = start.settings.updated(config.settings.model_dump(exclude_unset=True), path)
        config = config.model_copy(update={"settings": settings})
    return config.model_copy(update={s: _located(getattr(config, s), path) for s in STAGES})


def _check_networks(config: TrainingConfig, path: Path) -> None:
    if config.detector.network.others or config.classifier.network.others:
        raise SettingsError(
            f"{path}: a network has `others`. Train each alone, then join them with --ensemble."
        )
    imported = isinstance(config.detector.pretrained, Path)
    if not config.classifier.steps or not (config.detector.steps or imported):
        raise SettingsError(
            f"{path}: `steps` is 0 for a network that has learned nothing yet. Raise it, or set "
            "the detector's `pretrained` to a checkpoint that finds mitoses."
        )


def _located(section: DetectorTraining | ClassifierTraining, path: Path) -> Schedule:
    """A file of weights counts from the recipe's own folder."""
    if isinstance(section.pretrained, bool):
        return section
    if not (weights := path.parent / section.pretrained.expanduser()).is_file():
        raise SettingsError(f"{path}: {weights} is not a file. Correct `pretrained`.")
    return section.model_copy(update={"pretrained": weights.absolute()})
