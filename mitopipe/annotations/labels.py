"""The one way in for labels, for training and for scoring."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from mitopipe.annotations.cases import by_patient
from mitopipe.annotations.challenge import read_ground_truth, read_midogpp
from mitopipe.annotations.classes import OWN_MEANINGS, Classes
from mitopipe.annotations.complete import apply_complete
from mitopipe.annotations.corpus import read_corpus
from mitopipe.annotations.drawn import read_drawn
from mitopipe.annotations.fields import read_fields
from mitopipe.annotations.formats import Format, find_labels
from mitopipe.annotations.images import ImageFolder
from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.points import read_points
from mitopipe.annotations.repeats import marked_once
from mitopipe.annotations.sheet import apply_sheet
from mitopipe.annotations.sliderunner import read_sliderunner
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.slides.pixel_size import Mpp, check_mpp

_MIDOGPP_SPLIT = "datasets_xvalidation.csv"


def read_labels(
    path: Path | str,
    *,
    images: Path | str | None = None,
    mpp: Mpp | None = None,
    sheet: Path | str | None = None,
    complete: Path | str | None = None,
    classes: Classes | None = None,
) -> list[LabelledImage]:
    """The labelled images of a file or a folder, in any format. No image is opened.

    `images` is the folder to find them in, if not the labels' own. `mpp` serves for images that
    are absent or have no plausible pixel size. `sheet` is a CSV of further columns. `complete`
    is a region file, or a folder of them, outside which nothing is known. `classes` gives a
    meaning to class names that are not understood.
    """
    return by_patient(read_unjoined(Path(path), images, mpp, sheet, complete, classes))


def read_unjoined(
    path: Path,
    images: Path | str | None,
    mpp: Mpp | None,
    sheet: Path | str | None,
    complete: Path | str | None,
    classes: Classes | None,
) -> list[LabelledImage]:
    """For a caller that learns more about the images before it joins them `by_patient`."""
    kind, files = find_labels(path)
    root = path if path.is_dir() else path.parent
    classes = _checked(classes or {})
    labelled = _read(kind, files, root, classes, has_regions=bool(complete))
    _check_labels(path, labelled, classes)

    home = root.absolute().parent if root.absolute().name == "databases" else root
    if images is not None and not Path(images).is_dir():
        raise SettingsError(f"{images}: this is not a folder. Give --images the images' folder.")
    folder = ImageFolder(Path(images or home), search=bool(images) or kind != "corpus")
    fallback, source = None if mpp is None else check_mpp(mpp), path.resolve().stem
    labelled = [
        replace(image, folder=folder, fallback_mpp=fallback, source=image.source or source)
        for image in labelled
    ]
    splits = [near / _MIDOGPP_SPLIT for near in (files[0].parent, home) if kind == "midogpp"]
    for table in [*filter(Path.is_file, splits)][:1] + ([Path(sheet)] if sheet else []):
        labelled = apply_sheet(labelled, table)
    return apply_complete(labelled, Path(complete)) if complete else labelled


def _read(
    kind: Format, files: list[Path], root: Path, classes: Classes, *, has_regions: bool
) -> list[LabelledImage]:
    match kind:
        case "corpus":
            return read_corpus(files[0])
        case "midogpp":
            return read_midogpp(files[0], classes)
        case "ground_truth":
            return read_ground_truth(files[0])
        case "sliderunner":
            return read_sliderunner(files[0], classes)
        case "drawn":
            return read_drawn(files, root, classes, has_regions=has_regions)
        case "fields":
            return read_fields(files, root)
    slides = read_points(files[0], classes)
    headings = frozenset(heading for points in slides.values() for heading in points.columns)
    images = [
        LabelledImage(
            name=name,
            file=name,
            label_path=files[0],
            units="um",
            mitoses=points.xy_um[points.is_mitosis],
            atypical=points.atypical[points.is_mitosis],
            lookalikes=points.xy_um[~points.is_mitosis],
            source=points.columns.get("source", ""),
            case=points.columns.get("case", ""),
            split=points.columns.get("split", "").lower(),
            columns=points.columns,
            headings=headings,
        )
        for name, points in slides.items()
    ]
    return [marked_once(image, 0) for image in images]


def _checked(classes: Classes) -> Classes:
    for name, role in classes.items():
        if role not in OWN_MEANINGS:
            raise SettingsError(
                f"Class {name!r} cannot mean {role!r}. Use one of: {', '.join(OWN_MEANINGS)}."
            )
    return {name.strip().casefold(): role for name, role in classes.items()}


def _check_labels(path: Path, images: list[LabelledImage], classes: Classes) -> None:
    for name, count in Counter(image.name for image in images).items():
        if count > 1:
            raise TableError(f"{path}: {name!r} is labelled {count} times. Keep one of them.")
    others = sorted({name for image in images for name in image.other_classes})
    explained = any(name.casefold() in classes for name in others)
    if others and not explained and not any(len(image.mitoses) for image in images):
        raise TableError(
            f"{path}: none of its classes ({', '.join(map(repr, others[:10]))}) is known to mean "
            "a mitosis. Say which does with --class NAME=mitosis, or that none does with "
            "--class NAME=other."
        )
