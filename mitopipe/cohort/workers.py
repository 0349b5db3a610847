"""What local processes and Ray's actors have in common."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

import cv2

from mitopipe.core.errors import SettingsError
from mitopipe.pipeline.run import Progress

POLL_S = 0.25


class Service(Protocol):
    """What a worker holds for its lifetime."""

    @property
    def method(self) -> Any:
        """It must be equal for all workers of a run."""

    def __call__(self, job: Any, progress: Progress) -> Any: ...


Start = Callable[[int], Service]
"""Called once in each worker, with the threads that it may use."""


@dataclass(frozen=True)
class Lost:
    """In place of an answer. The worker is replaced."""

    cause: str
    may_be_chance: bool = False


class Workers(Protocol):
    method: Any
    """None until a worker has started."""

    @property
    def has_idle(self) -> bool: ...

    @property
    def running(self) -> list[tuple[Any, float, float]]:
        """The jobs at work, each with its last progress."""

    def submit(self, job: Any) -> None: ...

    def collect(self) -> list[tuple[Any, Any]]:
        """Jobs with their answers, after waiting for up to `POLL_S`."""


Hire = Callable[[Start], AbstractContextManager[Workers]]


def use_own_threads() -> None:
    """Tiles already run in parallel, so OpenCV's threads would only compete with them."""
    cv2.setNumThreads(0)
    # A damaged file gets one clear reason in its row; the parser's own log would only add noise.
    logging.getLogger("tifffile").setLevel(logging.CRITICAL)


def unexpected(error: Exception) -> Lost:
    if isinstance(error, MemoryError):
        return Lost("it ran out of memory. Use fewer --workers, or give the run more memory.")
    return Lost(f"unexpected {type(error).__name__}: {error}. Please report this.")


def agreed(first: Any, other: Any) -> Any:
    """The method of a worker that has just started."""
    if first is not None and other != first:
        raise SettingsError(
            f"The workers differ in their model, settings, version or device: one has {first} "
            f"Another has {other} Make them alike, or name a --device, and repeat the command."
        )
    return other
