"""What people draw in QuPath (GeoJSON) and in ASAP (XML)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape as from_geojson

from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame
from mitopipe.core.parsing import parsing, read_json

SHAPE_SUFFIXES = (".geojson", ".json", ".xml")
_DETECTIONS = ("detection", "cell", "tile", "PathDetectionObject", "PathCellObject")


@dataclass(frozen=True, eq=False)
class Shape:
    """One drawn object: points, a line or a valid area."""

    geometry: shapely.Geometry
    label: str = ""
    """Its class, after any parent classes, as `Parent: Child`. Empty if it has none."""
    is_detection: bool = False
    id: str = ""
    properties: dict[str, Any] = field(default_factory=dict)

    @property
    def measurements(self) -> dict[str, float]:
        """Those that are numbers. QuPath before 0.4 writes them as a list."""
        given = self.properties.get("measurements")
        if isinstance(given, list):
            given = {str(m.get("name")): m.get("value") for m in given if isinstance(m, dict)}
        pairs = given.items() if isinstance(given, dict) else ()
        return {k: v for k, v in pairs if isinstance(v, int | float) and math.isfinite(v)}


def read_shapes(
    path: Path, frame: Frame, bounds_offset_px: tuple[float, float] = (0, 0)
) -> list[Shape]:
    """The shapes in µm, in file order. QuPath counts from the slide's bounds; ASAP does not."""
    if not is_asap(path):
        frame = frame.shifted(*bounds_offset_px)
    shapes = read_shapes_px(path)
    moved = shapely.transform([shape.geometry for shape in shapes], frame.to_um)
    return [replace(shape, geometry=um) for shape, um in zip(shapes, moved, strict=True)]


def read_shapes_px(path: Path) -> list[Shape]:
    """The shapes in the file's own pixels."""
    if path.suffix.lower() not in SHAPE_SUFFIXES:
        raise TableError(
            f"{path}: this is neither GeoJSON nor ASAP XML. In QuPath, use File > Export objects "
            "as GeoJSON, without compression."
        )
    if is_asap(path):
        with parsing(path, "ASAP XML", ElementTree.ParseError, ShapelyError):
            return list(_asap(ElementTree.parse(path).getroot()))
    with parsing(path, "GeoJSON", ShapelyError):
        return list(_geojson(read_json(path)))


def is_asap(path: Path) -> bool:
    return path.suffix.lower() == ".xml"


def _geojson(item: Any) -> Iterator[Shape]:
    if isinstance(item, list) or item["type"] == "FeatureCollection":
        for part in item if isinstance(item, list) else item["features"]:
            yield from _geojson(part)
    elif item["type"] != "Feature":
        yield Shape(valid(from_geojson(item)))
    else:
        properties = item.get("properties") or {}
        kind = properties.get("objectType") or properties.get("object_type") or item.get("id")
        if item.get("geometry") and kind != "root":
            geometry, label = valid(from_geojson(item["geometry"])), _class_name(properties)
            yield Shape(geometry, label, kind in _DETECTIONS, str(item.get("id", "")), properties)
        yield from _geojson(properties.get("childObjects", []))


def _class_name(properties: dict[str, Any]) -> str:
    given = properties.get("classification") or ""
    if isinstance(given, dict):
        given = given.get("names") or given.get("name") or ""
    return ": ".join(given) if isinstance(given, list) else given.strip()


def _asap(root: ElementTree.Element) -> Iterator[Shape]:
    if root.tag != "ASAP_Annotations":
        raise ValueError(f"it starts with <{root.tag}>, not <ASAP_Annotations>")
    parents = {group.get("Name"): group.get("PartOfGroup") for group in root.iter("Group")}
    for element in root.iter("Annotation"):
        corners = sorted(element.iter("Coordinate"), key=lambda c: int(c.get("Order", "0")))
        xy = [[float(c.attrib[axis].replace(",", ".")) for axis in "XY"] for c in corners]
        kind = element.attrib["Type"].lower()
        if not xy:
            continue
        if kind in ("polygon", "rectangle", "spline") and len(xy) > 2:
            geometry = shapely.Polygon(xy)
        elif kind == "rectangle" and len(xy) == 2:
            geometry = shapely.box(*xy[0], *xy[1])
        elif kind == "dot":
            geometry = shapely.Point(np.mean(xy, axis=0))
        elif kind == "pointset":
            geometry = shapely.MultiPoint(xy)
        else:
            geometry = shapely.LineString([xy[0], *xy])
        groups: list[str] = []
        group = element.get("PartOfGroup")
        while group and group != "None" and group not in groups:
            groups.insert(0, group)
            group = parents.get(group)
        yield Shape(valid(geometry), ": ".join(groups), properties={"name": element.get("Name")})


def valid(geometry: shapely.Geometry) -> shapely.Geometry:
    """Mend an outline that crosses itself, as freehand ones do."""
    if not np.isfinite(shapely.get_coordinates(geometry)).all():
        raise ValueError("a coordinate is not a finite number")
    return geometry if geometry.is_valid else shapely.make_valid(geometry, method="structure")
