"""A baseline: ultralytics' YOLO11-n, trained by ultralytics from random weights on the same data.

python benchmarks/stock_nano.py --corpus ../shared/corpus --minutes 85
"""

import argparse
import json
import time
from pathlib import Path

import cv2
import numpy as np
from accuracy import Trial, show_at_best_threshold

import mitopipe
from mitopipe.annotations import LabelledImage
from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.settings import Settings
from mitopipe.fusion import suppress
from mitopipe.runtimes.yolo import ultralytics_tasks

MPP, BOX_PX = 0.25, 50
TILE_PX, STRIDE_PX = 128, 96
"""Most mitoses come as patches of this size."""
EMPTY_SHARE = 0.2
"""Of the tiles without a mark, which gives about as many as there are with a mitosis."""
SHORT_RUN = {"optimizer": "AdamW", "lr0": 0.002, "momentum": 0.9, "warmup_bias_lr": 0}
"""ultralytics' own choice for a short run. With a time limit it takes one that needs bfloat16."""


def tiles(image: LabelledImage) -> list[tuple[Frame, np.ndarray]]:
    with mitopipe.open_slide(image.path, image.mpp) as slide:
        region, size_um = slide.read((0, 0, *slide.size_um), 0), slide.size_um
    spare_px = [max(0, side / MPP - TILE_PX) for side in size_um]
    lefts, tops = (np.linspace(0, px, 1 + round(px / STRIDE_PX)) for px in spare_px)
    frames = [Frame((MPP, MPP)).shifted(left, top) for top in tops for left in lefts]
    return [(frame, region.resample(frame, (TILE_PX,) * 2)[..., ::-1]) for frame in frames]


def write_dataset(trial: Trial, folder: Path) -> Path:
    """ultralytics wants a `val` set. It gets one training tile, and its last weights are used."""
    rng = np.random.default_rng(0)
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    for image in trial.images({"split": "train"}):
        for number, (frame, pixels) in enumerate(tiles(image)):
            mitoses, lookalikes = (
                xy[((xy >= 0) & (xy < 1)).all(axis=1)]
                for xy in (
                    frame.to_px(um) / TILE_PX for um in (image.mitoses_um, image.lookalikes_um)
                )
            )
            if len(mitoses) or len(lookalikes) or rng.random() < EMPTY_SHARE:
                name = f"{image.source}-{image.path.stem}-{number}"
                cv2.imwrite(last := f"{folder}/images/{name}.png", pixels)
                boxes = [(0, *xy, BOX_PX / TILE_PX, BOX_PX / TILE_PX) for xy in mitoses]
                np.savetxt(folder / "labels" / f"{name}.txt", boxes, "%g")
    (folder / "val.txt").write_text(last)
    dataset = {"path": str(folder), "train": "images", "val": "val.txt", "names": ["mitosis"]}
    (path := folder / "dataset.yaml").write_text(json.dumps(dataset))
    return path


def find(model, image: LabelledImage) -> np.ndarray:
    frames, pictures = zip(*tiles(image), strict=True)
    results = model.predict(list(pictures), imgsz=TILE_PX, conf=0.01, verbose=False)
    found = Detections.concatenate(
        [
            Detections.from_boxes(frame.to_um(box.xywh[:, :2]), box.xywh[:, 2:] * MPP, box.conf)
            for frame, box in zip(frames, (result.boxes.numpy() for result in results), strict=True)
        ]
    )
    found = suppress(found, Settings().merge_radius_um)
    return np.column_stack([found.xy_um, found.score])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--minutes", type=float, required=True, help="on one core")
    parser.add_argument("--work", type=Path, default=Path("runs/stock-nano"), help="A new one.")
    options = parser.parse_args()
    trial = Trial(options.corpus, Path(), options.work.absolute())
    ultralytics_tasks()
    from ultralytics import YOLO

    model, data = YOLO("yolo11n.yaml"), write_dataset(trial, trial.work / "data")
    start = time.process_time()
    model.train(
        data=data,
        imgsz=TILE_PX,
        time=options.minutes / 60,
        device="cpu",
        project=trial.work,
        plots=False,
        **SHORT_RUN,
    )
    print(f"Trained for {(time.process_time() - start) / 60:.0f} core-minutes")
    last = YOLO(model.trainer.last)
    show_at_best_threshold("YOLO11-n", trial, lambda image: find(last, image))


if __name__ == "__main__":
    main()
