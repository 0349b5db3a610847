"""Running the pipeline over slides, one after another."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from mitopipe.cohort.names import name_slides
from mitopipe.core.errors import MitopipeError, ResultError
from mitopipe.pipeline import Pipeline
from mitopipe.pipeline.run import Progress
from mitopipe.results import Row, read_cohort, write_cohort
from mitopipe.results.cohort_table import INDEX, TABLE
from mitopipe.results.record import path_text, unwritable
from mitopipe.results.result import set_aside
from mitopipe.slides import open_slide
from mitopipe.slides.pixel_size import Mpp

CohortProgress = Callable[[int, str, float, float], None]
"""Told the slide's number from 1, its name, and its tissue searched so far and in all in mm²."""

_UNFINISHED = "The run has not reached this slide, or was stopped. If so, run the command again."
_TABLE_INTERVAL_S = 5


def run_cohort(
    pipeline: Pipeline, paths: Sequence[Path], out: Path, mpp: Mpp | None, progress: CohortProgress
) -> list[Row]:
    """The rows of these slides. Rows of other slides already in `out` stay in its table."""
    with _claim(out):
        earlier = read_cohort(out) if (out / INDEX).exists() else []
        slides = dict(zip(name_slides(paths, earlier), paths, strict=True))
        rows = {row.slide: row for row in earlier}
        rows |= {name: _failed(name, path, _UNFINISHED) for name, path in slides.items()}
        write_cohort(out, rows.values())
        written = time.monotonic()
        try:
            for number, (name, path) in enumerate(slides.items(), 1):
                progress(number, name, 0, 0)
                rows[name] = _run(pipeline, path, out / name, mpp, partial(progress, number, name))
                if time.monotonic() - written > _TABLE_INTERVAL_S:
                    write_cohort(out, rows.values())
                    written = time.monotonic()
        finally:
            write_cohort(out, rows.values())
    return [rows[name] for name in slides]


def _run(pipeline: Pipeline, path: Path, folder: Path, mpp: Mpp | None, progress: Progress) -> Row:
    start = time.perf_counter()
    try:
        with open_slide(path, mpp) as slide:
            result = pipeline.run(slide, progress)
        result.save(folder)
        return Row.of(folder.name, result, time.perf_counter() - start)
    except MitopipeError as error:
        reason = str(error)
    except Exception as error:  # one slide must not end a cohort
        reason = f"{path}: unexpected {type(error).__name__}: {error}. Please report this."
    set_aside(folder)
    return _failed(folder.name, path, reason)


def _failed(name: str, path: Path, reason: str) -> Row:
    return Row(slide=name, path=path_text(path), status="failed", reason=path_text(reason))


@contextmanager
def _claim(out: Path) -> Iterator[None]:
    """Hold the folder for this run. The system frees the lock if the process is killed."""
    with ExitStack() as stack:
        try:
            out.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(out / ".lock", blocking=False))
        except Timeout:
            raise ResultError(f"{out}: another run is using it. Choose another `--out`.") from None
        except OSError as error:
            raise unwritable(out, error) from None
        if (out / TABLE).exists() and not (out / INDEX).exists():
            raise ResultError(
                f"{out / TABLE} would be overwritten, but there is no {INDEX} to show that "
                "mitopipe wrote it. Move it, or choose another `--out`."
            )
        yield
