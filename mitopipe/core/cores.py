"""The cores that this process may really use."""

import math
import os
from collections.abc import Iterator
from pathlib import Path

MAX_THREADS = 16
"""Each thread holds a tile, so a large server must not multiply the memory unasked."""
_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")
_QUOTA_FILES = {"": ["cpu.max"], "cpu": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}
"""By controller, of which cgroup v2 names none."""


def usable_cores() -> int:
    """The cores in the process's affinity, within a container's or a service's quota."""
    if not hasattr(os, "sched_getaffinity"):
        return os.cpu_count() or 1
    return min([len(os.sched_getaffinity(0)), *_quotas()])


def _quotas() -> Iterator[int]:
    """Of the process's own group and of those above it."""
    for line in _OWN_GROUPS.read_text().splitlines() if _OWN_GROUPS.exists() else []:
        _, controllers, path = line.split(":", 2)
        own = Path(path.lstrip("/"))
        for controller in _QUOTA_FILES.keys() & controllers.split(","):
            for group in (own, *own.parents):
                files = [_GROUPS / controller / group / name for name in _QUOTA_FILES[controller]]
                if os.access(files[0], os.R_OK):
                    quota, period = " ".join(file.read_text() for file in files).split()
                    if quota.isdecimal():
                        yield math.ceil(int(quota) / int(period))
