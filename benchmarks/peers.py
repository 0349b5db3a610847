"""Times one peer on the start of a slide, and prints its seconds per mm².

The peers' networks have random weights, which cost the same as trained ones.
"""

import os
import sys
import tempfile
import time

import numpy as np
import openslide

import mitopipe.runtimes.offline  # noqa: F401
from mitopipe.core.cores import usable_cores

TILE_PX, STRIDE_PX, MPP = 640, 480, 0.25
TILE_MM2 = (STRIDE_PX * MPP / 1000) ** 2


def read_tile(slide: openslide.OpenSlide, index: int) -> np.ndarray:
    row, column = divmod(index, slide.dimensions[0] // STRIDE_PX - 1)
    tile = slide.read_region((column * STRIDE_PX, row * STRIDE_PX), 0, (TILE_PX, TILE_PX))
    return np.array(tile.convert("RGB"))[None]


def network(name: str):
    import torch
    from ultralytics.nn.tasks import DetectionModel

    torch.set_num_threads(usable_cores())
    model = DetectionModel(f"{name}.yaml", nc=2, verbose=False).eval().fuse(verbose=False)
    model.model[-1].export = True
    return model


def as_input(tile: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(tile.transpose(0, 3, 1, 2), np.float32) / 255


def published(slide: openslide.OpenSlide, tiles: int = 12) -> float:
    """Bourgade et al. (2025): YOLO12-m in PyTorch on three views. Only the network is timed."""
    import torch

    model, seconds = network("yolo12m"), []
    with torch.inference_mode():
        for index in range(tiles):
            tile = torch.from_numpy(as_input(read_tile(slide, index)))
            start = time.perf_counter()
            for view in (tile, tile.flip(3), tile.flip(2)):
                model(view)
            seconds.append(time.perf_counter() - start)
    return float(np.median(seconds)) / TILE_MM2


def assembled(slide: openslide.OpenSlide, tiles: int = 400) -> float:
    """OpenSlide feeding YOLO11-n in OpenVINO int8, side by side. Start-up and NMS are not timed."""
    import nncf
    import openvino as ov
    import torch

    samples = [as_input(read_tile(slide, index)) for index in range(8)]
    example = torch.from_numpy(samples[0])
    model = network("yolo11n")
    model(example)
    graph = ov.convert_model(model, example_input=example, input=example.shape)
    graph = nncf.quantize(graph, nncf.Dataset(samples), subset_size=len(samples))
    requests = ov.AsyncInferQueue(ov.compile_model(graph, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"}))
    start = time.perf_counter()
    for index in range(tiles):
        requests.start_async(as_input(read_tile(slide, index)))
    requests.wait_all()
    return (time.perf_counter() - start) / tiles / TILE_MM2


if __name__ == "__main__":
    peer, path = sys.argv[1:]
    with tempfile.TemporaryDirectory() as os.environ["YOLO_CONFIG_DIR"]:
        print({"published": published, "assembled": assembled}[peer](openslide.OpenSlide(path)))
