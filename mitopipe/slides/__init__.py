"""Pixels with a known scale, from slide files or from memory."""

from mitopipe.slides.header import Header, read_header
from mitopipe.slides.listing import list_slides, one_per_slide
from mitopipe.slides.opening import SLIDE_SUFFIXES, open_slide
from mitopipe.slides.parts import fingerprint, slide_files
from mitopipe.slides.pixel_size import check_mpp
from mitopipe.slides.slide import Level, Slide

__all__ = [
    "SLIDE_SUFFIXES",
    "Header",
    "Level",
    "Slide",
    "check_mpp",
    "fingerprint",
    "list_slides",
    "one_per_slide",
    "open_slide",
    "read_header",
    "slide_files",
]
