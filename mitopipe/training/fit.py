"""The optimisation loop that both networks share."""

import io
import math
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar
from zipfile import BadZipFile, ZipFile

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from mitopipe.core.errors import ModelError
from mitopipe.core.files import write_atomically
from mitopipe.runtimes.batches import is_out_of_memory
from mitopipe.training.config import Schedule
from mitopipe.training.drawing import batches
from mitopipe.training.losses import write_losses
from mitopipe.training.run import Run

Batch = TypeVar("Batch")

CHECKPOINT_STEPS = 250
_WARM_UP_SHARE = 0.04
_AVERAGED_SHARE = 0.05


class Lesson(Protocol[Batch]):
    def draw(self, rng: np.random.Generator) -> Batch:
        """The same for the same stream."""

    def loss(self, batch: Batch) -> Tensor: ...


def fit(
    name: str,
    network: nn.Module,
    lesson: Lesson[Any],
    schedule: Schedule,
    checkpoint: Path,
    run: Run,
) -> None:
    """Train in place, from the checkpoint if there is one, and leave the averaged weights."""
    network.to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    decay = max(0.0, 1 - 1 / (_AVERAGED_SHARE * schedule.steps))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    optimiser = _optimiser(network, schedule)
    if saved := _saved(checkpoint):
        network.load_state_dict(saved["network"])
        average.load_state_dict(saved["average"])
        optimiser.load_state_dict(saved["optimiser"])
    first, losses = saved.get("done", 0), saved.get("losses", {})
    _set_training(network, schedule.freeze_norm)
    with closing(batches(lesson.draw, range(first, schedule.steps), run)) as drawn:
        for step, batch in enumerate(drawn, first):
            _set_rates(optimiser, schedule, (step + 0.5) / schedule.steps)
            loss = _backward(name, lesson, batch)
            if not nn.utils.clip_grad_norm_(network.parameters(), 10.0).isfinite():
                raise ModelError(f"{name} diverged at step {step + 1}. Lower `learning_rate`.")
            optimiser.step()
            optimiser.zero_grad()
            average.update_parameters(network)
            done = step + 1
            losses[done] = loss.item()
            if done % CHECKPOINT_STEPS == 0 or done == schedule.steps:
                state = {
                    "done": done,
                    "network": network.state_dict(),
                    "average": average.state_dict(),
                    "optimiser": optimiser.state_dict(),
                    "losses": losses,
                }
                write_losses(name, checkpoint, losses)
                torch.save(state, buffer := io.BytesIO())
                write_atomically(checkpoint, buffer.getvalue())
            run.progress(name, done, schedule.steps)
    network.load_state_dict(average.module.state_dict())
    network.eval()


def _backward(name: str, lesson: Lesson[Batch], batch: Batch) -> Tensor:
    try:
        (loss := lesson.loss(batch)).backward()
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise ModelError(
            f"{name} ran out of memory. Stop other programs on the device, or lower `batch_size`."
        ) from None
    return loss


def _saved(checkpoint: Path) -> dict[str, Any]:
    """Nothing, if there is none yet. PyTorch writes checksums, but does not check them."""
    if not checkpoint.exists():
        return {}
    with suppress(OSError, EOFError, BadZipFile), ZipFile(checkpoint) as archive:
        if not archive.testzip():
            return torch.load(checkpoint, "cpu", weights_only=True)
    raise ModelError(
        f"{checkpoint} is damaged or unreadable. Copy it again, or delete it to repeat its steps."
    )


def restore_finished(network: nn.Module, steps: int, checkpoint: Path) -> bool:
    """Leave the network as `fit` did, if it ran to its end."""
    saved = _saved(checkpoint)
    if saved.get("done") != steps:
        return False
    network.load_state_dict({key: saved["average"][f"module.{key}"] for key in saved["network"]})
    network.eval()
    return True


def restore_average(network: nn.Module, steps: Sequence[int], checkpoints: Sequence[Path]) -> None:
    """The mean of the weights that several finished runs left, each by its length."""
    mean: dict[str, Tensor] = {}
    for length, checkpoint in zip(steps, checkpoints, strict=True):
        if not restore_finished(network, length, checkpoint):
            raise ModelError(f"{checkpoint} is missing. Delete the later rounds, and train again.")
        for name, tensor in network.state_dict().items():
            mean[name] = mean.get(name, 0) + tensor * (length / sum(steps))
    network.load_state_dict(mean)


def _set_training(network: nn.Module, freeze_norm: bool) -> None:
    network.train()
    for layer in network.modules():
        if freeze_norm and isinstance(layer, nn.BatchNorm2d):
            layer.eval()


def _optimiser(network: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    weights = [p for p in network.parameters() if p.ndim > 1]
    others = {name: p for name, p in network.named_parameters() if p.ndim <= 1}
    if schedule.sgd is None:
        parts = [list(others.values())]
    else:
        parts = [[p for k, p in others.items() if k.endswith("bias") == b] for b in (False, True)]
    groups: list[dict[str, Any]] = [{"params": weights}]
    groups += [{"params": part, "weight_decay": 0.0} for part in parts]
    if schedule.sgd is None:
        return torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)
    return torch.optim.SGD(
        groups, momentum=schedule.sgd.momentum, weight_decay=schedule.weight_decay, nesterov=True
    )


def _set_rates(optimiser: torch.optim.Optimizer, schedule: Schedule, share_done: float) -> None:
    """A linear warm-up, and a cosine down to 2%. With SGD, the biases warm up from above."""
    warmth = min(1.0, share_done / _WARM_UP_SHARE)
    rate = schedule.learning_rate * (warmth * (0.51 + 0.49 * math.cos(math.pi * share_done)))
    for group in optimiser.param_groups:
        group["lr"] = rate
    if sgd := schedule.sgd:
        optimiser.param_groups[-1]["lr"] += (1 - warmth) * sgd.warm_up_bias_rate
        for group in optimiser.param_groups:
            group["momentum"] = warmth * sgd.momentum + (1 - warmth) * sgd.warm_up_momentum
