"""The two networks in PyTorch. Both take batches of RGB uint8 images, channels last."""

import os
import tempfile
from typing import Any
from unittest.mock import patch

import timm
import torch
from torch import Tensor, nn

from mitopipe.bundle.manifest import ClassifierSpec, DetectorSpec
from mitopipe.core.errors import ModelError

_YOLO_ARCHITECTURES: dict[str, dict[str, Any]] = {
    # One head at stride 8, since mitoses have one size. ReLU fuses into int8 convolutions.
    "yolo-mini": {
        "activation": "torch.nn.ReLU()",
        "reg_max": 1,
        "backbone": [
            [-1, 1, "Conv", [16, 3, 2]],
            [-1, 1, "Conv", [32, 3, 2]],
            [-1, 1, "Bottleneck", [32, True]],
            [-1, 1, "Conv", [64, 3, 2]],
            [-1, 1, "Bottleneck", [64, True, 1, [3, 3], 1.0]],
        ],
        "head": [[[-1], 1, "Detect", ["nc"]]],
    }
}


class DetectorNetwork(nn.Module):
    """Gives (batch, 5, anchors): distances to the box's left, top, right and bottom, and a logit.

    Distances are in strides, so no position passes through a narrow float type.
    """

    def __init__(self, spec: DetectorSpec) -> None:
        super().__init__()
        self.yolo = _detection_model({"nc": 1, **_YOLO_ARCHITECTURES[spec.architecture]})

    def head_outputs(self, images: Tensor) -> dict[str, Any]:
        """What ultralytics' loss takes."""
        *layers, head = self.yolo.model
        features = images.permute(0, 3, 1, 2).float() / 255
        for layer in layers:
            features = layer(features)
        return head.forward_head([features], **head.one2many)

    def forward(self, images: Tensor) -> Tensor:
        outputs = self.head_outputs(images)
        return torch.cat([outputs["boxes"], outputs["scores"]], dim=1)


class ClassifierNetwork(nn.Module):
    """Gives (batch, 2): the logits of being a mitosis and, if so, an atypical one."""

    mean: Tensor
    std: Tensor

    def __init__(self, spec: ClassifierSpec, pretrained: bool = False) -> None:
        super().__init__()
        if not timm.is_model(spec.architecture):
            raise ModelError(
                f"timm has no model {spec.architecture!r}. Correct the name or upgrade timm."
            )
        try:
            self.backbone: Any = timm.create_model(
                spec.architecture, pretrained, features_only=True, out_indices=(spec.feature_stage,)
            )
        except (OSError, RuntimeError, LookupError) as error:
            raise ModelError(
                f"timm cannot build {spec.architecture!r}: {error} Check the classifier's "
                "`network`, and that its pretrained weights can be downloaded or are cached."
            ) from None
        if not spec.stem_pool:
            self.backbone.maxpool = nn.Identity()
        self.head = nn.Linear(self.backbone.feature_info.channels()[-1], 2)
        for name, values in (("mean", spec.mean), ("std", spec.std)):
            self.register_buffer(name, torch.tensor(values).view(3, 1, 1) * 255, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        inputs = (images.permute(0, 3, 1, 2).float() - self.mean) / self.std
        return self.head(self.backbone(inputs)[-1].mean(dim=(2, 3)))


def _detection_model(config: dict[str, Any]) -> Any:
    """Importing ultralytics writes a settings file and changes the environment; keep neither."""
    with tempfile.TemporaryDirectory() as folder:
        with patch.dict(os.environ, YOLO_CONFIG_DIR=folder, YOLO_VERBOSE="false"):
            from ultralytics.nn.tasks import DetectionModel
        return DetectionModel(config, verbose=False)
