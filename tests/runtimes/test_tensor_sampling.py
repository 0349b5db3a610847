from typing import get_args

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch._subclasses.fake_tensor import FakeTensorMode

from mitopipe import Slide
from mitopipe.core.errors import ModelError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.views import View, apply_view, turned
from mitopipe.runtimes import tensor_engine
from mitopipe.runtimes.engine import cut_on_host
from mitopipe.runtimes.tensor_sampling import TensorRegion, cut
from mitopipe.runtimes.windows import Windows
from tests.engines import pipeline_on
from tests.planted import plant

CPU = torch.device("cpu")


def noise(random, spacing_um):
    pixels = random.integers(0, 256, (*random.integers(1, 200, 2), 3), np.uint8)
    return Region(pixels, Frame(spacing_um).shifted(*random.integers(0, 400_000, 2)))


def on_device(region, mpp):
    region = region.binned_for((mpp, mpp))
    return TensorRegion(torch.from_numpy(region.pixels), region.frame)


@given(
    st.integers(0, 10**6),
    st.sampled_from([(0.25, 0.25), (0.11, 0.11), (0.24817, 0.24914), (0.15, 0.4), (1, 1)]),
    st.sampled_from([("detector", 0.5, (96, 64)), ("classifier", 0.35, (48, 48))]),
)
def test_pictures_match_opencvs_far_from_the_origin_and_past_the_edges(seed, spacing_um, kind):
    random, (stage, mpp, size_px) = np.random.default_rng(seed), kind
    regions = [noise(random, spacing_um) for _ in range(4)]
    source = np.sort(random.integers(0, 4, 5))
    origins_um = np.array([regions[s].frame.origin_um for s in source])
    windows = Windows(source, origins_um + random.uniform(-20, 20, (5, 2)), mpp, size_px)
    found = cut([on_device(region, mpp) for region in regions], windows, CPU).numpy()
    errors = found.astype(int) - cut_on_host(stage, regions, windows)
    assert np.abs(errors).max() <= 1 and abs(errors.mean()) < 0.02


def test_pictures_do_not_depend_on_mixed_precision():
    region = noise(np.random.default_rng(0), (0.25, 0.25))
    windows = Windows(np.array([0]), np.array([region.frame.origin_um]), 0.35, (4096, 8))
    expected = cut([on_device(region, 0.35)], windows, CPU)
    with torch.autocast("cpu", torch.float16):
        assert cut([on_device(region, 0.35)], windows, CPU).equal(expected)


def test_no_step_mixes_the_host_with_the_device():
    """Fake tensors have a device and a shape but no values, and refuse to mix devices."""
    windows = Windows.around(np.array([0, 1, 1]), np.ones((3, 2)), 0.35, 48)
    with FakeTensorMode(allow_non_fake_inputs=True):
        regions = [
            TensorRegion(torch.empty(90, 70, 3, dtype=torch.uint8, device=where), Frame((1, 1)))
            for where in ("meta", "cpu")
        ]
        images = cut(regions, windows, torch.device("meta"))
    assert (images.device.type, images.shape, images.dtype) == ("meta", (3, 48, 48, 3), torch.uint8)


@pytest.mark.parametrize("view", get_args(View))
def test_views_of_tensors_are_those_of_arrays(view):
    batch = np.random.default_rng(0).integers(0, 256, (2, 4, 6, 3), np.uint8)
    found = turned(torch.from_numpy(batch), view, torch.flip)
    np.testing.assert_array_equal(found.numpy(), apply_view(batch, view))


@pytest.mark.parametrize("side_px", [48, 128])
def test_a_device_that_cuts_wrong_pictures_fails_the_slide(monkeypatch, side_px):
    def shifted(regions, windows, device):
        images = cut(regions, windows, device)
        return images.roll(1, 2) if windows.size_px[0] == side_px else images

    monkeypatch.setattr(tensor_engine, "cut", shifted)
    with pytest.raises(ModelError, match=r"differ from OpenCV.*--device cpu"):
        pipeline_on("tensors").run(Slide.from_array(plant((64, 64), [(30, 30)]), 0.25))
