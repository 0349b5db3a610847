"""What quality control leaves out of real H&E, which should be nothing. No network is run.

python benchmarks/quality.py --corpus ../shared/corpus
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from changes import blurred, compressed, halved, restained

from mitopipe.annotations import LabelledImage, read_corpus
from mitopipe.core.errors import StainError
from mitopipe.core.tissue import Flaw, TissueMask
from mitopipe.slides import Slide
from mitopipe.tiling.grid import tile_grid
from mitopipe.tiling.inspection import Inspection
from mitopipe.tiling.tissue import survey

FAULTS = ("refused", "empty", "pen", "blurred", "lost")
CONTROL = "Control:"
"""Starts the name of a set that may lose tissue."""


def versions(image: LabelledImage) -> Iterator[tuple[str, np.ndarray, float]]:
    """The image as it is and, if it is in `val`, changed; each with its set and pixel size."""
    pixels, mpp = cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB), image.mpp
    yield image.source, pixels, mpp
    if image.split != "val":
        return
    yield "val, half the resolution", halved(pixels), 2 * mpp
    yield "val, blurred by 1 px", blurred(pixels, 1), mpp
    yield "val, JPEG quality 50", compressed(pixels, 50), mpp
    for haematoxylin, eosin in ((0.5, 0.5), (1.5, 1.5), (1.4, 0.6), (0.6, 1.4)):
        name = f"val, haematoxylin × {haematoxylin}, eosin × {eosin}"
        yield name, restained(pixels, haematoxylin, eosin), mpp
    if len(pixels) * mpp < 40:  # Too small for the pen and focus checks to apply.
        larger = np.pad(pixels, ((0, 384), (0, 384), (0, 0)), "symmetric")
        yield "val, patches mirrored to 512 px", larger, mpp
    elif image.labels == "complete":
        noise = np.random.default_rng(0).integers(0, 5, pixels.shape, np.uint8)
        for sigma_um in (1, 2):
            soft = compressed(cv2.add(blurred(pixels, sigma_um / mpp), noise), 80)
            yield f"{CONTROL} val fields blurred by {sigma_um} µm", soft, mpp


def checked(slide: Slide) -> TissueMask:
    """The mask that `Pipeline.run` ends with."""
    tissue, _ = survey(slide, threads=1, overruled=())
    inspection = Inspection(slide, tissue, focus=True)
    for tile in tile_grid(slide.size_um, mpp=0.5, tile_px=1024, overlap_px=64):
        if tissue.area_within_mm2(tile.core_um):
            inspection.read(tile, tile.source_um(0), 0.3)
    return inspection.applied_to(tissue)


def measure(image: LabelledImage, pixels: np.ndarray, mpp: float) -> Counter:
    slide = Slide.from_array(pixels, mpp)
    marked = len(image.mitoses)
    seen = Counter(images=1, mm2=np.prod(slide.size_um) / 1e6, mitoses=marked)
    try:
        tissue = checked(slide)
    except StainError:
        return seen + Counter(refused=1, lost=marked)
    return seen + Counter(
        empty=int(not tissue.area_mm2),
        tissue=tissue.area_mm2,
        pen=tissue.left_out_mm2(Flaw.PEN),
        blurred=tissue.left_out_mm2(Flaw.BLURRED),
        lost=marked - int(tissue.contains(image.mitoses_um).sum()),
    )


def measure_corpus(corpus: Path, every: int = 1) -> tuple[dict[str, Counter], list[str]]:
    """Totals by source and by change to the `val` images, and a line for each image that lost."""
    totals, losses = defaultdict(Counter), []
    for image in read_corpus(corpus)[::every]:
        for name, pixels, mpp in versions(image):
            totals[name] += (seen := measure(image, pixels, mpp))
            faults = [f"{fault} {seen[fault]:.2g}" for fault in FAULTS if seen[fault]]
            if faults and not name.startswith(CONTROL):
                kind = image.columns.get("tissue")
                losses.append(f"{image.file} ({kind}; {name}): {', '.join(faults)}")
    return dict(sorted(totals.items())), losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--every", type=int, default=1, help="take only every nth image")
    options = parser.parse_args()
    totals, losses = measure_corpus(options.corpus, options.every)
    print(*losses, sep="\n")
    print("\n| Set | Images | Refused | No tissue | Tissue | Pen | Blurred | Mitoses lost |")
    for name, seen in totals.items():
        shares = " | ".join(
            f"{seen[key] / seen['mm2']:.2%}" for key in ("tissue", "pen", "blurred")
        )
        counts = f"{seen['images']} | {seen['refused']} | {seen['empty']}"
        print(f"| {name} | {counts} | {shares} | {seen['lost']} of {seen['mitoses']} |")


if __name__ == "__main__":
    main()
