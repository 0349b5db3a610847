"""Real images and the shipped model, judged by the organisers' scoring library."""

import json

import numpy as np
import pytest
import tifffile
from grand_challenge_metrics.scorers import score_detection
from PIL import Image
from typer.testing import CliRunner

from mitopipe import Pipeline
from mitopipe.annotations import read_corpus
from mitopipe.cli import app
from mitopipe.pipeline.crops import classify_crops
from tests.slide_files import write_mha, write_tiff

FIELDS = 6
RADIUS_MM = 7.5e-3


def call(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout


def test_their_f1_of_midog_equals_that_of_detect_and_score(shared, tmp_path):
    corpus = read_corpus(shared / "corpus")
    fields = [image for image in corpus if (image.source, image.split) == ("atypia14", "val")]
    fields = sorted(fields, key=lambda image: -len(image.mitoses))[:FIELDS]
    truth, theirs, images = {}, np.zeros(3, int), []
    for number, field in enumerate(fields):
        case, out = tmp_path / "cases" / str(number), tmp_path / "answers" / str(number)
        (folder := case / "images" / "histopathology-roi-cropout").mkdir(parents=True)
        pixels, mpp = np.asarray(Image.open(field.path)), field.mpp * np.array([1, 1.02])
        origin_mm = (number, 0.5) if number % 2 else (0, 0)
        if number % 2:
            images.append(write_mha(folder / f"{number}.mha", pixels, mpp, origin_mm))
        else:
            images.append(write_tiff(folder / f"{number}.tiff", pixels, mpp, tile=None))
        marks_mm = origin_mm + field.mitoses * mpp / 1000
        truth[images[-1].name] = {"annotations": [[*xy, 0] for xy in marks_mm.tolist()]}

        call("midog", "--input", case, "--output", out, "--device", "cpu")
        points = json.loads((out / "mitotic-figures.json").read_text())["points"]
        called = [point["point"][:2] for point in points if point["name"] == "mitotic figure"]
        theirs += score_detection(ground_truth=marks_mm, predictions=called, radius=RADIUS_MM)
    tp, fn, fp = theirs
    assert tp >= FIELDS

    (tmp_path / "truth.json").write_text(json.dumps(truth))
    call("detect", *images, "--out", tmp_path / "results", "--device", "cpu", "--no-report")
    for predictions in ("results", "answers"):
        scored = call("score", tmp_path / predictions, "--truth", tmp_path / "truth.json", "--json")
        ours = json.loads(scored)
        assert (ours["tp"], ours["fp"], ours["fn"]) == (tp, fp, fn)
        assert ours["f1"] == pytest.approx(2 * tp / (2 * tp + fp + fn))


def test_their_stack(shared, tmp_path):
    stack = shared / "samples" / "midog" / "stack_5.tiff"
    (folder := tmp_path / "images" / "stacked-histopathology-roi-cropouts").mkdir(parents=True)
    (folder / stack.name).symlink_to(stack)
    call("midog", "--input", tmp_path, "--output", tmp_path, "--device", "cpu")
    pages = json.loads((tmp_path / "multiple-mitotic-figure-classification.json").read_text())
    mpp = 25_400 / 102_351, 25_400 / 101_949
    together = classify_crops(Pipeline.load(device="cpu"), list(tifffile.imread(stack)), mpp)
    assert [page["confidence"] for page in pages] == pytest.approx(
        together.atypical_score, abs=0.01
    )
    assert all((page["confidence"] >= 0.5) == (page["class"] == "atypical") for page in pages)
