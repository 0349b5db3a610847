"""How many cores this process may really use."""

import math
import os
from pathlib import Path

MAX_THREADS = 16
"""Each thread holds a tile, so a large server must not multiply the memory unasked."""
_CGROUP_LIMIT = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """The cores in the process's affinity, within a container's quota."""
    if not hasattr(os, "sched_getaffinity"):
        return os.cpu_count() or 1
    cores = len(os.sched_getaffinity(0))
    if _CGROUP_LIMIT.exists():
        quota, period = _CGROUP_LIMIT.read_text().split()
        if quota != "max":
            cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores
