"""ultralytics' detection models, built from a fixed list of architectures."""

import os
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from mitopipe.bundle.specs import DetectorSpec
from mitopipe.core.settings import read_config

_STEM = [
    [-1, 1, "Conv", [16, 3, 2]],
    [-1, 1, "Conv", [32, 3, 2]],
    [-1, 1, "Bottleneck", [32, True]],
    [-1, 1, "Conv", [64, 3, 2]],
]
_LAST_LAYERS = {
    "yolo-mini": [-1, 1, "Bottleneck", [64, True, 1, [3, 3], 1.0]],
    "yolo-lean": [-1, 1, "Conv", [96, 3, 2]],
}
# ReLU fuses into int8 convolutions.
_OWN = {"activation": "torch.nn.ReLU()", "reg_max": 1, "head": [[[-1], 1, "Detect", ["nc"]]]}


@cache
def ultralytics_tasks() -> Any:
    """Importing ultralytics writes a settings file and changes the environment; keep neither."""
    before = os.environ.copy()
    try:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(YOLO_CONFIG_DIR=folder, YOLO_VERBOSE="false")
            return import_module("ultralytics.nn.tasks")
    finally:
        # `patch.dict` would empty the environment first, under the eyes of other threads.
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before.items() - os.environ.items())


def detection_model(spec: DetectorSpec) -> Any:
    """With random weights. Overlapping boxes are merged later, so YOLO26 needs only one head."""
    tasks = ultralytics_tasks()
    if last := _LAST_LAYERS.get(spec.architecture):
        layers = _OWN | {"backbone": [*_STEM, last]}
    else:
        family, scale = spec.architecture[4:-1], spec.architecture[-1]
        path = Path(tasks.__file__).parents[1] / f"cfg/models/{family}/yolo{family}.yaml"
        layers = read_config(path) | {"scale": scale, "end2end": False}
    return tasks.DetectionModel(layers | {"nc": spec.classes}, verbose=False)
