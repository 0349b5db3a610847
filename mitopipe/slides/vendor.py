"""Scanner formats, through OpenSlide."""

from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Lock

import numpy as np

from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import SlideError
from mitopipe.slides.metadata import aperio_pixel_size
from mitopipe.slides.pixel_size import PixelSize
from mitopipe.slides.pyramid import level_factor
from mitopipe.slides.source import Patch, Plane, Source, Window, policy_notes, spans
from mitopipe.slides.transparency import on_white

VENDOR_SUFFIXES = frozenset(
    {".avs", ".bif", ".czi", ".mrxs", ".ndpi", ".scn", ".svslide", ".vms", ".vmu"}
)

_FOCAL_PLANES = ("dicom.TotalPixelMatrixFocalPlanes", "hamamatsu.NoLayers")
_BAND_PX = 256
"""OpenSlide and Pillow copy a read several times, which is quicker within the CPU's cache."""
_PIECE_PX = 256
"""What is lost around damage, in a format whose tiles OpenSlide does not tell."""


def open_vendor(path: Path, resources: ExitStack) -> Source:
    import openslide

    try:
        handle = openslide.OpenSlide(path)
    except openslide.OpenSlideUnsupportedFormatError as error:
        raise SlideError(
            "is not a TIFF, PNG, JPEG or MHA image, nor a slide that OpenSlide knows. Check that "
            "it is complete; if it is, export it as an OME-TIFF."
        ) from error
    resources.callback(lambda: handle.close())
    downsamples, properties, reopening = handle.level_downsamples, dict(handle.properties), Lock()

    def read(level: int, window: Window) -> Patch:
        left, top, right, bottom = window
        rgba = np.empty((bottom - top, right - left, 4), np.uint8)
        for _, _, rows in spans(top, bottom, _BAND_PX):
            rgba[rows] = read_band(level, (left, top + rows.start, right, top + rows.stop))
        return on_white(rgba)

    def read_band(level: int, window: Window) -> Pixels:
        nonlocal handle
        left, top, right, bottom = window
        corner_px = round(left * downsamples[level]), round(top * downsamples[level])
        request = corner_px, level, (right - left, bottom - top)
        try:
            image = handle.read_region(*request)
        except openslide.OpenSlideError:
            # Any thread's error disables a handle for good, so only a private one tells whose it
            # was. The old handle closes once no thread uses it.
            with reopening:
                fresh = openslide.OpenSlide(path)
                image = fresh.read_region(*request)
                handle = fresh
        return np.asarray(image)

    planes = []
    for level, size_px in enumerate(handle.level_dimensions):
        # OpenSlide's downsample averages two rounded ratios, so it misplaces the far corner.
        factor = level_factor(handle.dimensions, size_px, (1, 1)) or (downsamples[level],) * 2
        width, height = (
            int(properties.get(f"openslide.level[{level}].tile-{side}", _PIECE_PX))
            for side in ("width", "height")
        )
        planes.append(Plane(size_px, factor, partial(read, level), (width, height)))
    x_px, y_px = (int(properties.get(f"openslide.bounds-{axis}", 0)) for axis in "xy")
    notes = policy_notes("openslide.icc-size" in properties, _focal_planes(properties))
    name = f"{properties['openslide.vendor']} (OpenSlide)"
    return Source(name, planes, _pixel_size(properties), (x_px, y_px), notes)


def _focal_planes(properties: Mapping[str, str]) -> int:
    counts = (properties.get(key, 1) for key in _FOCAL_PLANES)
    lowest, highest = (int(properties.get(f"argos.{end}Z", 0)) for end in ("Min", "Max"))
    return max(*map(int, counts), highest - lowest + 1)


def _pixel_size(properties: Mapping[str, str]) -> PixelSize | None:
    x, y = (properties.get(f"openslide.mpp-{axis}") for axis in "xy")
    source = f"{properties['openslide.vendor']} metadata"
    standard = PixelSize((float(x), float(y)), source) if x and y else None
    return aperio_pixel_size(properties.get("openslide.comment", "")) or standard
