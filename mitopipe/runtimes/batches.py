"""Batches that shrink when a device's memory runs out."""

import math
import re
from collections.abc import Callable
from typing import TypeVar

from mitopipe.core.errors import ModelError
from mitopipe.runtimes.windows import Windows

T = TypeVar("T")

_OUT_OF_MEMORY = re.compile(
    r"out of memory|ALLOC(ATION)?_FAILED|can't allocate memory|unable to find an engine"
)
"""The last is what PyTorch says when none of cuDNN's plans has room."""


def is_out_of_memory(error: RuntimeError) -> bool:
    """Only PyTorch's allocator has an error type; CUDA, cuDNN and cuBLAS say it in words."""
    return bool(_OUT_OF_MEMORY.search(str(error)))


class Batches:
    """Splits one network's work. A batch that does not fit is halved, and so are all later ones."""

    def __init__(self) -> None:
        self.limit_px: int | None = None

    def map(self, work: Callable[[Windows], T], windows: Windows, size: int) -> list[T]:
        """`work` on consecutive batches of at most `size` windows."""
        window_px, results, start = math.prod(windows.size_px), [], 0
        while start < len(windows):
            if self.limit_px is not None:
                size = min(size, max(self.limit_px // window_px, 1))
            count = min(size, len(windows) - start)
            batch = windows[start : start + count]
            try:
                results.append(work(batch))
                start += count
            except RuntimeError as error:
                # The next try comes after this block, as the traceback holds the failed tensors.
                if not is_out_of_memory(error):
                    raise
                if count == 1:
                    raise _no_room(batch) from None
                self.limit_px = count // 2 * window_px
        return results


def _no_room(batch: Windows) -> ModelError:
    width, height = batch.size_px
    return ModelError(
        f"The device has no memory left for even one picture of {width}×{height} px. Stop other "
        "programs that use it, lower the setting `tile_px`, or use `--device cpu`."
    )
