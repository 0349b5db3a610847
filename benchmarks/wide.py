"""Times other inputs than the large JPEG pyramid. Run it on an idle Linux machine.

python benchmarks/wide.py --corpus ../shared/corpus [PART ...]
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import tifffile
from pyramid import Scan, build_pyramid, paved, resolution, val_fields
from timing import MITOPIPE, measure, write_table

from mitopipe.core.detections import Detections
from mitopipe.core.frame import Frame
from mitopipe.core.tissue import TissueMask
from mitopipe.counting import find_hotspots
from mitopipe.fusion import suppress
from mitopipe.scoring import count_matches

AREA_MM2 = 10
SCANS = {
    "JPEG": Scan(),
    "JPEG 2000": Scan(compression="jpeg2000"),
    "JPEG at 20×": Scan(mpp=0.5),
    "JPEG, 95% glass": Scan(tissue_share=0.05),
}
API = """
import sys, mitopipe
with mitopipe.open_slide(sys.argv[1]) as slide:
    mitopipe.Pipeline.load(device="cpu").run(slide).save(sys.argv[2])
"""


def detect(name: str, source: Path, *options: object, repeats: int = 1) -> None:
    costs = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as out:
            command = ("detect", source, "--out", out, "--device", "cpu", *options)
            costs.append(measure(*MITOPIPE, *command))
    seconds = statistics.median(cost.seconds for cost in costs)
    print(f"{name}: {seconds:.2f} s, {costs[0].megabytes:.0f} MB", flush=True)


def formats(corpus: Path, work: Path) -> None:
    for number, (name, scan) in enumerate(SCANS.items()):
        build_pyramid(corpus, work / f"{number}.tif", AREA_MM2, scan)
        detect(name, work / f"{number}.tif")
    plain = work / "0.tif"
    print(f"Python API: {measure(sys.executable, '-c', API, plain, work / 'api').seconds:.2f} s")
    detect("The accurate settings", plain, "--config", "accurate")
    # A vendor's suffix sends a file to OpenSlide.
    (vendor := work / "vendor.bif").symlink_to(plain)
    detect("JPEG through OpenSlide", vendor)
    strips = {"compression": "jpeg", "rowsperstrip": 64, **resolution(0.25)}
    tifffile.imwrite(work / "strips.tif", tifffile.imread(plain), **strips)
    detect("JPEG strips, no pyramid", work / "strips.tif")


def start(corpus: Path, work: Path) -> None:
    seconds = statistics.median(measure(*MITOPIPE, "--help").seconds for _ in range(7))
    print(f"--help: {seconds:.2f} s")
    pixels = paved(val_fields(corpus, 0.25), 7000, 5000)
    region = work / "region.tif"
    tifffile.imwrite(region, pixels, tile=(256, 256), compression="jpeg", **resolution(0.25))
    detect("A 7000×5000 region", region, repeats=5)
    (copies := work / "copies").mkdir()
    for number in range(100):
        (copies / f"{number}.tif").write_bytes(region.read_bytes())
    seconds = measure(*MITOPIPE, "info", copies).seconds
    print(f"info on 100 such files: {seconds * 10:.1f} ms each")


def images(corpus: Path, work: Path) -> None:
    fields, rng = val_fields(corpus, 0.25), np.random.default_rng(0)
    for number in range(1000):
        left, top = rng.integers(len(fields[0]) - 512, size=2)
        crop = fields[number % len(fields)][top : top + 512, left : left + 512]
        cv2.imwrite(str(work / f"{number}.jpg"), crop[..., ::-1])
    detect("1,000 images of 512 px", work, "--mpp", 0.25)


def points(_corpus: Path, work: Path) -> None:
    rng, count = np.random.default_rng(0), 1_000_000
    xy_um = rng.uniform(0, 20_000, (count, 2))
    found = Detections.from_boxes(xy_um, np.ones_like(xy_um), rng.random(count))
    tissue = TissueMask(np.ones((1000, 1000), bool), Frame((20, 20)))
    truth_um = xy_um + rng.normal(0, 3, xy_um.shape)
    for name, job in {
        "Fusion": lambda: suppress(found, 7.5),
        "The hotspot and four runners-up": lambda: find_hotspots(xy_um, tissue, 2),
        "Scoring": lambda: count_matches(truth_um, xy_um),
    }.items():
        begin = time.perf_counter()
        job()
        print(f"{name} on a million points: {time.perf_counter() - begin:.1f} s", flush=True)
    tables = {
        work / "predictions.csv": np.column_stack([xy_um.round(2), found.score.round(4)]),
        work / "truth.csv": truth_um.round(2),
    }
    for slides in (1, 500):
        names = [f"slide_{row * slides // count}" for row in range(count)]
        for path, values in tables.items():
            header = ("slide", "x_um", "y_um", "score")[: 1 + values.shape[1]]
            write_table(path, [header, *zip(names, *values.T.tolist(), strict=True)])
        predictions, truth = tables
        cost = measure(*MITOPIPE, "score", predictions, "--truth", truth)
        print(f"score on CSVs, {slides} slide(s): {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")


def main() -> None:
    jobs = {job.__name__: job for job in (formats, start, images, points)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("part", nargs="*", default=list(jobs), help=", ".join(jobs))
    options = parser.parse_args()
    for name in options.part:
        with tempfile.TemporaryDirectory() as work:
            jobs[name](options.corpus, Path(work))


if __name__ == "__main__":
    main()
