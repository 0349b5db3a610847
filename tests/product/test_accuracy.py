"""The shipped model on the corpus's `val` images, through `detect` and `score`."""

import csv

import cv2
import pytest

import mitopipe
from benchmarks.changes import blurred
from mitopipe.scoring import Counts, count_matches
from tests.processes import run_mitopipe


@pytest.fixture(scope="module")
def scored(shared, tmp_path_factory):
    corpus, work = shared / "corpus", tmp_path_factory.mktemp("val")
    images = [image for image in mitopipe.read_labels(corpus) if image.split == "val"]

    def score(config, **where):
        chosen = [i for i in images if all(getattr(i, key) == where[key] for key in where)]
        with (sheet := work / "sheet.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("path", "mpp"), *((i.path, i.mpp) for i in chosen)])
        (settings := work / "settings.yaml").write_text(config)
        out = tmp_path_factory.mktemp("out")
        options = ("--config", settings, "--device", "cpu", "--no-report")
        done = run_mitopipe("detect", sheet, "--out", out, *options)
        assert done.returncode == 0, done.stdout + done.stderr
        return mitopipe.score(out, corpus, split="val", where=where).total

    return score


def test_f1_on_fields_is_higher_with_both_stages(scored):
    both, alone = (scored(config, source="atypia14") for config in ("", "use_classifier: false"))
    assert both.tp + both.fn == 121
    assert both.f1 >= 0.66
    assert both.f1 > alone.f1


def test_recall_on_patches(scored):
    counts = scored("", source="midogpp")
    assert counts.tp + counts.fn == 519
    assert counts.recall >= 0.89


@pytest.mark.parametrize(("sigma_um", "least"), [(0.5, 0.82), (0.75, 0.75)])
def test_blur_that_passes_the_focus_check_hides_few_mitoses(shared, sigma_um, least):
    pipeline, counts = mitopipe.Pipeline.load(device="cpu"), Counts()
    patches = [i for i in mitopipe.read_labels(shared / "corpus") if i.source == "midogpp"]
    for image in [i for i in patches if i.split == "val"][::2]:
        pixels = blurred(cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB), sigma_um / image.mpp)
        found = pipeline.run(mitopipe.Slide.from_array(pixels, image.mpp))
        counts += count_matches(image.mitoses_um, found.mitoses.xy_um)
    assert counts.recall >= least


def test_few_calls_on_tissue_without_tumour(scored):
    assert scored("", labels="presumed-none").fp <= 2
