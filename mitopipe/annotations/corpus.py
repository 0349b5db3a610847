"""A corpus folder: `images.csv` lists the images, `points.csv` the cells marked on them."""

from pathlib import Path, PurePosixPath

import numpy as np

from mitopipe.annotations.labelled import SPLITS, LabelledImage
from mitopipe.annotations.names import slide_name, unique_names
from mitopipe.annotations.table import Table, read_table

LABELS = ("complete", "presumed-none", "unlabelled")
_ATYPICAL = {"atypical": 1.0, "normal": 0.0, "": np.nan}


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

    rows_of = _points_by_image(images, points)
    corpus, names = [], unique_names(list(rows_of))
    for row, (file, marked) in enumerate(rows_of.items()):
        rows = np.array(marked, np.intp)
        mitoses, lookalikes = rows[is_mitosis[rows]], rows[~is_mitosis[rows]]
        if len(mitoses) and labels[row] == "presumed-none":
            remedy = f"Remove the point, or change labels in {images.path.name}."
            raise points.error(mitoses[0], "a mitosis on a presumed-none image", remedy)
        corpus.append(
            LabelledImage(
                name=names[row],
                file=file,
                label_path=images.path,
                source=sources[row],
                case=cases[row],
                split=splits[row],
                stated_mpp=mpps[row],
                labels=labels[row],
                columns=images.row(row),
                mitoses=xy_px[mitoses],
                atypical=atypical[mitoses],
                lookalikes=xy_px[lookalikes],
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


def _points_by_image(images: Table, points: Table) -> dict[str, list[int]]:
    """For each row of `images`, its file and its rows of `points`."""
    rows_of: dict[str, list[int]] = {}
    for row, name in enumerate(images.text("image")):
        if _file(name) in rows_of:
            raise images.error(row, f"image {name!r} is listed twice", "Remove one row.")
        rows_of[_file(name)] = []
    listed = {slide_name(file): rows for file, rows in rows_of.items()}
    files = {name: slide_name(_file(name)) for name in set(points.text("image"))}
    for row, name in enumerate(points.text("image")):
        if files[name] not in listed:
            remedy = f"Add it to {images.path.name}, or remove the point."
            raise points.error(row, f"image {name!r} is not listed", remedy)
        listed[files[name]].append(row)
    return rows_of


def _file(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).as_posix()
