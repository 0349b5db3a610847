"""What a user may change about a run."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from mitopipe.core.errors import SettingsError
from mitopipe.core.views import View

Device = Literal["auto", "cpu", "cuda"]
Runtime = Literal["auto", "openvino", "torch"]
Probability = Annotated[float, Field(ge=0, le=1)]
Views = Annotated[tuple[View, ...], Field(min_length=1, max_length=8)]


class Record(BaseModel):
    """Checked, immutable values; an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


R = TypeVar("R", bound=Record)


class Settings(Record):
    """Each setting is described in docs/detect.md."""

    threshold: Probability | None = None
    candidate_threshold: float = Field(default=0.01, ge=1e-4, lt=1)
    use_classifier: bool = True
    detector_views: Views = ("identity",)
    classifier_views: Views = ("identity",)
    detector_weight: float = Field(default=0.15, ge=0, le=1)
    merge_radius_um: float = Field(default=7.5, ge=1, le=15)
    hotspot_area_mm2: float = Field(default=2.0, ge=0.01, le=1000)
    tile_px: int = Field(default=1024, ge=128, le=2048, multiple_of=32)
    overlap_px: int = Field(default=64, ge=64, multiple_of=32)
    batch_size: int = Field(default=64, ge=1, le=4096)
    threads: int | None = Field(default=None, ge=1, le=256)
    runtime: Runtime = "auto"

    @field_validator("*", mode="before")
    @classmethod
    def _check_kind(cls, value: object, info: ValidationInfo) -> object:
        if isinstance(value, bool) and info.field_name != "use_classifier":
            raise ValueError("true and false mean nothing here")
        if isinstance(value, str) and info.field_name in ("detector_views", "classifier_views"):
            raise ValueError(f"write a list, such as [{value}]")
        return value

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.overlap_px * 2 > self.tile_px:
            raise ValueError("overlap_px must be at most half of tile_px")
        if any(len(set(v)) < len(v) for v in (self.detector_views, self.classifier_views)):
            raise ValueError("a view is listed twice")
        return self

    def updated(self, changes: Mapping[str, Any], origin: str | Path) -> "Settings":
        """These settings with `changes`, which came from `origin`, laid over them."""
        return parse(Settings, {**self.model_dump(), **changes}, origin)


def parse(kind: type[R], values: object, origin: str | Path) -> R:
    """Check values against a record type."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        lacks = all(fault["type"] == "missing" for fault in error.errors())
        remedy = "Add it" if lacks else "Correct or remove it"
        raise SettingsError(f"{origin}: {explain(error)}. {remedy}.") from None


def explain(error: ValidationError) -> str:
    """A validation error on one line."""
    return "; ".join(
        f"{'.'.join(map(str, fault['loc']))}: ".removeprefix(": ")
        + ("unknown name" if fault["type"] == "extra_forbidden" else fault["msg"]).removeprefix(
            "Value error, "
        )
        for fault in error.errors()
    )


def read_config(path: Path) -> dict[str, Any]:
    """The mapping in a YAML file. Unlike PyYAML, this parser refuses a key given twice."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError, YAMLError
    from ruamel.yaml.reader import ReaderError

    try:
        values = YAML(typ="safe").load(path.read_bytes())
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}. Give a readable YAML file.") from None
    except ReaderError:
        raise SettingsError(f"{path}: not UTF-8 text. Save it as UTF-8.") from None
    except (YAMLError, ValueError) as error:
        cause = str(error)
        if isinstance(error, MarkedYAMLError) and error.problem_mark:
            cause = f"line {error.problem_mark.line + 1}: {error.problem}"
        raise SettingsError(f"{path}: not valid YAML ({cause}). Correct it.") from None
    if not isinstance(values, dict | None):
        raise SettingsError(f"{path}: not a mapping. Write one `name: value` on each line.")
    return values or {}
