"""The scale of a reduced level, which TIFF files do not record."""

import math

_POWERS_OF_TWO = [2**exponent for exponent in range(1, 20)]
_WITH_THREES = [3, *(3 * power for power in _POWERS_OF_TWO), 9, 27, 81]


def level_factor(
    base_px: tuple[int, int], level_px: tuple[int, int], tile_px: tuple[int, int]
) -> tuple[float, float] | None:
    """Level-0 pixels per pixel of a level, or None if the sizes do not settle it.

    >>> level_factor((46000, 32914), (11500, 8228), (256, 256))  # Rounded down.
    (4, 4)
    >>> level_factor((46000, 32914), (3072, 2304), (256, 256))  # Padded to whole tiles.
    (16, 16)
    >>> level_factor((10000, 10000), (768, 768), (256, 256))
    (16, 16)
    >>> level_factor((3000, 1500), (1200, 600), (256, 256))  # Resized freely.
    (2.5, 2.5)
    >>> level_factor((6144, 6144), (512, 512), (256, 256))  # Exactly 12, or 16 and padded.
    """
    axes = list(zip(base_px, level_px, tile_px, strict=True))
    usual = _POWERS_OF_TWO + _WITH_THREES
    rounded = {f for f in usual if all(abs(b / f - n) < 1 for b, n, _ in axes)}
    padded = {f for f in usual if all(math.ceil(b / f / t) * t == n for b, n, t in axes)}
    if halved := rounded.intersection(_POWERS_OF_TWO):
        return _only(halved)
    if rounded:
        return _only(rounded | padded)
    x, y = (base / level for base, level, _ in axes)
    may_be_free = abs(x / y - 1) <= 1 / level_px[0] + 1 / level_px[1] and min(x, y) > 1
    if padded.intersection(_POWERS_OF_TWO) or not may_be_free:
        return _only(padded)
    return None if padded else (x, y)


def _only(factors: set[int]) -> tuple[float, float] | None:
    return (min(factors), min(factors)) if len(factors) == 1 else None
