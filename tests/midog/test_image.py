"""The CPU image's install steps and entry point, with the shipped model."""

import csv
import json
import shutil
import subprocess
import sysconfig

import numpy as np
import pytest
import tifffile

from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.slides.synthetic import MPP, draw_tumour
from tests.midog.image import built
from tests.slide_files import texture, write_tiff

_PROBE = """
import os, socket, sys
print(os.getuid(), os.getgid(), *(name for _, name in socket.if_nameindex()))
print(*(os.access(path, os.W_OK) for path in ("/input", os.environ["HOME"], sys.prefix, "/tmp")))
"""


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    able = ["unshare", "--mount", "--net", "true"]
    if not shutil.which("unshare") or subprocess.run(able, capture_output=True).returncode:
        pytest.skip("making namespaces and changing the user needs root on Linux")
    with built(tmp_path_factory.mktemp("image")) as image:
        yield image


@pytest.fixture
def run(image, tmp_path):
    """Runs the entry point on `tmp_path/input`, and expects success and silence."""
    for name in ("input", "output"):
        (tmp_path / name).mkdir()
        (tmp_path / name).chmod(0o777)

    def run(*arguments, mounts=()):
        read_only = {"/input": tmp_path / "input", **dict(mounts)}
        done = image.run(*arguments, read_only=read_only, writable={"/output": tmp_path / "output"})
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout

    return run


def write_field(folder):
    write_tiff(folder / "case.tif", draw_tumour((1, 1), 8, seed=0)[0], MPP)


def test_the_limits_that_the_other_tests_run_under(image, run, monkeypatch):
    monkeypatch.setattr(image, "entrypoint", ["python", "-c"])
    assert run(_PROBE).splitlines() == ["10001 10001 lo", "False False False True"]


def test_track_1_and_detect_agree(run, tmp_path):
    folder = tmp_path / "input" / "images" / "histopathology-roi-cropout"
    folder.mkdir(parents=True)
    write_field(folder)
    assert "in /opt/mitopipe/" in run()
    run("detect", "/input", "--out", "/output/results")
    points = json.loads((tmp_path / "output" / "mitotic-figures.json").read_text())["points"]
    with (tmp_path / "output" / "results" / "case" / "detections.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert rows
    assert [p["probability"] for p in points] == [float(row["score"]) for row in rows]
    assert [p["name"] == "mitotic figure" for p in points] == [r["mitosis"] == "1" for r in rows]


def test_track_2_with_a_mounted_model(run, tmp_path):
    folder = tmp_path / "input" / "images" / "stacked-histopathology-roi-cropouts"
    folder.mkdir(parents=True)
    pages = np.stack([texture(128, 128, seed) for seed in range(16)])
    tifffile.imwrite(folder / "stack.tif", pages, photometric="rgb")
    model = shutil.copytree(DEFAULT_MODEL, tmp_path / "model")
    subprocess.run(["chmod", "-R", "a+rX", model], check=True)
    assert "in /opt/ml/model\n" in run(mounts={"/opt/ml/model": model})
    (answer,) = (tmp_path / "output").iterdir()
    assert answer.name == "multiple-mitotic-figure-classification.json"
    assert [0 <= page["confidence"] <= 1 for page in json.loads(answer.read_text())] == [True] * 16


def test_pytorch_is_silent_under_the_same_limits(image, run, tmp_path, monkeypatch):
    """The CUDA image's code, on the CPU. Its packages are borrowed from the tests' environment."""
    monkeypatch.setitem(image.environment, "PYTHONPATH", "/opt/borrowed")
    monkeypatch.setattr(image, "user", "4242")  # As `--user` gives it: one without a name.
    write_field(tmp_path / "input")
    (tmp_path / "input" / "torch.yaml").write_text("runtime: torch")
    mounts = {"/opt/borrowed": sysconfig.get_path("platlib")}
    assert "cpu (torch)" in run("midog", "--config", "/input/torch.yaml", mounts=mounts)
    assert json.loads((tmp_path / "output" / "mitotic-figures.json").read_text())["points"]
