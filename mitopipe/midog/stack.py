"""The input of track 2: a TIFF with one cell on each page."""

import os
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

from tifffile import TiffFile, TiffPage

from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import not_rgb
from mitopipe.slides.metadata import tag_pixel_size
from mitopipe.slides.pixel_size import Mpp, PixelSize, ScaleOptions, choose_pixel_size
from mitopipe.slides.source import blaming
from mitopipe.slides.tiff import check_page
from mitopipe.slides.tiff_pages import size_of
from mitopipe.slides.tiff_reader import PageReader
from mitopipe.slides.tile_cache import TileCache

CROP_PX, CROP_MPP = 128, 0.25
"""The challenge's crops. All come from 40× scans, so a page of this size need not say so."""
MAX_SIDE_PX = 512


def read_stack(path: Path, mpp: Mpp | None = None) -> Iterator[tuple[Pixels, PixelSize]]:
    """Each page in turn. `mpp` serves those that state no plausible pixel size."""
    scale = ScaleOptions.of(mpp, None, ())
    with blaming(path), path.open("rb", buffering=0) as file, TiffFile(path) as tiff:
        _check_complete(file, tiff)
        for page in (page.aspage() for page in tiff.pages):
            try:
                yield _pixels(file, page), _pixel_size(page, scale)
            except SlideError as error:
                raise SlideError(f"page {page.index + 1}: {error}") from error


def _check_complete(file: FileIO, tiff: TiffFile) -> None:
    """tifffile lists the pages that it can reach, which would give a short answer."""
    size, last_link = tiff.tiff.offsetsize, tiff.pages.next_page_offset
    if not (tiff.pages and last_link) or os.pread(file.fileno(), size, last_link) != bytes(size):
        raise SlideError(f"breaks off after {len(tiff.pages)} pages. Copy it again.")


def _pixels(file: FileIO, page: TiffPage) -> Pixels:
    size_px = size_of(page)
    if max(size_px) > MAX_SIDE_PX:
        raise SlideError(
            f"is {size_px[0]} × {size_px[1]} px, but the crop of one cell has at most "
            f"{MAX_SIDE_PX} px a side. A whole field belongs in the folder of track 1."
        )
    check_page(page)
    if page.bitspersample != 8:
        raise not_rgb(f"{page.bitspersample} bits per sample")
    reader = PageReader(file, page, TileCache(0))
    if not reader.complete:
        raise SlideError("lacks some of its pixels. Copy it again.")
    return reader.read((0, 0, *size_px))[0]


def _pixel_size(page: TiffPage, scale: ScaleOptions) -> PixelSize:
    if scale.fallback is None and size_of(page) == (CROP_PX, CROP_PX):
        scale = ScaleOptions(PixelSize((CROP_MPP, CROP_MPP), "assumed for the challenge's crops"))
    return choose_pixel_size(tag_pixel_size(page), scale)[0]
