"""Starting or joining Ray, without a word to anything but the cluster."""

import logging
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from unittest.mock import patch

from mitopipe.cohort.machine import visible_gpus
from mitopipe.core.cores import usable_cores
from mitopipe.core.errors import SettingsError
from mitopipe.runtimes import require_extra

_STORE_BYTES = 80 * 2**20
"""About the least that Ray accepts. Only paths and rows pass through it."""


def import_ray() -> Any:
    """Unless Ray is told so first, it finds its address by aiming at a public DNS server."""
    require_extra("cluster", "--ray")
    os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")
    import ray

    if ray._private.ray_constants.ENABLE_RAY_CLUSTER:
        raise SettingsError("Ray was imported too early to keep it on loopback. Import it later.")
    return ray


def without_api_server() -> AbstractContextManager[object]:
    """Even with its dashboard and statistics off, that process asks for a cloud's metadata."""
    return patch("ray._private.node.Node.start_api_server")


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """The module `ray`, on a private instance for `local` or else on that cluster."""
    options: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
    if address == "local":
        os.environ.update(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=secrets.token_hex(32))
        options |= {"num_cpus": usable_cores(), "num_gpus": len(visible_gpus())}
        # Ray would describe a TPU from the cloud's metadata.
        options |= {"resources": {"TPU": 0}, "object_store_memory": _STORE_BYTES}
        options |= {"include_dashboard": False}
    ray = import_ray()
    if address not in ("local", "auto"):
        _check_listening(address)
    handler = signal.getsignal(signal.SIGTERM)
    try:
        try:
            with without_api_server():
                ray.init(address, **options)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise SettingsError(
                f"--ray {address}: {str(error).rstrip('.')}. Run this on a node of the cluster, "
                "with its versions of Python and Ray, and with its token."
            ) from None
        signal.signal(signal.SIGTERM, handler)
        yield ray
    finally:
        ray.shutdown()


def _check_listening(address: str) -> None:
    """Ray itself would keep trying for minutes."""
    host, _, port = address.rpartition(":")
    if "/" in address or not (host and port.isdecimal() and int(port) < 2**16):
        raise SettingsError(f"--ray {address}: give `local`, `auto`, or the head's HOST:PORT.")
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except OSError as error:
        raise SettingsError(
            f"--ray {address}: no cluster answers ({error}). Check the address with `ray status`."
        ) from None
