"""Cohorts of planted slides, run in this process or by the real command in its own."""

import csv
import json
import os
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil

from mitopipe.cohort import Options, find_slides, run_cohort
from tests.cohort.faulty import searches
from tests.planted import fake_pipeline, plant
from tests.slide_files import write_tiff

ROOT = Path(__file__).parents[2]


def slide(path, mitoses=1, mpp=0.25):
    """100 × 50 µm, with mitoses 20 µm apart from x = 15 on."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return write_tiff(path, plant((100, 50), [(15 + 20 * i, 25) for i in range(mitoses)]), mpp)


class InProcess:
    """One worker without isolation."""

    def __init__(self, start):
        self._service, self.running = start(1), []
        self.method = self._service.method

    @property
    def has_idle(self):
        return not self.running

    def submit(self, job):
        self.running = [(job, 0, 0)]

    def collect(self):
        jobs, self.running = self.running, []
        return [(job, self._service(job, lambda *_: None)) for job, *_ in jobs]


def run(inputs, out, *, regions=None, overrule=(), pipeline=None, progress=None, **options):
    return run_cohort(
        find_slides(inputs, regions, overrule),
        out,
        lambda _: pipeline or fake_pipeline(),
        lambda start: nullcontext(InProcess(start)),
        Options(**{"report": False} | options),
        progress=progress or (lambda *_: None),
    )


def detect(inputs, out, **options):
    run(inputs, out, **options)
    return table(out)


def table(out, name="cohort.csv"):
    with (out / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    keyed = {next(iter(row.values())): row for row in rows}
    assert len(keyed) == len(rows)
    return keyed


def counts(rows):
    return {name: row["mitoses"] for name, row in rows.items()}


def launch(*arguments, cwd=None, **variables):
    """The command line with the networks and the faults of `faulty.py`."""
    return subprocess.Popen(
        [sys.executable, "-c", "import tests.cohort.faulty as f; f.main()", *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def environment(**variables):
    """Without whatever could lead Ray to a cluster, a Redis or a proxy of the developer's."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not (name.startswith("RAY_") or name.lower().endswith("_proxy"))
    }
    own = {"PYTHONPATH": ROOT, "OPENBLAS_NUM_THREADS": 1} | variables
    return inherited | {name: str(value) for name, value in own.items()}


def finish(process):
    """Its exit code and all that it printed."""
    try:
        printed = process.communicate(timeout=600)[0]
    finally:
        process.kill()
    return process.returncode, printed


def wait_for(condition, process):
    deadline = time.monotonic() + 600
    while not (value := condition()):
        assert process.poll() is None, process.stdout.read()
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def is_gone(pid):
    """Whether a process ends within a minute. Nobody may be there to reap an orphan."""
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
    return True


def worker_on(name, folder, process):
    lines = wait_for(lambda: [line for line in searches(folder) if line[0] == name], process)
    return int(lines[0][1])


def cohort(folder, names):
    """Each slide has as many mitoses as its place says, from 1 to 4 and round again."""
    for place, name in enumerate(names):
        slide(folder / f"{name}.tif", place % 4 + 1)
    return {name: str(place % 4 + 1) for place, name in enumerate(names)}


def outline(path, right_um):
    """QuPath's GeoJSON for all of a `slide` to the left of this."""
    ring = [(0, 0), (4 * right_um, 0), (4 * right_um, 200), (0, 200), (0, 0)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    return path
