"""A corpus folder: `images.csv` lists the images, `points.csv` the cells marked on them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mitopipe.annotations.table import Table, read_table
from mitopipe.core.arrays import Floats
from mitopipe.core.frame import Frame

SPLITS = ("train", "val", "test")
LABELS = ("complete", "presumed-none", "unlabelled")
_ATYPICAL = {"atypical": 1.0, "normal": 0.0, "": np.nan}


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """An image and the cells marked on it."""

    path: Path
    source: str
    case: str
    split: str
    mpp: float
    labels: str
    """`complete`, `presumed-none` or `unlabelled`."""
    columns: dict[str, str]
    """The image's whole row, as text."""
    mitoses_um: Floats
    atypical: Floats
    """For each mitosis 1, 0, or NaN if unknown."""
    lookalikes_um: Floats


def read_corpus(folder: Path | str) -> list[LabelledImage]:
    """All images in file order, once both tables have passed their checks."""
    folder = Path(folder).absolute()
    images = read_table(
        folder / "images.csv", ("image", "source", "case", "split", "mpp", "labels")
    )
    points = read_table(folder / "points.csv", ("image", "x_px", "y_px", "label"))
    sources, cases = images.text("source"), images.text("case")
    splits, labels = images.choices("split", SPLITS), images.choices("labels", LABELS)
    _check_cases(images, splits)
    mpps = _pixel_sizes(images)
    xy_px = points.numbers("x_px", "y_px")
    is_mitosis = np.array(points.choices("label", ("mitosis", "lookalike")), str) == "mitosis"
    atypical = np.array([_ATYPICAL[word] for word in points.choices("subtype", _ATYPICAL)])

    corpus = []
    for row, (path, marked) in enumerate(_points_by_image(folder, images, points).items()):
        rows = np.array(marked, np.intp)
        mitoses, lookalikes = rows[is_mitosis[rows]], rows[~is_mitosis[rows]]
        if len(mitoses) and labels[row] == "presumed-none":
            remedy = f"Remove the point, or change labels in {images.path.name}."
            raise points.error(mitoses[0], "a mitosis on a presumed-none image", remedy)
        frame = Frame((mpps[row], mpps[row]))
        corpus.append(
            LabelledImage(
                path=path,
                source=sources[row],
                case=cases[row],
                split=splits[row],
                mpp=mpps[row],
                labels=labels[row],
                columns=images.row(row),
                mitoses_um=frame.to_um(xy_px[mitoses]),
                atypical=atypical[mitoses],
                lookalikes_um=frame.to_um(xy_px[lookalikes]),
            )
        )
    return corpus


def _pixel_sizes(images: Table) -> list[float]:
    mpps: list[float] = images.numbers("mpp")[:, 0].tolist()
    for row, mpp in enumerate(mpps):
        if mpp <= 0:
            raise images.error(row, f"mpp is {mpp:g}", "Give the µm per pixel, such as 0.25.")
    return mpps


def _check_cases(images: Table, splits: list[str]) -> None:
    split_of: dict[tuple[str, str], str] = {}
    for row, (source, case) in enumerate(
        zip(images.text("source"), images.text("case"), strict=True)
    ):
        if (first := split_of.setdefault((source, case), splits[row])) != splits[row]:
            cause = f"case {case!r} of {source!r} is in both {first} and {splits[row]}"
            raise images.error(row, cause, "Keep all images of a case in one split.")


def _points_by_image(folder: Path, images: Table, points: Table) -> dict[Path, list[int]]:
    """For each row of `images`, its file and its rows of `points`."""
    rows_of: dict[Path, list[int]] = {}
    for row, name in enumerate(images.text("image")):
        path = _locate(folder, name)
        if path in rows_of:
            raise images.error(row, f"image {name!r} is listed twice", "Remove one row.")
        if not path.is_file():
            remedy = f"Give its path from {folder}, or remove the row."
            raise images.error(row, f"image {name!r} is missing", remedy)
        rows_of[path] = []
    for row, name in enumerate(points.text("image")):
        if (path := _locate(folder, name)) not in rows_of:
            remedy = f"Add it to {images.path.name}, or remove the point."
            raise points.error(row, f"image {name!r} is not listed", remedy)
        rows_of[path].append(row)
    return rows_of


def _locate(folder: Path, name: str) -> Path:
    return folder / name.replace("\\", "/")
