"""MetaImage (MHA) files, decoded whole on the first read. Their unit is the millimetre."""

from contextlib import ExitStack
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import check_piece, not_rgb
from mitopipe.slides.pixel_size import UM_PER_MM, PixelSize
from mitopipe.slides.source import Patch, Plane, Source, Window
from mitopipe.slides.transparency import on_white


def open_metaimage(path: Path, resources: ExitStack) -> Source:
    import SimpleITK as sitk

    reader = sitk.ImageFileReader()
    reader.SetImageIO("MetaImageIO")
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
    except RuntimeError as error:
        raise SlideError("is not a MetaImage, or its header is damaged. Copy it again.") from error
    width_px, height_px, *depth = reader.GetSize()
    channels = reader.GetNumberOfComponents()
    if reader.GetPixelID() != sitk.sitkVectorUInt8 or channels not in (3, 4) or np.prod(depth) > 1:
        kind = sitk.GetPixelIDValueAsString(reader.GetPixelID())
        raise not_rgb(f"{kind}, {channels} per pixel, of size {reader.GetSize()}")
    if not np.allclose(reader.GetDirection(), np.eye(reader.GetDimension()).ravel()):
        raise SlideError("has a rotated or mirrored TransformMatrix. Save it upright.")
    check_piece(width_px, height_px)
    decoded: list[Any] = []
    decoding = Lock()
    resources.callback(decoded.clear)

    def read(window: Window) -> Patch:
        left, top, right, bottom = window
        with decoding:
            if not decoded:
                try:
                    decoded.append(reader.Execute())
                except RuntimeError as error:
                    raise SlideError("is truncated or damaged. Copy it again.") from error
            image = decoded[0]
        whole = sitk.GetArrayViewFromImage(image).reshape(height_px, width_px, channels)
        part = whole[top:bottom, left:right].copy()
        return on_white(part) if channels == 4 else (part, None)

    x_um, y_um = (UM_PER_MM * value for value in reader.GetSpacing()[:2])
    left_um, top_um = (UM_PER_MM * value for value in reader.GetOrigin()[:2])
    return Source(
        "MHA",
        [Plane((width_px, height_px), (1, 1), read)],
        PixelSize((x_um, y_um), "MHA spacing"),
        origin_um=(left_um, top_um),
    )
