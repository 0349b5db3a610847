"""Files that other programs wrote."""

import numpy as np
import openslide
import pytest
import tifffile

from mitopipe.core.errors import SlideError
from mitopipe.slides import SLIDE_SUFFIXES, open_slide
from tests.slide_files import read_all


@pytest.fixture
def samples(shared):
    return shared / "samples" / "slides"


@pytest.mark.parametrize(
    "name",
    [
        "CMU-1-Small-Region.svs",
        "CMU-1-Small-Region.jpeg.tiff",
        "small.svs",
        "boxes.tiff",
        "dicom-boxes/boxes_0.dcm",
    ],
)
def test_pixels_equal_those_of_openslide(samples, name):
    with open_slide(samples / name, 0.499) as slide, openslide.OpenSlide(samples / name) as other:
        expected = other.read_region((0, 0), 0, other.dimensions).convert("RGB")
        assert np.array_equal(read_all(slide).pixels, expected)
        assert [level.size_px for level in slide.levels] == list(other.level_dimensions)
        assert slide.frame.spacing_um == pytest.approx((0.499, 0.499))
        assert slide.path.suffix in SLIDE_SUFFIXES


@pytest.mark.parametrize(
    ("name", "mpp"),
    [
        ("OS-1-detail.ome.tif", 0.2271),
        ("HE_example.tif", 0.5),
        ("CMU-1-Small-Region.webp.tiff", 0.499),
    ],
)
def test_files_that_openslide_cannot_open(samples, name, mpp):
    with open_slide(samples / name, 0.499) as slide:
        assert slide.frame.spacing_um == pytest.approx((mpp, mpp), rel=1e-3)
        assert np.array_equal(read_all(slide).pixels, tifffile.imread(samples / name))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("CMU-1-Small-Region.jpeg.tiff", "0.00499 µm/px.*--mpp"),
        ("CMU-1-Small-Region.webp.tiff", "0.00499 µm/px.*--mpp"),
        ("boxes.tiff", "352.8 µm/px.*72 dpi.*--mpp"),
        ("camelyon_jpeg.dcm", "28.97 µm/px.*too coarse"),
        ("../midog/stack_5.tiff", "several images"),
    ],
)
def test_refused_files(samples, name, message):
    with pytest.raises(SlideError, match=message):
        open_slide(samples / name)


def test_a_scan_on_a_transparent_canvas(samples):
    with open_slide(samples / "leica_like.scn") as slide:
        assert slide.bounds_offset_px == (1200, 1800)
        region = slide.read((550, 850, 650, 950), 0.5)
    assert region.scanned[100:, 100:].all()
    assert region.scanned.sum() == 100 * 100
    assert (region.pixels[~region.scanned] == 255).all()
