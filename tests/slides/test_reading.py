import base64
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import cv2
import numpy as np
import openslide
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mitopipe.slides import Slide, open_slide
from mitopipe.slides.tiff_reader import PageReader
from mitopipe.slides.tile_cache import TileCache
from tests.slide_files import (
    drop_tile,
    read_all,
    reduced,
    set_tags,
    texture,
    tiff_options,
    write_ome,
    write_pyramid,
    write_svs,
    write_tiff,
)

PIXELS = texture(403, 301)
DEEP = PIXELS.astype(np.uint16) * 257
PLANES = np.moveaxis(PIXELS, 2, 0)
OPAQUE = np.dstack([PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8)])
STRIPS = {"tile": None, "rowsperstrip": 37}
TIFFS = {
    "tiled": (PIXELS, {}, 0),
    "bigtiff": (PIXELS, {"bigtiff": True}, 0),
    "one strip": (PIXELS, {"tile": None}, 0),
    "strips": (PIXELS, STRIPS, 0),
    "lzw strips": (PIXELS, STRIPS | {"compression": "lzw", "predictor": True}, 0),
    "jpeg strips": (PIXELS, {"tile": None, "rowsperstrip": 32, "compression": "jpeg"}, 2),
    "jpeg": (PIXELS, {"compression": "jpeg"}, 2),
    "webp": (PIXELS, {"compression": "webp"}, 2),
    "jpeg 2000": (PIXELS, {"compression": "jpeg2000"}, 0),
    "16-bit big-endian": (DEEP, {"byteorder": ">", "compression": "zlib"}, 0),
    "16-bit big-endian strips": (DEEP // 256 * 256 + 100, STRIPS | {"byteorder": ">"}, 1),
    "rgba": (OPAQUE, {"extrasamples": ["unassalpha"]}, 0),
    "rgba webp": (OPAQUE, {"extrasamples": ["unassalpha"], "compression": "webp"}, 2),
    "spare channel": (np.dstack([PIXELS, PIXELS[..., 0]]), {"extrasamples": ["unspecified"]}, 0),
    "planar": (PLANES, {"planarconfig": "separate", "compression": "zlib"}, 0),
    "planar strips": (PLANES, STRIPS | {"planarconfig": "separate"}, 0),
}


def assert_shows_pixels(path, loss):
    with open_slide(path, 0.25) as slide:
        whole, part = read_all(slide), slide.read((30, 20, 70, 75), 0.25)
    assert whole.pixels.dtype == np.uint8
    assert np.abs(whole.pixels.astype(int) - PIXELS).mean() <= loss
    assert np.array_equal(part.pixels, whole.pixels[80:300, 120:280])
    assert whole.scanned is None


@pytest.mark.parametrize("kind", TIFFS)
def test_every_kind_of_tiff_gives_the_same_pixels(tmp_path, kind):
    stored, options, loss = TIFFS[kind]
    assert_shows_pixels(write_tiff(tmp_path / "a.tif", stored, **options), loss)


@pytest.mark.parametrize(
    ("name", "mode", "loss"),
    [("a.png", "RGB", 0), ("a.png", "RGBA", 0), ("a.png", "P", 2), ("ü.JPG", "RGB", 2)],
)
def test_pictures_give_the_same_pixels(tmp_path, name, mode, loss):
    image = Image.fromarray(PIXELS).convert(mode, palette=Image.Palette.ADAPTIVE)
    image.save(tmp_path / name, quality=95)
    assert_shows_pixels(tmp_path / name, loss)


@pytest.mark.parametrize(
    ("write", "options"),
    [
        (write_pyramid, {"compression": "jpeg"}),
        (write_svs, {"compression": "jpeg"}),
        (write_svs, {"compressionargs": {"outcolorspace": "rgb"}, "subsampling": (1, 1)}),
        (write_svs, {"compression": 33003}),
        (write_svs, {"compression": 33005}),
    ],
)
def test_pixels_equal_those_of_openslide(tmp_path, write, options):
    path = write(tmp_path / "a.tif", PIXELS[:300, :400], **options)
    with open_slide(path) as slide, openslide.OpenSlide(path) as reference:
        assert [level.size_px for level in slide.levels] == [(400, 300), (100, 75)]
        for index, level in enumerate(slide.levels):
            expected = reference.read_region((0, 0), index, level.size_px).convert("RGB")
            pixels = read_all(slide, level.frame.spacing_um[0]).pixels
            rounding = options.get("compression") == 33003
            assert np.abs(pixels.astype(int) - expected).max() <= rounding


def test_aperio_ycbcr_with_subsampled_chroma_is_converted_once(tmp_path):
    # Four flat squares, from `opj_compress -F 16,16,3,8,u@1x1:2x1:2x1 -mct 0`.
    tile = base64.b64decode(
        "/0//UQAvAAAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAAAADBwEBBwIBBwIB/1IADAAAAAEAAQQEAAH/"
        "XAAHQEBISFD/ZAAFAAF4/5AACgAAAAAAcgAB/5PH1FARUEcJvRVoZnlHKxFkSh+YJQhyAFbVG+Ut3wKcIWlDypgy"
        "lx/woFd/x9QeFABIM7ZPTYmknjWGsqofx9QeFABcrY0cAwjzFOI+5TRHw+oHACFuDM592A2g+cKAA4Exy3+A/9k="
    )
    path, description = tmp_path / "a.svs", "Aperio Image Library v12\n|MPP = 0.25"
    options = tiff_options(tile=(16, 16), compression=33003, description=description)
    tifffile.imwrite(path, iter([tile]), shape=(16, 16, 3), dtype=np.uint8, **options)
    with open_slide(path) as slide, openslide.OpenSlide(path) as reference:
        expected = reference.read_region((0, 0), 0, (16, 16)).convert("RGB")
        assert np.abs(read_all(slide).pixels.astype(int) - expected).max() <= 2


@pytest.mark.parametrize("description", ["Aperio Image Library v12\n|MPP = 0.25", "Generic"])
def test_aperio_ycbcr_is_read_when_the_tags_call_it_that(tmp_path, description):
    stored = cv2.cvtColor(PIXELS, cv2.COLOR_RGB2YCrCb)[..., [0, 2, 1]]
    path = write_tiff(tmp_path / "a.tif", stored, compression=33003, description=description)
    assert_shows_pixels(set_tags(path, PhotometricInterpretation=6), 1)


def test_a_tall_read_through_openslide_has_no_seam(tmp_path):
    with open_slide(write_svs(tmp_path / "a.svslide", PIXELS, compression=None)) as slide:
        assert np.array_equal(slide.read((5, 10, 90, 140), 0).pixels, PIXELS[40:560, 20:360])


@given(st.floats(-20, 99), st.floats(-20, 140), st.floats(21, 200), st.floats(21, 200))
def test_a_read_is_the_whole_pixels_that_cover_the_box(left, top, width, height):
    slide = Slide.from_array(PIXELS, (0.25, 0.5))
    box = (left, top, left + width, top + height)
    region = slide.read(box, 2)
    (x, y), (rows, columns) = slide.frame.to_px(region.frame.origin_um), region.pixels.shape[:2]
    assert np.array_equal(region.pixels, PIXELS[int(y) :, int(x) :][:rows, :columns])
    low, high = region.frame.to_px(np.clip(np.reshape(box, (2, 2)), 0, slide.size_um))
    spare = np.array([low, (columns, rows) - high])
    assert ((spare > -1e-5) & (spare < 1)).all()


def test_a_box_off_the_slide_is_an_error():
    with pytest.raises(ValueError, match="covers nothing"):
        Slide.from_array(PIXELS, 0.25).read((-9, 0, 0, 9), 0.25)


@pytest.mark.parametrize(
    ("wanted", "got"), [(0.1, 0.25), (0.47, 0.25), (0.48, 0.5), (0.9, 0.5), (1, 1), (99, 1)]
)
def test_the_coarsest_sufficient_level_is_read(tmp_path, wanted, got):
    with open_slide(write_ome(tmp_path / "a.ome.tif", PIXELS, factors=(2, 4))) as slide:
        region = read_all(slide, wanted)
    assert region.frame.spacing_um == (got, got)
    assert np.array_equal(region.pixels, reduced(PIXELS, int(got * 4)))


@pytest.mark.parametrize(
    ("write", "options"),
    [
        (write_pyramid, {}),
        (write_pyramid, {"padded": True}),
        (write_ome, {}),
        (write_svs, {"compression": None}),
        (lambda path, pixels: write_svs(path.with_suffix(".svslide"), pixels), {}),
    ],
)
def test_a_far_cell_is_placed_right_on_an_inexact_level(tmp_path, write, options):
    pixels = np.full((602, 2103, 3), 128, np.uint8)
    pixels[560:576, 2060:2076] = 0
    with open_slide(write(tmp_path / "a.tif", pixels, **options)) as slide:
        region = slide.read((500, 130, 525, 150), 1)
    y, x = np.nonzero(region.pixels[..., 0] < 64)
    centre_um = region.frame.to_um((x.mean() + 0.5, y.mean() + 0.5))
    assert region.frame.spacing_um == (1, 1)
    assert centre_um == pytest.approx((517, 142), abs=1e-9)


@pytest.mark.parametrize("padded", [False, True])
@pytest.mark.parametrize("factor", [3, 4, 6, 9, 12])
@pytest.mark.parametrize(
    "shape", [(768, 768), (1536, 1536), (3072, 1536), (1400, 1400), (900, 500)]
)
def test_a_level_has_its_true_scale_or_is_not_used(tmp_path, shape, factor, padded):
    pixels = np.zeros((*shape, 3), np.uint8)
    path = write_pyramid(tmp_path / "a.tif", pixels, 1, (factor,), padded, compression="zstd")
    with open_slide(path) as slide:
        spacings = [level.frame.spacing_um for level in slide.levels[1:]]
    assert spacings == [(factor, factor)] or (not spacings and (padded or shape[0] % 384 == 0))


def test_label_and_macro_pictures_are_never_levels(tmp_path):
    svs = write_svs(tmp_path / "a.svs", PIXELS)
    ome = write_ome(tmp_path / "a.ome.tif", PIXELS, label=np.zeros((602, 806, 3), np.uint8))
    for path in (svs, ome):
        with open_slide(path) as slide:
            assert [level.size_px for level in slide.levels] == [(403, 301), (100, 75)]


def test_a_missing_tile_is_white_and_unscanned(tmp_path):
    path = drop_tile(write_tiff(tmp_path / "a.tif", PIXELS, compression="zlib"), 5)
    with open_slide(path) as slide:
        region = read_all(slide)
    expected = np.ones(PIXELS.shape[:2], bool)
    expected[128:256, 128:256] = False
    assert np.array_equal(region.scanned, expected)
    assert np.array_equal(region.pixels, np.where(expected[..., None], PIXELS, 255))


@pytest.mark.parametrize("factor", [2, 3, 4])
@pytest.mark.parametrize("missing", [[], [0], [0, 1, 4, 5]])
def test_a_level_lacks_only_what_level_0_lacks(tmp_path, missing, factor):
    path, held = write_pyramid(tmp_path / "a.tif", PIXELS, 1, (factor,)), np.full_like(PIXELS, 255)
    drop_tile(path, 0, page=1)
    for index in missing:
        drop_tile(path, index)
    with open_slide(path) as slide:
        full, region = read_all(slide), slide.read((2 * factor, 0, *slide.size_um), factor)
    held[...] = 255 if full.scanned is None else 255 * full.scanned[..., None]
    share, expected = reduced(held, factor)[:, 2:, 0], reduced(full.pixels, factor)[:, 2:]
    scanned = np.ones(share.shape, bool) if region.scanned is None else region.scanned
    assert scanned[share == 255].all() and not scanned[share == 0].any()
    assert np.abs(region.pixels.astype(int) - expected).max() <= 1


def test_a_padded_square_keeps_its_levels(tmp_path):
    pixels = np.zeros((2500, 2500, 3), np.uint8)
    path = write_pyramid(tmp_path / "a.tif", pixels, 1, (2, 4), padded=True, compression="zstd")
    with open_slide(path) as slide:
        assert [level.frame.spacing_um[0] for level in slide.levels] == [1, 2, 4]


@pytest.mark.parametrize("alpha", ["png", "unassalpha", "assocalpha"])
def test_transparency_is_white_and_unscanned(tmp_path, alpha):
    rgba = OPAQUE.copy()
    rgba[:, :100] = 0
    rgba[:, 100] = (80, 80, 80, 204) if alpha == "assocalpha" else (100, 100, 100, 204)
    if alpha == "png":
        Image.fromarray(rgba).save(path := tmp_path / "a.png")
    else:
        path = write_tiff(tmp_path / "a.tif", rgba, extrasamples=[alpha])
    with open_slide(path, 0.25) as slide:
        region = read_all(slide)
    assert np.array_equal(region.scanned, rgba[..., 3] > 0)
    assert (region.pixels[:, :100] == 255).all()
    assert (region.pixels[:, 100] == 131).all()
    assert np.array_equal(region.pixels[:, 101:], PIXELS[:, 101:])


@pytest.mark.parametrize("layout", [{}, STRIPS])
@pytest.mark.parametrize("is_small", [False, True])
def test_overlapping_reads_in_threads_decode_each_tile_once(
    tmp_path, monkeypatch, layout, is_small
):
    """A small page stays whole; of a large one only the tiles near the edge of a read stay."""
    monkeypatch.setattr("mitopipe.slides.tiff._WHOLE_BYTES", PIXELS.nbytes * is_small)
    monkeypatch.setattr("mitopipe.slides.tiff_reader._OVERLAP_PX", 0 if is_small else 256)
    decoded, decode = [], PageReader._tile
    monkeypatch.setattr(PageReader, "_tile", lambda *a: decoded.append(a[1:]) or decode(*a))
    corners = list(product(range(0, 300, 50), range(0, 400, 50)))
    path = write_tiff(tmp_path / "a.tif", PIXELS, 1, compression="zlib", **layout)
    with open_slide(path) as slide, ThreadPoolExecutor(4) as pool:
        regions = pool.map(lambda c: slide.read((c[1], c[0], c[1] + 90, c[0] + 90), 1), corners)
        for (y, x), region in zip(corners, regions, strict=True):
            assert np.array_equal(region.pixels, PIXELS[y : y + 90, x : x + 90])
    assert len(decoded) == len(set(decoded)) > 0


def test_the_cache_drops_the_least_recently_used_tile():
    cache, decoded = TileCache(200), []
    for key in "abacab":
        cache.get(key, lambda key=key: decoded.append(key) or np.zeros(100, np.uint8), keep=True)
    assert decoded == list("abcb")


def test_a_tiff_needs_no_heavy_import(tmp_path):
    code = (
        "import sys; from mitopipe.slides import open_slide;"
        "from mitopipe.tiling.tissue import find_tissue; find_tissue(open_slide(sys.argv[1]));"
        "sys.exit(bool({'openslide', 'scipy', 'skimage', 'pandas', 'torch'} & set(sys.modules)))"
    )
    path = write_svs(tmp_path / "a.svs", PIXELS)
    assert subprocess.run([sys.executable, "-c", code, path]).returncode == 0


def test_the_first_focal_plane_of_an_aperio_stack_is_read_and_the_slide_says_so(tmp_path):
    options = tiff_options(description="Aperio Leica Biosystems GT450\n|MPP = 0.25")
    with tifffile.TiffWriter(tmp_path / "a.svs") as tiff:
        for level in (PIXELS, PIXELS[::2, ::2]):
            for plane in (level, level // 2, level // 3):
                tiff.write(plane, **options)
    with open_slide(tmp_path / "a.svs") as slide:
        assert np.array_equal(read_all(slide).pixels, PIXELS)
        assert np.array_equal(read_all(slide, 0.5).pixels, PIXELS[::2, ::2])
        assert "3 focal planes" in slide.notes[0]


ARGOS = "<Argos.Scan.Metadata><MinZ>-1</MinZ><MaxZ>1</MaxZ></Argos.Scan.Metadata>"


@pytest.mark.parametrize(
    ("vendor", "name", "tag", "planes"),
    [("argos", "a.avs", (65000, "s", 0, ARGOS), 3), ("huron", "a.tif", (271, "s", 0, "Huron"), 1)],
)
def test_tiffs_in_a_vendors_layout_go_to_openslide(tmp_path, vendor, name, tag, planes):
    options = tiff_options(0.25, compression="jpeg", description="Scan Size = 1", extratags=[tag])
    with tifffile.TiffWriter(tmp_path / name) as tiff:
        for _ in range(planes):
            tiff.write(PIXELS, **options)
        for _ in ("overview", "macro"):
            tiff.write(PIXELS[:64, :64] // 9, **tiff_options(tile=None, compression="jpeg"))
    with open_slide(tmp_path / name) as slide:
        assert (slide.format, len(slide.notes)) == (f"{vendor} (OpenSlide)", planes > 1)
        assert np.abs(read_all(slide).pixels.astype(int) - PIXELS).mean() < 2
