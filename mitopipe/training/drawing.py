"""Drawing a lesson's batches, so that the device does not wait for them."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from mitopipe.core.cores import usable_cores
from mitopipe.core.errors import MitopipeError
from mitopipe.training.pictures import close_slides
from mitopipe.training.run import Run

Batch = TypeVar("Batch")
Draw = Callable[[np.random.Generator], Batch]

_MAX_WORKERS = 8


def batches(draw: Draw[Batch], steps: range, run: Run) -> Generator[Batch, None, None]:
    """Each step has its own random stream, so a resumed run sees the same batches.

    On the CPU, PyTorch needs every core. For a GPU they are drawn by forked processes, since
    threads would take turns at the interpreter with each other and with the optimiser.
    """
    workers = 0 if run.device.type == "cpu" else min(usable_cores(), _MAX_WORKERS)
    if workers:
        # A child can use neither its parent's threads nor its places in open files.
        cv2.setNumThreads(0)
        close_slides()
    for batch in DataLoader(
        _Steps(draw, run.seed),
        batch_size=None,
        sampler=steps,
        num_workers=workers,
        collate_fn=lambda drawn: drawn,
        multiprocessing_context="fork" if workers else None,
        generator=torch.Generator(),  # Else it takes a number from the networks' stream.
    ):
        if isinstance(batch, MitopipeError):
            raise batch
        yield batch


class _Steps(Dataset[Any]):
    def __init__(self, draw: Draw[Any], seed: int) -> None:
        self._draw, self._seed = draw, seed

    def __getitem__(self, step: int) -> Any:
        try:
            return self._draw(np.random.default_rng([self._seed, step]))
        except MitopipeError as error:
            return error  # The loader would put a traceback into its message.
