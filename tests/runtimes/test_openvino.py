import os
import subprocess
import sys
import threading

import numpy as np
import openvino as ov
import pytest

from mitopipe import Pipeline
from mitopipe.bundle import Bundle
from mitopipe.core.errors import ModelError
from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.runtimes import environment
from tests.processes import run_mitopipe


def test_a_crop_scores_the_same_in_a_batch_of_any_size():
    pipeline = Pipeline.load(device="cpu")
    side_px = pipeline.bundle.manifest.classifier.input_px
    crops = np.random.default_rng(0).integers(0, 256, (9, side_px, side_px, 3), np.uint8)
    alone = np.concatenate([pipeline.runners.classifier(crop[None]) for crop in crops])
    assert len(np.unique(alone[:, 0])) == len(crops)
    for count in range(2, 10):
        assert pipeline.runners.classifier(crops[:count]) == pytest.approx(alone[:count], abs=1e-4)


@pytest.mark.parametrize("in_worker", [False, True])
def test_a_graph_that_cannot_be_read_is_refused_before_any_slide(monkeypatch, in_worker):
    monkeypatch.setattr(environment, "is_settled", in_worker)
    bundle = Bundle.open(DEFAULT_MODEL)
    future = bundle.read("classifier.xml").replace(b'"opset1"', b'"opset99"')
    with pytest.raises(ModelError, match=r"classifier\.xml.*opset99.*mitopipe export"):
        Pipeline.load(bundle.with_files({"classifier.xml": future}), device="cpu")


def test_a_graph_that_does_not_compile_is_refused_before_any_slide(monkeypatch):
    def refuse(*_):
        raise RuntimeError("Check failed:\nno such kernel")

    monkeypatch.setattr(ov.Core, "compile_model", refuse)
    with pytest.raises(ModelError, match=r"detector\.xml.*\(no such kernel\)"):
        Pipeline.load(device="cpu", settings={"threads": 2})


def test_the_compiler_does_not_run_on_behind_the_callers_back():
    """It reads the environment, so it would crash a program that changes a variable."""
    before = set(threading.enumerate())
    Pipeline.load(device="cpu", settings={"threads": 2})
    assert set(threading.enumerate()) <= before


def test_a_worker_detects_before_its_classifier_is_compiled(monkeypatch):
    crops = np.random.default_rng(1).integers(0, 256, (3, 64, 64, 3), np.uint8)
    expected = Pipeline.load(device="cpu").runners.classifier(crops)
    go, compile_model = threading.Event(), ov.Core.compile_model

    def held(core, graph, *arguments):
        assert graph.input().get_partial_shape().is_dynamic or go.wait(60)
        return compile_model(core, graph, *arguments)

    monkeypatch.setattr(environment, "is_settled", True)
    monkeypatch.setattr(ov.Core, "compile_model", held)
    runners = Pipeline.load(device="cpu").runners
    assert len(runners.detector(crops[:1])) == 1
    go.set()
    assert np.array_equal(runners.classifier(crops), expected)


def test_a_classifier_that_fails_to_compile_late_stops_the_run_and_spares_old_results(tmp_path):
    code = """
from mitopipe.cli import main
from mitopipe.cohort import processes

def serve(*arguments, serve=processes._serve):
    from openvino import Core

    def refuse(core, graph, *rest, compile_model=Core.compile_model):
        if graph.input().get_partial_shape().is_static:
            raise RuntimeError("no such kernel")
        return compile_model(core, graph, *rest)

    Core.compile_model = refuse
    serve(*arguments)

processes._serve = serve
main()
"""
    assert run_mitopipe("demo", "--out", tmp_path).returncode == 0
    (record,), (slide,) = tmp_path.glob("*/result.json"), tmp_path.glob("*.tif")
    before = record.read_bytes()
    command = ["detect", slide, "--out", tmp_path, "--threshold", "0.9", "--device", "cpu"]
    done = subprocess.run([sys.executable, "-c", code, *command], capture_output=True, text=True)
    assert done.returncode == 2 and "classifier.xml" in done.stderr and "kernel" in done.stderr
    assert record.read_bytes() == before


def test_a_worker_changes_no_variable_beside_the_compiler(shared, tmp_path):
    code = """
import os, sys
from mitopipe.cli import main
from mitopipe.runtimes import environment
from tests.processes import run_mitopipe

def note(event, arguments):
    if event in ("os.putenv", "os.unsetenv") and environment.is_settled:
        print(event, arguments[0], file=sys.stderr, flush=True)

sys.addaudithook(note)
main()
"""
    command = ["detect", shared / "samples/slides", "--out", tmp_path, "--device", "cpu"]
    done = subprocess.run([sys.executable, "-c", code, *command], capture_output=True, text=True)
    assert "mitoses in" in done.stdout and done.stderr == ""


def test_a_fork_cannot_use_a_model_that_has_threads(monkeypatch):
    alone, shared = (Pipeline.load(device="cpu", settings={"threads": n}) for n in (1, 2))
    tile, child = np.zeros((1, 64, 64, 3), np.uint8), os.getpid() + 1
    monkeypatch.setattr(os, "getpid", lambda: child)
    assert len(alone.runners.detector(tile)) == 1
    with pytest.raises(ModelError, match="`spawn`"):
        shared.runners.detector(tile)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_signal_is_survived_after_models_are_freed(threads):
    code = f"""
import signal
from mitopipe import Pipeline
first, second = (Pipeline.load(device="cpu", settings=dict(threads={threads})) for _ in range(2))
del first, second
signal.signal(signal.SIGUSR1, lambda *_: print("heard"))
signal.raise_signal(signal.SIGUSR1)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "heard\n"
