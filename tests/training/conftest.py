import csv
import json

import numpy as np
import pytest
from PIL import Image

from tests.planted import plant
from tests.processes import run_mitopipe

pytest.importorskip("nncf")

RECIPE = {
    "name": "tiny",
    "licence": "Test only",
    "credit": {"drawn": "Drawn by the tests."},
    "settings": {"candidate_threshold": 0.05},
    "detector": {
        "network": {"mpp": 0.5},
        "tile_px": 64,
        "steps": 250,
        "batch_size": 8,
        "learning_rate": 0.005,
        "positives": {"field": 1},
        "negatives": {"field": 1},
    },
    "classifier": {
        "network": {"architecture": "resnet10t", "feature_stage": 1, "mpp": 0.4, "input_px": 24},
        "pretrained": False,
        "steps": 120,
        "batch_size": 16,
        "learning_rate": 0.01,
        "positives": {"field": 1},
        "negatives": {"field": 1},
    },
}


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """Planted fields, with a recipe beside them. The test image is no image at all."""
    folder = tmp_path_factory.mktemp("corpus")
    images = [("image", "source", "case", "split", "mpp", "labels")]
    points = [("image", "x_px", "y_px", "label")]
    rng = np.random.default_rng(0)
    for case, split in enumerate(["train", "train", "train", "val", "val"]):
        cells = np.mgrid[20:160:40, 20:160:40].reshape(2, -1).T + rng.uniform(-6, 6, (16, 2))
        mitoses, lookalikes = np.split(rng.permutation(cells), 2)
        Image.fromarray(plant((160, 160), mitoses, lookalikes)).save(folder / f"{case}.png")
        images.append((f"{case}.png", "drawn", case, split, 0.25, "complete"))
        for label, xy_um in (("mitosis", mitoses), ("lookalike", lookalikes)):
            points += [(f"{case}.png", *xy_px, label) for xy_px in xy_um * 4]
    (folder / "sealed.png").write_text("opening this would fail")
    images.append(("sealed.png", "drawn", "sealed", "test", 0.25, "complete"))
    for name, rows in (("images.csv", images), ("points.csv", points)):
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    (folder / "recipe.yaml").write_text(json.dumps(RECIPE))
    return folder


@pytest.fixture(scope="session")
def model(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    done = run_mitopipe("train", corpus / "recipe.yaml", "--data", corpus, "--out", folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def load():
    """Labels as training takes them, given the fields of a `LabelSet`."""
    from mitopipe.training.data import LabelSet, load_data

    def load(labels, fold=None, searched_mm2=10, **options):
        return load_data([LabelSet(labels=labels, **options)], fold, searched_mm2, lambda *_: None)

    return load
