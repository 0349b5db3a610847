"""Putting one slide's labels and predictions into the same micrometres."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely
from scipy.spatial import KDTree

from mitopipe.annotations import LabelledImage, Points
from mitopipe.annotations.labelled import NO_CELLS, Placement
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.errors import MitopipeError
from mitopipe.scoring.predictions import NO_POINTS, Prediction
from mitopipe.slides import open_slide

_SAME_MPP = 1e-6


@dataclass(frozen=True, eq=False)
class Scene:
    """What is scored on one slide, in µm from its corner."""

    name: str
    prediction: Prediction | None
    image: LabelledImage | None
    points: Points
    atypical_score: Floats
    truth_um: Floats = field(default_factory=lambda: NO_CELLS)
    atypical: Floats = field(default_factory=lambda: np.empty(0))
    lookalikes_um: Floats = field(default_factory=lambda: NO_CELLS)
    caveats: tuple[str, ...] = ()
    run_mpp: tuple[float, float] | None = None
    """The pixel size of the image that was run on, if that is known."""


def place(
    name: str,
    prediction: Prediction | None,
    image: LabelledImage | None,
    radius_um: float,
    *,
    images_given: bool,
) -> Scene:
    """Labels in pixels take the scale that the user or a table gives, or else the run's."""
    points = prediction.points if prediction else NO_POINTS
    scores = prediction.atypical_score if prediction else None
    scores = np.full(len(points.xy_um), np.nan) if scores is None else scores
    record = prediction.record if prediction else None
    run_mpp = (record.mpp_x, record.mpp_y) if record else None
    if image is None:
        return Scene(name, prediction, None, points, scores, run_mpp=run_mpp)
    caveats = [f"cells of class {label!r} were passed over" for label in image.other_classes]
    placement, factor, caveat = _placement(prediction, image, images_given)
    xy_um = points.xy_um * factor
    if prediction and prediction.from_origin:
        xy_um = xy_um - placement.origin_um
    frame = placement.frame(image.units)
    scene = Scene(
        name,
        prediction,
        image,
        replace(points, xy_um=xy_um),
        scores,
        frame.to_um(image.mitoses),
        image.atypical,
        frame.to_um(image.lookalikes),
        (*caveats, *filter(None, [caveat])),
        placement.mpp if np.any(factor != 1) else run_mpp,
    )
    if image.complete is None:
        return scene
    return _within(scene, shapely.transform(image.complete, frame.to_um), radius_um)


def _placement(
    prediction: Prediction | None, image: LabelledImage, images_given: bool
) -> tuple[Placement, Floats | float, str]:
    """The labels' placement, a factor for the predictions, and any doubt about the two."""
    record = prediction.record if prediction else None
    if image.units in ("um", "mm"):
        return Placement((1, 1), origin_um=_origin_um(prediction, image, images_given)), 1, ""
    if record is None:
        try:
            own = image.placement
        except MitopipeError:
            if prediction and len(prediction.points.xy_um):
                raise
            own = Placement((1, 1))  # All marks are misses, wherever they lie.
        return own, 1, ""
    ran = Placement((record.mpp_x, record.mpp_y), record.bounds_offset_px)
    if not (image.stated_mpp or image.fallback_mpp or images_given):
        return ran, 1, ""
    own = replace(image, fallback_mpp=image.fallback_mpp or ran.mpp).placement
    if np.allclose(own.mpp, ran.mpp, rtol=_SAME_MPP, atol=0):
        return ran, 1, ""
    if image.found is None:
        sizes = f"run at {ran.mpp[0]:.5g} µm/px, labels placed at {own.mpp[0]:.5g}"
        return own, 1, f"{sizes}; give --images to check that this is right"
    with open_slide(image.found, override_mpp=own.mpp) as slide:
        if slide.size_px != record.size_px:
            return own, 1, ""
    return own, np.divide(own.mpp, ran.mpp), "run at another pixel size; matched by pixel"


def _origin_um(
    prediction: Prediction | None, image: LabelledImage, images_given: bool
) -> tuple[float, float]:
    """Only a MetaImage has an origin, and only the challenge's files count from it."""
    if prediction is None or not (prediction.from_origin or image.units == "mm"):
        return 0, 0
    found = image.found if images_given or _is_metaimage(Path(image.file)) else None
    path = found or Path(prediction.record.path if prediction.record else "")
    if not _is_metaimage(path):
        return 0, 0
    with open_slide(path, override_mpp=0.25) as slide:
        return slide.origin_um


def _is_metaimage(path: Path) -> bool:
    return path.suffix.lower() in (".mha", ".mhd")


def _within(scene: Scene, complete_um: shapely.Geometry, radius_um: float) -> Scene:
    """At the border, a prediction goes with the mark nearest to it, inside or out."""
    shapely.prepare(complete_um)

    def inside(xy_um: Floats) -> Flags:
        return shapely.intersects_xy(complete_um, *xy_um.T)

    marks, points, kept = inside(scene.truth_um), scene.points, inside(scene.points.xy_um)
    distances, nearest = KDTree(scene.truth_um).query(points.xy_um)
    kept[distances <= radius_um] = marks[nearest[distances <= radius_um]]
    score = None if points.score is None else points.score[kept]
    left_out = "" if marks.all() else ", which leave out some marks"
    return replace(
        scene,
        points=Points(points.xy_um[kept], score, points.is_mitosis[kept]),
        atypical_score=scene.atypical_score[kept],
        truth_um=scene.truth_um[marks],
        atypical=scene.atypical[marks],
        lookalikes_um=scene.lookalikes_um[inside(scene.lookalikes_um)],
        caveats=(*scene.caveats, f"scored only in its complete regions{left_out}"),
    )
