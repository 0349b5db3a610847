"""Workers as Ray actors. Ray places them; each loads the model once and is given only paths."""

import faulthandler
import math
import os
import socket
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mitopipe.cohort.cluster import connected
from mitopipe.cohort.job import Job
from mitopipe.cohort.machine import suited_workers
from mitopipe.cohort.workers import POLL_S, Lost, Pool, Start, unexpected, use_own_threads
from mitopipe.core.cores import MAX_THREADS
from mitopipe.core.errors import MitopipeError, SettingsError
from mitopipe.core.settings import Device
from mitopipe.results.cohort_table import LOCKS
from mitopipe.results.record import unwritable


@contextmanager
def ray_workers(
    start: Start,
    address: str,
    paths: Sequence[Path],
    count: int | None,
    device: Device,
    timeout_s: float,
) -> Iterator["Actors"]:
    with connected(address) as ray:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        actors = Actors(ray, start, *plan(nodes, paths, count, device), timeout_s)
        try:
            yield actors
        finally:
            actors.close()


def plan(
    nodes: Sequence[Mapping[str, float]], paths: Sequence[Path], count: int | None, device: Device
) -> tuple[int, dict[str, float]]:
    """How many actors fit the nodes, and what each asks Ray for."""
    cores = [int(node.get("CPU", 0)) for node in nodes]
    gpus = [0 if device == "cpu" else int(node.get("GPU", 0)) for node in nodes]
    if (device == "cuda" and not any(gpus)) or not any(cores):
        raise SettingsError(
            f"The cluster offers no {'GPU' if any(cores) else 'CPU'}. Check `ray status`, "
            "and add a node or choose another --device."
        )
    if any(gpus):
        count = min(count or sum(gpus), len(paths))
        sharers = math.ceil(count / sum(gpus))
        threads = min(own // (n * sharers) for own, n in zip(cores, gpus, strict=True) if n)
        return count, {"num_cpus": min(threads, MAX_THREADS), "num_gpus": 1 / sharers}
    suited = max(suited_workers(paths, sum(cores)), sum(map(bool, cores)))
    count = min(count or suited, len(paths), sum(cores))
    fitting = (n for n in range(MAX_THREADS, 0, -1) if sum(own // n for own in cores) >= count)
    return count, {"num_cpus": next(fitting), "num_gpus": 0}


class Actors(Pool):
    """An actor that dies is not restarted, since its slide would wait for its node's return."""

    _none_starts = "No actor could be started: {} Is mitopipe installed on every node?"

    def __init__(
        self, ray: Any, start: Start, count: int, resources: dict[str, float], timeout_s: float
    ) -> None:
        self._ray, self._timeout_s = ray, timeout_s
        self._kind = ray.remote(**resources, max_restarts=0, max_task_retries=0)(_Actor)
        self._arguments = start, max(int(resources["num_cpus"]), 1), timeout_s
        self._idle: list[Any] = []
        self._calls: dict[Any, tuple[Any, Job | None]] = {}
        self._marker: Path | None = None
        for _ in range(count):
            self._hire()

    def close(self) -> None:
        for actor in (*self._idle, *(actor for actor, _ in self._calls.values())):
            self._ray.kill(actor)
        if self._marker:
            self._marker.unlink(missing_ok=True)

    @property
    def has_idle(self) -> bool:
        return bool(self._idle)

    @property
    def running(self) -> list[tuple[Any, float, float]]:
        return [(job, 0, 0) for _, job in self._calls.values() if job]

    def submit(self, job: Job) -> None:
        if self._marker is None:  # A node may have a folder of the same name on its own disk.
            self._marker = job.folder.parent / LOCKS / uuid.uuid4().hex
            try:
                self._marker.touch()
            except OSError as error:
                raise unwritable(job.folder.parent, error) from None
        seen_here = [self._marker, *filter(os.path.exists, job.paths)]
        actor = self._idle.pop()
        self._calls[actor.serve.remote(job, seen_here)] = actor, job

    def collect(self) -> list[tuple[Any, Any]]:
        answers = []
        for call in self._ray.wait(list(self._calls), timeout=POLL_S)[0]:
            actor, job = self._calls.pop(call)
            answer = self._answer(call)
            if isinstance(answer, Lost):
                self._ray.kill(actor)
                self._note_loss(answer, job is not None, len(self._calls))
                self._hire()
            else:
                self._idle.append(actor)
                if job is None:
                    self._note_start(answer)
            if job:
                answers.append((job, answer))
        return answers

    def _hire(self) -> None:
        actor = self._kind.remote()
        self._calls[actor.start.remote(*self._arguments)] = actor, None

    def _answer(self, call: Any) -> Any:
        try:
            answer = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            return Lost(
                f"its worker crashed, hung for {self._timeout_s:g} s or lost its node "
                f"({str(error).strip().splitlines()[-1][:200]}). Check the file and the nodes.",
                may_be_chance=True,
            )
        if isinstance(answer, MitopipeError):
            raise answer
        return answer


class _Actor:
    """Errors are returned, not raised, so that they arrive without Ray's traceback."""

    def start(self, start: Start, threads: int, timeout_s: float) -> Any:
        use_own_threads()
        self._timeout_s = timeout_s
        try:
            self._service = start(threads)
        except MitopipeError as error:
            return type(error)(f"On node {socket.gethostname()}: {error}")
        return self._service.method

    def serve(self, job: Job, seen_there: list[Path]) -> Any:
        self._postpone_death()
        try:
            if unseen := [path for path in seen_there if not os.path.exists(path)]:  # noqa: PTH110
                path = unseen[0] if unseen[0] in job.paths else job.folder.parent
                return SettingsError(
                    f"Node {socket.gethostname()} cannot see {path}. Slides, regions and --out "
                    "must be on storage that every node mounts at the same path."
                )
            return self._service(job, self._postpone_death)
        except MitopipeError as error:
            return type(error)(f"On node {socket.gethostname()}: {error}")
        except Exception as error:
            return unexpected(error)
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _postpone_death(self, *_progress: float) -> None:
        """This timer needs no interpreter lock, so it also ends a hang inside a C library."""
        faulthandler.dump_traceback_later(self._timeout_s, file=2, exit=True)
