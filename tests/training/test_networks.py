import pickle
from copy import deepcopy

import pytest
import safetensors.torch
import timm
import torch

from mitopipe.bundle.specs import ClassifierSpec, DetectorSpec
from mitopipe.core.errors import ModelError
from mitopipe.runtimes.networks import ClassifierNetwork, build_network
from mitopipe.runtimes.yolo import ultralytics_tasks
from mitopipe.training.importing import import_detector

IMAGES = torch.randint(256, (2, 64, 96, 3), generator=torch.Generator().manual_seed(0)).byte()


def save_checkpoint(path, architecture, names):
    """As ultralytics' trainer saves one, with outputs that depend on the image."""
    torch.manual_seed(0)
    model = ultralytics_tasks().DetectionModel(f"{architecture}.yaml", nc=len(names), verbose=False)
    model.names = dict(enumerate(names))
    for norm in model.modules():
        norm.momentum = 1.0
    with torch.no_grad():
        model(IMAGES.permute(0, 3, 1, 2) / 255)
    torch.save({"model": None, "ema": deepcopy(model).half()}, path)
    return model.half().float().eval()


@pytest.mark.parametrize("architecture", ["yolo11n", "yolo12n", "yolo26n"])
def test_an_imported_detector_gives_what_ultralytics_gives(architecture, tmp_path):
    theirs = save_checkpoint(tmp_path / "best.pt", architecture, ["hard negative", "Mitosis"])
    ours = import_detector(
        tmp_path / "best.pt", DetectorSpec(architecture=architecture, mpp=0.25), whole=True
    )
    with torch.no_grad():
        raw = theirs(IMAGES.permute(0, 3, 1, 2) / 255)[1]
        raw = raw.get("one2many", raw)
        expected = torch.cat([theirs.model[-1].dfl(raw["boxes"]), raw["scores"][:, 1:]], dim=1)
        torch.testing.assert_close(ours(IMAGES), expected, atol=1e-3, rtol=0)
    assert (expected[0, 4] - expected[1, 4]).abs().max() > 0.1


def test_a_checkpoint_of_other_classes_or_layers_is_no_detector(tmp_path):
    path, spec = tmp_path / "coco.pt", DetectorSpec(architecture="yolo11n", mpp=0.25)
    theirs = save_checkpoint(path, "yolo11n", ["cat", "dog", "cow"])
    with pytest.raises(ModelError, match=r"its classes \(cat, dog, cow\)"):
        import_detector(path, spec, whole=True)
    with pytest.raises(ModelError, match=r"not those of yolo26n; it was made from yolo11n\.yaml"):
        import_detector(path, DetectorSpec(architecture="yolo26n", mpp=0.25), whole=False)
    start = import_detector(path, spec, whole=False)
    assert torch.equal(start.yolo.model[0].conv.weight, theirs.model[0].conv.weight)


@pytest.mark.parametrize("save", [torch.save, lambda o, p: p.write_bytes(pickle.dumps(o, 2))])
def test_code_in_a_checkpoint_does_not_run(save, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    save({"model": Trap()}, tmp_path / "trap.pt")
    with pytest.raises(ModelError, match="could run code"):
        import_detector(tmp_path / "trap.pt", DetectorSpec(mpp=0.5), whole=True)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["test_convnext", "test_vit", "test_mambaout"])
def test_any_timm_model_starts_from_a_local_file(name, tmp_path):
    path, weights = tmp_path / "model.safetensors", timm.create_model(name).state_dict()
    safetensors.torch.save_file(weights, path)
    network = ClassifierNetwork(ClassifierSpec(architecture=name, mpp=0.3, input_px=64), path)
    kernel, expected = (
        next(v for v in state.values() if v.ndim == 4) for state in (network.state_dict(), weights)
    )
    assert torch.equal(kernel, expected) and network(IMAGES[:, :, :64]).shape == (2, 2)


def test_another_activation_replaces_the_models_own():
    spec = ClassifierSpec(architecture="efficientnet_b0", activation="relu", mpp=0.3, input_px=64)
    layers = {type(layer) for layer in ClassifierNetwork(spec).modules()}
    assert torch.nn.ReLU in layers and torch.nn.SiLU not in layers


def test_a_file_of_other_weights_is_refused(tmp_path):
    safetensors.torch.save_file({"x": torch.zeros(1)}, path := tmp_path / "model.safetensors")
    with pytest.raises(ModelError, match=r"from .*model\.safetensors"):
        ClassifierNetwork(ClassifierSpec(architecture="test_resnet", mpp=0.3, input_px=64), path)


def test_an_ensemble_has_the_anchors_that_its_spec_promises():
    spec = DetectorSpec(mpp=0.5, others=[{"architecture": "yolo26n", "mpp": 0.5, "classes": 2}])
    anchors = sum(64 * 96 // s**2 for strides in spec.member_strides_px for s in strides)
    assert build_network(spec).eval()(IMAGES).shape == (2, 5, anchors)
    with pytest.raises(ValueError, match=r"differ in mpp: \[0\.25, 0\.5\]"):
        DetectorSpec(mpp=0.5, others=[{"mpp": 0.25}])
