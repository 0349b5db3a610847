"""The exported graphs on a CPU."""

import math
import os
import queue

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import ModelError

# OpenVINO builds its tables of dtypes on first use, under a C++ lock, and drops the GIL meanwhile.
# Two threads that get there together deadlock, so the tables are built here, by one.
ov.Tensor(np.zeros(1, ov.Type.u8.to_dtype()), shared_memory=True).data  # noqa: B018

_BATCH: dict[Stage, int] = {"detector": 1, "classifier": 4}
"""OpenVINO would plan the graph anew for each size of batch."""


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention."""

    def __init__(self, bundle: Bundle, stage: Stage, threads: int) -> None:
        self._batch, self._folder = _BATCH[stage], bundle.folder
        self._threads_of = os.getpid() if threads > 1 else None
        try:
            compiled = _compile(bundle, stage, threads)
        except RuntimeError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise ModelError(
                f"{bundle.folder / stage}.xml: OpenVINO cannot run this graph ({cause}). "
                "Upgrade OpenVINO, or rebuild the graphs with `mitopipe export`."
            ) from None
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
        for _ in range(threads):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        """One image or more. The last batch is filled up with repeats."""
        if self._threads_of not in (None, os.getpid()):  # A fork would wait for them for ever.
            raise ModelError(
                f"{self._folder}: this model was loaded before the process was forked. "
                "Start processes with `spawn`, and call `Pipeline.load` in each."
            )
        shape = math.ceil(len(images) / self._batch), self._batch, *images.shape[1:]
        batches = np.resize(images, shape) if len(images) % self._batch else images.reshape(shape)
        request = self._idle.get()
        try:
            outputs = [request.infer(batch, share_inputs=True)[0] for batch in batches]
        finally:
            self._idle.put(request)
        return np.concatenate(outputs)[: len(images)]


def _compile(bundle: Bundle, stage: Stage, threads: int) -> ov.CompiledModel:
    core = ov.Core()
    graph = core.read_model(bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin"))
    shape = graph.input().get_partial_shape()
    shape[0] = _BATCH[stage]
    graph.reshape(shape)
    config = {
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
        "ENABLE_HYPER_THREADING": True,
        # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
        "INFERENCE_PRECISION_HINT": "f32",
    }
    return core.compile_model(graph, "CPU", config)
