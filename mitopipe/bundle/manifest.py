"""What `manifest.json` says about a model."""

from typing import Annotated, Literal

from pydantic import Field

from mitopipe.bundle.calibration import Calibrations
from mitopipe.core.settings import Probability, Record, Settings

FORMAT_VERSION = 1

Stage = Literal["detector", "classifier"]
STAGES: tuple[Stage, ...] = ("detector", "classifier")
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class DetectorSpec(Record):
    architecture: Literal["yolo-mini"] = "yolo-mini"
    mpp: float = Field(ge=0.1, le=1)
    stride_px: Literal[8] = 8
    """The spacing of the output grid. The input may have any size that this divides."""

    @property
    def member_strides_px(self) -> tuple[tuple[int, ...], ...]:
        """For each network of an ensemble, the spacing of each of its output grids."""
        return ((self.stride_px,),)


class ClassifierSpec(Record):
    architecture: str = Field(pattern=r"^\w[\w.-]*$")
    """A timm model name."""
    feature_stage: int = -1
    """The timm feature map that is pooled; later stages are dropped."""
    stem_pool: bool = True
    """False removes a ResNet's max-pool, which doubles its resolution."""
    mpp: float = Field(ge=0.1, le=1)
    input_px: int = Field(ge=16, le=176)
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[float, float, float] = (0.229, 0.224, 0.225)


class Thresholds(Record):
    """The calibrated score from which a candidate counts as a mitosis, as chosen on validation data."""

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
