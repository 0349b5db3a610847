"""What quality control and isolation add to the time of a large slide. Run it on an idle machine.

python benchmarks/overhead.py --corpus ../shared/corpus
"""

import argparse
import sys
import tempfile
from pathlib import Path

from pyramid import build_pyramid
from timing import MITOPIPE, measure

BARE = """
import os, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import cv2, mitopipe
cv2.setNumThreads(0)
with mitopipe.open_slide(sys.argv[1]) as slide:
    pipeline = mitopipe.Pipeline.load(device="cpu")
    pipeline.run(slide, overrule=("stain", "pen", "focus")).save(sys.argv[2])
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--mm2", type=float, default=50)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    bare_s, full_s = [], []
    with tempfile.TemporaryDirectory() as folder:
        slide = Path(folder, "slide.tif")
        build_pyramid(options.corpus, slide, options.mm2)
        detect = (*MITOPIPE, "detect", slide, "--device", "cpu", "--no-report", "--out")
        for turn in range(options.repeats):
            bare_s.append(measure(sys.executable, "-c", BARE, slide, Path(folder, "bare")).seconds)
            full_s.append(measure(*detect, Path(folder, f"full{turn}")).seconds)
    bare, full = min(bare_s), min(full_s)
    print(f"One process without checks: {bare:.2f} s. `mitopipe detect`: {full:.2f} s.")
    print(f"Quality control and isolation add {full / bare - 1:.1%} (best of {options.repeats}).")


if __name__ == "__main__":
    main()
