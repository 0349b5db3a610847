"""One slide's result, in memory and as a folder."""

import io
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

import numpy as np

from mitopipe.core.arrays import Flags
from mitopipe.core.detections import ATYPICAL_FROM, Detections
from mitopipe.core.errors import ResultError
from mitopipe.core.files import write_together
from mitopipe.core.frame import Frame
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.region import Region
from mitopipe.core.tissue import Flaw, TissueMask
from mitopipe.results.detections_table import format_detections, parse_detections
from mitopipe.results.mask_picture import draw_mask
from mitopipe.results.origins import ORIGINS, Origin
from mitopipe.results.qupath import format_geojson, keep_if_edited
from mitopipe.results.record import (
    ResultRecord,
    RunRecord,
    SlideRecord,
    Summary,
    read_record,
    unreadable,
    unwritable,
)

if TYPE_CHECKING:
    from shapely import Geometry

RECORD = "result.json"
DETECTIONS = "detections.csv"
TISSUE = "tissue.npz"
GEOJSON = "qupath.geojson"
MASK = "mask.png"
REPORT = "report.html"
THUMBNAIL = "thumbnail.jpg"
REVIEWED_GEOJSON = "reviewed.geojson"
EARLIER = "earlier"

_NEGLIGIBLE_MM2 = 1e-5


@dataclass(frozen=True, eq=False)
class Result:
    slide: SlideRecord
    run: RunRecord
    tissue: TissueMask
    """The tissue that is counted: inside both `analysed_um` and `regions_um`."""
    whole_tissue: TissueMask
    """The tissue of the whole slide. Focus was judged only where it was analysed."""
    candidates: Detections
    """Every candidate in the analysed tissue, by falling score."""
    hotspots: tuple[Hotspot, ...] = ()
    """The hotspot and its runners-up; none on a slide without tissue."""
    analysed_um: "Geometry | None" = None
    """The regions that were searched; None for the whole slide."""
    regions_um: "Geometry | None" = None
    """The regions to count; None for all that was searched."""
    overview: Region | None = None
    """The whole slide, at most about 1600 px a side. It is not saved."""
    regions_file: str = ""
    """Where `regions_um` came from, if they are not those that were searched."""

    @property
    def hotspot(self) -> Hotspot | None:
        return self.hotspots[0] if self.hotspots else None

    @property
    def in_regions(self) -> Flags:
        """Which candidates lie where the count is made."""
        return self.tissue.in_outline(self.candidates.xy_um)

    @property
    def is_mitosis(self) -> Flags:
        assert self.run.settings.threshold is not None
        return (self.candidates.score >= self.run.settings.threshold) & self.in_regions

    @property
    def mitoses(self) -> Detections:
        return self.candidates[self.is_mitosis]

    @property
    def summary(self) -> Summary:
        left_out: dict[str, Any] = {
            f"{flaw.name.lower()}_mm2": self.tissue.left_out_mm2(flaw) for flaw in Flaw
        }
        if self.hotspot is None:
            return Summary(status="no_tissue", tissue_mm2=0, **left_out)
        subtypes, area_mm2 = self.mitoses.atypical_score, self.tissue.area_mm2
        count, atypical = len(subtypes), int(np.count_nonzero(subtypes >= ATYPICAL_FROM))
        return Summary(
            status="partial" if left_out["unreadable_mm2"] else "ok",
            tissue_mm2=area_mm2,
            mitoses=count,
            mitoses_per_mm2=count / area_mm2,
            hotspot_count=self.hotspot.count,
            hotspot_tissue_mm2=self.hotspot.tissue_mm2,
            atypical_mitoses=None if np.isnan(self.candidates.atypical_score).any() else atypical,
            **left_out,
        )

    @property
    def beyond_analysed(self) -> tuple[str, ...]:
        """A sentence for each way in which the regions or threshold ask more than was searched."""
        notes, settings = [], self.run.settings
        if self.analysed_um is not None and self.regions_um is not None:
            missed_mm2 = self.whole_tissue.within(self.regions_um).area_mm2 - self.tissue.area_mm2
            if missed_mm2 > _NEGLIGIBLE_MM2:
                notes.append(
                    f"The regions hold {missed_mm2:.3g} mm² of tissue that was not analysed and is "
                    "not counted. Run `mitopipe detect` with them to include it."
                )
        if settings.threshold is not None and settings.threshold < self.run.lowest_threshold:
            notes.append(
                f"The threshold {settings.threshold:g} reaches below what was analysed: cells that "
                f"the detector scored under {settings.candidate_threshold:g} were never kept. Run "
                "`mitopipe detect` with a lower candidate_threshold to include them."
            )
        return tuple(notes)

    def save(self, folder: str | os.PathLike[str], *, keep_views: bool = False) -> None:
        """Write the slide's folder. It holds `result.json` only while all its files agree.

        The page of an earlier result goes, unless the caller brings it up to date: `keep_views`.
        """
        folder = Path(folder)
        record = ResultRecord(
            summary=self.summary,
            hotspots=self.hotspots,
            slide=self.slide,
            run=self.run,
            tissue_cell_um=self.tissue.frame.spacing_um,
            analysed_um=_to_wkt(self.analysed_um),
            regions_um=_to_wkt(self.regions_um),
            regions_file=self.regions_file,
        )
        whole = self.whole_tissue
        grids: dict[str, Any] = {} if whole.flaws is None else {"flaws": whole.flaws}
        np.savez_compressed(mask := io.BytesIO(), tissue=whole.cells, **grids)
        threshold = self.run.settings.model_dump(include={"threshold"})
        origin = Origin.of(self.mitoses, self.slide, threshold)
        files: dict[str, str | bytes] = {
            DETECTIONS: format_detections(self.candidates, self.is_mitosis, self.slide.frame),
            GEOJSON: format_geojson(self.mitoses, self.hotspot, self.slide, origin),
            TISSUE: mask.getvalue(),
            MASK: draw_mask(whole, self.tissue),
            RECORD: record.model_dump_json(indent=2) + "\n",
        }
        try:
            folder.mkdir(parents=True, exist_ok=True)
            keep_if_edited(folder / GEOJSON)
            if not keep_views:
                remove_views(folder)
            write_together(folder, {ORIGINS: origin.after_those_in(folder)} | files)
        except OSError as error:
            raise unwritable(folder, error) from None

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> "Result":
        folder = Path(folder)
        record = read_record(ResultRecord, folder / RECORD)
        try:
            candidates, is_mitosis = parse_detections((folder / DETECTIONS).read_bytes())
            with np.load(folder / TISSUE) as stored:
                frame = Frame(record.tissue_cell_um)
                whole = TissueMask(stored["tissue"], frame, stored.get("flaws"))
            analysed_um, regions_um = _from_wkt(record.analysed_um), _from_wkt(record.regions_um)
            tissue = counted_tissue(whole, analysed_um, regions_um)
            found = (candidates, record.hotspots, analysed_um, regions_um)
            result = cls(
                record.slide, record.run, tissue, whole, *found, regions_file=record.regions_file
            )
            if result.summary != record.summary:
                raise ValueError(f"{DETECTIONS} and {RECORD} give different counts")
            if (is_mitosis != result.is_mitosis).any():
                raise ValueError(
                    f"the column `mitosis` of {DETECTIONS} was edited, but corrections are made "
                    "in the report or in QuPath"
                )
        except (OSError, ValueError, LookupError, EOFError, BadZipFile) as error:
            raise unreadable(folder, error) from None
        return result


