"""The optimisation loop that both networks share."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from mitopipe.core.files import write_atomically
from mitopipe.training.config import Schedule

Progress = Callable[[str, int, int], None]
"""Told the name of a task, how much of it is done, and its total."""

_CHECKPOINT_STEPS = 250
_WARM_UP_SHARE = 0.04
_AVERAGED_SHARE = 0.05


@dataclass(frozen=True)
class Run:
    """What every step of one training run shares."""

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


def fit(
    name: str,
    network: nn.Module,
    loss_at: Callable[[np.random.Generator], Tensor],
    schedule: Schedule,
    checkpoint: Path,
    run: Run,
) -> None:
    """Train in place, from the checkpoint if there is one, and leave the averaged weights.

    Each step has its own random stream, so a resumed run sees the same batches.
    """
    network.to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    decay = max(0.0, 1 - 1 / (_AVERAGED_SHARE * schedule.steps))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    optimiser = _optimiser(network, schedule)
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, run.device, weights_only=True)
        first = saved["done"]
        network.load_state_dict(saved["network"])
        average.load_state_dict(saved["average"])
        optimiser.load_state_dict(saved["optimiser"])
    for step in range(first, schedule.steps):
        for group in optimiser.param_groups:
            group["lr"] = schedule.learning_rate * _rate_factor((step + 0.5) / schedule.steps)
        network.train()
        loss_at(np.random.default_rng([run.seed, step])).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 10.0, error_if_nonfinite=True)
        optimiser.step()
        optimiser.zero_grad()
        average.update_parameters(network)
        done = step + 1
        if done % _CHECKPOINT_STEPS == 0 or done == schedule.steps:
            state = {
                "done": done,
                "network": network.state_dict(),
                "average": average.state_dict(),
                "optimiser": optimiser.state_dict(),
            }
            torch.save(state, buffer := io.BytesIO())
            write_atomically(checkpoint, buffer.getvalue())
        run.progress(name, done, schedule.steps)
    network.load_state_dict(average.module.state_dict())
    network.eval()


def _optimiser(network: nn.Module, schedule: Schedule) -> torch.optim.AdamW:
    weights = [p for p in network.parameters() if p.ndim > 1]
    biases = [p for p in network.parameters() if p.ndim <= 1]
    groups: list[dict[str, Any]] = [{"params": weights}, {"params": biases, "weight_decay": 0.0}]
    return torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)


def _rate_factor(share_done: float) -> float:
    return min(1.0, share_done / _WARM_UP_SHARE) * (0.51 + 0.49 * math.cos(math.pi * share_done))
