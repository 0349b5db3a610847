import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mitopipe.core.frame import Frame
from mitopipe.core.region import Region, warp
from tests.slide_files import texture

spacings = st.floats(0.1, 1.1)


def ramp(frame, size_px):
    """Red is x and green is y, in units of 0.25 µm."""
    x, y = np.meshgrid(*(np.arange(side) + 0.5 for side in size_px))
    xy = frame.to_um(np.dstack([x, y])) * 4
    return np.rint(np.dstack([xy, np.zeros_like(x)])).clip(0, 255).astype(np.uint8)


@given(spacings, spacings, st.sampled_from(["resample", "crops"]))
@example(0.125, 0.125, "resample")
@example(0.03, 0.11, "crops")
def test_resampling_and_crops_keep_positions(x_um, y_um, way):
    frame = Frame((x_um, y_um)).shifted(3, 5)
    rising = ramp(frame, (round(55 / x_um), round(55 / y_um)))
    target = Frame((0.5, 0.5), (12, 14))

    def sampled(pixels):
        region = Region(pixels, frame)
        if way == "resample":
            return region.resample(target, (64, 64)).astype(int)
        return region.crops(np.array([[28, 30]]), 0.5, 64)[0].astype(int)

    # Ties round up, on a falling ramp as well, so the mean of the two is free of that.
    error = (sampled(rising) + 255 - sampled(255 - rising)) / 2 - ramp(target, (64, 64))
    assert np.abs(error).max() <= 1.5 and abs(error.mean()) < 0.4


@pytest.mark.parametrize("mpp", [0.5, 0.25, 0.23, 0.125, 0.06])
def test_resampling_keeps_the_brightness_within_half_a_grey_level(mpp):
    side_px = round(64 / mpp)
    noise = np.random.default_rng(0).integers(108, 149, (side_px, side_px, 3), np.uint8)
    resampled = Region(noise, Frame((mpp, mpp))).resample(Frame((0.5, 0.5)), (128, 128))
    assert resampled.mean() == pytest.approx(noise.mean(), abs=0.5)


def test_fine_detail_is_averaged_not_aliased():
    stripes = np.zeros((400, 400, 3), np.uint8)
    stripes[:, ::2] = 200
    pixels = Region(stripes, Frame((0.1, 0.1))).resample(Frame((0.5, 0.5)), (70, 70))
    assert pixels.min() > 60 and pixels.max() < 140


def test_a_large_batch_of_crops_equals_single_ones():
    region = Region(texture(300, 300), Frame((0.25, 0.25)))
    centres_um = np.random.default_rng(0).uniform(0, 75, (1000, 2))
    batch = region.crops(centres_um, 0.35, 48)
    assert (batch[-1] == region.crops(centres_um[-1:], 0.35, 48)[0]).all()


@given(st.floats(-3, 12), st.floats(-3, 12), st.floats(0.3, 2), st.floats(-0.3, 0.3))
def test_a_warp_mirrors_at_the_edge_however_near_it_ends(x, y, step, tilt):
    pixels, matrix = texture(24, 20), np.array([[step, tilt, x], [-tilt, step, y]])
    padded = np.pad(pixels, [(16, 16), (16, 16), (0, 0)], "symmetric")
    expected = warp(padded, matrix + np.array([0, 0, 16]), (9, 7))
    assert np.abs(warp(pixels, matrix, (9, 7)).astype(int) - expected).max() <= 8
