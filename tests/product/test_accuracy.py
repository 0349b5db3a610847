"""The shipped model on the corpus's `val` images, through `detect` and `score`."""

import csv

import pytest

import mitopipe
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


def test_few_calls_on_tissue_without_tumour(scored):
    assert scored("", labels="presumed-none").fp <= 1
