"""Plain, OME and Aperio TIFFs, read without OpenSlide."""

import math
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
from tifffile import COMPRESSION, PHOTOMETRIC, TIFF, TiffFile, TiffPage

from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import check_orientation, check_size, not_rgb
from mitopipe.slides.metadata import aperio_pixel_size, ome_images, ome_pixel_size, tag_pixel_size
from mitopipe.slides.salvage import salvage
from mitopipe.slides.source import Plane, Source, policy_notes
from mitopipe.slides.tiff_pages import factor_of, find_pages, size_of
from mitopipe.slides.tiff_reader import PageReader
from mitopipe.slides.tile_cache import TileCache

TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

_VENDOR_SIGNS: dict[int | str, str] = {
    "XMP": "iScan",
    "Software": "MedScan",
    "Make": "Huron",
    65000: "Argos.Scan.Metadata",
}
_YCBCR_CODECS = (COMPRESSION.JPEG, COMPRESSION.APERIO_JP2000_YCBC)
_TILE_CACHE_BYTES = 64 * 2**20
_WHOLE_BYTES = 128 * 2**20
"""A page up to this size stays decoded, for the mask, the networks and the report alike."""
_STRIP_CACHE_BYTES = 384 * 2**20
_STRIP_CACHE_ROWS = 3072
"""A row of reads needs the same strips again and again."""
_ROW_STEP_PX, _MAX_DARK_ROWS = 64, 16


def open_tiff(path: Path, resources: ExitStack) -> Source | None:
    """The file's planes, or None if only OpenSlide knows how to read them."""
    file = resources.enter_context(path.open("rb", buffering=0))
    tiff = resources.enter_context(TiffFile(path))
    if not tiff.pages:
        raise SlideError("holds no image, so it is probably truncated. Copy it again.")
    first = tiff.pages.first
    if _needs_openslide(first):
        return None
    images = ome_images(first)
    base, reduced, focal_planes = find_pages(tiff, [image.get("Name", "") for image in images])
    check_size(*size_of(base))
    is_small = base.nbytes <= _WHOLE_BYTES
    cache = TileCache(2 * _WHOLE_BYTES if is_small else _cache_bytes(base))
    resources.callback(cache.clear)

    def reader_of(page: TiffPage) -> PageReader:
        check_page(page)
        return PageReader(file, page, cache, whole=is_small)

    full = reader_of(base)
    planes = [Plane(size_of(base), (1, 1), full.read, full.tile_px)]
    for page in reduced:
        if factor := factor_of(page, base):
            reader = reader_of(page)
            read = reader.read if reader.complete else partial(reader.read_with, full, factor)
            width_px = min(page.imagewidth, math.ceil(base.imagewidth / factor[0]))
            height_px = min(page.imagelength, math.ceil(base.imagelength / factor[1]))
            planes.append(Plane((width_px, height_px), factor, read, reader.tile_px))
    if base.bitspersample > 8:
        _check_brightness(planes[0])
    described = ome_pixel_size(images[base.index]) if images else None
    pixel_size = described or aperio_pixel_size(first.description) or tag_pixel_size(base)
    name = "OME-TIFF" if images else "Aperio SVS" if first.is_svs else "TIFF"
    notes = policy_notes("InterColorProfile" in base.tags, focal_planes)
    return Source(name, sorted(planes, key=lambda plane: plane.factor), pixel_size, notes=notes)


def _needs_openslide(page: TiffPage) -> bool:
    """Whether the pages overlap, lie on a canvas or are laid out in the vendor's own way."""
    signed = any(sign in str(page.tags.valueof(tag)) for tag, sign in _VENDOR_SIGNS.items())
    return page.is_ndpi or page.is_scn or page.is_philips or signed


def check_page(page: TiffPage) -> None:
    check_orientation(page.tags.valueof("Orientation", 1))
    jpeg = page.compression in _YCBCR_CODECS and page.shaped[-1] == 3
    rgb = page.photometric == PHOTOMETRIC.RGB or (jpeg and page.photometric == PHOTOMETRIC.YCBCR)
    if not rgb or page.samplesperpixel not in (3, 4):
        model = PHOTOMETRIC(page.photometric).name.lower()
        raise not_rgb(f"{model}, {page.samplesperpixel} per pixel")
    if page.dtype not in ("uint8", "uint16") or page.bitspersample < 8 or page.imagedepth != 1:
        raise not_rgb(f"{page.bitspersample}-bit {page.dtype} of shape {page.shape}")
    if page.compression not in TIFF.DECOMPRESSORS or page.compression == COMPRESSION.OJPEG:
        raise SlideError(
            f"uses TIFF compression {page.compression:d}, which is not supported. "
            "Export it with JPEG, LZW or deflate compression."
        )


def _check_brightness(plane: Plane) -> None:
    """Refuse 8- to 15-bit values in a 16-bit file, which would pass for black canvas or ink."""
    width_px, height_px = plane.size_px
    tops = np.random.default_rng(0).permutation(range(0, height_px, _ROW_STEP_PX)).tolist()
    rows = (salvage(plane, (0, top, width_px, top + 1), set())[0][0] for top in tops)
    # Pure black and white may be filling, which says nothing about the range.
    peaks = filter(None, (row.max(initial=0, where=row < 255) for row in rows))
    peak = 0
    for peak in islice(peaks, _MAX_DARK_ROWS):
        if peak > 128:
            return
    if peak:
        raise SlideError(
            "has more than 8 bits per sample, but uses only the darker half of that range. "
            "Export it as 8-bit RGB."
        )


def _cache_bytes(base: TiffPage) -> int:
    if base.is_tiled:
        return _TILE_CACHE_BYTES
    return min(base.imagewidth * base.samplesperpixel * _STRIP_CACHE_ROWS, _STRIP_CACHE_BYTES)
