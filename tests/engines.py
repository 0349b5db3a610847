"""The planted cells' fake networks on either engine."""

from dataclasses import replace

import torch

from mitopipe.runtimes import Runners
from mitopipe.runtimes.pytorch import TorchRunner
from tests import planted

ENGINES = ("arrays", "tensors")


class Network(torch.nn.Module):
    """A function of arrays, as a module."""

    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, images):
        return torch.from_numpy(self.function(images.numpy()))


def runners_on(engine, detector=planted.detector, classifier=planted.classifier, half=False):
    if engine == "arrays":
        return Runners(detector, classifier)
    wrapped = (TorchRunner(Network(function), "cpu") for function in (detector, classifier))
    return Runners(*wrapped, runtime="torch", half=half)


def pipeline_on(engine, detector=planted.detector, classifier=planted.classifier, **settings):
    runners = runners_on(engine, detector, classifier)
    return replace(planted.fake_pipeline(**settings), runners=runners)


def recording(function, shapes):
    def run(batch):
        shapes.append(batch.shape[:3])
        return function(batch)

    return run
