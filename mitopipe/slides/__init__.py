"""Pixels with a known scale, from slide files or from memory."""

from mitopipe.slides.opening import SLIDE_SUFFIXES, open_slide
from mitopipe.slides.pixel_size import check_mpp
from mitopipe.slides.slide import Level, Slide

__all__ = ["SLIDE_SUFFIXES", "Level", "Slide", "check_mpp", "open_slide"]
