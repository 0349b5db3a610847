"""The engine for a GPU. The same code runs on the CPU, under the setting `runtime: torch`."""

import itertools
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mitopipe.bundle.manifest import Stage
from mitopipe.core.errors import ModelError
from mitopipe.core.region import Region
from mitopipe.core.views import View, turned
from mitopipe.runtimes.batches import is_out_of_memory
from mitopipe.runtimes.engine import Engine, cut_on_host
from mitopipe.runtimes.precision import GatedNetwork
from mitopipe.runtimes.pytorch import TorchRunner
from mitopipe.runtimes.tensor_sampling import TensorRegion, cut
from mitopipe.runtimes.windows import Windows

_BATCH_PX = {"cuda": 16 * 1024**2, "cpu": 1024**2}
_MOST_TILES = 64
_CHECK_EVERY = 64
"""One region in so many stays on the host too, to check the device's pictures against."""
MAX_PIXEL_ERROR = 2


@dataclass(frozen=True, eq=False)
class _Held:
    by_mpp: dict[float, TensorRegion]
    original: Region | None


class TensorEngine(Engine):
    """Readers copy regions to the device while one caller runs large batches on it."""

    _library = torch

    def __init__(self, detector: TorchRunner, classifier: TorchRunner, half: bool) -> None:
        super().__init__(detector, classifier)
        self.networks: dict[Stage, GatedNetwork] = {
            "detector": GatedNetwork(detector, half),
            "classifier": GatedNetwork(classifier, half),
        }
        self._device = detector.device
        self._cuda = self._device.type == "cuda"
        self._copies = torch.cuda.Stream(self._device) if self._cuda else None
        self._regions_held = itertools.count()
        self._turn = threading.Lock()

    def tiles_per_batch(self, tile_px: int) -> int:
        batch_px = self.batches["detector"].limit_px or _BATCH_PX[self._device.type]
        # A power of two, as half precision fills any other batch up to one.
        return min(2 ** (max(batch_px // tile_px**2, 1).bit_length() - 1), _MOST_TILES)

    def hold(self, region: Region, mpps: Sequence[float]) -> _Held:
        binned = {mpp: region.binned_for((mpp, mpp)) for mpp in mpps}
        copies = {one: self._upload(one) for one in set(binned.values())}
        original = None if next(self._regions_held) % _CHECK_EVERY else region
        return _Held({mpp: copies[one] for mpp, one in binned.items()}, original)

    def _upload(self, region: Region) -> TensorRegion:
        """Through a pinned buffer, which PyTorch recycles, and on a stream beside the networks'.

        No events are needed. The reader waits for its own copy, so a region is whole before it
        is used; and each batch ends in a copy to the host, so none is in use when it is freed.
        """
        pixels = torch.empty(region.pixels.shape, dtype=torch.uint8, pin_memory=self._cuda)
        np.copyto(pixels.numpy(), region.pixels)
        try:
            with torch.cuda.stream(self._copies):
                pixels = pixels.to(self._device)
        except RuntimeError as error:
            # Without room, the region waits on the host and is copied with its batch.
            if not is_out_of_memory(error):
                raise
        return TensorRegion(pixels, region.frame)

    def _cut(self, stage: Stage, sources: Sequence[_Held], windows: Windows) -> Tensor:
        images = cut([held.by_mpp[windows.mpp] for held in sources], windows, self._device)
        for number, held in enumerate(sources):
            if held.original and len(rows := np.flatnonzero(windows.source == number)):
                own = replace(windows[rows], source=np.zeros_like(rows))
                found = self._to_host(images[rows[0] : rows[-1] + 1])
                _require_same(found, cut_on_host(stage, [held.original], own))
        return images

    def _run(self, stage: Stage, images: Tensor, view: View) -> Tensor:
        with self._turn, torch.inference_mode():
            # Contiguous (batch, height, width, 3) is channels-last once the network permutes it.
            return self.networks[stage](turned(images, view, torch.flip).contiguous())

    def _to_host(self, values: Tensor) -> Any:
        return values.cpu().numpy()


def _require_same(found: Any, expected: Any) -> None:
    error = np.abs(found.astype(np.int16) - expected).max()
    if error > MAX_PIXEL_ERROR:
        raise ModelError(
            f"Pictures cut on the device differ from OpenCV's by {error} grey levels, so its "
            "results cannot be trusted. Use `--device cpu`, and please report this."
        )
