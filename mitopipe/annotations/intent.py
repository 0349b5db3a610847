"""Shapes that were drawn or classed in a roundabout way."""

import math
from dataclasses import replace

import shapely

from mitopipe.annotations.classes import Classes, meaning, own_meaning
from mitopipe.annotations.shapes import Shape, valid

_MAX_GAP = 0.1
"""Between the ends of a line that is meant to be closed, as a share of its length."""
_REGIONS = ("complete", "include", "some_area")


def as_meant(shape: Shape, classes: Classes) -> Shape:
    """A loop without a region's class may only point at something, so it stays a line."""
    outline = _classed_by_name(_closed(shape))
    role = own_meaning(outline.label, classes)
    is_region = role in (*_REGIONS, "exclude", "mixed") and (outline.label or role != "include")
    return _unnested(outline if is_region else shape, classes)


def is_written_hotspot(shape: Shape) -> bool:
    """The rectangle of `qupath.geojson`, unless a person gave it a class to count or leave out."""
    has_its_class = shape.label == "Hotspot" or meaning(shape.label) == "complete"
    return has_its_class and {"mitoses", "tissue_mm2"} <= shape.measurements.keys()


def _classed_by_name(shape: Shape) -> Shape:
    """People often name an outline `Necrosis` instead of giving it that class."""
    name = str(shape.properties.get("name") or "")
    is_classed = not shape.label and shape.geometry.area and meaning(name) in ("exclude", "mixed")
    return replace(shape, label=name) if is_classed else shape


def _unnested(shape: Shape, classes: Classes) -> Shape:
    """In `Complete: Mitosis` or `Complete: Necrosis`, the parent only says where the shape lies."""
    *parents, last = parts = shape.label.split(": ")
    if not parents or shape.label.casefold() in classes:
        return shape
    kept = [part for part in parts if own_meaning(part, classes) not in _REGIONS]
    if shape.geometry.area and last not in kept:
        return shape
    role = own_meaning(label := ": ".join(kept), classes)
    is_nested = role in ("mitosis", "lookalike")
    if own_meaning(shape.label, classes) == "complete":
        is_nested |= role == "exclude" or not shape.geometry.length
    return replace(shape, label=label) if kept and is_nested else shape


def _closed(shape: Shape) -> Shape:
    """A line that ends about where it began is an outline."""
    line = shape.geometry
    if not isinstance(line, shapely.LineString) or len(line.coords) < 4:
        return shape
    if math.dist(line.coords[0], line.coords[-1]) > _MAX_GAP * line.length:
        return shape
    outline = valid(shapely.Polygon(line.coords))
    return replace(shape, geometry=outline) if outline.area else shape
