"""What the cohort's table says about one input."""

from pathlib import Path
from typing import Any, Self

from pydantic import Field

from mitopipe.results.record import Summary, path_text
from mitopipe.results.result import Result

DESCRIBED = ("case", "columns", "source", "home", "file_bytes")
"""What a row has from the list of inputs, and keeps whatever its result."""

UNNAMED_REGIONS = "(in result.json)"
"""For regions whose file is not on record."""

_REASONS = {
    "no_tissue": "No tissue was found.",
    "partial": "Some tissue could not be read, so it was left out. Copy or scan the slide again.",
}


class Row(Summary):
    slide: str = Field(pattern=r"^[^/\\]+$")
    path: str
    reason: str = ""
    mpp_x: float | None = None
    mpp_y: float | None = None
    seconds: float | None = None
    mpp_source: str = ""
    notes: str = ""
    model: str = ""
    threshold: float | None = None
    hotspot_area_mm2: float | None = None
    overruled: str = ""

    reviewed_mitoses: int | None = None
    """With a person's corrections. The counts above stay the model's."""
    reviewed_mitoses_per_mm2: float | None = None
    reviewed_hotspot_count: int | None = None
    reviewed_hotspot_tissue_mm2: float | None = None
    reviewed_threshold: float | None = None
    reviewed_figures: int | None = None

    regions: str = ""
    """The file of the regions that are counted."""
    case: str = ""
    columns: dict[str, str] = Field(default_factory=dict)
    """The user's own columns of the sheet, by their headings."""

    source: str = ""
    """The sheet or folder that listed it."""
    home: str = ""
    """Where the result folder was then."""
    file_bytes: int | None = None
    """Tells which files are worth reading when this one may have been renamed."""
    fingerprint: str = ""
    input_stamp: str = ""
    folder_stamp: str = ""
    """While both stamps stay the same, `detect` keeps the row without opening any file."""

    @classmethod
    def failed(cls, name: str, path: Path, reason: str) -> Self:
        return cls(slide=name, path=path_text(path), status="failed", reason=path_text(reason))

    @classmethod
    def of(cls, name: str, result: Result, seconds: float | None, **fields: Any) -> Self:
        """`fields`, such as the reviewed counts, are laid over what the result says."""
        slide, run, summary = result.slide, result.run, result.summary
        values: dict[str, Any] = summary.model_dump() | {
            "slide": name,
            "path": slide.path,
            "reason": _REASONS.get(summary.status, ""),
            "mpp_x": slide.mpp_x,
            "mpp_y": slide.mpp_y,
            "seconds": None if seconds is None else round(seconds, 3),
            "mpp_source": slide.mpp_source,
            "notes": " ".join(slide.notes),
            "model": f"{run.model.name} {run.model.sha256[:12]}",
            "threshold": run.settings.threshold,
            "hotspot_area_mm2": run.settings.hotspot_area_mm2,
            "overruled": " ".join(run.overruled),
            "fingerprint": slide.fingerprint,
        }
        return cls(**values | fields)

    def recounted(self, result: Result, **fields: Any) -> Self:
        """This input's row for a changed result. What the sheet said stays."""
        kept = self.model_dump(include=set(DESCRIBED)) | {"regions": self.regions_of(result)}
        return self.of(self.slide, result, self.seconds, **kept | fields)

    def regions_of(self, result: Result) -> str:
        """The file of this input's regions. The result has the last word."""
        if result.regions_um is None:
            return ""
        return result.regions_file or self.regions or UNNAMED_REGIONS
