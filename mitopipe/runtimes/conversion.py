"""From PyTorch to an OpenVINO graph."""

import contextlib
import io
import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import openvino as ov
import torch

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels
from mitopipe.runtimes.pytorch import load_network


def graph_files(
    bundle: Bundle, stage: Stage, batches: Sequence[Pixels], int8: bool
) -> dict[str, bytes]:
    """A stage's graph. For int8, its ranges are calibrated on `batches`."""
    side = -1 if stage == "detector" else bundle.manifest.classifier.input_px
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        graph = ov.convert_model(
            load_network(bundle, stage),
            example_input=torch.from_numpy(batches[0]),
            input=(ov.PartialShape([-1, side, side, 3]), ov.Type.u8),
        )
    if int8:
        graph = _quantise(graph, batches)
    with tempfile.TemporaryDirectory() as folder:
        ov.save_model(graph, Path(folder, f"{stage}.xml"), compress_to_fp16=False)
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def _quantise(graph: ov.Model, batches: Sequence[Pixels]) -> ov.Model:
    nncf.set_log_level(logging.ERROR)
    # Without VNNI, sums of full 8-bit products saturate; 7-bit weights are right on every CPU.
    # The weights already lie on that grid, so correcting the biases would only add noise.
    advanced = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
    )
    # Layers on pooled values, such as a squeeze-and-excitation gate, are cheap in float32.
    # In int8 they would double the error of a score.
    pooled = [
        layer.get_friendly_name()
        for layer in graph.get_ordered_ops()
        if any(_is_pooled(end.get_partial_shape()) for end in (*layer.inputs(), *layer.outputs()))
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        return nncf.quantize(
            graph,
            nncf.Dataset(batches),
            subset_size=len(batches),
            ignored_scope=nncf.Scope(names=pooled, validate=False),
            advanced_parameters=advanced,
        )


def _is_pooled(shape: ov.PartialShape) -> bool:
    """Whether it holds one vector for each image of a batch."""
    sides = list(shape)
    return len(sides) in (2, 4) and sides[0].is_dynamic and all(side == 1 for side in sides[2:])
