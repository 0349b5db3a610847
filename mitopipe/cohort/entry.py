"""One input of a cohort."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mitopipe.core.checks import Check
from mitopipe.results.record import path_text
from mitopipe.slides import Slide, open_slide
from mitopipe.slides.pixel_size import Mpp

if TYPE_CHECKING:
    from shapely import Geometry


@dataclass(frozen=True)
class Entry:
    """A slide, and what the user says about it."""

    path: Path
    slide: str = ""
    """The name that a sheet gives it."""
    case: str = ""
    mpp: tuple[float, float] | None = None
    """It overrides the slide's own."""
    regions: Path | None = None
    overrule: tuple[Check, ...] = ()
    columns: dict[str, str] | None = None
    """The user's own columns; None unless it comes from a sheet."""
    refusal: str = ""
    """Why it must not be counted, whatever the file holds."""
    source: Path | None = field(default=None, compare=False)
    """The sheet or folder that lists it."""

    @property
    def file(self) -> str:
        """The same for all links to a file."""
        return os.path.realpath(self.path)

    @cached_property
    def source_text(self) -> str:
        """`source` as a row holds it."""
        return path_text(self.source.resolve()) if self.source else ""

    def open(self, fallback_mpp: Mpp | None) -> Slide:
        return open_slide(self.path, fallback_mpp, override_mpp=self.mpp, overrule=self.overrule)

    def outline_um(self, slide: Slide) -> "Geometry | None":
        if self.regions is None:
            return None
        from mitopipe.annotations import read_regions

        return read_regions(self.regions, slide.frame, slide.size_px, slide.bounds_offset_px)


def size_of(path: Path) -> int | None:
    """In bytes; None for a file that is not there."""
    with suppress(OSError, ValueError):
        return path.stat().st_size
    return None
