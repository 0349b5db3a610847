"""What `result.json` holds."""

import json
import os
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationError

from mitopipe.core.checks import Check
from mitopipe.core.errors import ResultError
from mitopipe.core.frame import Frame
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.settings import R, Record, Settings, explain
from mitopipe.slides import Slide

FORMAT_VERSION = 1

Status = Literal["ok", "partial", "no_tissue", "failed"]


def path_text(path: str | Path) -> str:
    """A path as valid text, whatever bytes the file system holds."""
    return os.fsencode(path).decode(errors="backslashreplace")


class SlideRecord(Record):
    path: str
    fingerprint: str = ""
    format: str = ""
    size_px: tuple[int, int]
    mpp_x: float
    mpp_y: float
    mpp_source: str
    bounds_offset_px: tuple[int, int]
    notes: tuple[str, ...]

    @classmethod
    def of(cls, slide: Slide, notes: tuple[str, ...]) -> Self:
        return cls(
            path=path_text(slide.path.absolute() if slide.fingerprint else slide.path),
            fingerprint=slide.fingerprint,
            format=slide.format,
            size_px=slide.size_px,
            mpp_x=slide.frame.spacing_um[0],
            mpp_y=slide.frame.spacing_um[1],
            mpp_source=slide.mpp_source,
            bounds_offset_px=slide.bounds_offset_px,
            notes=slide.notes + notes,
        )

    @property
    def frame(self) -> Frame:
        return Frame((self.mpp_x, self.mpp_y))


class ModelRecord(Record):
    name: str
    sha256: str


@cache
def _version(package: str) -> str:
    return version(package)


def _versions(fields: dict[str, object]) -> dict[str, str]:
    runtime = [name for name in ("openvino", "torch") if name == fields["runtime"]]
    packages = ("mitopipe", "numpy", "openslide-python", "tifffile", "imagecodecs", *runtime)
    return {package: _version(package) for package in packages}


class RunRecord(Record):
    model: ModelRecord
    settings: Settings
    lowest_threshold: float
    """`candidate_threshold` on the scale of the calibrated score."""
    overruled: tuple[Check, ...] = ()
    device: str
    runtime: str
    versions: dict[str, str] = Field(default_factory=_versions)
    seconds: float
    stage_seconds: dict[str, float]
    request: str = ""
    """A digest of all that `detect` was asked, by which it knows the result again."""


class Summary(Record):
    """Counts are None, never 0, unless tissue was analysed."""

    status: Status
    tissue_mm2: float | None = None
    mitoses: int | None = None
    mitoses_per_mm2: float | None = None
    hotspot_count: int | None = None
    hotspot_tissue_mm2: float | None = None
    atypical_mitoses: int | None = None
    """Also None if the mitoses have no atypical score."""
    pen_mm2: float | None = None
    blurred_mm2: float | None = None
    unscanned_mm2: float | None = None
    unreadable_mm2: float | None = None


class ResultRecord(Record):
    format_version: int = FORMAT_VERSION
    summary: Summary
    hotspots: tuple[Hotspot, ...]
    slide: SlideRecord
    run: RunRecord
    tissue_cell_um: tuple[float, float]
    analysed_um: str | None = None
    """The regions that were searched, as WKT; None for the whole slide."""
    regions_um: str | None = None
    """The regions that are counted, as WKT; None for all that was searched."""
    regions_file: str = ""
    """Where those came from, if they are not the ones that were searched."""


def read_record(kind: type[R], path: Path) -> R:
    """A JSON file of the result folder, in a format version that this mitopipe knows."""
    try:
        values = json.loads(path.read_bytes())
        if values["format_version"] > FORMAT_VERSION:
            raise ResultError(f"{path}: written by a newer mitopipe. Upgrade mitopipe.")
        return kind.model_validate(values)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: Exception) -> ResultError:
    cause = explain(error) if isinstance(error, ValidationError) else error
    return ResultError(
        f"{path}: not as `mitopipe detect` writes it ({cause}). "
        "Check the path, put the file back, or run `detect` again."
    )


def unwritable(path: Path, error: OSError) -> ResultError:
    return ResultError(
        f"{path}: cannot be written ({error.strerror}). Free some space or choose another folder."
    )
