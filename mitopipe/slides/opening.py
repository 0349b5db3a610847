"""Choosing the reader for a file."""

from collections.abc import Iterable
from contextlib import ExitStack
from os import PathLike
from pathlib import Path

from mitopipe.core.errors import SlideError
from mitopipe.slides.dicom import open_dicom
from mitopipe.slides.metaimage import open_metaimage
from mitopipe.slides.parts import DICOM_SUFFIXES, check_parts, fingerprint, is_dicom
from mitopipe.slides.picture import PICTURE_SIGNATURES, open_picture
from mitopipe.slides.pixel_size import Mpp, ScaleOptions
from mitopipe.slides.slide import Slide
from mitopipe.slides.source import Source, blaming
from mitopipe.slides.tiff import TIFF_SIGNATURES, open_tiff
from mitopipe.slides.vendor import VENDOR_SUFFIXES, open_vendor

_PLAIN_SUFFIXES = {
    ".svs",
    ".tif",
    ".tiff",
    ".btf",
    ".tf8",
    ".ptif",
    ".qptiff",
    ".png",
    ".jpg",
    ".jpeg",
    ".mha",
}
_UNREADABLE_SUFFIXES = {".isyntax", ".i2syntax", ".kfb", ".mdsx", ".sdpc", ".vsi", ".jp2"}
"""Listed like the others, so that a cohort reports them instead of passing them over."""
SLIDE_SUFFIXES = VENDOR_SUFFIXES | DICOM_SUFFIXES | _PLAIN_SUFFIXES | _UNREADABLE_SUFFIXES


def open_slide(
    path: str | PathLike[str],
    mpp: Mpp | None = None,
    *,
    override_mpp: Mpp | None = None,
    overrule: Iterable[str] = (),
) -> Slide:
    """Open a slide, as a context manager, or raise `SlideError`.

    `mpp`, in µm per pixel, serves only if the file's own size is missing or implausible, whereas
    `override_mpp` always does. With "scale" in `overrule`, an unusual size in the file is believed.
    """
    path, scale = Path(path), ScaleOptions.of(mpp, override_mpp, overrule)
    with blaming(path), ExitStack() as resources:
        slide = Slide(path, open_source(path, resources), scale)
        slide.fingerprint = fingerprint(path)
        slide.resources.push(resources.pop_all())
    return slide


def open_source(path: Path, resources: ExitStack) -> Source:
    if not path.is_file():
        raise SlideError("is not a file. Check the path.")
    if path.suffix.lower() in _UNREADABLE_SUFFIXES:
        raise SlideError("is in a format that is not supported. Export it as a tiled RGB OME-TIFF.")
    if path.suffix.lower() == ".mha":
        return open_metaimage(path, resources)
    if is_dicom(path):
        return open_dicom(path, resources)
    if path.suffix.lower() in VENDOR_SUFFIXES:
        check_parts(path)
        return open_vendor(path, resources)
    with path.open("rb") as file:
        start = file.read(8)
    if start.startswith(PICTURE_SIGNATURES):
        return open_picture(path, start, resources)
    direct = open_tiff(path, resources) if start.startswith(TIFF_SIGNATURES) else None
    return direct or open_vendor(path, resources)
