from dataclasses import replace

import numpy as np
import pytest
import torch

from mitopipe import Slide
from mitopipe.runtimes.precision import GatedNetwork
from mitopipe.runtimes.pytorch import TorchRunner
from tests import planted
from tests.engines import Network, runners_on
from tests.planted import assert_same_points, plant

IMAGES = torch.zeros(4, 8, 8, 3, dtype=torch.uint8)


def gated(outputs, in_half=lambda outputs: outputs):
    """A network that repeats `outputs` for each image, and the precisions that it was run in."""
    calls = []

    def run(batch):
        calls.append("half" if torch.is_autocast_enabled("cpu") else "float32")
        exact = np.array([outputs] * len(batch), np.float32)
        return in_half(exact) if calls[-1] == "half" else exact

    return GatedNetwork(TorchRunner(Network(run), "cpu"), half=True), calls


def unsupported(outputs):
    raise RuntimeError("not implemented for 'Half'")


@pytest.mark.parametrize(
    ("outputs", "in_half"),
    [
        ([0, 0], lambda o: o + np.float32([0.2, 0])),
        ([0, 0], lambda o: o + np.float32([0, 0.2])),
        ([0, 0], lambda o: o * np.nan),
        ([0, 0], unsupported),
        ([[1], [1], [1], [1], [0]], lambda o: o + np.float32([[0], [0], [0], [0], [0.2]])),
        ([[1], [1], [1], [1], [0]], lambda o: o + np.float32([[0.2], [0], [0], [0], [0]])),
    ],
)
def test_a_fault_in_half_precision_is_answered_in_float32_from_then_on(outputs, in_half):
    network, calls = gated(outputs, in_half)
    for _ in range(2):
        assert network(IMAGES).tolist() == [outputs] * 4
    assert calls == ["half", "float32", "float32"]


def test_checks_thin_out_after_enough_scores_agree_but_never_end():
    network, calls = gated([0, 0], lambda outputs: outputs + 0.01)
    for _ in range(25 + 64):
        assert network(IMAGES)[0, 0] == pytest.approx(0.01)
    assert (calls.count("half"), calls.count("float32")) == (89, 25 + 2)


def test_agreement_on_empty_pictures_earns_no_trust():
    network, calls = gated([-9, 0])
    for _ in range(40):
        network(IMAGES)
    assert calls.count("float32") == 40 and network.half


def test_an_overflow_is_caught_in_an_unchecked_batch():
    network, calls = gated([0, 0], lambda outputs: outputs + (np.inf if len(calls) > 52 else 0))
    assert all(network(IMAGES).isfinite().all() for _ in range(30))
    assert not network.half


def test_running_out_of_memory_is_left_to_the_batches():
    def full(outputs):
        raise torch.OutOfMemoryError("CUDA out of memory.")

    network, _ = gated([0, 0], full)
    with pytest.raises(torch.OutOfMemoryError):
        network(IMAGES)
    assert network.half


class Summing(torch.nn.Module):
    """Its layer gives 192 times a grey level, times `gain`: float16 ends at 65,504."""

    def __init__(self, gain):
        super().__init__()
        self.gain, self.layer = gain, torch.nn.Conv2d(3, 2, 8, bias=False)
        torch.nn.init.constant_(self.layer.weight, gain)

    def forward(self, images):
        return self.layer(images.permute(0, 3, 1, 2).float()).flatten(1) / self.gain / 192 / 100


@pytest.mark.parametrize(("gain", "stays_half"), [(1, True), (100, False)])
def test_real_float16_is_kept_unless_it_overflows(gain, stays_half):
    network = GatedNetwork(TorchRunner(Summing(gain), "cpu"), half=True)
    levels = torch.tensor([50, 100, 200], dtype=torch.uint8)
    with torch.inference_mode():
        outputs = network(IMAGES[:3] + levels.view(3, 1, 1, 1))
    assert outputs.dtype == torch.float32
    assert outputs[:, 0].tolist() == pytest.approx([0.5, 1, 2], abs=0.01)
    assert network.half == stays_half


def test_a_slide_is_counted_right_when_half_precision_is_blind():
    def detector(batch):
        return planted.detector(batch) - 20 * np.float32(torch.is_autocast_enabled("cpu"))

    cells_um, pipeline = [(20, 30), (111, 48), (150, 90)], planted.fake_pipeline(tile_px=128)
    runners = runners_on("tensors", detector, half=True)
    result = replace(pipeline, runners=runners).run(
        Slide.from_array(plant((200, 120), cells_um), 0.25)
    )
    assert_same_points(result.mitoses.xy_um, cells_um)
    assert [network.half for network in runners.engine.networks.values()] == [False, True]
