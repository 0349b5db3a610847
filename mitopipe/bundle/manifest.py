"""What `manifest.json` says about a model."""

from typing import Annotated, Literal

from pydantic import Field

from mitopipe.bundle.calibration import Calibrations
from mitopipe.bundle.specs import ClassifierSpec, DetectorSpec
from mitopipe.core.settings import Probability, Record, Settings

__all__ = ["ClassifierSpec", "DetectorSpec", "Manifest", "Stage", "Thresholds"]

FORMAT_VERSION = 1

Stage = Literal["detector", "classifier"]
STAGES: tuple[Stage, ...] = ("detector", "classifier")
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Thresholds(Record):
    """The calibrated score from which a candidate counts as a mitosis."""

    both_stages: Probability
    detector_alone: Probability


class Manifest(Record):
    format_version: int = FORMAT_VERSION
    name: str
    licence: str
    detector: DetectorSpec
    classifier: ClassifierSpec
    calibration: Calibrations = Calibrations()
    thresholds: Thresholds
    settings: Settings
    data: dict[str, dict[str, int]]
    """Images used, by split and source."""
    files: dict[FileName, str] = Field(default_factory=dict)
    """The SHA-256 of each file that decides a result."""
