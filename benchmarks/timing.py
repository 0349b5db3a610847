"""The time and memory of a whole command, with every process that it starts."""

import csv
import subprocess
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

MITOPIPE = (sys.executable, "-m", "mitopipe")
_SAMPLING_S = 0.25


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """The peak of resident memory summed over processes, so shared pages count more than once."""
    output: str


def measure(*command: object) -> Cost:
    start = time.perf_counter()
    with (
        ThreadPoolExecutor(1) as pool,
        psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as child,
    ):
        peak = pool.submit(_peak_bytes, child)
        output, _ = child.communicate()
        seconds = time.perf_counter() - start
    if child.returncode:
        sys.exit(f"{output}\nFailed: {command}")
    return Cost(seconds, peak.result() / 1e6, output)


def mitopipe(*arguments: object) -> str:
    """What a command prints. Nothing watches its memory."""
    return subprocess.check_output([*MITOPIPE, *map(str, arguments)], text=True)


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def _peak_bytes(child: psutil.Popen) -> int:
    peak = 0
    while child.returncode is None:
        with suppress(psutil.NoSuchProcess):
            family = [child, *child.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(_SAMPLING_S)
    return peak
