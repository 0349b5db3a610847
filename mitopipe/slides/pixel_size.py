"""Which pixel size to believe: the file's or the user's."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from mitopipe.core.checks import known_checks
from mitopipe.core.errors import SettingsError, SlideError

Mpp = float | tuple[float, float]
"""Micrometres per pixel: one value, or x and y."""

UM_PER_INCH, UM_PER_MM = 25_400, 1000
MIN_MPP, MAX_MPP = 0.1, 1.1
MAX_ASPECT = 2.0
_OVERRULED_MPP = 0.02, 4.0
"""The range of a file's own size when the `scale` check is overruled."""

_PLAUSIBLE = f"{MIN_MPP} to {MAX_MPP} µm/px, with x and y within a factor of {MAX_ASPECT:g}"
_REMEDY = "Give the true size with --mpp (about 0.25 for a 40× scan, 0.5 for 20×)."


@dataclass(frozen=True)
class PixelSize:
    """A claim about the spacing of level 0, and who makes it."""

    mpp: tuple[float, float]
    source: str

    @property
    def plausible(self) -> bool:
        in_range = all(MIN_MPP <= round(value, 6) <= MAX_MPP for value in self.mpp)
        return in_range and round(max(self.mpp) / min(self.mpp), 3) <= MAX_ASPECT

    def __str__(self) -> str:
        x, y = (f"{value:.4g}" for value in self.mpp)
        return f"{x} µm/px" if x == y else f"{x} × {y} µm/px"


def check_mpp(mpp: Mpp) -> tuple[float, float]:
    """A user's pixel size as (x, y), or `SettingsError` if no usable scan has that size.

    >>> check_mpp(0.25)
    (0.25, 0.25)
    """
    try:
        x, y = mpp if isinstance(mpp, tuple | list) else (mpp, mpp)
        given = PixelSize((float(x), float(y)), "argument")
    except (TypeError, ValueError) as error:
        raise SettingsError(f"--mpp takes one number, or two for x and y, not {mpp!r}.") from error
    if not given.plausible:
        raise SettingsError(f"--mpp is {given}, but must be {_PLAUSIBLE}. {_REMEDY}")
    return given.mpp


@dataclass(frozen=True)
class ScaleOptions:
    """What the user says about a slide's pixel size."""

    fallback: PixelSize | None = None
    override: PixelSize | None = None
    overruled: bool = False

    @classmethod
    def of(cls, mpp: Mpp | None, override_mpp: Mpp | None, overrule: Iterable[str]) -> Self:
        return cls(
            None if mpp is None else PixelSize(check_mpp(mpp), "argument"),
            None if override_mpp is None else PixelSize(check_mpp(override_mpp), "override"),
            "scale" in known_checks(overrule),
        )


def choose_pixel_size(
    own: PixelSize | None, options: ScaleOptions
) -> tuple[PixelSize, tuple[str, ...]]:
    """The override, else the file's own size if plausible, else the fallback; and notes on that."""
    given, (finest, coarsest) = options.fallback, _OVERRULED_MPP
    if override := options.override:
        if own and not all(map(_agree, own.mpp, override.mpp)):
            return override, (f"The given {override} overrides the file's {own} ({own.source}).",)
        return override, ()
    usable = own is not None and all(finest <= value <= coarsest for value in own.mpp)
    if own and options.overruled and usable and not own.plausible:
        return own, (f"The file's {own} ({own.source}) is implausible, but was used as asked.",)
    if own and own.plausible:
        if given and not all(map(_agree, own.mpp, given.mpp)):
            return own, (
                f"The given --mpp ({given}) was ignored: the file says {own} ({own.source}).",
            )
        return own, ()
    if given:
        fault = f"says {own} ({own.source}), which is implausible" if own else "has no pixel size"
        return given, (f"The given --mpp ({given}) was used: the file {fault}.",)
    if own:
        raise SlideError(
            f"its pixel size is {own} ({own.source}), but must be {_PLAUSIBLE}. "
            f"{_likely_cause(own)} {_REMEDY}"
        )
    raise SlideError(f"has no pixel size. {_REMEDY}")


def _agree(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=1e-3)


def _likely_cause(size: PixelSize) -> str:
    finest, coarsest = sorted(size.mpp)
    if finest < MIN_MPP:
        return "It was probably written in the wrong unit."
    if _agree(coarsest, 1_000) or coarsest >= 10_000:
        return "That is probably a placeholder or a value in the wrong unit."
    if coarsest >= UM_PER_INCH / 600:
        return f"That is {UM_PER_INCH / coarsest:.0f} dpi, probably a screen or print default."
    if finest > MAX_MPP:
        return "If that is true, this is an overview, too coarse for mitoses: use the full scan."
    return "One of the two values is probably wrong."
