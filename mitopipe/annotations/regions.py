"""The part of a slide that a person chose for counting."""

from collections.abc import Iterable
from pathlib import Path

import shapely

from mitopipe.annotations.classes import meaning
from mitopipe.annotations.intent import as_meant, is_written_hotspot
from mitopipe.annotations.shapes import Shape, read_shapes
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame


def read_regions(
    path: Path | str,
    frame: Frame,
    size_px: tuple[int, int],
    bounds_offset_px: tuple[float, float] = (0, 0),
) -> shapely.MultiPolygon:
    """The outlined area of a slide in µm, less holes and exclusions; never empty.

    A file with nothing but exclusions means the rest of the slide.
    """
    path = Path(path)
    shapes = [as_meant(shape, {}) for shape in read_shapes(path, frame, bounds_offset_px)]
    _refuse_open_lines(path, shapes)
    outlines = [
        shape
        for shape in shapes
        if shape.geometry.area
        and not shape.is_detection
        and meaning(shape.label) not in ("mitosis", "lookalike")
        and not is_written_hotspot(shape)
    ]
    if not outlines:
        remedy = "Draw the region as a closed annotation"
        if any(map(is_written_hotspot, shapes)):
            remedy += ", or give mitopipe's hotspot the class Include to count in that"
        raise TableError(f"{path}: it outlines no area. {remedy}.")
    excluded = [shape for shape in outlines if meaning(shape.label) == "exclude"]
    included = [shape for shape in outlines if meaning(shape.label) != "exclude"]
    _refuse_unclear_classes(path, {shape.label for shape in included})
    _refuse_leftovers(path, included, any(meaning(shape.label) == "mitosis" for shape in shapes))

    slide = shapely.box(*frame.to_um([(0, 0), size_px]).ravel())
    chosen = union(included) if included else slide
    if not (chosen if included else union(excluded)).intersection(slide).area:
        raise TableError(
            f"{path}: the regions miss the slide, which is {size_px[0]} × {size_px[1]} px. "
            "Check that they were drawn on this slide, in pixels of its full resolution."
        )
    regions = areas(chosen.intersection(slide).difference(union(excluded)))
    if regions.is_empty:
        names = ", ".join(sorted({repr(shape.label) for shape in excluded}))
        raise TableError(
            f"{path}: the excluded classes ({names}) leave nothing to count. "
            "Give the outlines to count the class Include, or no class."
        )
    return regions


def union(shapes: Iterable[Shape]) -> shapely.MultiPolygon:
    return areas(shapely.union_all([shape.geometry for shape in shapes]))


def areas(geometry: shapely.Geometry) -> shapely.MultiPolygon:
    """Only the polygons, without the lines and points that cutting leaves behind."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.MultiPolygon([part for part in parts if part.area])


def _refuse_open_lines(path: Path, shapes: list[Shape]) -> None:
    """A straight line is a ruler, whatever its class."""
    for shape in shapes:
        is_bent = isinstance(shape.geometry, shapely.LineString) and len(shape.geometry.coords) > 2
        if is_bent and shape.label and meaning(shape.label) in ("include", "exclude"):
            raise TableError(
                f"{path}: a line of class {shape.label!r} is open, so it outlines no area. "
                "Close it, or take its class away."
            )


def _refuse_unclear_classes(path: Path, labels: set[str]) -> None:
    """A lone class that is not understood is what was meant; one of several could be either."""
    kinds = ("mixed", "unknown", "some_area") if len(labels) > 1 else ("mixed",)
    if unclear := sorted(label for label in labels if meaning(label) in kinds):
        raise TableError(
            f"{path}: outlines of class {unclear[0]!r} could be meant to be counted or left out. "
            "Put the word Include or Exclude into the name of that class."
        )


def _refuse_leftovers(path: Path, included: list[Shape], has_mitoses: bool) -> None:
    """Outlines that may be left from a review must not widen the regions unnoticed."""
    doubtful = [
        shape
        for shape in included
        if meaning(shape.label) == "complete" or (has_mitoses and _looks_like_window(shape))
    ]
    others = union(shape for shape in included if shape not in doubtful)
    for shape in doubtful if others.area else ():
        if not others.covers(shape.geometry):
            raise TableError(
                f"{path}: an outline of class {shape.label!r} could be a region or be left from a "
                "review. Delete it, or give it the class Include to count in it too."
            )


def _looks_like_window(shape: Shape) -> bool:
    """mitopipe's hotspot is an upright rectangle, 4 wide by 3 high."""
    left, top, right, bottom = shape.geometry.bounds
    ratios = shape.geometry.area / (right - left) ** 2, (bottom - top) / (right - left)
    return shape.label == "Hotspot" and all(abs(ratio - 3 / 4) < 1e-3 for ratio in ratios)
