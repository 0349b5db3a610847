"""Workers as processes of this machine. Each serves many slides, and is replaced if it dies."""

import ctypes
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any

from mitopipe.cohort.machine import Share
from mitopipe.cohort.workers import POLL_S, Lost, Pool, Start, unexpected, use_own_threads
from mitopipe.core.errors import MitopipeError
from mitopipe.runtimes import environment

_PR_SET_PDEATHSIG = 1
_START_TIMEOUT_S = 900


@contextmanager
def local_workers(start: Start, shares: Sequence[Share], timeout_s: float) -> Iterator["Processes"]:
    """`timeout_s` is how long a worker may go without progress."""
    use_own_threads()  # Before forking: a child cannot stop threads that it does not have.
    pool = Processes(start, timeout_s)
    try:
        for share in shares:
            pool.hire(share)
        yield pool
    finally:
        pool.close()


@dataclass(eq=False)
class _Worker:
    process: Any
    pipe: Connection
    share: Share
    is_ready: bool = False
    job: Any = None
    progress: tuple[float, float] = (0, 0)
    quiet_s: float = 0

    def stop(self) -> int | None:
        self.process.kill()
        self.process.join(10)
        self.pipe.close()
        return self.process.exitcode


class Processes(Pool):
    def __init__(self, start: Start, timeout_s: float) -> None:
        self._start, self._timeout_s = start, timeout_s
        self._workers: list[_Worker] = []
        self._looked = time.monotonic()

    def hire(self, share: Share) -> None:
        context: Any = multiprocessing.get_context(start_method())
        ours, theirs = context.Pipe()
        arguments = (theirs, self._start, share, os.getpid())
        process = context.Process(target=_serve, args=arguments, daemon=True)
        process.start()
        self._workers.append(_Worker(process, ours, share))
        theirs.close()

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.stop()

    @property
    def has_idle(self) -> bool:
        return bool(self._idle())

    @property
    def running(self) -> list[tuple[Any, float, float]]:
        return [(one.job, *one.progress) for one in self._workers if one.job is not None]

    def submit(self, job: Any) -> None:
        worker = self._idle()[0]
        worker.job, worker.progress, worker.quiet_s = job, (0, 0), 0
        with suppress(OSError):  # `collect` will find it dead.
            worker.pipe.send(job)

    def collect(self) -> list[tuple[Any, Any]]:
        spoke = wait([worker.pipe for worker in self._workers], POLL_S)
        # A longer gap means that this process was suspended, and its workers with it.
        now = time.monotonic()
        passed_s, self._looked = min(now - self._looked, 4 * POLL_S), now
        answers = []
        for worker in list(self._workers):
            job = worker.job
            is_over, answer = self._hear(worker) if worker.pipe in spoke else (False, None)
            if worker.pipe not in spoke and (job is not None or not worker.is_ready):
                worker.quiet_s += passed_s
                if worker.quiet_s > (self._timeout_s if worker.is_ready else _START_TIMEOUT_S):
                    is_over, answer = True, _hung(worker.quiet_s // 1)
            if isinstance(answer, Lost):
                self._replace(worker, answer)
            if is_over and job is not None:
                worker.job = None
                answers.append((job, answer))
        return answers

    def _idle(self) -> list[_Worker]:
        return [worker for worker in self._workers if worker.is_ready and worker.job is None]

    def _hear(self, worker: _Worker) -> tuple[bool, Any]:
        """Whether its job is over, and the answer."""
        try:
            kind, value = worker.pipe.recv()
        except (EOFError, OSError):
            worker.process.join(1)
            return True, _died(worker.stop())
        worker.quiet_s = 0
        if kind == "error":
            raise value
        if kind == "ready":
            self._note_start(value)
            worker.is_ready = True
        if kind == "progress":
            worker.progress = value
        return (True, value) if kind == "answer" else (False, None)

    def _replace(self, worker: _Worker, lost: Lost) -> None:
        worker.stop()
        self._workers.remove(worker)
        self._note_loss(lost, worker.is_ready, len(self._workers))
        self.hire(worker.share)


def start_method() -> str:
    """A fork costs nothing, but the threads of a loaded runtime and CUDA do not survive one."""
    is_clean = sys.platform == "linux" and not {"openvino", "torch"} & sys.modules.keys()
    return "fork" if is_clean else "spawn"


def _hung(seconds: float) -> Lost:
    return Lost(
        f"it hung: no progress for {seconds:g} s. Check the file and its storage, "
        "or raise --timeout."
    )


def _died(code: int | None) -> Lost:
    how = f"{signal.strsignal(-code)}, signal {-code}" if code and code < 0 else f"exit code {code}"
    if code == -9:
        return Lost(f"its worker was killed ({how}), probably for memory. Give the run more.", True)
    return Lost(f"it crashed its worker ({how}). Copy or export the file again.", True)


def _serve(pipe: Connection, start: Start, share: Share, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform == "linux":  # Not even a hung worker may outlive a killed run and hold a lock.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            return
    if share.gpu is not None:
        os.environ["CUDA_VISIBLE_DEVICES"] = share.gpu
    environment.is_settled = True
    use_own_threads()
    # OpenVINO would import its converter, and the telemetry of that; a worker converts nothing.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]
    told = time.monotonic()

    def progress(done: float, total: float) -> None:
        nonlocal told
        if (now := time.monotonic()) - told > POLL_S:
            pipe.send(("progress", (done, total)))
            told = now

    try:
        service = start(share.threads)
        pipe.send(("ready", service.method))
        while True:
            pipe.send(("answer", service(pipe.recv(), progress)))
    except MitopipeError as error:
        pipe.send(("error", error))
    except Exception as error:
        with suppress(OSError):
            pipe.send(("answer", unexpected(error)))
