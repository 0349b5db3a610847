"""What local processes and Ray's actors have in common."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

import cv2

from mitopipe.core.errors import ModelError, SettingsError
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


class Pool:
    """Watches that the workers of a run start, and that they are alike."""

    method: Any = None
    _none_starts = "No worker could be started: {}"
    _false_starts = 0

    def _note_start(self, method: Any) -> None:
        if self.method is not None and method != self.method:
            raise SettingsError(
                "The workers differ in their model, settings, version or device: one has "
                f"{self.method} Another has {method} Make them alike, or name a --device, and "
                "repeat the command."
            )
        self.method, self._false_starts = method, 0

    def _note_loss(self, lost: Lost, had_started: bool, others: int) -> None:
        self._false_starts += not had_started
        if self._false_starts > others + 2:
            raise ModelError(self._none_starts.format(lost.cause))
