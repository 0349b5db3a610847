"""Half precision, for as long as it agrees with float32 on the user's own device and slides."""

import torch
from torch import Tensor

from mitopipe.runtimes.batches import is_out_of_memory
from mitopipe.runtimes.pytorch import TorchRunner

MAX_SCORE_ERROR = 0.02
MAX_BOX_ERROR = 0.1
"""In strides."""
_TELLING_SCORE = 0.05
"""Any precision agrees that glass scores 0, so lower scores prove nothing."""
_TELLING_OUTPUTS = 100
_CHECK_EVERY = 32


class GatedNetwork:
    """Checks every batch until enough scores have agreed, and then one batch in `_CHECK_EVERY`.

    A disagreement, an overflow or an unsupported layer ends half precision for good, and that
    batch is answered in float32. One caller at a time.
    """

    def __init__(self, runner: TorchRunner, half: bool) -> None:
        self._runner, self.half = runner, half
        self._told = self._unchecked = 0

    def __call__(self, images: Tensor) -> Tensor:
        fast = self._in_half(images) if self.half else None
        trusted = self._told >= _TELLING_OUTPUTS and self._unchecked + 1 < _CHECK_EVERY
        if fast is not None and trusted:
            self._unchecked += 1
            return fast
        exact = self._runner.in_float32(images)
        if fast is None or not _agree(fast, exact):
            self.half = False
            return exact
        self._told += int((_scores(exact)[:, 0] >= _TELLING_SCORE).sum())
        self._unchecked = 0
        return fast

    def _in_half(self, images: Tensor) -> Tensor | None:
        count = len(images)
        # cuDNN plans anew for each shape, so batches are filled up to a power of two.
        if spare := 2 ** (count - 1).bit_length() - count:
            images = torch.cat([images, images[:spare]])
        try:
            with torch.autocast(images.device.type, torch.float16):
                outputs = self._runner.network(images)[:count].float()
        except RuntimeError as error:
            if is_out_of_memory(error):
                raise
            return None
        return outputs if outputs.isfinite().all() else None


def _agree(fast: Tensor, exact: Tensor) -> bool:
    scores = _scores(exact)
    if not torch.allclose(_scores(fast), scores, rtol=0, atol=MAX_SCORE_ERROR):
        return False
    if exact.ndim == 2:
        return True
    return bool((((fast - exact)[:, :4].abs() <= MAX_BOX_ERROR) | (scores < _TELLING_SCORE)).all())


def _scores(outputs: Tensor) -> Tensor:
    """Of the classifier's (batch, 2) or the detector's (batch, 5, anchors)."""
    return (outputs if outputs.ndim == 2 else outputs[:, 4:]).sigmoid()
