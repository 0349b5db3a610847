"""What can be checked of docker/ without an install. A script stands in for the Docker client."""

import gzip
import os
import re
import shutil
import subprocess
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.midog.image import CHECKOUT, DOCKERFILE

DOCKER = DOCKERFILE.parent
_CLIENT = """#!/bin/sh
printf '%s\\n' "$@" > "$0.arguments"
echo image
printf %s "$COMPLAINT" >&2
exit "$CODE"
"""


@pytest.mark.parametrize(
    ("tool", "files"), [("hadolint", [DOCKERFILE]), ("shellcheck", sorted(DOCKER.glob("*.sh")))]
)
def test_lint(tool, files):
    done = subprocess.run(
        [Path(sysconfig.get_path("scripts"), tool), *files], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")


def pins(name):
    lines = (DOCKER / f"requirements-{name}.txt").read_text().splitlines()[1:]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\w.]+", line) for line in lines)
    return dict(line.split("==") for line in lines)


def test_the_pins_are_exact_and_meet_the_project_s_requirements():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    cpu, cuda = pins("cpu"), pins("cuda")
    assert cpu.items() <= cuda.items() and "torch" not in cpu and "hatchling" in pins("build")
    assert [name for name in cuda if name.startswith("opencv")] == ["opencv-python-headless"]
    gpu = project["optional-dependencies"]["gpu"]
    for pinned, lines in ((cpu, project["dependencies"]), (cuda, gpu)):
        for wanted in map(Requirement, lines):
            version = pinned.get(canonicalize_name(wanted.name))
            assert version and version in wanted.specifier, f"{wanted}: run docker/pin.sh"


@pytest.fixture
def script(tmp_path):
    """Runs a copy of a script; gives its ending, and the arguments that Docker got."""
    shutil.copytree(DOCKER, tmp_path / "docker")
    (client := tmp_path / "bin" / "docker").parent.mkdir()
    client.write_text(_CLIENT)
    client.chmod(0o755)

    def run(name, *arguments, code=0, complaint=""):
        (log := client.with_suffix(".arguments")).write_text("")
        path = f"{client.parent}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "CODE": str(code), "COMPLAINT": complaint}
        done = subprocess.run(
            [f"docker/{name}.sh", *arguments], cwd=tmp_path, env=environment, capture_output=True
        )
        return done, log.read_text().splitlines()

    return run


@pytest.mark.parametrize("name", ["build", "try", "save"])
def test_an_unknown_device_is_wrong_usage(script, name):
    done, arguments = script(name, "gpu")
    assert (done.returncode, arguments) == (2, []) and b"Usage" in done.stderr


def test_build_names_the_device(script):
    done, arguments = script("build", "cuda")
    assert done.returncode == 0 and {"DEVICE=cuda", "mitopipe:cuda", "linux/amd64"} < set(arguments)


def test_try_sets_the_platform_s_limits_and_fails_on_stderr(script, tmp_path):
    for name in ("my case", "model"):
        (tmp_path / name).mkdir()
    done, arguments = script("try", "cuda", "my case", "out", "model")
    assert done.returncode == 0 and arguments[-1] == "mitopipe:cuda"
    assert arguments[arguments.index("--network") + 1] == "none"
    mounts = ("my case:/input:ro", "out:/output", "model:/opt/ml/model:ro")
    assert {"--gpus", *(f"{tmp_path}/{mount}" for mount in mounts)} < set(arguments)
    for code, expected in ((0, 1), (2, 2)):
        done, arguments = script("try", "cpu", "my case", "out", code=code, complaint="Oh dear")
        assert done.returncode == expected and b"Oh dear" in done.stderr
        assert "--gpus" not in arguments
    done, arguments = script("try", "cpu", "missing", "out")
    assert done.returncode and not arguments


def test_a_failed_save_keeps_the_earlier_archive(script, tmp_path):
    assert script("save", "cpu")[1] == ["save", "mitopipe:cpu"]
    assert script("save", "cpu", code=1)[0].returncode == 1
    (archive,) = (tmp_path / "dist").iterdir()
    assert archive.name == "mitopipe-cpu.tar.gz"
    assert gzip.decompress(archive.read_bytes()) == b"image\n"
