"""The second stage alone, on cells that are already cut out."""

from collections.abc import Sequence

import numpy as np

from mitopipe.classification import classify
from mitopipe.core.arrays import Pixels
from mitopipe.core.detections import Detections
from mitopipe.pipeline.run import Pipeline
from mitopipe.slides import Slide
from mitopipe.slides.pixel_size import Mpp


def classify_crops(pipeline: Pipeline, crops: Sequence[Pixels], mpp: Mpp) -> Detections:
    """One row for each RGB image, scored in every view at the image's centre.

    An image smaller than the classifier's field is mirrored at its edges.
    """
    spec, settings = pipeline.bundle.manifest.classifier, pipeline.settings
    engine, parts = pipeline.runners.engine, []
    for start in range(0, len(crops), settings.batch_size):
        images = [Slide.from_array(one, mpp) for one in crops[start : start + settings.batch_size]]
        sources = [engine.hold(i.read((0, 0, *i.size_um), spec.mpp), [spec.mpp]) for i in images]
        sizes_um = np.array([image.size_um for image in images])
        cells = Detections.from_boxes(sizes_um / 2, sizes_um, np.full(len(images), np.nan))
        owners, views = np.arange(len(cells)), settings.classifier_views
        parts.append(classify(engine, sources, owners, cells, spec, views, len(cells), 0))
    return Detections.concatenate(parts)
