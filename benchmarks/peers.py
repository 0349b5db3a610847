"""What users run today. This file runs in the peers' environment and imports no mitopipe.

The networks have random weights, which cost the same as trained ones.
"""

import os
import sys
import time

import numpy as np
import openslide

TILE_PX, STRIDE_PX, MPP = 640, 480, 0.25
TILE_MM2 = (STRIDE_PX * MPP / 1000) ** 2


def read_tile(slide: openslide.OpenSlide, index: int) -> np.ndarray:
    """As a network's input."""
    row, column = divmod(index, slide.dimensions[0] // STRIDE_PX - 1)
    tile = slide.read_region((column * STRIDE_PX, row * STRIDE_PX), 0, (TILE_PX, TILE_PX))
    planes = np.array(tile.convert("RGB")).transpose(2, 0, 1)[None]
    return np.ascontiguousarray(planes, np.float32) / 255


def network(name: str):
    from ultralytics.nn.tasks import DetectionModel

    model = DetectionModel(f"{name}.yaml", nc=2, verbose=False).eval().fuse(verbose=False)
    model.model[-1].export = True
    return model


def use_all_cores() -> None:
    """Left alone, ultralytics gives PyTorch fewer threads than there are cores."""
    import torch

    torch.set_num_threads(len(os.sched_getaffinity(0)))


def published(path: str, tiles: int = 7) -> float:
    """Seconds per mm² of Bourgade et al. (2025): YOLO12-m on three views, the network alone."""
    import torch

    slide, model, seconds = openslide.OpenSlide(path), network("yolo12m"), []
    use_all_cores()
    with torch.inference_mode():
        for index in range(tiles):
            tile = torch.from_numpy(read_tile(slide, index))
            start = time.perf_counter()
            for view in (tile, tile.flip(3), tile.flip(2)):
                model(view)
            seconds.append(time.perf_counter() - start)
    return float(np.median(seconds)) / TILE_MM2


def assembled(path: str, tiles: int = 200) -> float:
    """Seconds per mm² of OpenSlide feeding YOLO11-n in int8, without start-up and NMS."""
    import nncf
    import openvino as ov
    import torch

    slide, model = openslide.OpenSlide(path), network("yolo11n")
    samples = [read_tile(slide, index) for index in range(8)]
    example = torch.from_numpy(samples[0])
    model(example)
    graph = ov.convert_model(model, example_input=example, input=example.shape)
    graph = nncf.quantize(graph, nncf.Dataset(samples), subset_size=len(samples))
    compiled = ov.compile_model(graph, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"})
    requests = ov.AsyncInferQueue(compiled)
    start = time.perf_counter()
    for index in range(tiles):
        requests.start_async(read_tile(slide, index))
    requests.wait_all()
    return (time.perf_counter() - start) / tiles / TILE_MM2


def checkpoint(path: str) -> None:
    """Write a YOLO12-m as ultralytics' training would."""
    import torch
    from ultralytics.nn.tasks import DetectionModel

    torch.manual_seed(0)
    model = DetectionModel("yolo12m.yaml", nc=2, verbose=False)
    model.names = {0: "mitosis", 1: "lookalike"}
    torch.save({"model": model.half(), "train_args": {"task": "detect"}}, path)


def sliced(path: str, weights: str) -> int:
    """The number of detections of ultralytics with SAHI, on one view."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", model_path=weights, device="cpu")
    model.model(np.zeros((32, 32, 3), np.uint8), verbose=False)
    use_all_cores()
    slide, overlap = openslide.OpenSlide(path), 1 - STRIDE_PX / TILE_PX
    found = get_sliced_prediction(
        slide.read_region((0, 0), 0, slide.dimensions).convert("RGB"),
        model,
        slice_height=TILE_PX,
        slice_width=TILE_PX,
        overlap_height_ratio=overlap,
        overlap_width_ratio=overlap,
        perform_standard_pred=False,
        verbose=0,
    )
    return len(found.object_prediction_list)


if __name__ == "__main__":
    os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", YOLO_OFFLINE="1", YOLO_CONFIG_DIR=sys.prefix)
    jobs = {job.__name__: job for job in (published, assembled, checkpoint, sliced)}
    print(jobs[sys.argv[1]](*sys.argv[2:]))
