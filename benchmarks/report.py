"""What the report costs, and how quickly it opens and is recounted. Run it on an idle machine.

python benchmarks/report.py --corpus ../shared/corpus
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from browser import chromium, offline, show
from pyramid import build_pyramid
from timing import mitopipe

from mitopipe import Pipeline, Result, Slide, open_slide
from mitopipe.core.detections import Detections
from mitopipe.pipeline.counts import recounted
from mitopipe.results.review import SlideIdentity

DETECTIONS = 20_000
_DECIDE = """() => new Promise((done) => {
  const start = performance.now();
  document.getElementById("reject").click();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})"""


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def write_report(folder: Path, result: Result, slide: Slide) -> None:
    """The first call also pays for the imports and the template, as `detect` does."""
    from mitopipe import report

    report.write_report(folder, result, slide)


def crowded(result: Result, size_um: tuple[float, float]) -> Result:
    """With mitoses at random places added to the model's own candidates."""
    rng, missing = np.random.default_rng(0), max(DETECTIONS - len(result.mitoses), 0)
    scores = rng.uniform(result.run.settings.threshold + 1e-6, 1, missing)
    xy_um, sizes_um = rng.uniform(0, size_um, (missing, 2)), np.full((missing, 2), 12)
    found = Detections.concatenate(
        [result.candidates, Detections.from_boxes(xy_um, sizes_um, scores)]
    )
    return recounted(replace(result, candidates=found[np.argsort(-found.score)].rounded()))


def time_page(folder: Path) -> None:
    result, path = Result.load(folder), folder / "report.html"
    print(f"{len(result.mitoses):,} mitoses among {len(result.candidates):,} candidates:")
    print(f"  page: {path.stat().st_size / 1e6:.1f} MB")
    with chromium() as browser:
        page = offline(browser).new_page()
        print(f"  first opening, until painted: {seconds(lambda: show(page, path)):.2f} s")
        decisions_ms = [page.evaluate(_DECIDE) for _ in range(5)]
        print(f"  a decision, until painted: {statistics.median(decisions_ms):.0f} ms")
    places_um = result.mitoses.xy_um[:50].tolist()
    review = {
        "format_version": 1,
        "slide": SlideIdentity.of(result.slide).model_dump(),
        "marks": [{"x_um": x, "y_um": y, "verdict": "rejected"} for x, y in places_um],
    }
    (saved := folder / "saved.json").write_text(json.dumps(review))
    for option, value in (("--threshold", 0.7), ("--corrections", saved)):
        taken = seconds(partial(mitopipe, "recount", folder, option, value))
        print(f"  recount {option}, whole process: {taken:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--mm2", type=float, default=100, help="3 is enough for a quick try")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        build_pyramid(options.corpus, root / "slide.tif", options.mm2)
        start, pipeline = time.perf_counter(), Pipeline.load(device="cpu")
        with open_slide(root / "slide.tif") as slide:
            result = pipeline.run(slide)
            result.save(root / "found")
            search_s = time.perf_counter() - start
            report_s = seconds(lambda: write_report(root / "found", result, slide))
            print(
                f"{result.tissue.area_mm2:.0f} mm²: {search_s:.1f} s without the report, which "
                f"adds {report_s:.2f} s ({report_s / search_s:.1%})"
            )
            field = Slide.from_array(slide.read((0, 0, 128, 128), 0).pixels, 0.25)
            small = pipeline.run(field)
            small_s = seconds(lambda: write_report(root, small, field), 30)
            print(f"The report of a 512 px image: {small_s * 1000:.1f} ms")
            result = crowded(result, slide.size_um)
            result.save(root / "crowded")
            write_report(root / "crowded", result, slide)
        time_page(root / "found")
        time_page(root / "crowded")


if __name__ == "__main__":
    main()
