"""The points of a slide as a person left them in QuPath."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from mitopipe.annotations.classes import meaning
from mitopipe.annotations.regions import union
from mitopipe.annotations.shapes import Shape, read_shapes
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame

_MAX_CELL_UM2 = 50**2
_UUID = re.compile(r"[0-9a-f-]{36}")
_SUBTYPE = re.compile(r"((pro|meta|ana|telo)+phase|a?typical|abnormal)s?", re.IGNORECASE)
_OTHER_CELL = re.compile(
    r"apopto|py[kc]no|necro|cyte|phil\b|immune|stroma|art[ei]fact|debris|pigment|ignor|exclu"
    r"|^(?!.*false.?neg).*(negative|false)|^(other|tumou?r|no)$",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class EditedPoints:
    mitoses_um: Floats
    lookalikes_um: Floats
    scored_um: Floats
    """The points, of any class, that still carry a model's score."""
    scores: Floats
    threshold: float | None
    """That of the count from which the file was written, if its points still say so."""
    is_of_review: bool
    """Whether that was the reviewed count. It is assumed if they do not."""
    complete_um: shapely.MultiPolygon
    """Where every mitosis is declared marked."""
    has_hotspot: bool
    origin: int | None
    """The number of the file that it was made from, if its objects still say so."""
    ids: tuple[str, ...]
    """QuPath's for the objects that came from that file, the hotspot's first."""


def read_edited_points(path: Path, frame: Frame, bounds_offset_px: tuple[int, int]) -> EditedPoints:
    """A point without a class is a mitosis. A cell that was outlined counts as its centre."""
    cells: dict[str, list[Shape]] = {"mitosis": [], "lookalike": []}
    outlines = []
    for shape in read_shapes(path, frame, bounds_offset_px):
        if shape.geometry.is_empty:
            continue
        kind = _kind(shape.label)
        is_point = shapely.get_dimensions(shape.geometry) == 0
        largest_um2 = shapely.area(shapely.get_parts(shape.geometry)).max(initial=0)
        if is_point and not shape.label:
            cells["mitosis"].append(shape)
        elif kind and largest_um2 <= _MAX_CELL_UM2:
            cells[kind].append(shape)
        elif is_point:
            raise TableError(
                f"{path}: points of class {shape.label!r} may or may not be mitoses. "
                "Give them the class Mitosis or Rejected, or delete them."
            )
        elif kind == "mitosis":
            raise TableError(
                f"{path}: an outline of class {shape.label!r} is too large to be one cell. "
                "Mark each mitosis with a point, and give the outline another class."
            )
        elif not (shape.label or shape.is_detection) and 0 < largest_um2 <= _MAX_CELL_UM2:
            raise TableError(
                f"{path}: an outline of the size of a cell has no class. "
                "Give it the class Mitosis or Rejected, or delete it."
            )
        else:
            outlines.append(shape)
    complete = [shape for shape in outlines if meaning(shape.label) == "complete"]
    hotspots = [shape for shape in outlines if shape.label == "Hotspot"]
    if outlines and not (complete or hotspots or any(cells.values())):
        raise TableError(f"{path}: it holds outlines but no points. Give it as --regions.")
    points = [shape for shapes in cells.values() for shape in shapes]
    # QuPath puts new points into the selected object, whose score then belongs to no one place.
    single = [shape for shape in points if shapely.get_num_geometries(shape.geometry) == 1]
    scored, scores = _measured(single, "score")
    own, reviewed = (_measured(points, name)[1] for name in ("threshold", "reviewed_threshold"))
    origin = _origin(path, points, outlines)
    dropped = [shape for shape in outlines if shape.measurements.get("origin", -1) == origin]
    dropped += sorted((shape for shape in points if shape.measurements), key=lambda s: s.id)
    # A file that was dropped twice leaves each point under a copy, which hides a rejection.
    lookalikes = _centres(cells["lookalike"])
    mitoses = [xy for xy in _centres(cells["mitosis"]) if xy not in lookalikes]
    return EditedPoints(
        mitoses_um=np.reshape(mitoses, (-1, 2)),
        lookalikes_um=np.reshape(list(lookalikes), (-1, 2)),
        scored_um=scored,
        scores=scores,
        threshold=min([*own, *reviewed], default=None),
        is_of_review=len(reviewed) > 0 or len(own) == 0,
        complete_um=union(complete),
        has_hotspot=bool(hotspots),
        origin=origin,
        ids=tuple(shape.id for shape in dropped if _UUID.fullmatch(shape.id)),
    )


def _kind(label: str) -> str | None:
    """`mitosis` or `lookalike`, if the class of a cell says which.

    >>> [_kind(name) for name in ("Prometaphase", "Apoptosis", "Not mitosis", "Normal", "Unsure")]
    ['mitosis', 'lookalike', 'lookalike', None, None]
    """
    if (kind := meaning(label)) in ("mitosis", "lookalike"):
        return kind
    if _SUBTYPE.fullmatch(label):
        return "mitosis"
    return "lookalike" if _OTHER_CELL.search(label) and "mito" not in label.lower() else None


def _measured(shapes: list[Shape], name: str) -> tuple[Floats, Floats]:
    """The centres of the shapes that have this measurement, and its values."""
    given = {shape: shape.measurements.get(name) for shape in shapes}
    values = {shape: value for shape, value in given.items() if value is not None}
    centres = shapely.centroid(np.array([shape.geometry for shape in values], object))
    return shapely.get_coordinates(centres), np.array(list(values.values()), float)


def _origin(path: Path, points: list[Shape], outlines: list[Shape]) -> int | None:
    """The hotspot speaks only where no point does, since it may be left from an earlier file."""
    numbers = set(_measured(points, "origin")[1]) or set(_measured(outlines, "origin")[1])
    if len(numbers) > 1:
        raise TableError(
            f"{path}: it holds objects from {len(numbers)} of mitopipe's files, so it is unclear "
            "which points were deleted. Keep the objects of only one, and export again."
        )
    return int(numbers.pop()) if numbers else None


def _centres(shapes: list[Shape]) -> dict[tuple[float, float], None]:
    """Each once, in the file's order."""
    parts = shapely.get_parts(np.array([shape.geometry for shape in shapes], object))
    return dict.fromkeys(map(tuple, shapely.get_coordinates(shapely.centroid(parts)).tolist()))
