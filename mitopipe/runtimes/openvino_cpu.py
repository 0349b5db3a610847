"""The exported graphs on a CPU."""

import math
import os
import queue
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import GraphError, ModelError

# OpenVINO builds its tables of dtypes on first use, under a C++ lock, and drops the GIL meanwhile.
# Two threads that get there together deadlock, so the tables are built here, by one.
ov.Tensor(np.zeros(1, ov.Type.u8.to_dtype()), shared_memory=True).data  # noqa: B018

_BATCH: dict[Stage, int] = {"detector": 1, "classifier": 4}
"""OpenVINO would plan the graph anew for each size of batch."""


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention."""

    def __init__(self, bundle: Bundle, stage: Stage, threads: int, wait: bool = True) -> None:
        """Without `wait` the graph is only read here, and the first call waits for the compiler."""
        self._batch, self._folder, self._stage = _BATCH[stage], bundle.folder, stage
        self._threads_of = os.getpid() if threads > 1 else None
        with self._blaming_the_graph():
            graph = _read(bundle, stage)
        compiler = ThreadPoolExecutor(1)
        self._idle = compiler.submit(self._requests, graph, threads)
        compiler.shutdown(wait)
        if wait:
            self._idle.result()

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        """One image or more. The last batch is filled up with repeats."""
        if self._threads_of not in (None, os.getpid()):  # A fork would wait for them for ever.
            raise ModelError(
                f"{self._folder}: this model was loaded before the process was forked. "
                "Start processes with `spawn`, and call `Pipeline.load` in each."
            )
        shape = math.ceil(len(images) / self._batch), self._batch, *images.shape[1:]
        batches = np.resize(images, shape) if len(images) % self._batch else images.reshape(shape)
        idle = self._idle.result()
        request = idle.get()
        try:
            outputs = [request.infer(batch, share_inputs=True)[0] for batch in batches]
        finally:
            idle.put(request)
        return np.concatenate(outputs)[: len(images)]

    def _requests(self, graph: ov.Model, threads: int) -> queue.LifoQueue[ov.InferRequest]:
        config = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "ENABLE_HYPER_THREADING": True,
            # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        with self._blaming_the_graph():
            compiled = ov.Core().compile_model(graph, "CPU", config)
        requests: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
        for _ in range(threads):
            requests.put(compiled.create_infer_request())
        return requests

    @contextmanager
    def _blaming_the_graph(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise GraphError(
                f"{self._folder / self._stage}.xml: OpenVINO cannot run this graph ({cause}). "
                "Upgrade OpenVINO, or rebuild the graphs with `mitopipe export`."
            ) from None


def _read(bundle: Bundle, stage: Stage) -> ov.Model:
    graph = ov.Core().read_model(bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin"))
    shape = graph.input().get_partial_shape()
    shape[0] = _BATCH[stage]
    graph.reshape(shape)
    return graph
