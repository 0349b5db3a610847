"""Cutting tiles and crops from regions on a device, as `Region` does with OpenCV."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from mitopipe.core.frame import Frame
from mitopipe.runtimes.windows import Windows


@dataclass(frozen=True, eq=False)
class TensorRegion:
    pixels: Tensor
    frame: Frame


def cut(regions: Sequence[TensorRegion], windows: Windows, device: torch.device) -> Tensor:
    """Bilinear samples, mirrored at each region's edge, as uint8 (batch, height, width, 3).

    Positions are float64 and pixels are fetched by whole-number index. `grid_sample` would need
    a float copy of each region, and regions of one size.
    """
    used, place = np.unique(windows.source, return_inverse=True)
    regions = [regions[source] for source in used]
    pixels = torch.cat([region.pixels.to(device).view(-1, 3) for region in regions])
    spacing_um = np.array([region.frame.spacing_um for region in regions])[place]
    origin_um = np.array([region.frame.origin_um for region in regions])[place]
    sizes = np.array([region.pixels.shape[1::-1] for region in regions])
    starts = sizes.prod(axis=1).cumsum() - sizes.prod(axis=1)
    first = (windows.origin_um + windows.mpp / 2 - origin_um) / spacing_um - 0.5
    table = np.column_stack([first, windows.mpp / spacing_um, sizes[place], starts[place]])
    x, y, step_x, step_y, width, height, start = torch.from_numpy(table).to(device).T[..., None]
    left, right, across = _neighbours(x, step_x, width, windows.size_px[0])
    top, bottom, down = _neighbours(y, step_y, height, windows.size_px[1])

    def line(row: Tensor) -> Tensor:
        offset = (start.long() + row * width.long())[:, :, None]
        before, after = (pixels[offset + column[:, None]].float() for column in (left, right))
        return before.lerp_(after, across[:, None, :, None])

    return line(top).lerp_(line(bottom), down[:, :, None, None]).round_().to(torch.uint8)


def _neighbours(
    first: Tensor, step: Tensor, length: Tensor, count: int
) -> tuple[Tensor, Tensor, Tensor]:
    """Along one axis: the source pixels before and after each sample, and the latter's weight."""
    position = first + step * torch.arange(count, dtype=torch.float64, device=first.device)
    before, period = position.floor().long(), 2 * length.long()
    wrapped = torch.stack([before, before + 1]).remainder(period)
    mirrored = torch.minimum(wrapped, period - 1 - wrapped)
    return mirrored[0], mirrored[1], (position - before).float()
