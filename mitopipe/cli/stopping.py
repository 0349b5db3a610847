"""Ctrl-C, and a scheduler's SIGTERM, which is taken like it. A second signal stops at once."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer


@contextmanager
def stopping_cleanly(*, interrupt: bool = True) -> Iterator[Callable[[], None]]:
    """Without `interrupt`, the block stops only by calling what it is given between its steps."""
    received: int | None = None

    def stop_if_asked() -> None:
        if received:
            raise KeyboardInterrupt

    def stop(number: int, _frame: object) -> None:
        nonlocal received
        received = number
        signal.signal(number, signal.SIG_DFL)
        if interrupt:
            raise KeyboardInterrupt

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop_if_asked
    except KeyboardInterrupt:
        print("Stopped. Finished slides are kept: repeat the command to go on.", file=sys.stderr)
        raise typer.Exit(128 + (received or signal.SIGINT)) from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
