"""The exported graphs on a CPU."""

import math
import queue
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels

# OpenVINO builds its tables of dtypes on first use, under a C++ lock, and drops the GIL meanwhile.
# Two threads that get there together deadlock, so the tables are built here, by one.
ov.Tensor(np.zeros(1, ov.Type.u8.to_dtype()), shared_memory=True).data  # noqa: B018

_BATCH: dict[Stage, int] = {"detector": 1, "classifier": 4}
"""A graph of one fixed shape runs faster, and need not be planned anew for each size of batch."""


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention."""

    def __init__(self, bundle: Bundle, stage: Stage, threads: int) -> None:
        """The graph is compiled in the background, while the first slide's tissue is found."""
        files = bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin")
        pool = ThreadPoolExecutor(1)
        self._batch = _BATCH[stage]
        self._idle = pool.submit(_requests, *files, self._batch, threads)
        pool.shutdown(wait=False)

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        idle = self._idle.result()
        shape = math.ceil(len(images) / self._batch), self._batch, *images.shape[1:]
        batches = np.resize(images, shape) if len(images) % self._batch else images.reshape(shape)
        request = idle.get()
        try:
            outputs = [request.infer(batch, share_inputs=True)[0] for batch in batches]
        finally:
            idle.put(request)
        return np.concatenate(outputs)[: len(images)]


def _requests(
    layers: bytes, weights: bytes, batch: int, threads: int
) -> queue.LifoQueue[ov.InferRequest]:
    core = ov.Core()
    graph = core.read_model(layers, weights)
    shape = graph.input().get_partial_shape()
    shape[0] = batch
    graph.reshape(shape)
    config = {
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
        "ENABLE_HYPER_THREADING": True,
        # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
        "INFERENCE_PRECISION_HINT": "f32",
    }
    compiled = core.compile_model(graph, "CPU", config)
    idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
    for _ in range(threads):
        idle.put(compiled.create_infer_request())
    return idle
