"""Choosing the runtime and the device."""

import os
import shutil
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import STAGES, Stage
from mitopipe.core.arrays import Runner
from mitopipe.core.errors import SettingsError, first_line
from mitopipe.core.settings import Device, Runtime
from mitopipe.core.threads import map_ahead
from mitopipe.runtimes import environment
from mitopipe.runtimes.engine import Engine

_TORCH_MODULES = ("torch", "timm", "ultralytics", "safetensors")
_EXTRAS = {"gpu": _TORCH_MODULES, "train": (*_TORCH_MODULES, "nncf"), "cluster": ("ray",)}


@dataclass(frozen=True)
class Runners:
    """The two networks, arrays in and arrays out, and how they are run."""

    detector: Runner
    classifier: Runner
    device: str = "cpu"
    runtime: str = "custom"
    advice: str = ""
    half: bool = False
    """Whether the PyTorch runtime tries half precision."""

    @cached_property
    def engine(self) -> Engine:
        """Tensors from end to end if both runners are PyTorch's own; else arrays."""
        detector, classifier = self.detector, self.classifier
        if self.runtime == "torch":
            from mitopipe.runtimes.pytorch import TorchRunner
            from mitopipe.runtimes.tensor_engine import TensorEngine

            if isinstance(detector, TorchRunner) and isinstance(classifier, TorchRunner):
                return TensorEngine(detector, classifier, self.half)
        return Engine(detector, classifier)

    @property
    def description(self) -> str:
        return f"{self.device} ({self.runtime}). {self.advice}".strip()

    def reference(self) -> "Runners":
        """The PyTorch runtime at its plainest: float32, on pictures cut by OpenCV."""
        return replace(self, runtime="reference", half=False)


def load_runners(bundle: Bundle, device: Device, runtime: Runtime, threads: int) -> Runners:
    """`threads` is the number of callers that may run a network at once."""
    if runtime == "openvino" and device == "cuda":
        raise SettingsError("runtime openvino runs on the CPU only. Drop it or `--device cuda`.")
    chosen, advice = choose_device("cpu" if runtime == "openvino" and device == "auto" else device)
    if chosen == "cuda" or runtime == "torch":
        require_extra("gpu", "The PyTorch runtime")
        from mitopipe.runtimes.pytorch import TorchRunner, load_network

        first, second = (TorchRunner(load_network(bundle, stage), chosen) for stage in STAGES)
        return Runners(first, second, chosen, "torch", advice, half=chosen == "cuda")
    from mitopipe.runtimes.openvino_cpu import OpenVinoRunner

    def load(stage: Stage) -> Runner:
        # The classifier takes longest to compile, and is needed last.
        wait = stage == "detector" or not environment.is_settled
        return OpenVinoRunner(bundle, stage, threads, wait)

    # Never on the caller's thread: OpenVINO would leave it a signal stack that it later frees.
    detector, classifier = map_ahead(load, STAGES, threads, len(STAGES))
    return Runners(detector, classifier, "cpu", "openvino", advice)


def choose_device(device: Device) -> tuple[Device, str]:
    """The device, and advice if a GPU lies idle. torch is slow to import, so it is asked last."""
    if device not in get_args(Device):
        raise SettingsError(f"Unknown device {device!r}. Use auto, cpu or cuda.")
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    if device == "cpu" or (device == "auto" and (hidden or not _has_nvidia_driver())):
        return "cpu", ""
    if device == "auto" and not _has_extra("gpu"):
        return "cpu", f"To use this machine's NVIDIA GPU, {_install('gpu')}."
    require_extra("gpu", "--device cuda")
    import torch

    if torch.cuda.is_available():
        return _without_gpu(device, fault) if (fault := _cuda_fault()) else ("cuda", "")
    if not torch.backends.cuda.is_built():
        return _without_gpu(device, "This PyTorch was built without CUDA. Install a CUDA build")
    return _without_gpu(
        device, "PyTorch finds no CUDA GPU. Check `nvidia-smi` and CUDA_VISIBLE_DEVICES"
    )


def _cuda_fault() -> str:
    """PyTorch also calls a GPU available that is full, taken, or too old or new for its build."""
    import torch

    try:
        one = torch.ones(1, 1, 1, 1, device="cuda")
        torch.conv2d(one, one).item()  # So that cuDNN is tried too.
    except RuntimeError as error:
        if "out of memory" in str(error):
            return "The GPU is full. Free it or name another in CUDA_VISIBLE_DEVICES"
        cause = first_line(error)
        return f"The GPU cannot run PyTorch ({cause}). Free it or install a PyTorch built for it"
    return ""


def _without_gpu(device: Device, fault: str) -> tuple[Device, str]:
    if device == "cuda":
        raise SettingsError(f"{fault}, or use `--device cpu`.")
    return "cpu", f"{fault}."


def require_extra(extra: str, user: str) -> None:
    if not _has_extra(extra):
        raise SettingsError(f"{user} needs the `{extra}` extra: {_install(extra)}.")


def _has_extra(extra: str) -> bool:
    return all(find_spec(module) for module in _EXTRAS[extra])


def _install(extra: str) -> str:
    return f'run `pip install ".[{extra}]"` in a clone of mitopipe'


def _has_nvidia_driver() -> bool:
    """A container may be given the device without the tool."""
    return shutil.which("nvidia-smi") is not None or Path("/dev/nvidiactl").exists()
