import numpy as np
import openvino as ov
import pytest
import torch

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import DetectorSpec
from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.runtimes.conversion import graph_files
from mitopipe.runtimes.networks import build_network
from mitopipe.runtimes.openvino_cpu import OpenVinoRunner
from mitopipe.runtimes.pytorch import weights_file
from tests.planted import MANIFEST


@pytest.mark.parametrize("architecture", ["yolo11n", "yolo12n", "yolo26n"])
def test_a_detectors_graph_answers_as_pytorch_at_sizes_that_it_was_not_traced_at(
    architecture, tmp_path
):
    torch.manual_seed(0)
    spec, rng = DetectorSpec(architecture=architecture, mpp=0.5), np.random.default_rng(0)
    traced, other = (
        rng.integers(256, size=(2, *px, 3), dtype="u1") for px in [(64, 64), (96, 160)]
    )
    network = build_network(spec)
    # A new network's outputs would not depend on the picture, and a merely normalised one would
    # blow up rounding errors.
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.bias.data.fill_(1)
    torch.optim.swa_utils.update_bn([torch.from_numpy(other)], network)
    bundle = Bundle(tmp_path, MANIFEST.model_copy(update={"detector": spec}))
    bundle = bundle.with_files(weights_file(network.eval(), "detector", exact=True))
    bundle = bundle.with_files(graph_files(bundle, "detector", [traced], int8=False))
    with torch.no_grad():
        expected = network(torch.from_numpy(other)).numpy()
    assert np.abs(expected[0] - expected[1]).max() > 0.1
    np.testing.assert_allclose(OpenVinoRunner(bundle, "detector", 1)(other), expected, atol=0.03)


def test_int8_leaves_the_gates_and_the_head_in_float32():
    bundle, rng = Bundle.open(DEFAULT_MODEL), np.random.default_rng(0)
    crops = rng.integers(256, size=(4, 64, 64, 3), dtype="u1")
    files = graph_files(bundle, "classifier", [crops], int8=True)
    graph = ov.Core().read_model(files["classifier.xml"], files["classifier.bin"])
    rounded = [op for op in graph.get_ops() if op.get_type_name() == "FakeQuantize"]
    sides = [op.output(0).get_partial_shape()[-1].get_length() for op in rounded]
    assert len(sides) > 30 and set(sides) == {64, 32, 16, 8, 4}
