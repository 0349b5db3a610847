"""Reading windows of one TIFF page, straight from its stored tiles or strips."""

import math
import os
from collections.abc import Callable
from functools import partial
from io import FileIO
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from tifffile import COMPRESSION, EXTRASAMPLE, PHOTOMETRIC, TiffPage

from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import SlideError
from mitopipe.slides.limits import check_piece, unsupported
from mitopipe.slides.source import Patch, Window, spans
from mitopipe.slides.tile_cache import TileCache
from mitopipe.slides.transparency import on_white

_OVERLAP_PX = 256
"""Reads go right and down, so only tiles this near to those edges are worth keeping."""
_MEND_PX = 1024
"""Of level 0, read at once to fill a gap."""
_JPEG_END = b"\xff\xd9"
_J2K_START, _J2K_CHROMA_STEP = b"\xff\x4f\xff\x51", 46
"""The start of a codestream, and the place in it of the second component's step in x."""


class PageReader:
    """Thread-safe access to an RGB or RGBA page. A strip is a tile as wide as the image."""

    def __init__(self, file: FileIO, page: TiffPage, cache: TileCache, whole: bool = False) -> None:
        """If `whole`, the cache has room for every tile of the page."""
        self._file, self._page, self._cache, self._whole = file, page, cache, whole
        self._decode = _decoder(page)
        self.size_px = page.imagewidth, page.imagelength
        self._width = page.tilewidth or page.imagewidth
        self._height = page.tilelength or min(page.rowsperstrip, page.imagelength)
        self.tile_px: tuple[int, int] | None = self._width, self._height
        self._has_alpha = page.extrasamples[:1] in [
            (EXTRASAMPLE.ASSOCALPHA,),
            (EXTRASAMPLE.UNASSALPHA,),
        ]
        self._aperio_ycbcr = page.compression == COMPRESSION.APERIO_JP2000_YCBC and (
            page.parent.is_svs or page.photometric == PHOTOMETRIC.YCBCR
        )
        self._channels = 4 if self._has_alpha else 3
        self._raw_strips = page.compression == COMPRESSION.NONE and not page.is_tiled
        self._raw_strips &= page.bitspersample in (8, 16) and page.predictor == 1
        if self._raw_strips:
            self.tile_px = None
        else:
            check_piece(self._width, self._height)
        grid = (
            page.shaped[0],
            math.ceil(page.imagelength / self._height),
            math.ceil(page.imagewidth / self._width),
        )
        offsets, counts = np.array(page.dataoffsets), np.array(page.databytecounts)
        if not len(offsets) == len(counts) == math.prod(grid):
            raise SlideError(
                f"lists {len(offsets):,} tiles or strips where its size needs "
                f"{math.prod(grid):,}. It is damaged or incomplete: copy it again."
            )
        if (offsets + counts).max() > os.fstat(file.fileno()).st_size:
            raise _truncated()
        self._offsets, self._counts = offsets.reshape(grid), counts.reshape(grid)
        self._stored = np.minimum(self._offsets, self._counts).min(axis=0) > 0
        self.complete = bool(self._stored.all())

    def holds_any(self, window: Window) -> bool:
        left, top, right, bottom = window
        rows = slice(top // self._height, math.ceil(bottom / self._height))
        columns = slice(left // self._width, math.ceil(right / self._width))
        return bool(self._stored[rows, columns].any())

    def read(self, window: Window) -> Patch:
        left, top, right, bottom = window
        pixels = np.empty((bottom - top, right - left, self._channels), np.uint8)
        missing = []
        rows, columns = spans(top, bottom, self._height), spans(left, right, self._width)
        for (row, tile_y, out_y), (column, tile_x, out_x) in product(rows, columns):
            if not self._stored[row, column]:
                pixels[out_y, out_x] = 255
                missing.append((out_y, out_x))
            elif self._raw_strips:
                pixels[out_y, out_x] = self._raw_part(row, tile_y, tile_x)
            else:
                to_edge_px = min(bottom - top - out_y.stop, right - left - out_x.stop)
                keep = self._whole or to_edge_px < _OVERLAP_PX
                key = (self._page.offset, row, column)
                tile = self._cache.get(key, partial(self._tile, row, column), keep)
                pixels[out_y, out_x] = tile[tile_y, tile_x]
        scanned = None
        if self._has_alpha:
            pixels, scanned = on_white(pixels, self._page.extrasamples[0] == EXTRASAMPLE.ASSOCALPHA)
        if missing:
            scanned = np.ones(pixels.shape[:2], bool) if scanned is None else scanned
            for part in missing:
                scanned[part] = False
        return pixels, scanned

    def read_with(self, full: "PageReader", factor: tuple[float, float], window: Window) -> Patch:
        """What this reduced level lacks is taken from level 0, so that no gap hides tissue."""
        pixels, scanned = self.read(window)
        if scanned is None:
            return pixels, None
        step, size_px = math.ceil(_MEND_PX / max(factor)), full.size_px
        for top, left in product(*(range(0, side, step) for side in scanned.shape)):
            gap = ~scanned[top : top + step, left : left + step]
            x, y, width, height = cv2.boundingRect(gap.view(np.uint8))
            x, y = left + x, top + y
            corners = np.add([(x, y), (x + width, y + height)], window[:2]) * factor
            x0, y0, x1, y1 = np.minimum(corners.round(), size_px).astype(int).ravel().tolist()
            if x0 < x1 and y0 < y1 and full.holds_any((x0, y0, x1, y1)):
                part, size = np.s_[y : y + height, x : x + width], (width, height)
                fine, held = full.read((x0, y0, x1, y1))
                pixels[part] = cv2.resize(fine, size, interpolation=cv2.INTER_AREA)
                scanned[part] = held is None or cv2.resize(held.view(np.uint8), size) > 0
        return pixels, None if scanned.all() else scanned

    def _tile(self, row: int, column: int) -> Pixels:
        planes = []
        for plane in range(len(self._offsets)):
            place = (plane, row, column)
            data = self._bytes(self._offsets[place], self._counts[place])
            # The JPEG decoder would fill the rest of a cut-off tile with grey.
            if self._page.compression == COMPRESSION.JPEG and data.rfind(_JPEG_END) < 0:
                raise SlideError(
                    f"the tile at x {column * self._width}, y {row * self._height} of its "
                    f"{self._page.imagewidth} px level is damaged. Copy or scan the slide again."
                )
            index = (plane * self._stored.shape[0] + row) * self._stored.shape[1] + column
            decoded: Any = self._decode(data, index, jpegtables=self._page.jpegtables)[0]
            planes.append(_from_ycbcr(decoded[0], data) if self._aperio_ycbcr else decoded[0])
        return self._to_pixels(planes)

    def _raw_part(self, strip: int, rows: slice, columns: slice) -> Pixels:
        """Part of an uncompressed strip, which may be as large as the whole image."""
        dtype = np.dtype(f"{self._page.parent.byteorder}u{self._page.bitspersample // 8}")
        samples = self._page.shaped[-1]
        step = samples * dtype.itemsize
        if rows.stop * self._width * step > self._counts[:, strip].min():
            raise _truncated()
        starts = (np.arange(rows.start, rows.stop) * self._width + columns.start) * step
        count = (columns.stop - columns.start) * step
        planes = [
            b"".join(self._bytes(start, count) for start in (offset + starts).tolist())
            for offset in self._offsets[:, strip, 0]
        ]
        shape = (len(starts), -1, samples)
        return self._to_pixels([np.frombuffer(plane, dtype).reshape(shape) for plane in planes])

    def _to_pixels(self, planes: list[NDArray[Any]]) -> Pixels:
        samples = (planes[0] if len(planes) == 1 else np.dstack(planes))[..., : self._channels]
        if samples.dtype == np.uint8:
            return samples
        white = 2**self._page.bitspersample - 1
        scaled = cv2.convertScaleAbs(samples.astype(np.uint16), alpha=255 / white)
        return np.asarray(scaled, np.uint8)

    def _bytes(self, offset: int, count: int) -> bytes:
        data = os.pread(self._file.fileno(), count, offset)
        if len(data) < count:
            raise _truncated()
        return data


def _decoder(page: TiffPage) -> Callable[..., Any]:
    """tifffile's decoder. One that refuses every tile says so here, and not as damage."""
    if page.compression in (COMPRESSION.APERIO_JP2000_YCBC, COMPRESSION.APERIO_JP2000_RGB):
        # A codestream states its own subsampling, and tifffile refuses any in the tags.
        page.subsampling = (1, 1)
    try:
        page.decode(None, 0)
    except (ValueError, NotImplementedError) as error:
        raise unsupported(error) from error
    return page.decode


def _from_ycbcr(samples: Pixels, codestream: bytes) -> Pixels:
    """The JPEG 2000 decoder itself converts only a tile whose chroma is subsampled."""
    if not codestream.startswith(_J2K_START):
        raise SlideError("has a tile that is no JPEG 2000 codestream. Copy or export it again.")
    if codestream[_J2K_CHROMA_STEP] > 1:
        return samples
    return np.asarray(cv2.cvtColor(samples[..., [0, 2, 1]], cv2.COLOR_YCrCb2RGB), np.uint8)


def _truncated() -> SlideError:
    return SlideError("is truncated: it ends before its pixels do. Copy it again.")
