"""PNG and JPEG files, decoded whole on the first read."""

from contextlib import ExitStack
from pathlib import Path
from threading import Lock

import numpy as np

from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import check_orientation, check_piece, not_rgb
from mitopipe.slides.pixel_size import UM_PER_INCH, PixelSize
from mitopipe.slides.source import Patch, Plane, Source, Window, policy_notes
from mitopipe.slides.transparency import on_white

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
PICTURE_SIGNATURES = (_PNG, _JPEG)


def open_picture(path: Path, start: bytes, resources: ExitStack) -> Source:
    """Open a file whose first bytes, `start`, are one of the signatures."""
    from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin  # Slides do without it.

    # Not `Image.open`: that has a size limit of its own, and ultralytics replaces it.
    kind = PngImagePlugin.PngImageFile if start.startswith(_PNG) else JpegImagePlugin.JpegImageFile
    image = kind(resources.enter_context(path.open("rb")))
    resources.callback(image.close)
    check_piece(*image.size)
    # The base method reads only the header, where the PNG one would decode the pixels.
    check_orientation(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    if image.mode not in ("RGB", "RGBA", "P"):
        raise not_rgb(f"mode {image.mode}")
    if getattr(image, "is_animated", False):
        raise SlideError("holds several frames. Save each as a file of its own.")
    decoding = Lock()

    def read(window: Window) -> Patch:
        with decoding:
            image.load()
        part = image.crop(window)
        if part.has_transparency_data or part.mode == "P":
            return on_white(np.asarray(part.convert("RGBA")))
        return np.array(part), None

    x_dpi, y_dpi = map(float, image.info.get("dpi", (0, 0)))
    known = x_dpi > 0 and y_dpi > 0
    size = PixelSize((UM_PER_INCH / x_dpi, UM_PER_INCH / y_dpi), "dpi") if known else None
    notes = policy_notes(bool(image.info.get("icc_profile")))
    return Source(str(image.format), [Plane(image.size, (1, 1), read)], size, notes=notes)
