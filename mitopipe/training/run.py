"""What every step of one training run shares."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import nn

from mitopipe.bundle import Bundle
from mitopipe.core.settings import Device, Settings
from mitopipe.pipeline import Pipeline

Progress = Callable[[str, int, int], None]
"""Told the name of a task, how much of it is done, and its total."""

USES_CLASSIFIER = {"both_stages": True, "detector_alone": False}


@dataclass(frozen=True)
class Run:
    seed: int
    device: torch.device
    progress: Progress

    def autocast(self, network: nn.Module) -> torch.autocast:
        """bfloat16 where it is the quicker.

        It is not where it is emulated, nor for the gradients of depthwise convolutions on a CPU.
        """
        if self.device.type == "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            depthwise = any(isinstance(m, nn.Conv2d) and m.groups > 1 for m in network.modules())
            native = torch.cpu._is_avx512_bf16_supported() and not depthwise
        return torch.autocast(self.device.type, torch.bfloat16, enabled=native)

    def pipeline(self, bundle: Bundle, settings: Settings) -> Pipeline:
        """In PyTorch on this run's device."""
        device: Device = "cuda" if self.device.type == "cuda" else "cpu"
        changes = settings.model_dump() | {"runtime": "torch"}
        return Pipeline.load(bundle, device=device, settings=changes)
