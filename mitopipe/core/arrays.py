"""Names for the array types that cross package borders."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""RGB, as (height, width, 3) or (batch, height, width, 3)."""

Runner = Callable[[Pixels], NDArray[np.float32]]
"""A network: a batch of images in, a batch of outputs out. Safe to call from many threads."""
