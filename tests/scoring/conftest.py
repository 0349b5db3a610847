from dataclasses import replace

import numpy as np
import pytest

from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.hotspot import Hotspot
from mitopipe.core.settings import Settings
from mitopipe.core.tissue import TissueMask
from mitopipe.results import Result, Row, update_rows
from mitopipe.results.record import ModelRecord, RunRecord, SlideRecord


@pytest.fixture
def csv(tmp_path):
    """Write a plain CSV from a name and rows."""

    def write(name, *rows):
        path = tmp_path / f"{name}.csv"
        path.write_text("\n".join(["slide,x_um,y_um", *rows]), encoding="utf-8")
        return path

    return write


@pytest.fixture
def corpus(tmp_path):
    """A mitosis at (10, 10) µm on each of a, b, c and d; `open` is unlabelled; two are `twin`."""
    folder = tmp_path / "corpus"
    folder.mkdir()
    images = {f"{name}.png": "one,1,val,0.5,complete" for name in "abc"} | {
        "open.png": "one,1,val,0.5,unlabelled",
        "d.png": "one,2,train,0.5,complete",
        "twin.png": "one,2,train,0.5,presumed-none",
        "twin.jpg": "two,2,train,0.5,presumed-none",
    }
    for name in images:
        (folder / name).touch()
    rows = ["image,source,case,split,mpp,labels", *map(",".join, images.items())]
    (folder / "images.csv").write_text("\n".join(rows))
    rows = ["image,x_px,y_px,label", *(f"{name}.png,20,20,mitosis" for name in "abcd")]
    (folder / "points.csv").write_text("\n".join([*rows, "a.png,100,100,lookalike"]))
    return folder


@pytest.fixture
def results(tmp_path):
    """Write a result folder from names and statuses; the one mitosis is at (11, 11) µm."""
    result = Result(
        slide=SlideRecord(
            path="slide.png",
            size_px=(200, 200),
            mpp_x=0.5,
            mpp_y=0.5,
            mpp_source="file",
            bounds_offset_px=(0, 0),
            notes=(),
        ),
        run=RunRecord(
            lowest_threshold=0,
            model=ModelRecord(name="test", sha256="0"),
            settings=Settings(threshold=0.5),
            device="cpu",
            runtime="test",
            seconds=0,
            stage_seconds={},
        ),
        tissue=(tissue := TissueMask(np.ones((1, 1), bool), Frame((100, 100)))),
        whole_tissue=tissue,
        candidates=replace(
            Detections.from_boxes([11, 11, 50, 50], [9] * 4, [0.9, 0.1]), atypical_score=np.ones(2)
        ),
        hotspots=(Hotspot(1, 0.01, None),),
    )

    def write(paths=None, bounds_offset_px=(0, 0), **statuses):
        folder = tmp_path / "results"
        folder.mkdir()
        rows = [Row(slide=k, path=k, status=v, reason="Why.") for k, v in statuses.items()]
        for row in rows:
            if row.status in ("ok", "partial"):
                path = (paths or {}).get(row.slide, f"{row.slide}.png")
                changes = {"path": path, "bounds_offset_px": bounds_offset_px}
                replace(result, slide=result.slide.model_copy(update=changes)).save(
                    folder / row.slide
                )
        update_rows(folder, rows)
        return folder

    return write
