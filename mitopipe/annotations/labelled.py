"""One image's labels, whatever format they came in."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
import shapely

from mitopipe.annotations.images import ImageFolder
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame
from mitopipe.slides import Slide, open_slide
from mitopipe.slides.pixel_size import Mpp

Units = Literal["px", "qupath_px", "um", "mm"]
"""`qupath_px` count from the slide's bounds, and `mm` from the origin of the image's scanner."""

Case = tuple[str, str]

SPLITS = ("train", "val", "test")
NO_CELLS: Floats = np.empty((0, 2))
ANY_SIZE_PX = 10**7


@dataclass(frozen=True)
class Placement:
    """What is needed of an image to turn any of the units into µm from its corner."""

    mpp: tuple[float, float]
    bounds_offset_px: tuple[float, float] = (0, 0)
    origin_um: tuple[float, float] = (0, 0)

    @classmethod
    def of(cls, slide: Slide) -> "Placement":
        return cls(slide.frame.spacing_um, slide.bounds_offset_px, slide.origin_um)

    def frame(self, units: Units) -> Frame:
        if units == "um":
            return Frame((1, 1))
        if units == "mm":
            return Frame((1000, 1000), (-self.origin_um[0], -self.origin_um[1]))
        return Frame(self.mpp).shifted(*self.bounds_offset_px if units == "qupath_px" else (0, 0))


@dataclass(frozen=True, eq=False, kw_only=True)
class LabelledImage:
    """The cells marked on an image, in file order.

    The fields need no image. The properties find and open it when they must, and raise a
    `MitopipeError` if it or its pixel size is missing.
    """

    name: str
    """Unique among the images that were read together."""
    file: str
    """The image's path as far as the labels tell it."""
    label_path: Path
    units: Units = "px"
    mitoses: Floats = field(default_factory=lambda: NO_CELLS)
    lookalikes: Floats = field(default_factory=lambda: NO_CELLS)
    undecided_um: Floats | None = None
    """Of a review: the calls that it counts although nobody decided them."""
    counted_um: shapely.Geometry | None = None
    """Of a review: the regions to which its count was limited."""
    complete: shapely.Geometry | None = None
    """Where every mitosis is marked. None is the whole image."""
    atypical: Floats = field(default_factory=lambda: np.empty(0))
    """For each mitosis 1, 0, or NaN if unknown."""
    other_classes: dict[str, int] = field(default_factory=dict)
    """The number of cells in each class that is neither mitosis nor look-alike."""
    labels: str = "complete"
    """`complete`, `presumed-none` or `unlabelled`."""
    source: str = ""
    case: str = ""
    """Unique within the source. Unless it is known, each image is its own case."""
    own_case: str = ""
    """The case as its format gave it, before any sheet or patient joined it to others."""
    case_source: str | None = None
    """The source within which a joined `case` is unique. Empty if no table names one."""
    split: str = ""
    """`train`, `val`, `test`, or empty."""
    columns: dict[str, str] = field(default_factory=dict)
    headings: frozenset[str] = frozenset()
    """Of the tables that describe it, with the columns that its own row leaves empty."""
    stated_mpp: Mpp | None = None
    """From a table. It overrides the image's own."""
    fallback_mpp: Mpp | None = None
    """From the user. It serves if the image is absent or has no plausible one."""
    folder: ImageFolder | None = None
    fingerprint: str = ""
    """Of a review: that of the file that was reviewed."""

    def __post_init__(self) -> None:
        if not len(self.atypical):
            object.__setattr__(self, "atypical", np.full(len(self.mitoses), np.nan))
        if not self.case:
            object.__setattr__(self, "case", self.name)
        if not self.own_case:
            object.__setattr__(self, "own_case", self.case)

    def with_defaults(self, columns: dict[str, str]) -> "LabelledImage":
        """With these values in the columns, `source` too, that its own tables leave empty."""
        columns = columns | self.columns
        return replace(self, source=columns.get("source", self.source), columns=columns)

    @property
    def case_key(self) -> Case:
        """A named case without a named source is one patient, whichever file labels its images."""
        return self.source if self.case_source is None else self.case_source, self.case

    @cached_property
    def found(self) -> Path | None:
        """The image's file, if it is there."""
        folder = self.folder or ImageFolder(self.label_path.parent, search=False)
        return folder.find(self.file, self.name)

    @property
    def path(self) -> Path:
        if self.found is None:
            raise TableError(
                f"{self.label_path}: image {self.file!r} is missing. "
                "Put it beside the labels, or give its folder with --images."
            )
        return self.found

    def open(self) -> Slide:
        return open_slide(self.path, self.fallback_mpp, override_mpp=self.stated_mpp)

    @cached_property
    def placement(self) -> Placement:
        mpp = self.stated_mpp
        if not (mpp and self.units in ("px", "um")) and self.found:
            with self.open() as slide:
                return Placement.of(slide)
        if not (mpp := mpp or self.fallback_mpp):
            raise TableError(
                f"{self.label_path}: the pixel size of {self.file!r} is unknown, because the image "
                "is missing. Give its folder with --images, or the µm per pixel with --mpp."
            )
        return Placement(_pair(mpp))

    @property
    def mpp(self) -> Mpp:
        """The pixel size to open the image with, in place of its own."""
        return self.stated_mpp or self.placement.mpp

    @cached_property
    def frame(self) -> Frame:
        """From the labels' units to µm."""
        needs_no_image = self.units == "um" or (self.units == "mm" and not self.found)
        return (Placement((1, 1)) if needs_no_image else self.placement).frame(self.units)

    @cached_property
    def mitoses_um(self) -> Floats:
        return self.frame.to_um(self.mitoses)

    @cached_property
    def lookalikes_um(self) -> Floats:
        return self.frame.to_um(self.lookalikes)

    @cached_property
    def complete_um(self) -> shapely.Geometry | None:
        return None if self.complete is None else shapely.transform(self.complete, self.frame.to_um)


def _pair(mpp: Mpp) -> tuple[float, float]:
    return mpp if isinstance(mpp, tuple) else (mpp, mpp)
