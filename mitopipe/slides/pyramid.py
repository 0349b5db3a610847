"""The scale of a reduced level, which TIFF files do not record."""

import math

_POWERS_OF_TWO = [2**exponent for exponent in range(1, 20)]
_USUAL_FACTORS = [2**twos * 3**threes for twos in range(20) for threes in range(5)][1:]


def level_factor(
    base_px: tuple[int, int], level_px: tuple[int, int], tile_px: tuple[int, int]
) -> tuple[float, float] | None:
    """Level-0 pixels per pixel of a level, or None if the sizes do not settle it.

    >>> level_factor((46000, 32914), (11500, 8228), (256, 256))  # Rounded down.
    (4, 4)
    >>> level_factor((46000, 32914), (3072, 2304), (256, 256))  # Padded to whole tiles.
    (16, 16)
    >>> level_factor((3000, 1500), (1200, 600), (256, 256))  # Resized freely.
    (2.5, 2.5)
    >>> level_factor((6144, 6144), (512, 512), (256, 256))  # Exactly 12, or 16 and padded.
    """
    axes = list(zip(base_px, level_px, tile_px, strict=True))
    rounded = [f for f in _USUAL_FACTORS if all(abs(b / f - n) < 1 for b, n, _ in axes)]
    padded = [f for f in _USUAL_FACTORS if all(math.ceil(b / f / t) * t == n for b, n, t in axes)]
    fitting = [f for f in rounded if f in _POWERS_OF_TWO] or rounded + padded
    readings: set[tuple[float, float]] = {(f, f) for f in fitting}
    x, y = (base / level for base, level, _ in axes)
    same_shape = abs(x / y - 1) <= 1 / level_px[0] + 1 / level_px[1]
    if not rounded and same_shape and min(x, y) > 1:
        readings.add((x, y))
    return readings.pop() if len(readings) == 1 else None
