"""Pictures of the cells that the predictions got wrong."""

from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from scipy.spatial import KDTree

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.errors import MitopipeError, SlideError
from mitopipe.report.jpeg import jpeg_url
from mitopipe.scoring.placing import Scene
from mitopipe.scoring.pool import Layer, Pool
from mitopipe.slides import Slide, open_slide

MAX_CELLS = 120
CROP_UM, CROP_PX = 40, 160


@dataclass
class Cell:
    slide: int
    name: str
    xy_um: Floats
    remark: str
    url: str = ""


@dataclass(frozen=True)
class Gallery:
    title: str
    total: int
    order: str
    cells: list[Cell]
    faults: list[str] = field(default_factory=list)
    """Why some cells have no picture."""


def galleries(pool: Pool) -> list[Gallery]:
    both = [_false_alarms(pool), _misses(pool)]
    for gallery in both:
        by_slide = sorted(gallery.cells, key=lambda cell: cell.slide)
        for index, cells in groupby(by_slide, lambda cell: cell.slide):
            try:
                with _open(pool.scenes[index]) as slide:
                    for cell in cells:
                        cell.url = _picture(slide, cell.xy_um)
            except MitopipeError as error:
                gallery.faults.append(str(error))
    return both


def _false_alarms(pool: Pool) -> Gallery:
    rows, scores = np.flatnonzero(pool.false_alarm), pool.scores
    shown = _spread(rows) if scores is None else rows[np.argsort(-scores[rows])[:MAX_CELLS]]
    remarks = [
        ("" if scores is None else f"score {scores[row]:.2f}")
        + " · look-alike" * int(pool.on_lookalike[row])
        for row in shown
    ]
    order = "evenly drawn" if scores is None else "highest scores first"
    return Gallery("False alarms", len(rows), order, _cells(pool, pool.candidates, shown, remarks))


def _misses(pool: Pool) -> Gallery:
    rows = np.flatnonzero(pool.missed)
    shown, remarks = _spread(rows), []
    tree = KDTree(pool.candidates.xyz, balanced_tree=False)
    for near in tree.query_ball_point(pool.truth.xyz[shown], pool.radius_um):
        if pool.called[near].any():
            remarks.append("taken by a neighbour")
        elif near and pool.scores is not None:
            remarks.append(f"score {pool.scores[near].max():.2f}")
        else:
            remarks.append("below the threshold" if near else "no candidate")
    return Gallery("Misses", len(rows), "evenly drawn", _cells(pool, pool.truth, shown, remarks))


def _spread(rows: Indices) -> Indices:
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), MAX_CELLS)).astype(int)]


def _cells(pool: Pool, layer: Layer, rows: Indices, remarks: list[str]) -> list[Cell]:
    places = zip(layer.slide[rows].tolist(), layer.xy_um[rows], remarks, strict=True)
    return [Cell(at, pool.scenes[at].name, xy, text.strip(" ·")) for at, xy, text in places]


def _open(scene: Scene) -> Slide:
    """The image that was run on, unless it is gone or has changed, or else the labelled one."""
    image, record = scene.image, scene.prediction.record if scene.prediction else None
    if record:
        try:
            slide = open_slide(record.path, override_mpp=scene.run_mpp)
            if record.fingerprint in ("", slide.fingerprint):
                return slide
            slide.close()
            raise SlideError(f"{record.path}: the file has changed since the run.")
        except SlideError:
            if not (image and image.found):
                raise
    if image is None:
        raise SlideError(f"{scene.name!r} is not in the truth, so its image is unknown.")
    stated = image.stated_mpp or ((record.mpp_x, record.mpp_y) if record else None)
    return open_slide(image.path, image.fallback_mpp, override_mpp=stated)


def _picture(slide: Slide, xy_um: Floats) -> str:
    """White beyond the edge: a mirrored cell would mislead. Empty if it is not on the slide."""
    if not ((xy_um >= 0) & (xy_um <= slide.size_um)).all():
        return ""
    (left, top), spacing_um = (xy_um - CROP_UM / 2).tolist(), CROP_UM / CROP_PX
    region = slide.read((left, top, left + CROP_UM, top + CROP_UM), spacing_um)
    pixels = region.crops(xy_um[None], spacing_um, CROP_PX)[0]
    along = (left, top) + (np.arange(CROP_PX)[:, None] + 0.5) * spacing_um
    beyond = (along < 0) | (along > slide.size_um)
    pixels[:, beyond[:, 0]] = pixels[beyond[:, 1]] = 255
    return jpeg_url(pixels)
