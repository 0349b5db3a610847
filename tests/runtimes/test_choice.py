import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from mitopipe.core.errors import SettingsError
from mitopipe.runtimes import choice, load_runners, openvino_cpu, pytorch
from mitopipe.runtimes.engine import Engine
from mitopipe.runtimes.tensor_engine import TensorEngine
from tests import planted
from tests.engines import runners_on


@pytest.fixture
def machine(monkeypatch):
    """A machine with a working GPU, until a test takes something away."""
    state = SimpleNamespace(driver=True, extra=True, built=True, gpu=True, error=None)

    def ones(*shape, device):
        return torch.zeros(shape)

    def conv2d(one, _):
        if state.error:
            raise RuntimeError(state.error)
        return one

    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(choice, "_has_nvidia_driver", lambda: state.driver)
    monkeypatch.setattr(choice, "find_spec", lambda _: state.extra)
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: state.built)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: state.gpu and state.built)
    monkeypatch.setattr(torch, "ones", ones)
    monkeypatch.setattr(torch, "conv2d", conv2d)
    monkeypatch.setattr(pytorch, "load_network", lambda *_: None)
    monkeypatch.setattr(pytorch, "TorchRunner", lambda _, device: device)
    monkeypatch.setattr(openvino_cpu, "OpenVinoRunner", lambda *_: "cpu")
    return state


def load(device="auto", runtime="auto"):
    return load_runners(planted.fake_pipeline().bundle, device, runtime, 2)


@pytest.mark.parametrize(
    ("device", "runtime", "expected"),
    [
        ("auto", "auto", ("cuda", "torch", True)),
        ("cuda", "torch", ("cuda", "torch", True)),
        ("cpu", "auto", ("cpu", "openvino", False)),
        ("auto", "openvino", ("cpu", "openvino", False)),
        ("cpu", "torch", ("cpu", "torch", False)),
    ],
)
def test_the_choice_on_a_machine_with_a_gpu(machine, device, runtime, expected):
    runners = load(device, runtime)
    assert (runners.device, runners.runtime, runners.half) == expected
    assert (runners.detector, runners.classifier, runners.advice) == (*[runners.device] * 2, "")


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ({"extra": False}, r'pip install ".[gpu]"'),
        ({"built": False}, "built without CUDA"),
        ({"gpu": False}, "finds no CUDA GPU"),
        ({"error": "CUDA error: no kernel image is available\nMore."}, "image is available)"),
        ({"error": "GET was unable to find an engine"}, "install a PyTorch built for it"),
        ({"error": "CUDA error: out of memory"}, "is full. Free it or name another"),
    ],
)
def test_an_unusable_gpu_is_advice_for_auto_and_an_error_for_cuda(machine, lack, message):
    vars(machine).update(lack)
    runners = load()
    assert (runners.device, runners.runtime) == ("cpu", "openvino") and message in runners.advice
    with pytest.raises(SettingsError) as raised:
        load("cuda")
    assert message in str(raised.value)


def test_a_machine_without_a_driver_gets_no_advice(machine):
    machine.driver = machine.extra = False
    assert (load().device, load().advice) == ("cpu", "")


@pytest.mark.parametrize("value", ["", "-1"])
def test_a_hidden_gpu_gets_no_advice(machine, monkeypatch, value):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", value)
    assert (load().device, load().advice) == ("cpu", "")


@pytest.mark.parametrize(
    ("device", "runtime", "message"),
    [("cuda", "openvino", "CPU only"), ("gpu", "auto", "Unknown"), ("gpu", "openvino", "Unknown")],
)
def test_impossible_choices_are_refused(device, runtime, message):
    with pytest.raises(SettingsError, match=message):
        load(device, runtime)


def test_the_reference_and_replaced_runners_take_arrays():
    runners = runners_on("tensors", half=True)
    assert type(runners.engine) is TensorEngine
    assert type(runners.reference().engine) is Engine
    assert type(replace(runners, detector=planted.detector).engine) is Engine


def test_the_cpu_path_imports_no_torch():
    code = """
import sys, mitopipe.pipeline.crops
from mitopipe.runtimes import Runners, choice
choice._has_nvidia_driver = lambda: False
print(choice.choose_device("auto")[0], Runners(print, print).engine and "torch" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.split() == ["cpu", "False"]
