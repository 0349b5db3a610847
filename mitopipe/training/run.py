"""What every step of one training run shares."""

from collections.abc import Callable
from dataclasses import dataclass

import torch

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

    def autocast(self) -> torch.autocast:
        """bfloat16 where the hardware has it; emulating it is slower than float32."""
        if self.device.type == "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            native = torch.cpu._is_avx512_bf16_supported()
        return torch.autocast(self.device.type, torch.bfloat16, enabled=native)

    def pipeline(self, bundle: Bundle, settings: Settings) -> Pipeline:
        """In PyTorch on this run's device."""
        device: Device = "cuda" if self.device.type == "cuda" else "cpu"
        changes = settings.model_dump() | {"runtime": "torch"}
        return Pipeline.load(bundle, device=device, settings=changes)
