"""Real Ray, on loopback. It runs only in other processes, so that this one never imports it."""

import ipaddress
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from mitopipe.cohort.actors import plan
from mitopipe.core.errors import SettingsError
from tests.cohort.faulty import searches
from tests.cohort.runs import (
    ROOT,
    cohort,
    counts,
    detect,
    environment,
    finish,
    is_gone,
    launch,
    slide,
    table,
    wait_for,
    worker_on,
)

needs_ray = pytest.mark.skipif(not find_spec("ray"), reason="the `cluster` extra is missing")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Its process, its address, and the variables that a driver needs."""
    home = tmp_path_factory.mktemp("home")
    variables = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32), "HOME": home}
    # Short, since the path of a socket is limited.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as temp:
        variables |= {"RAY_TMPDIR": temp, "LOADS_LOG": home / "loads.log"}
        with subprocess.Popen(
            [sys.executable, "-m", "tests.cohort.two_nodes", f"{temp}/ray"],
            cwd=ROOT,
            env=environment(**variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            address = next(line for line in process.stdout if line.startswith("address ")).split()
            yield process, address[1], variables


def assert_private(process):
    """Of a process and all below it: no dashboard, and no socket but on loopback."""
    hosts = []
    for member in (root := psutil.Process(process.pid), *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            assert not any(word.endswith("dashboard.py") for word in member.cmdline()[:3])
            ends = (end for one in member.net_connections() for end in (one.laddr, one.raddr))
            hosts += [ipaddress.ip_address(end.ip.removeprefix("::ffff:")) for end in ends if end]
    assert hosts and all(host.is_loopback for host in hosts), hosts


def raylet_of(pid):
    return next(one.pid for one in psutil.Process(pid).parents() if one.name() == "raylet")


@needs_ray
def test_two_nodes_agree_with_a_local_run_though_a_worker_is_killed(cluster, tmp_path):
    head, address, variables = cluster
    folder, out = tmp_path / "in", tmp_path / "ray"
    expected = cohort(folder, "abcdefgh")
    detect([folder], tmp_path / "local")
    slide(folder / "crashes.tif")
    for name in "ab":
        (folder / f"{name}.hold").touch()
    process = launch("detect", folder, "--out", out, "--ray", address, **variables)
    first, second = (worker_on(name, folder, process) for name in "ab")
    assert raylet_of(first) != raylet_of(second)
    assert_private(head)
    assert_private(process)
    os.kill(first, signal.SIGKILL)
    for name in "ab":
        (folder / f"{name}.hold").unlink()
    code, printed = finish(process)

    assert code == 1, printed
    rows = table(out)
    assert counts(rows) == expected | {"crashes": ""} and "crashed" in rows["crashes"]["reason"]
    for name in expected:
        for file in ("detections.csv", "qupath.geojson"):
            assert (out / name / file).read_text() == (tmp_path / "local" / name / file).read_text()
        assert (out / name / "report.html").exists()
    assert sorted(name for name, *_ in searches(folder)) == sorted([*rows, "a", "crashes"])
    loads = variables["LOADS_LOG"].read_text().split()
    assert len(loads) == len(set(loads)) <= 2 + 3


@needs_ray
def test_a_node_that_cannot_see_the_slides_says_so(cluster, tmp_path):
    _, address, variables = cluster
    slide(tmp_path / "a.tif")
    only_here = "/proc/self/cwd/a.tif"
    command = ("detect", only_here, "--out", tmp_path / "out", "--ray", address)
    code, printed = finish(launch(*command, cwd=tmp_path, **variables))
    assert code == 2 and f"Node {socket.gethostname()} cannot see {only_here}" in printed


@needs_ray
def test_the_other_node_takes_over_from_one_that_is_lost(cluster, tmp_path):
    """The last test on this cluster, which it leaves with one node."""
    _, address, variables = cluster
    expected = cohort(tmp_path, "abc")
    for name in "ab":
        (tmp_path / f"{name}.hold").touch()
    process = launch("detect", tmp_path, "--out", tmp_path / "out", "--ray", address, **variables)
    raylets = [psutil.Process(raylet_of(worker_on(name, tmp_path, process))) for name in "ab"]
    lost = max(raylets, key=psutil.Process.create_time)
    for member in (*lost.children(recursive=True), lost):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    for name in "ab":
        (tmp_path / f"{name}.hold").unlink()
    code, printed = finish(process)
    assert code == 0, printed
    assert counts(table(tmp_path / "out")) == expected


@needs_ray
def test_a_local_ray_is_private_survives_a_hang_and_leaves_nothing_running(tmp_path):
    expected = cohort(tmp_path, ["a", "hangs"])
    (tmp_path / "a.hold").touch()
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as temp:
        command = ("detect", tmp_path, "--out", tmp_path / "out", "--ray", "local", "--no-report")
        process = launch(*command, "--timeout", 4, HOME="/proc/home", RAY_TMPDIR=temp)
        wait_for(lambda: searches(tmp_path), process)
        assert_private(process)
        family = psutil.Process(process.pid).children(recursive=True)
        (tmp_path / "a.hold").unlink()
        code, printed = finish(process)
    assert code == 1, printed
    rows = table(tmp_path / "out")
    assert counts(rows) == expected | {"hangs": ""} and "hung" in rows["hangs"]["reason"]
    assert all(is_gone(member.pid) for member in family)


@needs_ray
def test_a_wrong_address_is_refused_at_once(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        command = ("detect", slide(tmp_path / "a.tif"), "--out", tmp_path / "out", "--ray", address)
        code, printed = finish(launch(*command))
    assert code == 2 and "no cluster answers" in printed
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("nodes", "count", "device", "expected"),
    [
        ([{"CPU": 32, "GPU": 4}, {"CPU": 8, "GPU": 2}, {"CPU": 2}], None, "auto", (6, 4, 1)),
        ([{"CPU": 32, "GPU": 4}], 8, "cuda", (8, 4, 0.5)),
        ([{"CPU": 32, "GPU": 4}], None, "cpu", (4, 8, 0)),
        ([{"CPU": 4}, {"CPU": 4}, {}], None, "auto", (2, 4, 0)),
        ([{"CPU": 4}], 99, "auto", (4, 1, 0)),
    ],
)
def test_actors_ask_for_what_the_nodes_have(nodes, count, device, expected):
    actors, resources = plan(nodes, [Path("large.mrxs")] * 50, count, device)
    assert (actors, resources["num_cpus"], resources["num_gpus"]) == expected


def test_cuda_on_a_cluster_without_a_gpu_is_refused():
    with pytest.raises(SettingsError, match="no GPU"):
        plan([{"CPU": 8}], [Path("a.svs")], None, "cuda")
