"""Progress on stderr: a bar on a terminal, and an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Show = Callable[[str, float, float], None]

_BAR_INTERVAL_S = 0.1
_LOG_INTERVAL_S = 30


@contextmanager
def progress_display(amount: str) -> Iterator[Show]:
    """`amount` formats what is done and the total, such as "{:.1f}/{:.1f} mm²"."""
    with (_bar if sys.stderr.isatty() else _log)(amount) as show:
        yield show


@contextmanager
def _bar(amount: str) -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[amount]}"),
        TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    # No thread draws the bar, so that workers can be forked while it is shown.
    with Progress(*columns, console=console, transient=True, auto_refresh=False) as bar:
        task, shown = bar.add_task("", amount=""), 0.0

        def show(label: str, done: float, total: float) -> None:
            nonlocal shown
            if time.monotonic() - shown < _BAR_INTERVAL_S:
                return
            shown = time.monotonic()
            if label != bar.tasks[0].description:
                bar.reset(task, description=label, amount="")
            text = amount.format(done, total) if total else ""
            bar.update(task, completed=done, total=total or 1, amount=text, refresh=True)

        yield show


@contextmanager
def _log(amount: str) -> Iterator[Show]:
    shown = time.monotonic()

    def show(label: str, done: float, total: float) -> None:
        nonlocal shown
        if time.monotonic() - shown > _LOG_INTERVAL_S:
            print(f"{label}: {amount.format(done, total)}" if total else label, file=sys.stderr)
            shown = time.monotonic()

    yield show
