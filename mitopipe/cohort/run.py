"""Handing a cohort's slides to workers, until each has its row."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.cohort.job import Detector, Job, Load, Method, Options, Outcome, fail
from mitopipe.cohort.ledger import Ledger
from mitopipe.cohort.machine import share_out
from mitopipe.cohort.processes import local_workers
from mitopipe.cohort.workers import Hire, Lost, Workers
from mitopipe.core.settings import Device
from mitopipe.results import Row
from mitopipe.results.cohort_table import locked

CohortProgress = Callable[[int, str, float, float], None]
"""Told how many slides are done, and of one at work its name and its mm² searched and in all."""

_ASK_AGAIN_S = 1
_NO_WORKER, _OTHER_RUN = "(waiting for a worker)", "(waiting for another run)"


@dataclass(frozen=True)
class Run:
    rows: list[Row]
    """Of its inputs, in their order. Rows of other slides stay in the folder's table."""
    reused: int
    """How many results were there already."""
    dropped: list[str]
    """Slides that lost their row because their sheet or folder no longer lists them."""
    others: list[Row]
    """What the tables held of other inputs when the run began."""


def workers_for(
    entries: Sequence[Entry],
    count: int | None,
    device: Device,
    timeout_s: float,
    ray: str | None = None,
) -> Hire:
    """Processes of this machine, or actors on the Ray at that address."""
    paths = [entry.path for entry in entries]
    if ray is None:
        return partial(local_workers, shares=share_out(paths, count, device), timeout_s=timeout_s)
    from mitopipe.cohort.actors import ray_workers

    return partial(
        ray_workers, address=ray, paths=paths, count=count, device=device, timeout_s=timeout_s
    )


def run_cohort(
    entries: Sequence[Entry],
    out: Path,
    load: Load,
    hire: Hire,
    options: Options,
    *,
    started: Callable[[Method], object] = lambda _: None,
    progress: CohortProgress = lambda *_: None,
) -> Run:
    """The tables are brought up to date however the run ends."""
    import_module("filelock")  # Once, here, and not in each forked worker as well.
    if options.report:
        import_module("mitopipe.report")
    ledger = None
    try:
        with hire(partial(Detector, load)) as workers:
            while workers.method is None:
                progress(0, _NO_WORKER, 0, 0)
                workers.collect()
            started(workers.method)
            ledger = Ledger(out.absolute(), entries, options, workers.method)
            _work(ledger, workers, progress)
    finally:
        if ledger:
            ledger.write()
            if ledger.wants_page:
                from mitopipe.report import write_index

                write_index(out)
    return Run(list(ledger.rows.values()), ledger.reused, ledger.dropped, ledger.others)


def _work(ledger: Ledger, workers: Workers, progress: CohortProgress) -> None:
    waiting, retried = deque(ledger.open), set()
    taken: deque[tuple[float, str]] = deque()  # by other runs, each with the time to ask again
    while ledger.open or workers.running:
        while taken and taken[0][0] < time.monotonic():
            waiting.append(taken.popleft()[1])
        while waiting and workers.has_idle:
            if job := ledger.open.get(waiting.popleft()):
                workers.submit(job)
        ledger.write_if_due(others_are_at_work=bool(taken))
        done = len(ledger.rows) - len(ledger.open)
        if running := workers.running:
            progress(done, running[0][0].folder.name, *running[0][1:])
        else:
            progress(done, _OTHER_RUN if workers.has_idle else _NO_WORKER, 0, 0)
        for job, answer in workers.collect():
            name = job.folder.name
            if isinstance(answer, Lost) and answer.may_be_chance and name not in retried:
                retried.add(name)
                waiting.appendleft(name)
            elif outcome := _give_up(job, answer) if isinstance(answer, Lost) else answer:
                ledger.add(job, outcome)
            else:
                taken.append((time.monotonic() + _ASK_AGAIN_S, name))


def _give_up(job: Job, lost: Lost) -> Outcome:
    """Another run may have taken the slide since. Then its folder is that run's business."""
    reason = f"{job.entry.path}: {lost.cause}"
    with suppress(TimeoutError), locked(job.folder.parent, job.folder.name, _ASK_AGAIN_S):
        return fail(job, reason)
    return Outcome(Row.failed(job.folder.name, job.entry.path, reason))
