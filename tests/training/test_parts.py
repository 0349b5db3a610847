from types import SimpleNamespace

import numpy as np
import pytest
import torch

from mitopipe.annotations import read_corpus
from mitopipe.core.detections import Detections
from mitopipe.scoring import Counts
from mitopipe.training.config import Augmentation, load_config
from mitopipe.training.fit import Run, fit
from mitopipe.training.images import load_examples
from mitopipe.training.mining import mine
from mitopipe.training.mosaics import Mosaics
from mitopipe.training.threshold import Figures, choose_threshold
from tests.planted import MITOSIS


@pytest.fixture
def config(corpus):
    return load_config(corpus / "recipe.yaml")


@pytest.fixture
def examples(corpus):
    return load_examples(read_corpus(corpus)[:2])


def test_mosaic_labels_lie_on_their_cells(config, examples):
    plain = Augmentation(stain=0, stain_bank=0, blur=0, jpeg=0)
    mosaics = Mosaics(examples, config.detector.model_copy(update={"augmentation": plain}))
    rng = np.random.default_rng(0)
    drawn = [mosaics.draw(rng) for _ in range(50)]
    colours = np.array([tile[int(y), int(x)] for tile, xy_px in drawn for x, y in xy_px], int)
    assert len(colours) > 80 and np.abs(colours - MITOSIS).max() <= 2


def test_mining_keeps_false_alarms_and_lookalikes_but_no_mitosis(config, examples):
    labels = examples[0].labels
    found = Detections.from_boxes([labels.mitoses_um[0] + 3, (1, 1)], [(9, 9)] * 2, [0.9, 0.4])
    mined = mine(examples[:1], [found])
    assert mined.places.xy_um.tolist() == [[1, 1], *labels.lookalikes_um.tolist()]


def test_a_resumed_run_ends_with_the_same_weights(tmp_path):
    schedule = SimpleNamespace(steps=300, learning_rate=0.01, weight_decay=0.05)

    def train(checkpoint, stop_at=None):
        torch.manual_seed(0)
        network, steps = torch.nn.Linear(3, 1), []

        def loss_at(rng):
            return (network(torch.tensor(rng.normal(size=(4, 3))).float()) - 1).square().mean()

        def progress(_, done, total):
            steps.append(done)
            if done == stop_at:
                raise KeyboardInterrupt

        fit("", network, loss_at, schedule, checkpoint, Run(0, torch.device("cpu"), progress))
        return network.weight.tolist(), steps[0]

    whole, _ = train(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "cut.pt", stop_at=270)
    assert train(tmp_path / "cut.pt") == (whole, 251)


@pytest.mark.parametrize(("floor", "expected"), [(0, 0.6), (0.7, 0.3), (1.0, 0.0)])
def test_the_threshold_is_the_best_one_that_finds_enough_on_patches(floor, expected):
    curve = [
        Figures(i / 100, Counts(50, abs(i - 60), 0), Counts(100 - i, 0, i), Counts())
        for i in range(100)
    ]
    assert choose_threshold(curve, floor) == expected
