"""The exported graphs on a CPU."""

import queue

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels

# OpenVINO builds its tables of dtypes on first use, under a C++ lock, and drops the GIL meanwhile.
# Two threads that get there together deadlock, so the tables are built here, by one.
ov.Tensor(np.zeros(1, ov.Type.u8.to_dtype()), shared_memory=True).data  # noqa: B018


class OpenVinoRunner:
    """Each caller gets one core, so decoding and inference share the machine without contention."""

    def __init__(self, bundle: Bundle, stage: Stage, threads: int) -> None:
        core = ov.Core()
        graph = core.read_model(bundle.read(f"{stage}.xml"), bundle.read(f"{stage}.bin"))
        config = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "ENABLE_HYPER_THREADING": True,
            # Left alone, the layers outside int8 use bf16 on some CPUs and f16 on others.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        compiled = core.compile_model(graph, "CPU", config)
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
        for _ in range(threads):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        request = self._idle.get()
        try:
            return request.infer(images, share_inputs=True)[0]
        finally:
            self._idle.put(request)
