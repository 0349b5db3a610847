"""DICOM series: through OpenSlide, or through wsidicom where OpenSlide refuses."""

import mmap
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import check_piece, not_rgb
from mitopipe.slides.parts import slide_files
from mitopipe.slides.pixel_size import MAX_MPP, UM_PER_MM, PixelSize
from mitopipe.slides.pyramid import level_factor
from mitopipe.slides.source import Patch, Plane, Source, Window, policy_notes, spans
from mitopipe.slides.vendor import open_vendor

_END_OF_FRAMES = b"\xfe\xff\xdd\xe0\0\0\0\0"
_MAX_TRAILER_BYTES = 2**26
_COARSEST_SCAN_MPP = 0.7
_CACHE_BYTES = 32 * 2**20


def open_dicom(path: Path, resources: ExitStack) -> Source:
    import openslide

    headers = {file: _read_header(file) for file in slide_files(path)}
    levels = {f: h for f, h in headers.items() if "VOLUME" in h.get("ImageType", ())}
    if not levels:
        raise SlideError(
            "its DICOM series has no whole-slide level (VOLUME) in this folder, only label or "
            "other pictures. Copy all files of the series into one folder."
        )
    base = max(levels, key=lambda file: levels[file].TotalPixelMatrixColumns)
    header = levels[base]
    if header.SamplesPerPixel != 3:
        raise not_rgb(f"{header.PhotometricInterpretation}, {header.SamplesPerPixel} per pixel")
    check_piece(header.Columns, header.Rows)
    _check_concatenations(list(levels.values()))
    try:
        source = open_vendor(base, resources)
    except (openslide.OpenSlideError, SlideError):
        source = _open_with_wsidicom(list(levels), header, resources)
    if source.planes[0].size_px[0] != header.TotalPixelMatrixColumns:
        raise SlideError(
            f"its full-resolution level, {base.name}, cannot be read. "
            "Copy it again, or export the slide as a tiled RGB OME-TIFF."
        )
    if "RESAMPLED" not in header.ImageType:
        return source
    if source.pixel_size and _COARSEST_SCAN_MPP < min(source.pixel_size.mpp) <= MAX_MPP:
        raise SlideError(
            f"its finest DICOM level is a resampled one at {source.pixel_size}, so the "
            "full-resolution file is missing. Copy all files of the series into one folder."
        )
    note = "Its finest DICOM level is a resampled one: the full-resolution file may be missing."
    return replace(source, notes=(*source.notes, note))


def _read_header(path: Path) -> Any:
    """All that precedes the long list of frame positions. A half-copied file is refused."""
    from pydicom import dcmread
    from pydicom.errors import InvalidDicomError
    from pydicom.filereader import read_partial

    with path.open("rb") as file:
        try:
            header = read_partial(file, stop_when=lambda tag, *_: tag.group >= 0x5200)
        except InvalidDicomError as error:
            raise SlideError("is not a DICOM file. Check that it is complete.") from error
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            size = len(content)
            end = content.rfind(_END_OF_FRAMES, max(size - _MAX_TRAILER_BYTES, 0))
        encapsulated = header.file_meta.TransferSyntaxUID.is_encapsulated
        if encapsulated and end == size - len(_END_OF_FRAMES) and "Rows" in header:
            return header
        file.seek(0)
        dcmread(file, stop_before_pixels=True)
        factors = ("Rows", "Columns", "SamplesPerPixel", "NumberOfFrames")
        raw_bytes = np.prod([int(header.get(name, 1)) for name in factors])
        if end < file.tell() if encapsulated else size < file.tell() + raw_bytes:
            raise SlideError(f"its DICOM file {path.name} is truncated. Copy it again.")
    return header


def _check_concatenations(levels: list[Any]) -> None:
    """A level may be split over files, and a missing one would pass for unscanned glass."""
    for uid in {header.get("ConcatenationUID") for header in levels} - {None}:
        parts = [header for header in levels if header.get("ConcatenationUID") == uid]
        numbers = {header.InConcatenationNumber for header in parts}
        total = parts[0].get("InConcatenationTotalNumber") or max(numbers)
        if missing := set(range(1, total + 1)) - numbers:
            raise SlideError(
                f"lacks part {min(missing)} of {total} of a DICOM level. "
                "Copy all files of the series into one folder."
            )


def _open_with_wsidicom(files: list[Path], header: Any, resources: ExitStack) -> Source:
    from wsidicom import WsiDicom
    from wsidicom.config import Settings

    settings = Settings(decoded_frame_cache_size=_CACHE_BYTES, encoded_frame_cache_size=0)
    series = resources.enter_context(WsiDicom.open(files, settings=settings))
    if len(series.pyramids) > 1:
        raise SlideError("holds several scans. Put the files of each in a folder of its own.")
    images = [level.default_instance.image_data for level in series.pyramid.levels]
    base = images[0]
    planes: list[Plane] = []
    for image in images:
        size_px, tile_px = image.image_size.to_tuple(), image.tile_size.to_tuple()
        factor = (1, 1) if image is base else level_factor(planes[0].size_px, size_px, tile_px)
        if factor:
            planes.append(Plane(size_px, factor, partial(_read, image), tile_px))
    mm = base.pixel_spacing
    size = mm and PixelSize((UM_PER_MM * mm.width, UM_PER_MM * mm.height), "dicom metadata")
    paths = header.get("OpticalPathSequence", ())
    notes = policy_notes(any("ICCProfile" in path for path in paths), len(base.focal_planes))
    return Source("dicom (wsidicom)", planes, size, notes=notes)


def _read(image: Any, window: Window) -> Patch:
    from wsidicom.geometry import Point

    (left, top, right, bottom), (width, height) = window, image.tile_size.to_tuple()
    pixels = np.empty((bottom - top, right - left, 3), np.uint8)
    scanned = np.ones(pixels.shape[:2], bool)
    rows, columns = spans(top, bottom, height), spans(left, right, width)
    for (row, tile_y, y), (column, tile_x, x) in product(rows, columns):
        place = Point(column, row), image.default_z, image.default_path
        pixels[y, x] = image.get_decoded_tile(*place)[tile_y, tile_x]
        if image.is_sparse(*place):
            scanned[y, x] = False
    return pixels, None if scanned.all() else scanned
