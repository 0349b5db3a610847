"""The package as users get it: outside the checkout, without extras, offline."""

import csv
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path

import pytest

from mitopipe.core.shipped import DEFAULT_MODEL
from tests.processes import run_mitopipe

CHECKOUT = Path(__file__).resolve().parents[2]


def pip(python, *arguments):
    command = [sys.executable, "-m", "pip", "--python", python, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, environment, tmp_path_factory):
    """Runs the installed command, with a home that cannot be written even by root."""
    python, work = environment / "bin" / "python", tmp_path_factory.mktemp("work")
    if request.param == "wheel":
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", work, CHECKOUT)
        source = next(work.glob("*.whl"))
    elif (CHECKOUT / ".git").exists():
        source = f"git+{CHECKOUT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    pip(python, "uninstall", "--yes", "mitopipe")
    pip(python, "install", "--no-compile", source)

    def run(*arguments):
        variables = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "", "HOME": "/proc/home"}
        done = run_mitopipe(*arguments, python=python, cwd=work, **variables)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def rows(out):
    with (out / "cohort.csv").open(encoding="utf-8-sig") as file:
        return {row["slide"]: row for row in csv.DictReader(file)}


def test_the_demo_runs_and_says_that_it_is_synthetic(installed, tmp_path):
    assert "synthetic" in installed("demo", "--out", tmp_path)
    row = rows(tmp_path)["synthetic"]
    assert row["status"] == "ok"
    assert 0 < int(row["hotspot_count"]) <= int(row["mitoses"]) <= 60
    for name in ("detections.csv", "result.json", "qupath.geojson", "report.html"):
        assert (tmp_path / "synthetic" / name).stat().st_size


def test_real_slides_run(installed, shared, tmp_path):
    names = ("CMU-1-Small-Region.svs", "OS-1-detail.ome.tif")
    installed("detect", *(shared / "samples/slides" / name for name in names), "--out", tmp_path)
    found = [(row["status"], round(float(row["mpp_x"]), 3)) for row in rows(tmp_path).values()]
    assert found == [("ok", 0.499), ("ok", 0.227)]


def test_the_plain_install_has_its_command_and_no_torch(installed, environment):
    names = {line.split("==")[0] for line in pip(environment / "bin/python", "freeze").split()}
    assert "openvino" in names
    assert not names & {"torch", "timm", "ray"}
    printed = subprocess.check_output([environment / "bin/mitopipe", "--version"], text=True)
    assert printed == installed("--version") == f"mitopipe {version('mitopipe')}\n"


def test_the_shipped_model_is_small_and_has_its_card():
    assert sum(path.stat().st_size for path in DEFAULT_MODEL.rglob("*")) <= 25e6
    assert "For research, not diagnosis" in (DEFAULT_MODEL / "MODEL_CARD.md").read_text()
