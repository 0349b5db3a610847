"""The scale of a reduced level, which TIFF files do not record."""

import math

_POWERS_OF_TWO = [2**exponent for exponent in range(1, 20)]


def level_factor(
    base_px: tuple[int, int], level_px: tuple[int, int], tile_px: tuple[int, int]
) -> tuple[float, float] | None:
    """Level-0 pixels per pixel of a level, or None if the sizes do not settle it.

    >>> level_factor((46000, 32914), (11500, 8228), (256, 256))  # Rounded down.
    (4, 4)
    >>> level_factor((2100, 1100), (768, 512), (256, 256))  # Padded to whole tiles.
    (4, 4)
    >>> level_factor((3000, 1500), (1200, 600), (256, 256))  # Resized freely.
    (2.5, 2.5)
    """
    axes = list(zip(base_px, level_px, tile_px, strict=True))
    rounded = [f for f in _POWERS_OF_TWO if all(abs(b / f - n) < 1 for b, n, _ in axes)]
    padded = [f for f in _POWERS_OF_TWO if all(math.ceil(b / f / t) * t == n for b, n, t in axes)]
    if fitting := rounded or padded:
        return (fitting[0], fitting[0]) if len(fitting) == 1 else None
    x, y = (base / level for base, level, _ in axes)
    same_shape = abs(x / y - 1) <= 1 / level_px[0] + 1 / level_px[1]
    return (x, y) if same_shape and min(x, y) > 1 else None
