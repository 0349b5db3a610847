"""What training does on devices that the tests do not have."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn

from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError, SlideError
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.training.classifier import train_classifier
from mitopipe.training.config import load_config
from mitopipe.training.crops import Student
from mitopipe.training.drawing import batches
from mitopipe.training.fit import fit
from mitopipe.training.mining import mine
from mitopipe.training.mosaics import Mosaics
from mitopipe.training.run import Run

RUN = Run(0, torch.device("cpu"), lambda *_: None)
ON_GPU = Run(0, torch.device("cuda"), lambda *_: None)


def test_a_gpu_gets_the_same_batches_from_other_processes(corpus, load, monkeypatch):
    monkeypatch.setattr("mitopipe.training.loading.HELD_BYTES", 0)
    draw = Mosaics(load(corpus).train, load_config(corpus / "recipe.yaml").detector).batch
    alone, forked = (
        [tile.pixels for batch in batches(draw, range(3, 9), run) for tile in batch]
        for run in (RUN, ON_GPU)
    )
    assert len(alone) > 6 and np.array_equal(alone, forked)


def test_a_fault_in_drawing_keeps_its_own_words():
    def draw(_):
        raise SlideError("a.svs: is truncated. Copy it again.")

    with pytest.raises(SlideError, match=r"^a\.svs: is truncated\. Copy it again\.$"):
        next(batches(draw, range(3), ON_GPU))


def test_a_student_is_on_the_device_before_it_scores(corpus, load, tmp_path, monkeypatch):
    def scores(network, *_):
        raise KeyboardInterrupt(next(network.parameters()).device.type)

    monkeypatch.setattr("mitopipe.training.classifier._scores", scores)
    recipe, examples = load_config(corpus / "recipe.yaml").classifier, load(corpus).train[:1]
    student = Student(ClassifierNetwork(recipe.network), teacher=nn.Identity())
    mined, run = mine(examples, [Detections.concatenate([])]), Run(0, torch.device("meta"), print)
    with pytest.raises(KeyboardInterrupt, match="meta"):
        train_classifier(student, examples, lambda: mined, recipe, tmp_path / "c.pt", run)


def test_a_batch_that_does_not_fit_is_an_error_with_a_remedy(corpus, tmp_path):
    def loss(_):
        raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")

    lesson, schedule = SimpleNamespace(draw=id, loss=loss), load_config(corpus / "recipe.yaml")
    with pytest.raises(ModelError, match=r"Training ran out of memory.*lower `batch_size`"):
        fit("Training", nn.Linear(1, 1), lesson, schedule.detector, tmp_path / "d.pt", RUN)


@pytest.mark.parametrize(("groups", "expected"), [(1, torch.bfloat16), (4, torch.float32)])
def test_a_cpu_with_bfloat16_trains_depthwise_networks_in_float32(groups, expected, monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: True)
    with RUN.autocast(network := nn.Conv2d(4, 4, 3, groups=groups)):
        assert network(torch.zeros(1, 4, 3, 3)).dtype == expected
