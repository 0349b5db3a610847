import pytest
import tifffile
from PIL import Image

from mitopipe.core.errors import SettingsError, SlideError
from mitopipe.slides import check_mpp, open_slide
from tests.slide_files import texture, write_ome, write_svs, write_tiff

PIXELS = texture(200, 160)


def test_no_pixel_size_is_refused_unless_given(tmp_path):
    path = write_tiff(tmp_path / "a.tif", PIXELS, mpp=None)
    with pytest.raises(SlideError, match=r"a\.tif: has no pixel size.*--mpp"):
        open_slide(path)
    with open_slide(path, 0.3) as slide:
        assert (slide.frame.spacing_um, slide.mpp_source) == ((0.3, 0.3), "argument")
        assert "was used" in slide.notes[0]


@pytest.mark.parametrize(
    ("mpp", "message"),
    [
        (0.005, "0.005 µm/px.*wrong unit"),
        (25400 / 96, "264.6 µm/px.*96 dpi"),
        (25400 / 72, "352.8 µm/px.*72 dpi"),
        (1000, "1000 µm/px.*placeholder"),
        (29, "29 µm/px.*overview"),
        ((0.2, 1), "0.2 × 1 µm/px.*One of the two"),
    ],
)
def test_an_implausible_size_is_refused_unless_given(tmp_path, mpp, message):
    path = write_tiff(tmp_path / "a.tif", PIXELS, mpp)
    with pytest.raises(SlideError, match=f"{message}.*--mpp"):
        open_slide(path)
    with open_slide(path, (0.25, 0.26)) as slide:
        assert slide.frame.spacing_um == (0.25, 0.26)
        assert "implausible" in slide.notes[0]


def test_a_plausible_size_beats_the_argument(tmp_path):
    path = write_tiff(tmp_path / "a.tif", PIXELS, 0.5)
    with open_slide(path, 0.25) as differing, open_slide(path, 0.5) as agreeing:
        assert differing.frame.spacing_um == (0.5, 0.5)
        assert differing.mpp_source == "TIFF resolution tags"
        assert "was ignored" in differing.notes[0]
        assert agreeing.notes == ()


@pytest.mark.parametrize("write", [write_tiff, write_ome])
def test_x_and_y_are_kept_apart(tmp_path, write):
    with open_slide(write(tmp_path / "a.tif", PIXELS, (0.25, 0.5))) as slide:
        region = slide.read((10, 10, 20, 20), 0.25)
        assert slide.size_um == (50, 80)
    assert region.frame.origin_um == (10, 10)
    assert (region.pixels == PIXELS[20:40, 40:80]).all()


@pytest.mark.parametrize("compression", ["jpeg", 33003])
def test_aperio_decimal_comma(tmp_path, compression):
    path = write_svs(tmp_path / "a.svs", PIXELS, "0,499", compression=compression)
    with open_slide(path) as slide:
        assert slide.frame.spacing_um == (0.499, 0.499)


@pytest.mark.parametrize(("size", "unit"), [(250, "nm"), (0.00025, "mm"), (0.25, "µm")])
def test_ome_units(tmp_path, size, unit):
    with open_slide(write_ome(tmp_path / "a.ome.tif", PIXELS, size, unit)) as slide:
        assert slide.frame.spacing_um == pytest.approx((0.25, 0.25))


def test_imagej_unit(tmp_path):
    path = tmp_path / "a.tif"
    tifffile.imwrite(path, PIXELS, imagej=True, resolution=(4, 2), metadata={"unit": "micron"})
    with open_slide(path) as slide:
        assert slide.frame.spacing_um == (0.25, 0.5)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_dpi_counts_only_if_plausible(tmp_path, name):
    Image.fromarray(PIXELS).save(tmp_path / name, dpi=(300, 300))
    with pytest.raises(SlideError, match="300 dpi"):
        open_slide(tmp_path / name)
    Image.fromarray(PIXELS).save(tmp_path / name, dpi=(50800, 50800))
    with open_slide(tmp_path / name) as slide:
        assert slide.frame.spacing_um == (0.5, 0.5)


@pytest.mark.parametrize(
    "mpp", [0, -0.25, 40, float("nan"), float("inf"), (0.2, 1), (0.25,), (0.25, 0), "x"]
)
def test_a_senseless_argument_is_refused_even_if_not_needed(tmp_path, mpp):
    with pytest.raises(SettingsError, match="--mpp"):
        check_mpp(mpp)
    with pytest.raises(SettingsError, match="--mpp"):
        open_slide(write_tiff(tmp_path / "a.tif", PIXELS), mpp)


def test_an_override_beats_a_plausible_size(tmp_path):
    with open_slide(write_tiff(tmp_path / "a.tif", PIXELS, 0.5), 0.3, override_mpp=0.25) as slide:
        assert (slide.frame.spacing_um, slide.mpp_source) == ((0.25, 0.25), "override")
        assert "overrides the file's 0.5 µm/px" in slide.notes[0]


def test_overruling_the_scale_believes_an_unusual_size_but_not_an_absurd_one(tmp_path):
    with open_slide(write_tiff(tmp_path / "a.tif", PIXELS, 0.08), overrule=["scale"]) as slide:
        assert (slide.frame.spacing_um, "as asked" in slide.notes[0]) == ((0.08, 0.08), True)
    with pytest.raises(SlideError, match="72 dpi"):
        open_slide(write_tiff(tmp_path / "a.tif", PIXELS, 25400 / 72), overrule=["scale"])
