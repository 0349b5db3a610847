"""From drawn shapes and their classes to cells and complete regions."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from mitopipe.annotations.classes import Classes, own_meaning, own_subtype
from mitopipe.annotations.intent import as_meant, is_written_hotspot
from mitopipe.annotations.labelled import ANY_SIZE_PX, LabelledImage, Units
from mitopipe.annotations.names import subject, unique_names
from mitopipe.annotations.regions import areas, union
from mitopipe.annotations.repeats import marked_once
from mitopipe.annotations.shapes import Shape, is_asap, read_shapes_px
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError

_CELL_PX = 128
"""An outline of this size or less, with no mark in it, is a cell rather than a region."""
_SAME_CELL_PX = 8
"""2 to 4 µm on a slide: two clicks on one cell, since no two cells lie so close."""
_HOTSPOT = re.compile(r"hot\W?spot", re.IGNORECASE)
_ANY_IMAGE = shapely.box(0, 0, ANY_SIZE_PX, ANY_SIZE_PX)


def read_drawn(
    paths: Sequence[Path], root: Path, classes: Classes, *, has_regions: bool
) -> list[LabelledImage]:
    """One image for each QuPath or ASAP file. With `has_regions`, other files bound the marks."""
    files = [subject(path, root) for path in paths]
    images = []
    for path, file, name in zip(paths, files, unique_names(files), strict=True):
        image = LabelledImage(name=name, file=file, label_path=path, units=drawn_units(path))
        shapes = read_shapes_px(path)
        image = with_shapes(image, shapes, classes, outlines_bound=True, has_regions=has_regions)
        images.append(marked_once(image, _SAME_CELL_PX))
    return images


def drawn_units(path: Path) -> Units:
    return "px" if is_asap(path) else "qupath_px"


def with_shapes(
    image: LabelledImage,
    shapes: Sequence[Shape],
    classes: Classes,
    *,
    outlines_bound: bool,
    has_regions: bool = False,
) -> LabelledImage:
    """Fill in an image. With `outlines_bound`, plain outlines stand in for complete regions."""
    groups: dict[str, list[Shape]] = {}
    for shape in (as_meant(shape, classes) for shape in shapes):
        groups.setdefault(_role(shape, classes), []).append(shape)
    for shape in groups.get("complete", []):
        if not shape.geometry.area:
            raise TableError(
                f"{image.label_path}: {image.name!r} has points or an open line of class "
                f"{shape.label!r}. Draw a complete region as a polygon, or say what they are with "
                "--class NAME=mitosis, =lookalike or =other."
            )
    if "unclassified" in groups:
        if "mitosis" in groups:
            raise _unclassified(image, "points", "beside its mitoses")
        groups["mitosis"] = groups.pop("unclassified")
    mitoses, rows = _cells(groups.pop("mitosis", []), image)
    lookalikes, _ = _cells(groups.pop("lookalike", []), image)
    others = groups.get("other", [])
    for shape in groups.get("mixed", []):
        if outlines_bound and _extent_px(shape) > _CELL_PX:
            raise _unclear(image, shape, "could be meant to be used or left out")
        others.append(shape)

    marks = shapely.multipoints(np.concatenate([mitoses, lookalikes]))
    outlines = []
    for shape in groups.get("include", []):
        if _extent_px(shape) <= _CELL_PX and not shape.geometry.intersects(marks):
            if not shape.label and outlines_bound:
                raise _unclassified(image, "outlines", "of the size of a cell")
            others.append(shape)
        elif not is_written_hotspot(shape) or shape.geometry.covers(marks):
            outlines.append(shape)
    bounds = groups.get("complete", [])
    if outlines_bound and not bounds:
        doubt = _doubt_on_bounds(image, outlines, groups.get("unknown", []), marks)
        if doubt and not has_regions:
            raise doubt
        bounds = [] if doubt else outlines
    others += groups.get("unknown", [])
    complete = union(bounds) if bounds else None
    if "exclude" in groups:
        complete = areas((complete or _ANY_IMAGE).difference(union(groups["exclude"])))
    return replace(
        image,
        mitoses=mitoses,
        atypical=np.array([own_subtype(label, classes) for label in rows]),
        lookalikes=lookalikes,
        complete=complete,
        other_classes=dict(Counter(shape.label for shape in others)),
    )


def _doubt_on_bounds(
    image: LabelledImage, outlines: list[Shape], unknown: list[Shape], marks: shapely.Geometry
) -> TableError | None:
    """If such outlines were passed over, ground that nobody searched could count as complete."""
    if marks.is_empty or not all(_HOTSPOT.search(shape.label) for shape in outlines):
        return None
    if outlines and not union(outlines).covers(marks):
        return _unclear(image, outlines[0], "leave out some marks, so they may not bound the rest")
    for shape in [] if outlines else unknown:
        if _extent_px(shape) > 4 * _CELL_PX:
            return _unclear(image, shape, "could be meant to be used or left out")
    return None


def _cells(shapes: Sequence[Shape], image: LabelledImage) -> tuple[Floats, list[str]]:
    """Each point, and the centre of each outline; and their classes."""
    geometries = np.array([shape.geometry for shape in shapes], object)
    outlined = shapely.get_dimensions(geometries) > 0
    for index in np.flatnonzero(outlined).tolist():
        if _extent_px(shapes[index]) > 4 * _CELL_PX:
            raise TableError(
                f"{image.label_path}: an outline of class {shapes[index].label!r} on "
                f"{image.name!r} is too large for one cell. Give a region the class Complete."
            )
    geometries[outlined] = shapely.centroid(geometries[outlined])
    xy, owners = shapely.get_coordinates(geometries, return_index=True)
    return xy, [shapes[owner].label for owner in owners.tolist()]


def _role(shape: Shape, classes: Classes) -> str:
    role = own_meaning(shape.label, classes)
    if role in ("mitosis", "lookalike"):
        return role
    if shape.is_detection:
        return "other"
    if not shape.geometry.area and role != "complete":
        is_bare_point = role == "include" and not shape.label and not shape.geometry.length
        return "unclassified" if is_bare_point else "other"
    return "include" if role == "some_area" else role


def _extent_px(shape: Shape) -> float:
    left, top, right, bottom = shape.geometry.bounds
    return max(right - left, bottom - top)


def _unclear(image: LabelledImage, shape: Shape, cause: str) -> TableError:
    return TableError(
        f"{image.label_path}: outlines of class {shape.label!r} {cause}. "
        "Say what they are with --class NAME=complete, =exclude or =other."
    )


def _unclassified(image: LabelledImage, what: str, where: str) -> TableError:
    return TableError(
        f"{image.label_path}: {image.name!r} has {what} without a class {where}. Give them a "
        "class, or say what they are with --class =mitosis, =lookalike, =complete or =other."
    )
