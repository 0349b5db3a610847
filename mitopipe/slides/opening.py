"""Choosing the reader for a file."""

from contextlib import ExitStack
from os import PathLike
from pathlib import Path

from mitopipe.core.errors import SlideError
from mitopipe.slides.picture import PICTURE_SIGNATURES, open_picture
from mitopipe.slides.pixel_size import Mpp, check_mpp
from mitopipe.slides.slide import Slide
from mitopipe.slides.source import Source, blaming
from mitopipe.slides.tiff import TIFF_SIGNATURES, open_tiff
from mitopipe.slides.vendor import VENDOR_SUFFIXES, open_vendor

SLIDE_SUFFIXES = VENDOR_SUFFIXES | {".svs", ".tif", ".tiff", ".btf", ".png", ".jpg", ".jpeg"}


def open_slide(path: str | PathLike[str], mpp: Mpp | None = None) -> Slide:
    """Open a slide, as a context manager, or raise `SlideError`.

    `mpp`, in µm per pixel, serves only if the file's own size is missing or implausible.
    """
    path = Path(path)
    mpp = None if mpp is None else check_mpp(mpp)
    with blaming(path), ExitStack() as resources:
        slide = Slide(path, _open_source(path, resources), mpp)
        slide.resources.push(resources.pop_all())
    return slide


def _open_source(path: Path, resources: ExitStack) -> Source:
    if not path.is_file():
        raise SlideError("is not a file. Check the path.")
    if path.suffix.lower() in VENDOR_SUFFIXES:
        return open_vendor(path, resources)
    with path.open("rb") as file:
        start = file.read(8)
    if start.startswith(PICTURE_SIGNATURES):
        return open_picture(path, start, resources)
    direct = open_tiff(path, resources) if start.startswith(TIFF_SIGNATURES) else None
    return direct or open_vendor(path, resources)
