"""The exported graphs on a CPU."""

import math
import os
import queue
import threading
from collections.abc import Iterator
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


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention."""

    def __init__(self, bundle: Bundle, stage: Stage, threads: int) -> None:
        self._batch, self._file = _BATCH[stage], bundle.folder / f"{stage}.xml"
        self._core, self._threads = ov.Core(), threads
        with _blaming(self._file):
            graph = self._core.read_model(bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin"))
            shape = graph.input().get_partial_shape()
            shape[0] = self._batch
            graph.reshape(shape)
        self._graph: ov.Model | None = graph
        self._compiling, self._compiled_in = threading.Lock(), 0
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        """One image or more. The last batch is filled up with repeats."""
        self.prepare()
        if self._threads > 1 and self._compiled_in != os.getpid():  # A fork has lost the threads.
            raise ModelError(
                f"{self._file.parent}: this model was used before the process was forked. "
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

    def prepare(self) -> None:
        """Compile the graph, unless that is done."""
        config = {
            "NUM_STREAMS": self._threads,
            "INFERENCE_NUM_THREADS": self._threads,
            "ENABLE_CPU_PINNING": False,
            "ENABLE_HYPER_THREADING": True,
            # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        with self._compiling, _blaming(self._file):
            if self._graph is not None:
                compiled = self._core.compile_model(self._graph, "CPU", config)
                for _ in range(self._threads):
                    self._idle.put(compiled.create_infer_request())
                self._graph, self._compiled_in = None, os.getpid()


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
