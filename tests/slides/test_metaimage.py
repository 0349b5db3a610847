import numpy as np
import pytest

from mitopipe.core.errors import SlideError
from mitopipe.slides import open_slide
from tests.slide_files import read_all, texture, write_mha

PIXELS = texture(200, 160)


@pytest.mark.parametrize("compressed", [False, True])
def test_pixels_spacing_and_origin(tmp_path, compressed):
    path = write_mha(tmp_path / "ü.mha", PIXELS, (0.24817, 0.24914), (1.5, -2), compressed)
    with open_slide(path) as slide:
        assert slide.frame.spacing_um == pytest.approx((0.24817, 0.24914))
        assert (slide.origin_um, slide.frame.origin_um) == ((1500, -2000), (0, 0))
        assert np.array_equal(read_all(slide).pixels, PIXELS)


@pytest.mark.parametrize(
    ("pixels", "options", "message"),
    [
        (PIXELS, {"mpp": (1000, 1000)}, "placeholder.*--mpp"),
        (PIXELS, {"direction": (0, 1, 1, 0)}, "rotated or mirrored"),
        (PIXELS[..., 0], {}, "not an RGB image"),
        (PIXELS.astype(np.float32), {}, "not an RGB image"),
    ],
)
def test_refusals(tmp_path, pixels, options, message):
    with pytest.raises(SlideError, match=message):
        open_slide(write_mha(tmp_path / "a.mha", pixels, **options))


@pytest.mark.parametrize("compressed", [False, True])
def test_a_half_copied_file(tmp_path, compressed):
    path = write_mha(tmp_path / "a.mha", PIXELS, compressed=compressed)
    path.write_bytes(path.read_bytes()[:-5000])
    with pytest.raises(SlideError, match="truncated"), open_slide(path) as slide:
        read_all(slide)
