"""Choosing the runtime and the device."""

import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from typing import get_args

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import STAGES
from mitopipe.core.arrays import Runner
from mitopipe.core.errors import SettingsError
from mitopipe.core.settings import Device, Runtime

_TORCH_MODULES = ("torch", "timm", "ultralytics", "safetensors")
_EXTRAS = {"gpu": _TORCH_MODULES, "train": (*_TORCH_MODULES, "nncf")}


@dataclass(frozen=True)
class Runners:
    detector: Runner
    classifier: Runner
    device: str = "cpu"
    runtime: str = "custom"
    advice: str = ""


def load_runners(bundle: Bundle, device: Device, runtime: Runtime, threads: int) -> Runners:
    """`threads` is the number of callers that may run a network at once."""
    if runtime == "openvino" and device == "cuda":
        raise SettingsError("runtime openvino runs on the CPU only. Drop it or `--device cuda`.")
    chosen = resolve_device("cpu" if runtime == "openvino" else device)
    if chosen == "cuda" or runtime == "torch":
        require_extra("gpu", "The PyTorch runtime")
        from mitopipe.runtimes.pytorch import TorchRunner, load_network

        return Runners(
            TorchRunner(load_network(bundle, "detector"), chosen),
            TorchRunner(load_network(bundle, "classifier"), chosen),
            chosen,
            "torch",
        )
    from mitopipe.runtimes.openvino_cpu import OpenVinoRunner

    detector, classifier = (OpenVinoRunner(bundle, stage, threads) for stage in STAGES)
    idle_gpu = device == "auto" and _has_nvidia_driver() and not _has_extra("gpu")
    advice = f"To use this machine's NVIDIA GPU, {_install('gpu')}." if idle_gpu else ""
    return Runners(detector, classifier, "cpu", "openvino", advice)


def resolve_device(device: Device) -> Device:
    """`cpu` or `cuda`. Importing torch takes seconds, so `auto` first looks for a driver."""
    if device not in get_args(Device):
        raise SettingsError(f"Unknown device {device!r}. Use auto, cpu or cuda.")
    if device == "cpu" or (device == "auto" and not (_has_nvidia_driver() and _has_extra("gpu"))):
        return "cpu"
    require_extra("gpu", "--device cuda")
    import torch

    if torch.cuda.is_available():
        return "cuda"
    if device == "cuda":
        raise SettingsError("PyTorch finds no CUDA GPU. Check the driver, or use `--device cpu`.")
    return "cpu"


def require_extra(extra: str, user: str) -> None:
    if not _has_extra(extra):
        raise SettingsError(f"{user} needs the `{extra}` extra: {_install(extra)}.")


def _has_extra(extra: str) -> bool:
    return all(find_spec(module) for module in _EXTRAS[extra])


def _install(extra: str) -> str:
    return f'run `pip install ".[{extra}]"` in a clone of mitopipe'


def _has_nvidia_driver() -> bool:
    return shutil.which("nvidia-smi") is not None
