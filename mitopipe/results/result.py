"""One slide's result, in memory and as a folder."""

import io
import os
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from mitopipe.core.arrays import Flags
from mitopipe.core.detections import Detections
from mitopipe.core.files import write_together
from mitopipe.core.frame import Frame
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.tissue import TissueMask
from mitopipe.results.detections_table import format_detections, parse_detections
from mitopipe.results.qupath import format_geojson
from mitopipe.results.record import (
    ResultRecord,
    RunRecord,
    SlideRecord,
    Summary,
    read_record,
    unreadable,
    unwritable,
)

RECORD = "result.json"
DETECTIONS = "detections.csv"
TISSUE = "tissue.npz"
GEOJSON = "qupath.geojson"


@dataclass(frozen=True, eq=False)
class Result:
    slide: SlideRecord
    run: RunRecord
    tissue: TissueMask
    candidates: Detections
    """Every candidate, by falling score."""
    hotspot: Hotspot | None
    """None on a slide without tissue."""

    @property
    def is_mitosis(self) -> Flags:
        assert self.run.settings.threshold is not None
        return self.candidates.score >= self.run.settings.threshold

    @property
    def mitoses(self) -> Detections:
        return self.candidates[self.is_mitosis]

    @property
    def summary(self) -> Summary:
        if self.hotspot is None:
            return Summary(status="no_tissue", tissue_mm2=0)
        count, area_mm2 = len(self.mitoses), self.tissue.area_mm2
        return Summary(
            status="ok",
            tissue_mm2=area_mm2,
            mitoses=count,
            mitoses_per_mm2=count / area_mm2,
            hotspot_count=self.hotspot.count,
            hotspot_tissue_mm2=self.hotspot.tissue_mm2,
        )

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the slide's folder. It holds `result.json` only while all its files agree."""
        folder = Path(folder)
        record = ResultRecord(
            summary=self.summary,
            hotspots=(self.hotspot,) if self.hotspot else (),
            slide=self.slide,
            run=self.run,
            tissue_cell_um=self.tissue.frame.spacing_um,
        )
        np.savez_compressed(mask := io.BytesIO(), tissue=self.tissue.cells)
        files: dict[str, str | bytes] = {
            DETECTIONS: format_detections(self.candidates, self.is_mitosis, self.slide.frame),
            GEOJSON: format_geojson(self.mitoses, self.hotspot, self.slide),
            TISSUE: mask.getvalue(),
            RECORD: record.model_dump_json(indent=2) + "\n",
        }
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_together(folder, files)
        except OSError as error:
            raise unwritable(folder, error) from None

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> "Result":
        folder = Path(folder)
        record = read_record(ResultRecord, folder / RECORD)
        try:
            candidates = parse_detections((folder / DETECTIONS).read_bytes())
            with np.load(folder / TISSUE) as stored:
                tissue = TissueMask(stored["tissue"], Frame(record.tissue_cell_um))
            result = cls(record.slide, record.run, tissue, candidates, *record.hotspots or [None])
            if result.summary != record.summary:
                raise ValueError(f"{DETECTIONS} and {RECORD} give different counts")
        except (OSError, ValueError, LookupError, EOFError, BadZipFile) as error:
            raise unreadable(folder, error) from None
        return result


def set_aside(folder: Path) -> None:
    """Move a slide's result into `earlier/`, where it is kept but not taken for a current one."""
    for name in (RECORD, DETECTIONS, GEOJSON, TISSUE):
        if (folder / name).is_file():
            (folder / "earlier").mkdir(exist_ok=True)
            (folder / name).replace(folder / "earlier" / name)
