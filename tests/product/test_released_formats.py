"""What earlier releases wrote still opens. Never rewrite a file under `formats`; add a version."""

import json
import shutil
from pathlib import Path

import pytest

from mitopipe import Result
from mitopipe.bundle import Bundle
from mitopipe.bundle.specs import ClassifierSpec
from mitopipe.results import read_cohort
from tests.processes import run_mitopipe

FIRST = Path(__file__).parent / "formats" / "1"


def test_a_result_of_version_1_loads():
    result = Result.load(FIRST / "results" / "a")
    assert sorted(result.mitoses.xy_um[:, 0].round()) == [15, 35, 55]
    assert result.summary.tissue_mm2 == pytest.approx(0.005)
    good, broken = read_cohort(FIRST / "results")
    assert (good.case, good.columns, broken.status) == ("007", {"grade": "II"}, "failed")


def test_its_review_and_its_recounts_still_apply(tmp_path):
    out = shutil.copytree(FIRST / "results", tmp_path / "results")
    for options, expected in (
        (["--threshold", 0.7], (0.7, 3, 2)),
        (["--undo"], (0.6, 3, 2)),
        (["--undo"], (0.5, 3, None)),
    ):
        done = run_mitopipe("recount", out / "a", *options)
        assert done.returncode == 0, done.stderr
        row = read_cohort(out)[0]
        assert (row.threshold, row.mitoses, row.reviewed_mitoses) == expected


@pytest.mark.parametrize("name", ["efficientnet_b0", "mobilenetv3_small_100"])
def test_weights_of_version_1_may_hold_blocks_that_are_not_used(name):
    timm = pytest.importorskip("timm")
    import torch

    from mitopipe.runtimes.networks import ClassifierNetwork

    whole = timm.create_model(name, features_only=True, out_indices=(2,)).eval()
    spec = ClassifierSpec(architecture=name, feature_stage=2, mpp=0.3, input_px=32)
    network, images = ClassifierNetwork(spec).eval(), torch.rand(2, 3, 32, 32)
    old = network.state_dict() | whole.state_dict(prefix="backbone.")
    network.load_state_dict(old)
    assert len(network.state_dict()) < len(old)
    assert torch.equal(network.backbone(images)[-1], whole(images)[-1])


def test_a_bundle_of_version_1_opens_and_its_weights_would_fit():
    pytest.importorskip("timm")
    from mitopipe.runtimes.networks import build_network

    bundle = Bundle.open(FIRST / "model")
    assert bundle.sha256.startswith("e4ad9f350a8eef77")
    assert bundle.manifest.thresholds.both_stages == 0.3
    for stage, shapes in json.loads((FIRST / "model" / "tensors.json").read_text()).items():
        tensors = build_network(getattr(bundle.manifest, stage)).state_dict()
        assert {name: list(tensor.shape) for name, tensor in tensors.items()} == shapes
