"""The JSON files of the MIDOG challenges: MIDOG++ labels, ground truth and predictions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from mitopipe.annotations.classes import Classes, meaning
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.drawn import with_shapes
from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.names import unique_names
from mitopipe.annotations.points import Points
from mitopipe.annotations.shapes import Shape
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import TableError
from mitopipe.core.parsing import parsing, read_json

_NOT_COLUMNS = ("id", "file_name", "width", "height", "license", "annotations")


def read_midogpp(path: Path, classes: Classes) -> list[LabelledImage]:
    """Boxes are x1, y1, x2, y2. An image without any box was never labelled."""
    content = read_json(path)
    with parsing(path, "MIDOG++ JSON"):
        names = {category["id"]: category["name"] for category in content["categories"]}
        boxes = _finite([item["bbox"] for item in content["annotations"]], 4)
        if (boxes[:, 2:] <= boxes[:, :2]).any():
            raise TableError(
                f"{path}: a bbox is not x1, y1, x2, y2. If these are COCO's x, y, width, height, "
                "convert them, or list the centres in a plain CSV."
            )
        centres = shapely.points((boxes[:, :2] + boxes[:, 2:]) / 2)
        shapes: dict[int, list[Shape]] = {item["id"]: [] for item in content["images"]}
        for item, centre in zip(content["annotations"], centres, strict=True):
            shapes[item["image_id"]].append(Shape(centre, names[item["category_id"]]))
        files = [item["file_name"] for item in content["images"]]
        images = []
        for item, name in zip(content["images"], unique_names(files), strict=True):
            image = LabelledImage(
                name=name,
                file=item["file_name"],
                label_path=path,
                labels="complete" if shapes[item["id"]] else "unlabelled",
                columns=_columns(item),
            )
            images.append(with_shapes(image, shapes[item["id"]], classes, outlines_bound=False))
    return images


def read_ground_truth(path: Path) -> list[LabelledImage]:
    """The organisers' truth: millimetres by file name, with `tumor domain` and `roi type`."""
    content = read_json(path)
    images = []
    with parsing(path, "MIDOG ground truth"):
        for (file, item), name in zip(content.items(), unique_names(list(content)), strict=True):
            item = item if isinstance(item, dict) else {"annotations": item}
            mitoses = _finite([point[:2] for point in item["annotations"]], 2)
            images.append(
                LabelledImage(
                    name=name,
                    file=file,
                    label_path=path,
                    units="mm",
                    mitoses=mitoses,
                    columns=_columns(item),
                )
            )
    return images


def read_point_list(path: Path) -> Points:
    """A container's `mitotic-figures.json`, in µm from the image's own origin."""
    content = read_json(path)
    with parsing(path, "MIDOG point JSON"):
        points = content["points"]
        names = [point.get("name", "mitotic figure") for point in points]
        for name in set(names):
            if meaning(name) not in ("mitosis", "lookalike"):
                raise ValueError(
                    f"a name is {name!r}, not 'mitotic figure' or 'non-mitotic figure'"
                )
        scored = any("probability" in point for point in points)
        return Points(
            xy_um=1000 * _finite([point["point"][:2] for point in points], 2),
            score=_finite([[p["probability"]] for p in points], 1)[:, 0] if scored else None,
            is_mitosis=np.array([meaning(name) == "mitosis" for name in names], bool),
        )


def _finite(rows: Sequence[Any], width: int) -> Floats:
    values = np.array(rows, np.float64).reshape(len(rows), width)
    if not np.isfinite(values).all():
        raise ValueError("a number is missing or not finite")
    return values


def _columns(item: dict[str, Any]) -> dict[str, str]:
    return {
        column_name(key): str(value)
        for key, value in item.items()
        if key not in _NOT_COLUMNS and value is not None
    }
