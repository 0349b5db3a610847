"""What can be told of a slide from its header."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from mitopipe.core.errors import SlideError
from mitopipe.slides.opening import open_source
from mitopipe.slides.pixel_size import Mpp, ScaleOptions
from mitopipe.slides.slide import Slide
from mitopipe.slides.source import blaming


@dataclass(frozen=True)
class Header:
    """What is not known is None or empty. A refused slide has the pixel size that it claims."""

    path: Path
    format: str = ""
    size_px: tuple[int, int] | None = None
    levels: int | None = None
    mpp: tuple[float, float] | None = None
    mpp_source: str = ""
    notes: tuple[str, ...] = ()
    refusal: str = ""
    """The message that `open_slide` would raise."""


def read_header(
    path: str | PathLike[str],
    mpp: Mpp | None = None,
    *,
    override_mpp: Mpp | None = None,
    overrule: Iterable[str] = (),
) -> Header:
    """Survey a slide as `open_slide` would open it. Stain and damaged tiles do not show here."""
    header, scale = Header(Path(path)), ScaleOptions.of(mpp, override_mpp, overrule)
    try:
        with blaming(header.path), ExitStack() as resources:
            source = open_source(header.path, resources)
            header = Header(
                header.path, source.format, source.planes[0].size_px, len(source.planes)
            )
            if own := source.pixel_size:
                header = replace(header, mpp=own.mpp, mpp_source=own.source)
            slide = Slide(header.path, source, scale)
    except SlideError as error:
        return replace(header, refusal=str(error))
    return replace(
        header, mpp=slide.frame.spacing_um, mpp_source=slide.mpp_source, notes=slide.notes
    )
