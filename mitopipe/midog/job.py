"""Answering one case."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mitopipe.core.checks import known_checks
from mitopipe.core.detections import ATYPICAL_FROM
from mitopipe.core.errors import ModelError, SlideError
from mitopipe.core.files import write_atomically
from mitopipe.midog.layout import Case
from mitopipe.midog.stack import read_stack
from mitopipe.pipeline import Pipeline
from mitopipe.pipeline.crops import classify_crops
from mitopipe.results.record import unwritable
from mitopipe.slides import open_slide
from mitopipe.slides.pixel_size import UM_PER_MM, Mpp

_ACCEPTED_MM = -0.0075, 10


@dataclass(frozen=True)
class Answer:
    content: object
    """What the file holds."""
    summary: str
    notes: tuple[str, ...] = ()
    warning: str = ""


def answer(
    pipeline: Pipeline,
    case: Case,
    folder: Path,
    mpp: Mpp | None = None,
    overrule: Iterable[str] = (),
) -> Answer:
    """Write the case's file into `folder`. If the image fails, no such file is left there."""
    path, overruled = folder / case.answer_name, known_checks(overrule)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from None
    if case.track == 1:
        found = find_points(pipeline, case.image, mpp, overruled)
    else:
        found = classify_stack(pipeline, case.image, mpp)
    try:
        write_atomically(path, json.dumps(found.content, indent=2, allow_nan=False) + "\n")
    except OSError as error:
        raise unwritable(path, error) from None
    return found


def find_points(
    pipeline: Pipeline, image: Path, mpp: Mpp | None = None, overrule: tuple[str, ...] = ()
) -> Answer:
    """Track 1: every candidate, by falling score, in millimetres from the scanner's origin."""
    with open_slide(image, mpp, overrule=overrule) as slide:
        result = pipeline.run(slide, overrule=overrule)
    summary = result.summary
    if summary.unreadable_mm2:
        raise SlideError(
            f"{image}: {summary.unreadable_mm2:.3g} mm² are damaged, and the challenge's file "
            "cannot say that an answer is partial. Copy the image again."
        )
    xy_mm = ((result.candidates.xy_um + slide.origin_um) / UM_PER_MM).round(9)
    rows = zip(xy_mm.tolist(), result.candidates.score.tolist(), result.is_mitosis, strict=True)
    points = [
        {
            "name": "mitotic figure" if is_mitosis else "non-mitotic figure",
            "point": [*xy, 0],
            "probability": score,
        }
        for xy, score, is_mitosis in rows
    ]
    low_mm, high_mm = _ACCEPTED_MM
    rejected = (
        f"{image}: its origin or size puts points outside {low_mm} to {high_mm} mm. "
        "They were written as they are, but the challenge's evaluator will reject them."
    )
    left_out = {"pen marks": summary.pen_mm2, "out of focus": summary.blurred_mm2}
    return Answer(
        content={
            "name": "Points of interest",
            "type": "Multiple points",
            "points": points,
            "version": {"major": 1, "minor": 0},
        },
        summary=(
            f"{len(result.mitoses)} of {len(points)} candidates are mitotic figures, "
            f"in {summary.tissue_mm2:.3g} mm² of tissue"
        ),
        notes=(
            *result.slide.notes,
            *(f"{mm2:.3g} mm² were left out as {why}." for why, mm2 in left_out.items() if mm2),
        ),
        warning=rejected if ((xy_mm < low_mm) | (xy_mm > high_mm)).any() else "",
    )


def classify_stack(pipeline: Pipeline, stack: Path, mpp: Mpp | None = None) -> Answer:
    """Track 2: for each page in order, its class and the probability that it is atypical."""
    if not pipeline.bundle.manifest.classifier.atypical:
        raise ModelError(
            f"{pipeline.bundle.folder}: this model has not learned to tell atypical from normal "
            "mitoses, so it cannot answer track 2. Train one on labels with both subtypes."
        )
    scores, notes = [], []
    for pixels, size in read_stack(stack, mpp):
        scores.append(classify_crops(pipeline, [pixels], size.mpp).rounded().atypical_score.item())
        notes.append(f"Pixel size: {size} ({size.source}).")
    classes = ["atypical" if score >= ATYPICAL_FROM else "normal" for score in scores]
    return Answer(
        content=[{"class": c, "confidence": s} for c, s in zip(classes, scores, strict=True)],
        summary=f"{classes.count('atypical')} of {len(classes)} mitotic figures are atypical",
        notes=tuple(dict.fromkeys(notes)),
    )
