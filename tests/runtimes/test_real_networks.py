from dataclasses import replace

import numpy as np
import pytest
import torch

from mitopipe import Pipeline, Slide
from mitopipe.bundle.manifest import ClassifierSpec, DetectorSpec
from mitopipe.runtimes.networks import build_network
from mitopipe.runtimes.precision import GatedNetwork
from mitopipe.runtimes.pytorch import TorchRunner
from mitopipe.slides.synthetic import MPP, draw_tumour
from tests.planted import assert_same_points

DETECTORS = ("yolo-mini", "yolo-lean", "yolo11n", "yolo12n", "yolo26n")


@pytest.mark.parametrize(
    "spec",
    [
        *(DetectorSpec(architecture=name, mpp=0.5) for name in DETECTORS),
        ClassifierSpec(architecture="resnet18", feature_stage=1, mpp=0.35, input_px=32),
    ],
    ids=lambda spec: spec.architecture,
)
def test_each_architecture_runs_in_half_precision_with_channels_last(spec):
    torch.manual_seed(0)
    network, images = build_network(spec).eval(), torch.randint(256, (3, 32, 64, 3)).byte()
    with torch.no_grad():
        expected = network(images)
    gated = GatedNetwork(TorchRunner(network, "cpu"), half=True)
    with torch.inference_mode():
        found = gated(images)
    assert gated.half and not found.equal(expected)
    torch.testing.assert_close(found, expected, rtol=0.01, atol=0.05)


def test_the_shipped_model_gives_the_same_candidates_on_tensors_as_its_reference():
    slide = Slide.from_array(draw_tumour((1, 1), 8, seed=0)[0], MPP)
    settings = {"runtime": "torch", "tile_px": 288, "detector_views": ("identity", "rot90")}
    pipeline = Pipeline.load(device="cpu", settings=settings)
    found = pipeline.run(slide).candidates
    expected = replace(pipeline, runners=pipeline.runners.reference()).run(slide).candidates
    assert_same_points(found.xy_um[:5], expected.xy_um[:5], within_um=0.1)
    np.testing.assert_allclose(found.score[:5], expected.score[:5], atol=0.02)
