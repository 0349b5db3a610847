"""The two networks in PyTorch. Both take batches of RGB uint8 images, channels last."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import timm
import torch
from safetensors import SafetensorError
from timm.models import EfficientNetFeatures, MobileNetV3Features
from torch import Tensor, nn

from mitopipe.bundle.specs import ClassifierSpec, DetectorSpec
from mitopipe.core.errors import ModelError, first_line
from mitopipe.runtimes.yolo import detection_model

_TIMM_FAULTS = (
    *(OSError, RuntimeError, LookupError, AssertionError, AttributeError, TypeError, ValueError),
    *(EOFError, UnpicklingError, SafetensorError),
)


class DetectorNetwork(nn.Module):
    """Gives (batch, 5, anchors): distances to the box's left, top, right and bottom, and a logit.

    Distances are in strides, so no position passes through a narrow float type.
    """

    def __init__(self, spec: DetectorSpec) -> None:
        super().__init__()
        self.yolo = detection_model(spec)

    def head_outputs(self, images: Tensor) -> dict[str, Any]:
        """What ultralytics' loss takes."""
        *layers, head = self.yolo.model
        features = images.permute(0, 3, 1, 2).float() / 255
        earlier: list[Tensor] = []
        for layer in layers:
            joins = isinstance(layer.f, list)
            inputs = [features if i == -1 else earlier[i] for i in layer.f] if joins else features
            features = layer(inputs)
            earlier.append(features if layer.i in self.yolo.save else images)
        levels = [features if i == -1 else earlier[i] for i in head.f]
        return head.forward_head(levels, **head.one2many)

    def forward(self, images: Tensor) -> Tensor:
        outputs, head = self.head_outputs(images), self.yolo.model[-1]
        boxes, scores = outputs["boxes"], outputs["scores"]
        if head.reg_max > 1:
            bins = torch.arange(head.reg_max, device=boxes.device).unsqueeze(1)
            boxes = (boxes.unflatten(1, (4, head.reg_max)).softmax(2) * bins).sum(2)
        return torch.cat([boxes, scores if head.nc == 1 else scores[:, :1]], dim=1)


class ClassifierNetwork(nn.Module):
    """Gives (batch, 2): the logits of being a mitosis and, if so, an atypical one."""

    mean: Tensor
    std: Tensor

    def __init__(self, spec: ClassifierSpec, pretrained: bool | Path = False) -> None:
        """`pretrained` is True for timm's weights from the hub, or a file that holds them."""
        super().__init__()
        self.backbone = _backbone(spec, pretrained)
        if isinstance(self.backbone, EfficientNetFeatures | MobileNetV3Features):
            _drop_later_blocks(self.backbone)
        if not spec.stem_pool:
            self.backbone.maxpool = nn.Identity()
        channels_last = getattr(self.backbone, "output_fmt", None) == "NHWC"
        self._pooled_axes = (1, 2) if channels_last else (2, 3)
        self.head = nn.Linear(self.backbone.feature_info.channels()[-1], 2)
        for name, values in (("mean", spec.mean), ("std", spec.std)):
            self.register_buffer(name, torch.tensor(values).view(3, 1, 1) * 255, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        inputs = (images.permute(0, 3, 1, 2).float() - self.mean) / self.std
        return self.head(self.backbone(inputs)[-1].mean(dim=self._pooled_axes))


class DetectorEnsemble(nn.ModuleList):
    """The members' anchors one after another, so that each member votes in box fusion."""

    def forward(self, images: Tensor) -> Tensor:
        return torch.cat([member(images) for member in self], dim=2)


class ClassifierEnsemble(nn.ModuleList):
    """The mean of the members' logits."""

    def forward(self, images: Tensor) -> Tensor:
        return torch.stack([member(images) for member in self]).mean(dim=0)


def build_network(spec: DetectorSpec | ClassifierSpec) -> nn.Module:
    """With random weights."""
    if isinstance(spec, DetectorSpec):
        return ensemble_of([DetectorNetwork(member) for member in spec.members])
    return ensemble_of([ClassifierNetwork(member) for member in spec.members])


def ensemble_of(members: Sequence[nn.Module]) -> nn.Module:
    if len(members) == 1:
        return members[0]
    detectors = isinstance(members[0], DetectorNetwork)
    return DetectorEnsemble(members) if detectors else ClassifierEnsemble(members)


def _backbone(spec: ClassifierSpec, pretrained: bool | Path) -> Any:
    if not timm.is_model(spec.architecture):
        raise ModelError(
            f"timm has no model {spec.architecture!r}. Correct the name or upgrade timm."
        )
    options: dict[str, Any] = {"features_only": True, "out_indices": (spec.feature_stage,)}
    # It warns of the weights of the head, which is left out on purpose.
    logging.getLogger("timm.models._builder").setLevel(logging.ERROR)
    if spec.activation:
        options["act_layer"] = spec.activation
    if isinstance(pretrained, Path):
        options["pretrained_cfg_overlay"] = {"file": str(pretrained), "custom_load": False}
    try:
        defaults = timm.get_pretrained_cfg(spec.architecture)
        if defaults and defaults.fixed_input_size:
            options["img_size"] = spec.input_px
        create = partial(timm.create_model, spec.architecture, **options)
        return _from_file(create) if isinstance(pretrained, Path) else create(pretrained)
    except _TIMM_FAULTS as error:
        cause = first_line(error)
        weights = f" from {pretrained}" if isinstance(pretrained, Path) else ""
        raise ModelError(
            f"timm cannot build {spec.architecture!r}{weights} ({cause}). Check the classifier's "
            "`network`; without the hub, set `pretrained` to a file of that model's weights."
        ) from None


def _drop_later_blocks(backbone: Any) -> None:
    """These two families keep and run them, and models of mitopipe 0.1 hold their weights."""
    used = backbone.feature_info.get("stage")[-1]
    later = range(used, len(backbone.blocks))
    del backbone.blocks[used:]

    def pass_over(_: nn.Module, weights: dict[str, Tensor], prefix: str, *__: object) -> None:
        dropped = tuple(f"{prefix}blocks.{block}." for block in later)
        for name in [name for name in weights if name.startswith(dropped)]:
            del weights[name]

    backbone.register_load_state_dict_pre_hook(pass_over)


def _from_file(create: Callable[[bool], nn.Module]) -> nn.Module:
    """timm leaves a layer that the file lacks at its random start, and says nothing."""
    with torch.random.fork_rng(devices=[]):
        random = dict(create(False).named_parameters())
    backbone = create(True)
    for name, tensor in backbone.named_parameters():
        if tensor.ndim > 1 and tensor.min() < tensor.max() and torch.equal(tensor, random[name]):
            raise LookupError(f"the file has no weights for {name}")
    return backbone
