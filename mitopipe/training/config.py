"""The training config file. docs/training.md describes each key."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mitopipe.bundle.manifest import ClassifierSpec, DetectorSpec
from mitopipe.core.settings import Probability, Record, Settings, parse, read_config
from mitopipe.core.shipped import CONFIGS

Kind = Literal["field", "patch", "background", "unlabelled"]
Shares = Annotated[dict[Kind, Annotated[float, Field(gt=0)]], Field(min_length=1)]
"""How often each kind of image is drawn."""


class Augmentation(Record):
    scale: float = Field(default=0.12, ge=0, le=0.5)
    stain: float = Field(default=0.25, ge=0, le=1)
    stain_bank: Probability = 0.5
    stain_targets: int = Field(default=50, ge=1)
    blur: Probability = 0.25
    jpeg: Probability = 0.25


class Schedule(Record):
    steps: int = Field(ge=1)
    batch_size: int = Field(ge=2)
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(default=0.05, ge=0)
    augmentation: Augmentation = Augmentation()
    positive_share: float = Field(default=0.5, gt=0, lt=1)
    positives: Shares
    negatives: Shares


class DetectorTraining(Schedule):
    network: DetectorSpec
    tile_px: int = Field(default=96, ge=64, multiple_of=32)
    box_um: float = Field(default=12.5, gt=0)


class ClassifierTraining(Schedule):
    network: ClassifierSpec
    pretrained: bool = True
    mining_threshold: float = Field(default=0.003, ge=1e-4, lt=1)
    mining_rounds: int = Field(default=2, ge=1, le=10)
    hardness: float = Field(default=0.5, ge=0)
    prior_correction: Probability = 1.0
    atypical_weight: float = Field(default=0.3, ge=0)


class TrainingConfig(Record):
    name: str
    licence: str
    seed: int = Field(default=0, ge=0)
    detector: DetectorTraining
    classifier: ClassifierTraining
    settings: Settings = Settings()
    min_patch_recall: Probability = 0
    credit: dict[str, str] = Field(default_factory=dict)
    limits: tuple[str, ...] = ()


def load_config(path: Path) -> TrainingConfig:
    """A recipe from a file, or a shipped one by its bare name."""
    shipped = CONFIGS / f"{path.name}.yaml"
    if len(path.parts) == 1 and not path.is_file() and shipped.is_file():
        path = shipped
    return parse(TrainingConfig, read_config(path), path)
