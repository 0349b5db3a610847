"""A table that says more about labelled images: case, split, pixel size or anything else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from shapely import Polygon

from mitopipe.annotations.cases import CASE_COLUMNS, is_name, refuse_spoilt_names
from mitopipe.annotations.labelled import SPLITS, LabelledImage
from mitopipe.annotations.names import NameIndex, stem
from mitopipe.annotations.table import Table, has_header, read_table
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.slides import check_mpp

_KEYS = ("slide", "image", "path")
_SPLITS = {split: split for split in ("", *SPLITS)}
_SPLITS |= {"training": "train", "valid": "val", "validation": "val", "testing": "test"}


def apply_sheet(
    images: Sequence[LabelledImage], path: Path, *, must_fit: bool = True
) -> list[LabelledImage]:
    """The images with their rows' columns. Rows of other images are passed over."""
    table, splits = _read(path)
    mpps = pixel_sizes(table)
    changed, rows = list(images), _rows(images, table)
    if must_fit and images and not rows:
        raise TableError(
            f"{table.path}: no row names a labelled image, such as {images[0].name!r}. "
            "Use the images' file names."
        )
    if must_fit:
        _refuse_misspelt_row(images, table, rows, splits)
    for index, row in rows.items():
        image = _with_row(images[index], table, row, splits[row])
        changed[index] = replace(image, stated_mpp=mpps.get(row, image.stated_mpp))
    return changed


def listed_images(path: Path) -> list[LabelledImage]:
    """An image without labels for each row. A case such as `NA` is no name here."""
    table, splits = _read(path)
    files = (next(filter(None, names), "") for names in _names(table))
    blanks = (LabelledImage(name=f, file=f, label_path=path, complete=Polygon()) for f in files)
    images = [_with_row(blank, table, row, splits[row]) for row, blank in enumerate(blanks)]
    return [
        image if is_name(image.case) else replace(image, columns=image.columns | {"case": ""})
        for image in images
    ]


def _read(path: Path) -> tuple[Table, list[str]]:
    """The table, and each row's split."""
    keys = [key for key in _KEYS if has_header(path, (key,))] or [_KEYS[0]]
    table = read_table(path, keys[:1])
    refuse_spoilt_names(table, (*CASE_COLUMNS, "slide"))
    dataset = {cell.lower() for cell in table.columns.get("dataset", ["-"])}
    split_name = "dataset" if "split" not in table.columns and dataset <= set(_SPLITS) else "split"
    return table, [_SPLITS[word] for word in table.choices(split_name, _SPLITS)]


def _with_row(image: LabelledImage, table: Table, row: int, split: str) -> LabelledImage:
    cells = {name: cell for name, cell in table.row(row).items() if cell}
    return replace(
        image,
        source=cells.get("source", image.source),
        case=cells.get("case", image.case),
        split=split or image.split,
        columns=image.columns | cells,
        headings=image.headings.union(table.columns),
    )


def _names(table: Table) -> Iterator[tuple[str, ...]]:
    return zip(*(cells for key, cells in table.columns.items() if key in _KEYS), strict=True)


def _rows(images: Sequence[LabelledImage], table: Table) -> dict[int, int]:
    """The row of each image that has one. `7` stands for `007`, which spreadsheets shorten."""
    index = NameIndex(image.file for image in images)
    numbered = NameIndex(stem(image.file).lstrip("0") for image in images)
    rows: dict[int, int] = {}
    for row, names in enumerate(_names(table)):
        finds = [index.find(name)[1] for name in names if name]
        finds += [numbered.find(name.lstrip("0"))[1] for name in names if name.isdecimal()]
        if not (fits := min(filter(None, finds), key=len, default=None)):
            continue
        first = images[fits[0]].name
        if len(fits) > 1:
            cause = f"{names[0]!r} fits both {first!r} and {images[fits[1]].name!r}"
            raise table.error(row, cause, "Write one of these names.")
        if table.row(rows.setdefault(fits[0], row)) != table.row(row):
            raise table.error(row, f"{first!r} has two different rows", "Remove one.")
    return rows


def _refuse_misspelt_row(
    images: Sequence[LabelledImage], table: Table, rows: dict[int, int], splits: Sequence[str]
) -> None:
    """An image that lost its row would lose its case and its split, and be trained on."""
    lost = [im for index, im in enumerate(images) if index not in rows and im.labels == "complete"]
    if not lost:
        return
    keys = [splits, *(table.columns[name] for name in CASE_COLUMNS if name in table.columns)]
    taken = {tuple(table.row(row).values()) for row in rows.values()}
    stated = (row for row in range(len(table)) if any(cells[row] for cells in keys))
    row = next((row for row in stated if tuple(table.row(row).values()) not in taken), None)
    if row is not None:
        cause = f"it names no labelled image, and {lost[0].name!r} has no row"
        raise table.error(row, cause, "Correct the name, or give each image a row.")


def pixel_sizes(table: Table) -> dict[int, tuple[float, float]]:
    """By row, from the column `mpp` or from `mpp_x` and `mpp_y`. A row may leave them empty."""
    mpps: dict[int, tuple[float, float]] = {}
    for names in (("mpp",), ("mpp_x", "mpp_y")):
        columns = [table.columns.get(name, [""] * len(table)) for name in names]
        rows = [row for row, cells in enumerate(zip(*columns, strict=True)) if any(cells)]
        if not rows:
            continue
        if missing := [name for name in names if name not in table.columns]:
            raise table.error(rows[0], f"there is no {missing[0]}", "Add it, or use `mpp` alone.")
        for row, values in zip(rows, table.select(rows).numbers(*names).tolist(), strict=True):
            try:
                mpp = check_mpp((values[0], values[-1]))
            except SettingsError:
                cause = " and ".join(f"{n} is {v:g}" for n, v in zip(names, values, strict=True))
                raise table.error(row, cause, "Give the µm per pixel, such as 0.25.") from None
            if mpps.setdefault(row, mpp) != mpp:
                raise table.error(row, "mpp differs from mpp_x and mpp_y", "Empty one of them.")
    return mpps
