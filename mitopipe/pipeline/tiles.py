"""From one tile to its scored candidates."""

from dataclasses import dataclass, replace

import numpy as np

from mitopipe.bundle.manifest import ClassifierSpec, DetectorSpec
from mitopipe.classification import classify
from mitopipe.core.detections import Detections
from mitopipe.core.settings import Settings
from mitopipe.core.tissue import TissueMask
from mitopipe.detection import propose
from mitopipe.fusion import combine_scores, fuse_views
from mitopipe.pipeline.clock import Clock
from mitopipe.runtimes import Runners
from mitopipe.slides import Slide
from mitopipe.tiling.grid import Tile

_EDGE_UM = 2.0
"""A cell that the image's edge cuts may be placed just outside. Further out is a mirror image."""


@dataclass(frozen=True)
class TileStages:
    runners: Runners
    detector: DetectorSpec
    classifier: ClassifierSpec
    settings: Settings

    @property
    def finest_mpp(self) -> float:
        return min(self.detector.mpp, self.classifier.mpp)

    def analyse(self, slide: Slide, tissue: TissueMask, tile: Tile, clock: Clock) -> Detections:
        """Both stages work from one read of the slide."""
        settings, crop_um = self.settings, self.classifier.input_px * self.classifier.mpp
        with clock.timing("read"):
            region = slide.read(tile.source_um(crop_um), self.finest_mpp)
        with clock.timing("resample"):
            pixels = region.resample(tile.frame, tile.size_px)
        with clock.timing("detect"):
            stride_px, threshold = self.detector.stride_px, settings.candidate_threshold
            views = [
                propose(self.runners.detector, pixels, tile.frame, view, stride_px, threshold)
                for view in settings.detector_views
            ]
        with clock.timing("fuse"):
            views = [_on_slide(view, slide) for view in views]
            found = fuse_views(views, settings.merge_radius_um)
            found = found[tile.covers(found.xy_um) & tissue.contains(found.xy_um)]
        if not settings.use_classifier:
            return found
        with clock.timing("classify"):
            found = classify(
                self.runners.classifier,
                region,
                found,
                self.classifier,
                settings.classifier_views,
                settings.batch_size,
            )
            return combine_scores(found, settings.detector_weight)


def _on_slide(found: Detections, slide: Slide) -> Detections:
    inside_um = np.clip(found.xy_um, slide.frame.to_um((0.5, 0.5)), None)
    inside_um = np.minimum(inside_um, slide.frame.to_um(np.subtract(slide.size_px, 0.5)))
    near = np.abs(found.xy_um - inside_um).max(axis=1) <= _EDGE_UM
    return replace(found, xy_um=inside_um)[near]
