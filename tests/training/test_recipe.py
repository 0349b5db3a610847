import json
import shutil
from pathlib import Path

import pytest

from mitopipe import Pipeline, Slide
from mitopipe.bundle import Bundle
from mitopipe.core.errors import ModelError, TableError
from mitopipe.runtimes.conversion import graph_files
from mitopipe.runtimes.pytorch import load_network, weights_file
from mitopipe.training.config import load_config
from mitopipe.training.export import export_model
from mitopipe.training.recipe import train_model
from tests.planted import assert_same_points, plant
from tests.processes import run_mitopipe


def quiet(*_):
    pass


@pytest.fixture(scope="module")
def model(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    done = run_mitopipe("train", corpus / "recipe.yaml", "--data", corpus, "--out", folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.mark.parametrize("runtime", ["openvino", "torch"])
def test_a_trained_model_finds_new_cells(model, runtime):
    cells_um = [(30, 40), (150, 90), (88, 20)]
    slide = Slide.from_array(plant((200, 120), cells_um, [(60, 90), (170, 30)]), 0.25)
    result = Pipeline.load(model, settings={"runtime": runtime}).run(slide)
    assert_same_points(result.mitoses.xy_um, cells_um, within_um=3)


def test_the_bundle_says_what_it_learned_from(model):
    assert Bundle.open(model).manifest.data == {"train": {"drawn": 3}, "val": {"drawn": 2}}
    assert "| `drawn` | 3 | 2 | Drawn by the tests. |" in (model / "MODEL_CARD.md").read_text()
    figures = json.loads((model / "validation.json").read_text())["val"]["both_stages"]
    assert figures["field"] == {"tp": 16, "fp": 0, "fn": 0}


def test_an_existing_model_is_not_overwritten(model, corpus):
    with pytest.raises(ModelError, match="already holds a model"):
        train_model(corpus / "recipe.yaml", corpus, model, "cpu", quiet)


def test_a_corpus_without_val_is_refused_before_training(corpus, tmp_path):
    table = shutil.copytree(corpus, tmp_path / "data") / "images.csv"
    table.write_text(table.read_text().replace(",val,", ",train,"))
    with pytest.raises(TableError, match="val split has no"):
        train_model(corpus / "recipe.yaml", table.parent, tmp_path / "out", "cpu", quiet)
    assert not (tmp_path / "out").exists()


def test_export_rebuilds_lost_graphs(model, corpus, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "detector.bin").unlink()
    done = run_mitopipe("export", copy, "--data", corpus)
    assert "Wrote int8 graphs" in done.stdout and "all sources: 1.000" in done.stdout
    assert Pipeline.load(copy, device="cpu").runners.runtime == "openvino"


def test_export_refuses_a_graph_that_disagrees(model, corpus, tmp_path, monkeypatch):
    def faulty(bundle, stage, batches, int8):
        network = load_network(bundle, "classifier")
        network.head.bias.data -= 100
        return graph_files(
            bundle.with_files(weights_file(network, "classifier")), stage, batches, False
        )

    monkeypatch.setattr("mitopipe.training.export.graph_files", faulty)
    copy = shutil.copytree(model, tmp_path / "copy")
    with pytest.raises(ModelError, match=r"agree with PyTorch at F1 0\.000"):
        export_model(copy, corpus, quiet)
    assert Bundle.open(copy).manifest == Bundle.open(model).manifest
    assert (copy / "classifier.bin").read_bytes() == (model / "classifier.bin").read_bytes()


def test_the_shipped_recipe_is_the_shipped_models(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    config, manifest = load_config(Path("default")), Pipeline.load().bundle.manifest
    assert config.settings == manifest.settings
    assert config.detector.network == manifest.detector
    assert config.classifier.network == manifest.classifier
    assert set(config.credit) == {source for split in manifest.data.values() for source in split}
