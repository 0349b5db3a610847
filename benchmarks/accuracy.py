"""The figures of docs/validation.md, through `mitopipe detect` and `mitopipe.score`.

python benchmarks/accuracy.py --corpus ../shared/corpus [--model DIR] [PART ...]
"""

import argparse
import json
import statistics
import tempfile
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import cv2
import tifffile
from blue_ratio import find_blobs
from changes import CHANGES, blurred
from timing import MITOPIPE, measure, write_table

import mitopipe
from mitopipe.core.errors import SlideError
from mitopipe.core.settings import read_config
from mitopipe.core.shipped import CONFIGS, DEFAULT_MODEL
from mitopipe.scoring import Counts, Figures, count_matches

FIELDS = {"split": "val", "source": "atypia14"}
PATCHES = {"split": "val", "source": "midogpp"}
BACKGROUNDS = {"split": "val", "labels": "presumed-none"}
SETTINGS = {
    "detector alone": {"use_classifier": False},
    "one classifier view": {"classifier_views": ["identity"]},
    "two classifier views": {"classifier_views": ["identity", "rot180"]},
    "two detector views": {"detector_views": ["identity", "rot180"]},
    "float32 in PyTorch": {"runtime": "torch"},
}


@dataclass(frozen=True)
class Trial:
    corpus: Path
    model: Path
    work: Path

    def images(self, where: dict) -> list:
        images = mitopipe.read_labels(self.corpus)
        return [i for i in images if all(getattr(i, key) == where[key] for key in where)]

    def detect(self, where: dict, settings: dict | None = None, change=None) -> Path:
        folder, rows = Path(tempfile.mkdtemp(dir=self.work)), [("path", "mpp")]
        for image in self.images(where):
            path, mpp = image.path.absolute(), image.mpp
            if change:
                pixels = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
                changed, path = change(pixels), folder / f"{path.stem}.tif"
                mpp *= round(len(pixels) / len(changed))
                tifffile.imwrite(path, changed)
            rows.append((path, mpp))
        write_table(sheet := folder / "sheet.csv", rows)
        (config := folder / "settings.yaml").write_text(json.dumps(settings or {}))
        options = ("--model", self.model, "--config", config, "--device", "cpu", "--no-report")
        measure(*MITOPIPE, "detect", sheet, "--out", folder / "out", *options)
        return folder / "out"

    def points(self, found) -> Path:
        """A table of predictions, from images with their rows of x, y and score."""
        rows = [(image.name, *row) for image, points in found for row in points.tolist()]
        write_table(table := self.work / "points.csv", [("slide", "x_um", "y_um", "score"), *rows])
        return table

    def score(self, predictions: Path, where: dict, **options):
        return mitopipe.score(predictions, self.corpus, where=where, **options)


def show(name: str, figures: Figures, *ratios: str) -> None:
    counts, parts = figures.counts, []
    for ratio in ratios:
        low, high = figures.intervals[ratio] or (float("nan"),) * 2
        parts.append(f"{ratio} {getattr(counts, ratio) or 0:.3f} ({low:.2f} to {high:.2f})")
    parts.append(f"{counts.tp} hits, {counts.fp} false, {counts.fn} missed")
    if "f1" in ratios and figures.best:
        parts.append(f"best F1 {figures.best[1].f1:.3f} at {figures.best[0]:.2f}")
    print(f"{name}: {'; '.join(parts)}", flush=True)


def val(trial: Trial, settings: dict | None = None) -> None:
    out = trial.detect({"split": "val"}, settings)
    fields, patches = trial.score(out, FIELDS, resample="slide"), trial.score(out, PATCHES)
    show("atypia14", fields.overall, "f1", "precision", "recall")
    for name, figures in ({"all": patches.overall} | patches.by("tissue")).items():
        show(f"midogpp, {name}, {figures.slides} patches", figures, "recall")
    show("backgrounds", trial.score(out, BACKGROUNDS).overall)


def accurate(trial: Trial) -> None:
    val(trial, read_config(CONFIGS / "accurate.yaml"))


def robustness(trial: Trial) -> None:
    for name, change in CHANGES.items():
        out = trial.detect(FIELDS, change=change)
        show(name, trial.score(out, FIELDS, resample="slide").overall, "f1")


def focus(trial: Trial) -> None:
    """What is counted in the tissue that the focus check lets pass."""
    pipeline = mitopipe.Pipeline.load(trial.model, device="cpu")
    for sigma_um, where in product((0, 0.5, 0.75, 1, 1.25), (FIELDS, PATCHES)):
        counts, kept = Counts(), []
        for image in trial.images(where):
            pixels = cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB)
            pixels = blurred(pixels, sigma_um / image.mpp) if sigma_um else pixels
            try:
                result = pipeline.run(mitopipe.Slide.from_array(pixels, image.mpp))
            except SlideError:
                kept.append(0)
                continue
            kept.append(result.tissue.cells.mean())
            marked_um = image.mitoses_um[result.tissue.contains(image.mitoses_um)]
            counts += count_matches(marked_um, result.mitoses.xy_um)
        print(f"{where['source']} at {sigma_um} µm: {statistics.mean(kept):.0%} searched, {counts}")


def parts(trial: Trial) -> None:
    for name, settings in SETTINGS.items():
        out = trial.detect(FIELDS, settings)
        show(name, trial.score(out, FIELDS, resample="slide").overall, "f1")


def show_at_best_threshold(name: str, trial: Trial, find) -> None:
    """`find` gives rows of x, y and score on an image. The fields choose the threshold."""
    table = trial.points((image, find(image)) for image in trial.images({"split": "val"}))
    threshold = trial.score(table, FIELDS).overall.best[0]
    for where, ratios in ((FIELDS, ["f1"]), (PATCHES, ["recall"]), (BACKGROUNDS, [])):
        scored = trial.score(table, where, threshold=threshold, resample="slide")
        show(f"{name}, {where.get('source', 'backgrounds')}", scored.overall, *ratios)


def baseline(trial: Trial) -> None:
    def find(image):
        return find_blobs(cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB), image.mpp)

    show_at_best_threshold("blue-ratio blobs", trial, find)


def test(trial: Trial) -> None:
    """Run it once for each shipped model, and choose nothing by it."""
    out = trial.detect({"split": "test"})
    for radius_um in (7.5, 5):
        scored = trial.score(out, {"source": "icpr12"}, radius_um=radius_um, resample="slide")
        show(f"icpr12 at {radius_um} µm", scored.overall, "f1", "precision", "recall")
    show("cmc", trial.score(out, {"source": "cmc"}).overall)


def main() -> None:
    jobs = {job.__name__: job for job in (val, accurate, robustness, focus, parts, baseline, test)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--model", type=Path, default=DEFAULT_MODEL)
    parser.add_argument("part", nargs="*", default=["val"], help=", ".join(jobs))
    options = parser.parse_args()
    for name in options.part:
        with tempfile.TemporaryDirectory() as work:
            jobs[name](Trial(options.corpus, options.model, Path(work)))


if __name__ == "__main__":
    main()
