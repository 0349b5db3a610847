"""Region files that say where the labels of another file are complete."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely

from mitopipe.annotations.drawn import drawn_units
from mitopipe.annotations.images import files_under
from mitopipe.annotations.labelled import ANY_SIZE_PX, LabelledImage
from mitopipe.annotations.names import NameIndex, subject
from mitopipe.annotations.regions import areas, read_regions
from mitopipe.annotations.shapes import SHAPE_SUFFIXES
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame


def apply_complete(images: Sequence[LabelledImage], path: Path) -> list[LabelledImage]:
    """Limit each image to the regions of its file. An image without a file is unlabelled."""
    if path.is_dir() or len(images) != 1:
        root, paths = (path, files_under(path)) if path.is_dir() else (path.parent, [path])
        files = _by_image(images, [p for p in paths if p.suffix.lower() in SHAPE_SUFFIXES], root)
    else:
        files = {0: path}
    if not files:
        raise TableError(f"{path}: no GeoJSON or ASAP file is here. Check the path.")
    return [
        _limited(image, files[index]) if index in files else replace(image, labels="unlabelled")
        for index, image in enumerate(images)
    ]


def _by_image(images: Sequence[LabelledImage], paths: list[Path], root: Path) -> dict[int, Path]:
    index, files = NameIndex(image.file for image in images), {}
    for path in paths:
        _, rows = index.find(subject(path, root))
        if len(rows) != 1 or rows[0] in files:
            raise TableError(
                f"{path}: its name does not single out a labelled image of its own. "
                "Give each image one region file, named as the image is."
            )
        files[rows[0]] = path
    return files


def _limited(image: LabelledImage, path: Path) -> LabelledImage:
    regions = read_regions(path, Frame((1, 1)), (ANY_SIZE_PX, ANY_SIZE_PX))
    units = drawn_units(path)
    if image.units != units:
        placement = image.placement
        to_um, own = placement.frame(units).to_um, placement.frame(image.units)
        regions = shapely.transform(regions, lambda xy: own.to_px(to_um(xy)))
    if image.complete is not None:
        regions = areas(regions.intersection(image.complete))
    return replace(image, complete=regions)