def counted_tissue(
    whole: TissueMask, analysed_um: "Geometry | None", regions_um: "Geometry | None"
) -> TissueMask:
    return whole.within(regions_um).within(None if analysed_um == regions_um else analysed_um)


def _to_wkt(outline_um: "Geometry | None") -> str | None:
    """With every digit, so that a loaded result counts the same points."""
    if outline_um is None:
        return None
    import shapely

    return str(shapely.to_wkt(outline_um, rounding_precision=20))


def _from_wkt(text: str | None) -> "Geometry | None":
    if text is None:
        return None
    import shapely

    if (outline_um := shapely.from_wkt(text, on_invalid="ignore")) is None:
        raise ValueError(f"the regions in {RECORD} were changed")
    return outline_um


def last_record(folder: Path) -> ResultRecord | None:
    """That of a slide's result or, if the slide has failed since, of the one set aside."""
    for path in (folder / RECORD, folder / EARLIER / RECORD):
        with suppress(ResultError):
            return read_record(ResultRecord, path)
    return None


def set_aside(folder: Path) -> None:
    """Move a slide's result into `earlier/`, where it is kept but not taken for a current one."""
    keep_if_edited(folder / GEOJSON)
    for name in (RECORD, DETECTIONS, GEOJSON, TISSUE, MASK):
        if (folder / name).is_file():
            (folder / EARLIER).mkdir(exist_ok=True)
            (folder / name).replace(folder / EARLIER / name)


def remove_views(folder: Path) -> None:
    """The files that only show a result, and are made from it again."""
    keep_if_edited(folder / REVIEWED_GEOJSON)
    for name in (REPORT, THUMBNAIL, REVIEWED_GEOJSON):
        (folder / name).unlink(missing_ok=True)
