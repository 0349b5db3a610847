"""The CPU time of reading and of quality control on a 40× JPEG pyramid. No network is run.

python benchmarks/reading.py --corpus ../shared/corpus
"""

import argparse
import tempfile
import time
from pathlib import Path

import cv2
from pyramid import build_pyramid

from mitopipe.slides import open_slide
from mitopipe.tiling.grid import tile_grid
from mitopipe.tiling.inspection import Inspection
from mitopipe.tiling.tissue import survey

CROP_UM, CLASSIFIER_MPP = 19.2, 0.3


def time_stages(path: Path) -> dict[str, float]:
    """CPU seconds per mm² of tissue."""
    reading = 0.0
    with open_slide(path) as slide:
        start = time.process_time()
        tissue, _ = survey(slide, threads=1, overruled=())
        surveyed, salvage = time.process_time(), slide.salvage

        def timed(*arguments):
            nonlocal reading
            before, region = time.process_time(), salvage(*arguments)
            reading += time.process_time() - before
            return region

        slide.salvage = timed
        inspection = Inspection(slide, tissue, focus=True)
        for tile in tile_grid(slide.size_um, mpp=0.5, tile_px=1024, overlap_px=64):
            inspection.read(tile, tile.source_um(CROP_UM), CLASSIFIER_MPP)
        area_mm2 = inspection.applied_to(tissue).area_mm2
        focus = time.process_time() - surveyed - reading
    seconds = {"reading": reading, "tissue, pen and stain": surveyed - start, "focus": focus}
    return {stage: value / area_mm2 for stage, value in seconds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--mm2", type=float, default=25)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as folder:
        # The second suffix sends the same file to OpenSlide.
        paths = {"Direct": Path(folder, "a.tif"), "OpenSlide": Path(folder, "a.svslide")}
        build_pyramid(options.corpus, paths["Direct"], options.mm2)
        paths["OpenSlide"].hardlink_to(paths["Direct"])
        for reader, path in paths.items():
            for stage, seconds in time_stages(path).items():
                print(f"{reader}, {stage}: {seconds:.4f} CPU seconds per mm²")


if __name__ == "__main__":
    main()
