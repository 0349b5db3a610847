"""Whether corrections teach the model: `detect`, `recount`, `train --from`, then other cases.

python benchmarks/loop.py --corpus ../shared/corpus

The corrections are simulated from the labels of cases that the model was not fitted on. Those of
the held-out cases serve only to compare the two models.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import shapely
import tifffile
from changes import restained
from timing import mitopipe, write_table

from mitopipe import Result
from mitopipe.annotations import LabelledImage, read_corpus
from mitopipe.core.shipped import DEFAULT_MODEL
from mitopipe.results.review import Mark, Review, SlideIdentity, pair_cells

NEAR_MISS = 0.5
"""A reviewer of the report looks down to this share of the threshold."""


def scan(image: LabelledImage, stain: list[float] | None, folder: Path) -> Path:
    """The field as it is, or as a lab with other amounts of the two stains would have it."""
    if stain is None:
        return image.path.absolute()
    pixels = restained(cv2.imread(str(image.path), cv2.IMREAD_COLOR_RGB), *stain)
    tifffile.imwrite(path := folder / f"{image.name}.tif", pixels)
    return path


def detect(
    images: list[LabelledImage], options: argparse.Namespace, out: Path, model: Path
) -> None:
    rows = [
        (scan(i, options.stain, out.parent), i.name, i.case, i.mpp, split)
        for i in images
        for split in ["val" if i.case in options.held_out else "train"]
    ]
    write_table(
        sheet := out.with_suffix(".csv"), [("path", "slide", "case", "mpp", "split"), *rows]
    )
    mitopipe("detect", sheet, "--out", out, "--model", model, "--no-report")


def as_in_the_report(image: LabelledImage, result: Result) -> str:
    """Each call accepted or rejected, and the near misses that are mitoses accepted."""
    found, threshold = result.candidates, result.run.settings.threshold
    found = found[found.score >= NEAR_MISS * threshold]
    right = pair_cells(found.xy_um, image.mitoses_um) >= 0
    marks = [
        Mark(x_um=x, y_um=y, verdict="confirmed" if is_right else "rejected")
        for (x, y), is_right, score in zip(found.xy_um, right, found.score, strict=True)
        if is_right or score >= threshold
    ]
    return Review(slide=SlideIdentity.of(result.slide), marks=marks).model_dump_json()


def as_in_qupath(image: LabelledImage, result: Result) -> str:
    """Exactly the true mitoses are left, and the whole field is outlined as reviewed."""
    shapes = [("Mitosis", point) for point in shapely.points(np.asarray(image.mitoses))]
    shapes.append(("Reviewed", shapely.box(0, 0, *result.slide.size_px)))
    features = [
        {"type": "Feature", "geometry": s.__geo_interface__, "properties": {"classification": name}}
        for name, s in shapes
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


REVIEWS = {"report": as_in_the_report, "qupath": as_in_qupath}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--model", type=Path, default=DEFAULT_MODEL)
    parser.add_argument("--source", default="atypia14")
    parser.add_argument("--held-out", nargs="+", default=["H03"], metavar="CASE")
    parser.add_argument("--review", choices=REVIEWS, default="qupath")
    parser.add_argument("--stain", nargs=2, type=float, metavar=("HAEMATOXYLIN", "EOSIN"))
    parser.add_argument("--recipe", default="finetune")
    parser.add_argument("--fields", type=int, help="At most this many of each case.")
    options, start = parser.parse_args(), time.perf_counter()

    cases: dict[str, list[LabelledImage]] = {}
    for image in read_corpus(options.corpus):
        if image.source == options.source and image.split != "train":
            cases.setdefault(image.case, []).append(image)
    images = [image for own in cases.values() for image in own[: options.fields]]
    others = [image for image in images if image.case in options.held_out]
    with tempfile.TemporaryDirectory() as name:
        old, new, model, saved = (Path(name, part) for part in ("old", "new", "model", "saved"))
        detect(images, options, old, options.model)
        saved.mkdir()
        for image in images:
            corrections = REVIEWS[options.review](image, Result.load(old / image.name))
            (saved / f"{image.name}.json").write_text(corrections)
        mitopipe("recount", old, "--corrections", saved)
        print(
            mitopipe(
                "train", options.recipe, "--from", options.model, "--data", old, "--out", model
            )
        )
        detect(others, options, new, model)
        print(f"Against the labels of {', '.join(options.held_out)}, over {len(others)} fields:")
        rows = [(i.name, *xy_um) for i in others for xy_um in i.mitoses_um.tolist()]
        write_table(truth := Path(name, "truth.csv"), [("slide", "x_um", "y_um"), *rows])
        for title, out in (("Before", old), ("After", new)):
            score = json.loads(
                mitopipe("score", out, "--truth", truth, "--unpaired", "skip", "--json")
            )
            print(f"  {title}: " + "F1 {f1:.3f}, TP {tp}, FP {fp}, FN {fn}".format(**score))
    print(f"{time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
