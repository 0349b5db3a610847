"""Sizes at and beyond the limits, in a process whose memory is capped."""

import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from tests.slide_files import set_tags, texture, tiff_options, write_mha, write_tiff

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's RLIMIT_DATA")

CAPPED = """
import resource, sys
import cv2, SimpleITK
from mitopipe.core.errors import SlideError
from mitopipe.slides import open_slide
from mitopipe.tiling.tissue import survey

cv2.setNumThreads(1)
used_kb = next(int(line.split()[1]) for line in open("/proc/self/status") if "VmData" in line)
resource.setrlimit(resource.RLIMIT_DATA, (used_kb * 1024 + int(sys.argv[1]) * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for path in sys.argv[2:]:
    try:
        with open_slide(path, 0.25) as slide:
            print(round(survey(slide, 1, ())[0].area_mm2))
    except SlideError as error:
        print(error)
"""


def capped(*paths, megabytes=200):
    command = [sys.executable, "-c", CAPPED, str(megabytes), *paths]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_headers_that_claim_too_much_are_refused(tmp_path):
    pixels, side_px = texture(200, 160), 60_000
    wide, tile = (write_tiff(tmp_path / f"{name}.tif", pixels) for name in ("wide", "tile"))
    set_tags(wide, ImageWidth=2**31, ImageLength=2**31)
    set_tags(tile, TileWidth=2**16, TileLength=2**16)
    large = tmp_path / "large.tif"
    options = tiff_options(1, tile=(4096, 4096), dtype=np.uint8, compression="zlib")
    tifffile.imwrite(large, iter([zlib.compress(b"")] * 256), shape=(65_000, 65_000, 3), **options)
    Image.fromarray(pixels).save(png := tmp_path / "a.png")
    content = png.read_bytes()
    chunk = b"IHDR" + struct.pack(">II", side_px, side_px) + content[24:29]
    png.write_bytes(content[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + content[33:])
    mha = write_mha(tmp_path / "a.mha", pixels)
    mha.write_bytes(mha.read_bytes().replace(b"200 160", b"60000 60000", 1))
    limits = ["1 to 1,000,000 px", "4,000 mm²", *["100,000,000 px"] * 3]
    for message, limit in zip(capped(wide, large, tile, png, mha), limits, strict=True):
        assert f"the limit is {limit}" in message


def test_an_image_larger_than_the_memory_and_without_levels(tmp_path):
    tile = cv2.imencode(".jpg", texture(512, 512)[..., ::-1])[1].tobytes()
    options = tiff_options(1, tile=(512, 512), compression="jpeg", dtype=np.uint8)
    tifffile.imwrite(tmp_path / "a.tif", iter([tile] * 400), shape=(10_240, 10_240, 3), **options)
    assert capped(tmp_path / "a.tif") == ["105"]


@pytest.mark.parametrize(
    ("columns", "rows", "megabytes", "tissue_mm2"), [(61, 61, 1500, "64"), (244, 1, 200, "256")]
)
def test_the_largest_and_the_longest_slide(tmp_path, columns, rows, megabytes, tissue_mm2):
    """3,900 mm², and 999,424 px. One row of tiles is tissue; the mask needs no level 0."""
    tissue, glass = (
        cv2.imencode(".jpg", pixels)[1].tobytes()
        for pixels in (texture(256, 256)[..., ::-1], np.full((256, 256, 3), 240, np.uint8))
    )
    mpp = 1 if rows > 1 else 0.25
    factor = round(4 / mpp)
    options = tiff_options(mpp, tile=(256, 256), compression="jpeg", dtype=np.uint8)
    with tifffile.TiffWriter(tmp_path / "a.tif") as tiff:
        shape = (rows * 256 * factor, columns * 256 * factor, 3)
        tiff.write(iter([glass] + [b""] * (rows * columns * factor**2 - 1)), shape=shape, **options)
        tiles = [tissue] * columns + [glass] * (columns * (rows - 1))
        tiff.write(iter(tiles), shape=(rows * 256, columns * 256, 3), subfiletype=1, **options)
    assert capped(tmp_path / "a.tif", megabytes=megabytes) == [tissue_mm2]
