import numpy as np
import pytest
import tifffile
from PIL import ExifTags, Image

from mitopipe.core.errors import SlideError
from mitopipe.slides import Slide, limits, open_slide
from tests.slide_files import (
    read_all,
    set_tags,
    texture,
    tiff_options,
    write_svs,
    write_tiff,
    zero_tile,
)

PIXELS = texture(400, 300)


@pytest.mark.parametrize("orientation", [2, 3, 6, 8])
def test_turned_images(tmp_path, orientation):
    tiff = write_tiff(tmp_path / "a.tif", PIXELS, extratags=[(274, "H", 1, orientation)])
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    for name in ("a.jpg", "a.png"):
        Image.fromarray(PIXELS).save(tmp_path / name, exif=exif)
    for path in (tiff, tmp_path / "a.jpg", tmp_path / "a.png"):
        with pytest.raises(SlideError, match=f"orientation {orientation}"):
            open_slide(path, 0.25)


@pytest.mark.parametrize(
    ("side_px", "message"), [(2**31, "limit is 1 to 1,000,000 px"), (900_000, "lists 12 tiles")]
)
def test_absurd_sizes(tmp_path, side_px, message):
    path = set_tags(write_tiff(tmp_path / "a.tif", PIXELS), ImageWidth=side_px, ImageLength=side_px)
    with pytest.raises(SlideError, match=message):
        open_slide(path)


def test_more_area_than_any_glass_slide():
    with pytest.raises(SlideError, match="limit is 4,000 mm²"):
        Slide.from_array(np.broadcast_to(np.uint8(0), (70_000, 70_000, 3)), 1)


def test_too_many_pixels_in_one_piece(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIECE_PX", 1000)
    Image.fromarray(PIXELS).save(tmp_path / "a.png")
    strip = write_tiff(tmp_path / "a.tif", PIXELS, tile=None, compression="zlib")
    for path in (tmp_path / "a.png", strip):
        with pytest.raises(SlideError, match="limit is 1,000 px"):
            open_slide(path, 0.25)


@pytest.mark.parametrize(
    ("stored", "options", "message"),
    [
        (PIXELS[..., 0], {"photometric": "minisblack"}, "not an RGB image"),
        (PIXELS, {"photometric": "minisblack", "planarconfig": "contig"}, "not an RGB image"),
        (PIXELS, {"photometric": "ycbcr", "subsampling": (1, 1)}, "not an RGB image"),
        (PIXELS.astype(np.float32), {}, "not an RGB image"),
        (PIXELS.astype(np.uint16), {}, "darker half"),
        *((PIXELS.astype(np.uint16) << bits, {}, "darker half") for bits in (4, 6, 7)),
        (np.stack([PIXELS] * 2), {}, "several images"),
        (np.stack([PIXELS] * 2), {"ome": True, "metadata": {"axes": "ZYXS"}}, "several images"),
        (np.moveaxis(PIXELS, 2, 0), {"photometric": "minisblack"}, "several images"),
    ],
)
def test_tiffs_that_are_not_one_rgb_image(tmp_path, stored, options, message):
    with pytest.raises(SlideError, match=message):
        open_slide(write_tiff(tmp_path / "a.tif", stored, **options))


@pytest.mark.parametrize("fill", [0, 65535])
@pytest.mark.parametrize("filled", [np.s_[100:200], np.s_[:230], np.s_[:, :50]])
def test_filling_does_not_hide_12_bit_values(tmp_path, fill, filled):
    shallow, deep = (PIXELS.astype(np.uint16) << bits for bits in (4, 8))
    shallow[filled], deep[filled] = fill, 3000
    with pytest.raises(SlideError, match="darker half"):
        open_slide(write_tiff(tmp_path / "a.tif", shallow))
    open_slide(write_tiff(tmp_path / "b.tif", deep)).close()


def test_an_encoding_without_a_decoder_is_not_called_damage(tmp_path):
    path = write_tiff(tmp_path / "a.tif", PIXELS, compression="zlib", predictor=True)
    with pytest.raises(SlideError, match="encoding that is not supported"):
        open_slide(set_tags(path, Predictor=9))


@pytest.mark.parametrize("ome", [False, True])
def test_a_second_scene(tmp_path, ome):
    with tifffile.TiffWriter(tmp_path / "a.tif", ome=ome) as tiff:
        tiff.write(PIXELS, **tiff_options(0.25, metadata={}))
        tiff.write(PIXELS[:90], **tiff_options(0.25, metadata={}))
    with pytest.raises(SlideError, match="several images"):
        open_slide(tmp_path / "a.tif")


def test_a_grey_picture(tmp_path):
    Image.fromarray(PIXELS[..., 0]).save(tmp_path / "a.png")
    with pytest.raises(SlideError, match="not an RGB image"):
        open_slide(tmp_path / "a.png", 0.25)


@pytest.mark.parametrize("pixels", [PIXELS[..., 0], PIXELS / 255, PIXELS[None], PIXELS[:0]])
def test_arrays_that_are_not_rgb_images(pixels):
    with pytest.raises(SlideError, match="array: "):
        Slide.from_array(pixels, 0.25)


@pytest.mark.parametrize("name", ["a.svs", "a.ndpi", "a.mrxs", "a.mha", "a.png"])
@pytest.mark.parametrize("content", [None, b"", b"not a slide"])
def test_files_that_are_no_slides(tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(SlideError, match=f"{name}: is not a"):
        open_slide(tmp_path / name, 0.25)


@pytest.mark.parametrize("name", ["tiles.tif", "strip.tif", "a.png", "a.jpg"])
@pytest.mark.parametrize("share", [0.001, 0.5, 0.95])
def test_truncated_files(tmp_path, name, share):
    path = tmp_path / name
    if name == "tiles.tif":
        write_tiff(path, PIXELS, compression="jpeg")
    else:
        Image.fromarray(PIXELS).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(SlideError, match=name), open_slide(path, 0.25) as slide:
        read_all(slide)


@pytest.mark.parametrize(
    ("compression", "kept_share"), [("jpeg", 0), ("jpeg", 0.7), ("zlib", 0), (33003, 0)]
)
def test_a_damaged_tile_fails_only_the_reads_that_need_it(tmp_path, compression, kept_share):
    path = write_svs(tmp_path / "a.svs", PIXELS, compression=compression)
    with open_slide(path) as slide:
        before = slide.read((0, 0, 30, 30), 0.25).pixels
    with open_slide(zero_tile(path, 6, kept_share)) as slide:
        with pytest.raises(SlideError, match=r"a\.svs"):
            read_all(slide)
        assert np.array_equal(slide.read((0, 0, 30, 30), 0.25).pixels, before)


@pytest.mark.parametrize("compression", ["jpeg", 33003])
def test_reading_a_closed_slide(tmp_path, compression):
    with open_slide(write_svs(tmp_path / "a.svs", PIXELS, compression=compression)) as slide:
        read_all(slide)
    with pytest.raises(SlideError, match="closed"):
        read_all(slide)
