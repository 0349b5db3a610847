"""Taking the weights out of an ultralytics `.pt` file, without running any code in it."""

import re
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from torch import Tensor

from mitopipe.annotations.classes import meaning
from mitopipe.bundle.specs import OWN_STRIDES_PX, DetectorSpec
from mitopipe.core.errors import ModelError, first_line
from mitopipe.runtimes.networks import DetectorNetwork
from mitopipe.runtimes.yolo import ultralytics_tasks
from mitopipe.training.config import DetectorTraining

_CLASS_BRANCH = re.compile(r"model\.\d+\.cv3\.\d\.")
_CLASS_OUTPUT = re.compile(r"model\.\d+\.cv3\.\d\.2\.(weight|bias)")


def starting_detector(config: DetectorTraining) -> DetectorNetwork:
    """With random weights, the makers' own from the hub, or those of a file."""
    spec, weights = config.network, config.pretrained
    if weights is False:
        return DetectorNetwork(spec)
    return import_detector(_from_hub(spec) if weights is True else weights, spec, not config.steps)


def _from_hub(spec: DetectorSpec) -> Path:
    repository = f"Ultralytics/{spec.architecture[:-1].upper()}"
    if spec.architecture in OWN_STRIDES_PX:
        raise ModelError(
            f"{spec.architecture} has no published weights. Remove the detector's `pretrained`."
        )
    try:
        return Path(hf_hub_download(repository, f"{spec.architecture}.pt"))
    except (OSError, EntryNotFoundError) as error:
        cause = first_line(error)
        raise ModelError(
            f"{spec.architecture}.pt cannot be fetched from {repository} on the hub ({cause}). "
            "Download it from ultralytics, and set the detector's `pretrained` to that file."
        ) from None


def import_detector(path: Path, spec: DetectorSpec, whole: bool) -> DetectorNetwork:
    """Only tensors are taken; the layers come from `spec`.

    Unless `whole`, a checkpoint of other classes will do, and its class branch is left behind.
    """
    weights, names, layers = _read(path)
    network = DetectorNetwork(spec)
    wanted = network.yolo.state_dict()
    if rows := _class_rows(names, spec.classes):
        weights = {k: v[rows] if _CLASS_OUTPUT.fullmatch(k) else v for k, v in weights.items()}
    elif whole:
        classes = "mitosis" if spec.classes == 1 else "mitosis and one for look-alike"
        raise ModelError(
            f"{path}: its classes ({', '.join(names[:8])}) do not include exactly one named for "
            f"{classes}. Rename them in the checkpoint, or set `steps` to train it further."
        )
    else:
        weights |= {k: v for k, v in wanted.items() if _CLASS_BRANCH.match(k)}
    fits = all(k in weights and weights[k].shape == v.shape for k, v in wanted.items())
    extra = [k for k in weights.keys() - wanted.keys() if ".one2one_" not in k]
    if extra or not fits or layers.get("activation") != network.yolo.yaml.get("activation"):
        made_from = Path(str(layers.get("yaml_file", "an unnamed architecture"))).name
        raise ModelError(
            f"{path}: its layers are not those of {spec.architecture}; it was made from "
            f"{made_from}. Name its `architecture`. Changed or fused networks cannot be imported."
        )
    network.yolo.load_state_dict({key: weights[key] for key in wanted})
    return network.eval()


def _read(path: Path) -> tuple[dict[str, Tensor], list[str], dict[str, Any]]:
    """The tensors, the class names and the description of the layers."""
    if not path.is_file():
        raise ModelError(f"{path} is not a file. Check `pretrained` in the recipe.")
    try:
        saved, _ = ultralytics_tasks().torch_safe_load(str(path.absolute()), safe_only=True)
        model = saved.get("ema") or saved["model"]
        names = [str(model.names[index]) for index in range(len(model.names))]
        return dict(model.state_dict()), names, dict(model.yaml)
    except (
        *(OSError, ImportError, AssertionError, AttributeError),
        *(LookupError, RuntimeError, TypeError, ValueError),
    ):
        raise ModelError(
            f"{path}: it is damaged, or holds more than an ultralytics model and so could run "
            "code when loaded. Give a `.pt` file as ultralytics' own training writes it."
        ) from None


def _class_rows(names: list[str], count: int) -> list[int]:
    """Which classes are the mitosis and, if `count` is 2, the look-alike. Empty if unclear."""
    meanings: list[str] = [meaning(name) for name in names]
    if len(names) == 1 and meanings != ["lookalike"]:
        meanings = ["mitosis"]
    needed = ("mitosis", "lookalike")[:count]
    return (
        [meanings.index(m) for m in needed] if all(meanings.count(m) == 1 for m in needed) else []
    )
