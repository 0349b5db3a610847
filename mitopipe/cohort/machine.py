"""Sharing out the cores and GPUs of this machine."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

from mitopipe.core.cores import MAX_THREADS, usable_cores
from mitopipe.core.settings import Device

_CORES_PER_WORKER = 8
_IN_PARTS = (".mrxs", ".vms", ".vmu", ".dcm")
_SMALL_BYTES = 4 * 2**20
_SMALL_PER_WORKER = 20
"""Fewer small images than this are done before another worker has loaded the model."""


@dataclass(frozen=True)
class Share:
    threads: int
    gpu: str | None = None
    """As CUDA_VISIBLE_DEVICES names it."""


def share_out(paths: Sequence[Path], workers: int | None, device: Device) -> list[Share]:
    """One share for each worker. Without a number: one for each GPU, or as suits the slides."""
    cores = usable_cores()
    gpus = visible_gpus() if device != "cpu" and find_spec("torch") else []
    count = min(workers or len(gpus) or suited_workers(paths, cores), len(paths))
    threads = [len(range(first, cores, count)) for first in range(count)]
    return [
        Share(min(max(own, 1), MAX_THREADS), gpu)
        for own, gpu in zip(threads, cycle(gpus if count > 1 and gpus else [None]))
    ]


def visible_gpus() -> list[str]:
    """Asked without PyTorch, which takes seconds to import."""
    if (listed := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [gpu for gpu in map(str.strip, listed.split(",")) if gpu not in ("", "-1")]
    if not shutil.which("nvidia-smi"):
        return []
    query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
    answer = subprocess.run(query, capture_output=True, text=True)
    return [] if answer.returncode else answer.stdout.split()


def suited_workers(paths: Sequence[Path], cores: int) -> int:
    """The threads of one worker share a slide's tiles, but a small image has only one."""
    small = sum(map(_is_small, paths))
    for_small = small // _SMALL_PER_WORKER if small > 0.9 * len(paths) else 1
    return max(1, cores // _CORES_PER_WORKER, min(cores, for_small))


def _is_small(path: Path) -> bool:
    with suppress(OSError):
        return path.suffix.lower() not in _IN_PARTS and path.stat().st_size < _SMALL_BYTES
    return False
