"""From labels to examples. Whatever is wrong with an image shows here, before training."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.labelled import Placement
from mitopipe.annotations.regions import areas
from mitopipe.core.arrays import Floats
from mitopipe.core.errors import MitopipeError, ResultError, TableError
from mitopipe.core.points import inside
from mitopipe.pipeline.counts import tissue_in_regions
from mitopipe.slides import Slide
from mitopipe.tiling.tissue import find_tissue
from mitopipe.training.damage import check_readable
from mitopipe.training.images import Example
from mitopipe.training.pictures import Picture
from mitopipe.training.run import Progress

HELD_BYTES = 4 << 30
MAX_SMALL_PX = 1 << 24
"""A larger image is sampled: its tissue is found, and only some of it is searched."""
_MAX_HELD_PX = 1 << 26
_MAX_SITES = 20_000
_CELLS_PER_SITE = 4
"""As dense as the grid of places on a small image."""
_SQUARE_UM = 500
_EDGE_UM = 12.5
"""A cell that the image's edge cuts may be marked this far outside."""
_MIN_MARKS_TO_JUDGE = 5
_MAX_LISTED = 10
_VAL_MITOSES, _MAX_WIDENING = 20, 10
"""More of a `val` slide is searched, up to this many times, until it shows so many mitoses."""


def load_examples(
    images: Sequence[LabelledImage], searched_mm2: float, progress: Progress
) -> list[Example]:
    """Raises one error for all the images that cannot be used."""
    examples, faults, room_bytes = [], [], HELD_BYTES
    for done, image in enumerate(images, 1):
        try:
            with image.open() as slide:
                example = _example(image, slide, searched_mm2)
                pixels = int(np.prod(slide.size_px))
                if pixels <= _MAX_HELD_PX and 3 * pixels <= room_bytes:
                    room_bytes -= 3 * pixels
                    example = replace(example, picture=replace(example.picture, held=True))
                else:
                    check_readable(example, slide)
            if example.picture.held and image.split == "val":
                example.picture.whole()  # Nothing else would decode it until training is over.
            examples.append(example)
        except MitopipeError as error:
            faults.append(str(error))
        progress("Checking the images", done, len(images))
    if faults:
        head = f"{len(faults)} of {len(images)} labelled images cannot be used."
        more = ["and more."] if len(faults) > _MAX_LISTED else []
        raise TableError("\n".join([head, *faults[:_MAX_LISTED], *more]))
    return examples


def _example(image: LabelledImage, slide: Slide, searched_mm2: float) -> Example:
    if image.fingerprint not in ("", slide.fingerprint):
        raise ResultError(
            f"{image.path} is not the file that was reviewed in {image.label_path.parent}. "
            "Put that file back, or give its folder with --images."
        )
    mpp, to_um = slide.frame.spacing_um, Placement.of(slide).frame(image.units).to_um
    labels = replace(
        image,
        units="um",
        mitoses=to_um(image.mitoses),
        lookalikes=to_um(image.lookalikes),
        complete=None if image.complete is None else shapely.transform(image.complete, to_um),
        stated_mpp=image.stated_mpp or mpp,
    )
    example = Example(labels, Picture(image.path, mpp, slide.size_px, slide.fingerprint))
    _check_inside(example)
    if labels.complete is None and np.prod(slide.size_px) <= MAX_SMALL_PX:
        return example
    sites_um = _sites(example, slide)
    return replace(
        example, sites_um=sites_um, searched_um=_searched(example, sites_um, searched_mm2)
    )


def _check_inside(example: Example) -> None:
    marks_um, (width, height) = example.marks_um, example.picture.size_px
    outside = ((marks_um < -_EDGE_UM) | (marks_um > example.size_um + _EDGE_UM)).any(axis=1)
    if outside.any():
        x, y = marks_um[outside][0] / example.picture.mpp
        raise TableError(
            f"{example.labels.label_path}: {outside.sum()} of the {len(marks_um)} marks on "
            f"{example.labels.file!r} lie outside its {width} × {height} px, such as ({x:.0f}, "
            f"{y:.0f}). Check that they are this image's, at level 0, and that x is not y."
        )


def _sites(example: Example, slide: Slide) -> Floats:
    """Random places on the tissue inside the complete regions, in random order."""
    tissue, labels, marks_um = find_tissue(slide), example.labels, example.marks_um
    on_tissue = np.count_nonzero(tissue.contains(marks_um))
    if len(marks_um) >= _MIN_MARKS_TO_JUDGE and 2 * on_tissue < len(marks_um):
        raise TableError(
            f"{labels.label_path}: only {on_tissue} of the {len(marks_um)} marks on "
            f"{labels.file!r} lie on tissue. Check that they are this image's, at level 0."
        )
    if labels.complete is not None and labels.complete.is_empty:
        return np.empty((0, 2))
    cells = np.flatnonzero(tissue_in_regions(tissue, labels.complete, str(slide.path)).cells)
    count = min(-(-len(cells) // _CELLS_PER_SITE), _MAX_SITES)
    chosen = np.random.default_rng(0).choice(cells, count, replace=False)
    rows, columns = np.divmod(chosen, tissue.cells.shape[1])
    sites_um = tissue.frame.to_um(np.column_stack([columns, rows]) + 0.5)
    return sites_um[example.is_complete(sites_um)]


def _searched(example: Example, sites_um: Floats, most_mm2: float) -> shapely.Geometry:
    """Random squares of the complete tissue, and the squares of marks that lie outside it."""
    most, complete_um = round(most_mm2 * 1e6 / _SQUARE_UM**2), example.labels.complete
    corners_um = _corners(sites_um)
    count = _widened(most, corners_um, example) if example.labels.split == "val" else most
    searched_um = _squares(corners_um[:count])
    if complete_um is None:
        return searched_um
    loose_um = np.random.default_rng(0).permutation(example.marks_um)
    loose_um = _corners(loose_um[~inside(complete_um, loose_um)])[:most]
    return areas(areas(searched_um.intersection(complete_um)).union(_squares(loose_um)))


def _widened(count: int, corners_um: Floats, example: Example) -> int:
    """The squares stay in their random order, so mitoses are no denser there than on the slide."""
    rank = {tuple(corner): n for n, corner in enumerate(corners_um[: count * _MAX_WIDENING], 1)}
    homes_um = example.labels.mitoses_um // _SQUARE_UM * _SQUARE_UM
    needed = sorted(rank.get(tuple(home), len(rank)) for home in homes_um)[:_VAL_MITOSES]
    return max([count, *needed])


def _corners(xy_um: Floats) -> Floats:
    """Of the squares of a fixed grid that hold the points, in the points' order."""
    corners_um = xy_um // _SQUARE_UM * _SQUARE_UM
    return corners_um[np.sort(np.unique(corners_um, axis=0, return_index=True)[1])]


def _squares(corners_um: Floats) -> shapely.Geometry:
    return shapely.union_all(shapely.box(*corners_um.T, *(corners_um + _SQUARE_UM).T))
