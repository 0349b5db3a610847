"""The exported graphs on a CPU."""

import math
import os
import queue
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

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


_Requests = queue.LifoQueue[ov.InferRequest]


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention.

    With several threads, the graph compiles while the first slide's tissue is found.
    """

    def __init__(self, bundle: Bundle, stage: Stage, threads: int) -> None:
        self._batch, self._file = _BATCH[stage], bundle.folder / f"{stage}.xml"
        with _blaming(self._file):
            graph = ov.Core().read_model(bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin"))
            shape = graph.input().get_partial_shape()
            shape[0] = self._batch
            graph.reshape(shape)
        self._threads_of = os.getpid() if threads > 1 else None
        compiler = ThreadPoolExecutor(1)
        self._idle = compiler.submit(self._compile, graph, threads)
        compiler.shutdown(wait=threads == 1)

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        """One image or more. The last batch is filled up with repeats."""
        if self._threads_of not in (None, os.getpid()):  # A fork would wait for them for ever.
            raise ModelError(
                f"{self._file.parent}: this model was loaded before the process was forked. "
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

    def _compile(self, graph: ov.Model, threads: int) -> _Requests:
        config = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "ENABLE_HYPER_THREADING": True,
            # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        with _blaming(self._file):
            compiled = ov.Core().compile_model(graph, "CPU", config)
        idle = _Requests()
        for _ in range(threads):
            idle.put(compiled.create_infer_request())
        return idle


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise GraphError(
            f"{file}: OpenVINO cannot run this graph ({cause}). "
            "Upgrade OpenVINO, or rebuild the graphs with `mitopipe export`."
        ) from None
