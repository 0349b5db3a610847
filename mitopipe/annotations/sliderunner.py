"""SlideRunner databases, as MITOS_WSI_CMC and MITOS_WSI_CCMCT are distributed."""

import sqlite3
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any

import shapely

from mitopipe.annotations.classes import Classes
from mitopipe.annotations.drawn import with_shapes
from mitopipe.annotations.fields import atypia_case
from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.names import bare, stem
from mitopipe.annotations.shapes import Shape, valid
from mitopipe.core.parsing import parsing

SQLITE_SIGNATURE = b"SQLite format 3\0"
_RECTANGLE, _POLYGON, _CIRCLE, _WHOLE_IMAGE = 2, 3, 5, 6


def read_sliderunner(path: Path, classes: Classes) -> list[LabelledImage]:
    """Every listed slide. Where file names repeat, the directory is the case."""
    # Even a read-only connection leaves files beside a database in WAL mode, unless immutable.
    in_use = any(path.with_name(path.name + end).exists() for end in ("-wal", "-journal"))
    uri = f"{path.absolute().as_uri()}?mode=ro&immutable={int(not in_use)}"
    with (
        parsing(path, "SlideRunner data", sqlite3.Error),
        closing(sqlite3.connect(uri, uri=True)) as database,
    ):
        database.row_factory = sqlite3.Row
        slides = [dict(row) for row in database.execute("SELECT * FROM Slides ORDER BY uid")]
        shapes = _shapes(database)
        by_directory = len({stem(slide["filename"]) for slide in slides}) < len(slides)
        images = []
        for slide in slides:
            directory = bare(str(slide.get("directory") or "")).strip("/")
            file = f"{directory}/{slide['filename']}".lstrip("/")
            image = LabelledImage(
                name=bare(file) if by_directory else stem(file),
                file=file,
                label_path=path,
                case=directory if by_directory else atypia_case(stem(file)),
            )
            drawn = shapes.get(slide["uid"], [])
            images.append(with_shapes(image, drawn, classes, outlines_bound=False))
    return images


def _shapes(database: sqlite3.Connection) -> dict[int, list[Shape]]:
    """Each slide's annotations, with the class that its annotators agreed on."""
    names = dict(database.execute("SELECT uid, name FROM Classes"))
    corners = database.execute(
        "SELECT annoId, coordinateX, coordinateY FROM Annotations_coordinates "
        "ORDER BY annoId, orderIdx, rowid"
    )
    xy_of = {
        uid: [(float(x), float(y)) for _, x, y in rows]
        for uid, rows in groupby(corners, lambda row: row[0])
    }
    shapes: dict[int, list[Shape]] = {}
    for row in map(dict, database.execute("SELECT * FROM Annotations ORDER BY uid")):
        if not row.get("deleted") and row["type"] != _WHOLE_IMAGE and row["uid"] in xy_of:
            label = names.get(row["agreedClass"]) or "no agreed class"
            shape = Shape(_geometry(row["type"], xy_of[row["uid"]]), label)
            shapes.setdefault(row["slide"], []).append(shape)
    return shapes


def _geometry(kind: int, xy: list[Any]) -> shapely.Geometry:
    if len(set(xy)) == 1:
        return shapely.points(xy[0])
    if kind == _POLYGON and len(xy) > 2:
        return valid(shapely.Polygon(xy))
    box = shapely.MultiPoint(xy).envelope
    if kind == _CIRCLE:
        return box.centroid.buffer(abs(xy[0][0] - xy[-1][0]) / 2 or 1)
    return box if kind == _RECTANGLE else box.centroid
