"""Images per second in training the default recipe. Run it on an idle machine.

python benchmarks/training_rate.py --corpus ../shared/corpus
"""

import argparse
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import torch
from ablations import RECIPE, trained
from pyramid import build_pyramid

import mitopipe
from mitopipe.annotations import LabelledImage
from mitopipe.training.data import LabelSet, load_data
from mitopipe.training.loading import load_examples
from mitopipe.training.run import Run

STEPS, WARM_UP_STEPS = 50, 10
SLIDE_MM2 = 20


def on_a_slide(corpus: Path, work: Path) -> list:
    """A pyramid too large to be held in memory. The shipped model's calls stand in for marks."""
    build_pyramid(corpus, path := work / "slide.tif", SLIDE_MM2)
    with mitopipe.open_slide(path) as slide:
        calls_um = mitopipe.Pipeline.load(device="cpu").run(slide).mitoses.xy_um
    image = LabelledImage(
        name="slide", file=path.name, label_path=path, units="um", mitoses=calls_um
    )
    return load_examples([image], 2, lambda *_: None)


def show_rates(name: str, examples: list, folder: Path) -> None:
    times = defaultdict(list)
    run = Run(0, torch.device("cpu"), lambda task, *_: times[task].append(time.perf_counter()))
    trained({"detector": {"steps": STEPS}, "classifier": {"steps": STEPS}}, examples, folder, run)
    for stage in ("detector", "classifier"):
        own = next(t for task, t in times.items() if task.startswith(f"Training the {stage}"))
        images = (STEPS - 2 - WARM_UP_STEPS) * getattr(RECIPE, stage).batch_size
        print(f"{name}, {stage}: {images / (own[-2] - own[WARM_UP_STEPS]):.0f} images per second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    corpus = parser.parse_args().corpus
    held = load_data([LabelSet(labels=corpus)], None, 10, lambda *_: None).train[::20]
    with tempfile.TemporaryDirectory() as work:
        show_rates("Held in memory", held, Path(work, "held"))
        show_rates("Read from a pyramid", on_a_slide(corpus, Path(work)), Path(work, "read"))


if __name__ == "__main__":
    main()
