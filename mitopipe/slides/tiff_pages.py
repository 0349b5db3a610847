"""Which pages of a TIFF show the slide."""

import re
from collections.abc import Sequence
from itertools import islice

from tifffile import TiffFile, TiffPage, TiffPages

from mitopipe.core.errors import SlideError
from mitopipe.slides.pyramid import level_factor

_MAX_PAGES = 64
_MAX_PREVIEW_PX = 2048
_SIDE_PICTURE = re.compile(
    r"\b(label|macro|overview|thumbnail)(( image)?( \d+x\d+)?\s*$|</ImageType>)", re.IGNORECASE
)


def find_pages(tiff: TiffFile, ome_names: Sequence[str]) -> tuple[TiffPage, list[TiffPage], int]:
    """The full-size page, the pages that may be its reduced levels, and its focal planes.

    Label and macro pictures are neither. A file with any further image is refused.
    """
    pages = [page.aspage() for page in islice(tiff.pages, _MAX_PAGES + 1)]
    if len(pages) > _MAX_PAGES or len(ome_names) > len(pages):
        raise _ambiguous()
    if len(pages) > 1:
        names = [*ome_names, *(page.description for page in pages[len(ome_names) :])]
        pages = [p for p, name in zip(pages, names, strict=True) if not _SIDE_PICTURE.search(name)]
    focal_planes = 1
    if tiff.is_svs:
        # A stack repeats each level for every focal plane.
        stacks: dict[tuple[int, int], list[TiffPage]] = {}
        for page in (tiff.pages.first, *(page for page in pages if page.index and page.is_tiled)):
            stacks.setdefault(size_of(page), []).append(page)
        pages = [stack[0] for stack in stacks.values()]
        focal_planes = len(stacks[size_of(pages[0])])
    if not pages:
        raise SlideError("holds only label or overview pictures. Export the scan itself.")
    base = max(pages, key=lambda page: page.imagewidth * page.imagelength)
    others = [page for page in pages if page is not base and not _is_preview(page, base)]
    if not all(_may_be_level(page, base, tiff) for page in others):
        raise _ambiguous()
    children = [page.aspage() for page in TiffPages(base)] if base.subifds else []
    children = [page for page in children if not _SIDE_PICTURE.search(page.description)]
    return base, children or [page for page in others if page.is_tiled], focal_planes


def _is_preview(page: TiffPage, base: TiffPage) -> bool:
    longest_px = max(page.imagewidth, page.imagelength)
    small = longest_px <= _MAX_PREVIEW_PX and page.size * 4 <= base.size
    return small and not page.is_tiled and base.is_tiled


def _may_be_level(page: TiffPage, base: TiffPage, tiff: TiffFile) -> bool:
    if page.size >= base.size:
        return False
    if page.is_reduced or tiff.is_svs:
        return True
    return page.is_tiled and not tiff.is_ome and factor_of(page, base) is not None


def factor_of(page: TiffPage, base: TiffPage) -> tuple[float, float] | None:
    tile_px = (page.tilewidth, page.tilelength) if page.is_tiled else (1, 1)
    return level_factor(size_of(base), size_of(page), tile_px)


def size_of(page: TiffPage) -> tuple[int, int]:
    return page.imagewidth, page.imagelength


def _ambiguous() -> SlideError:
    return SlideError(
        "holds several images (scenes, channels, focal planes or time points), and it is unclear "
        "which to use. Export each RGB image as a file of its own."
    )
