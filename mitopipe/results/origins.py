"""`origins.jsonl`: the points of each file written for QuPath, to compare edited copies with."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Self

import numpy as np

from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.detections import Detections
from mitopipe.core.errors import ResultError
from mitopipe.core.settings import Record
from mitopipe.results.record import FORMAT_VERSION, SlideRecord, unreadable
from mitopipe.results.review import rescaled

ORIGINS = "origins.jsonl"
UNNUMBERED = 0
"""The format version of a file from release 0.5 or earlier, whose objects name no origin."""


class Origin(Record):
    format_version: int = FORMAT_VERSION
    fingerprint: str
    mpp: tuple[float, float]
    measurements: dict[str, float]
    """Those that all its points share."""
    points_um: tuple[tuple[float, float], ...]
    added: tuple[int, ...]
    """The rows that a person added and the model missed."""

    @classmethod
    def of(cls, mitoses: Detections, slide: SlideRecord, measurements: dict[str, float]) -> Self:
        return cls(
            fingerprint=slide.fingerprint,
            mpp=(slide.mpp_x, slide.mpp_y),
            measurements=measurements,
            points_um=mitoses.xy_um.tolist(),
            added=tuple(np.flatnonzero(np.isnan(mitoses.score)).tolist()),
        )

    @property
    def number(self) -> int:
        return _number(self.model_dump_json().encode())

    @property
    def is_added(self) -> Flags:
        return np.isin(np.arange(len(self.points_um)), self.added)

    def xy_um(self, slide: SlideRecord) -> Floats:
        return rescaled(self.points_um, self.mpp, slide)

    def after_those_in(self, folder: Path) -> bytes:
        """The content that the folder's `origins.jsonl` should have."""
        lines = dict.fromkeys([*_lines(folder), self.model_dump_json().encode()])
        return b"\n".join(lines) + b"\n"


def read_origins(folder: Path, slide: SlideRecord, number: int | None = None) -> list[Origin]:
    """All that were written for this slide's content, or the one with that number."""
    try:
        lines = (line for line in _lines(folder) if number in (None, _number(line)))
        origins = [Origin.model_validate_json(line) for line in lines]
    except (OSError, ValueError) as error:
        raise unreadable(folder / ORIGINS, error) from None
    return [origin for origin in origins if origin.fingerprint == slide.fingerprint]


def _lines(folder: Path) -> list[bytes]:
    """The record of a folder from an earlier release begins with the count that it holds."""
    from mitopipe.results.result import Result

    if (folder / ORIGINS).exists():
        return (folder / ORIGINS).read_bytes().splitlines()
    with suppress(ResultError):
        old = Result.load(folder)
        origin = Origin.of(
            old.mitoses, old.slide, old.run.settings.model_dump(include={"threshold"})
        )
        return [origin.model_copy(update={"format_version": UNNUMBERED}).model_dump_json().encode()]
    return []


def _number(line: bytes) -> int:
    """A digest, short enough for a measurement in single precision."""
    return int.from_bytes(hashlib.sha256(line).digest()[:3])
