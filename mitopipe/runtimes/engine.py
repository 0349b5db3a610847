"""Showing windows of a slide to the two networks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mitopipe.bundle.manifest import STAGES, Stage
from mitopipe.core.arrays import Floats, Indices, Pixels, Runner
from mitopipe.core.errors import ModelError
from mitopipe.core.region import Region
from mitopipe.core.views import View, apply_view
from mitopipe.runtimes.batches import Batches
from mitopipe.runtimes.windows import Windows

Source = Any
"""A region as an engine holds it."""

_BLANK = 160
"""A grey about as bright as tissue. Beside black, the detector misses half the mitoses."""


class Anchors(NamedTuple):
    """The outputs that pass the threshold in one view of one tile."""

    number: Indices
    outputs: Floats
    """One row each: distances to the box's left, top, right and bottom, and the logit."""
    total: int
    """How many anchors there were to choose from."""


class Engine:
    """Cuts pictures with OpenCV and gives them to runners. `TensorEngine` does it on a device."""

    _library: Any = np

    def __init__(self, detector: Runner, classifier: Runner) -> None:
        self._runners: dict[Stage, Runner] = {"detector": detector, "classifier": classifier}
        self.batches = {stage: Batches() for stage in STAGES}

    def tiles_per_batch(self, tile_px: int) -> int | None:
        """How many tiles one caller should bring. None: each thread should bring its own."""
        return None

    def hold(self, region: Region, mpps: Sequence[float]) -> Source:
        """Make a region ready for windows of these scales. Safe to call from many threads."""
        return region

    def detect(
        self, sources: Sequence[Source], tiles: Windows, views: Sequence[View], min_logit: float
    ) -> list[tuple[Anchors, ...]]:
        """For each tile, its anchors in each view.

        A tile is blank past the slide's end, where a cut nucleus and its mirror image would look
        like one mitosis.
        """

        def work(batch: Windows) -> list[tuple[Anchors, ...]]:
            images = self._cut("detector", sources, batch)
            for row, (width, height) in enumerate(batch.on_slide_px.tolist()):
                images[row, height:] = images[row, :, width:] = _BLANK
            found = (self._select(self._outputs("detector", images, v), min_logit) for v in views)
            return list(zip(*found, strict=True))

        parts = self.batches["detector"].map(work, tiles, len(tiles))
        return [tile for part in parts for tile in part]

    def classify(
        self, sources: Sequence[Source], crops: Windows, view: View, batch_size: int
    ) -> Floats:
        """The two logits of each crop in one view."""

        def work(batch: Windows) -> Floats:
            images = self._cut("classifier", sources, batch)
            return self._to_host(self._outputs("classifier", images, view))

        parts = self.batches["classifier"].map(work, crops, batch_size)
        return np.concatenate([np.empty((0, 2)), *parts])

    def _outputs(self, stage: Stage, images: Any, view: View) -> Any:
        """A NaN passes no threshold, so it would lower the count unseen."""
        outputs = self._run(stage, images, view)
        if not self._library.isfinite(outputs).all():
            raise ModelError(
                f"The {stage} gave values that are not finite, so its weights or the device are "
                "at fault. Try `--device cpu` or another model."
            )
        return outputs

    def _select(self, outputs: Any, min_logit: float) -> list[Anchors]:
        """Only the few anchors that pass leave the device."""
        places = self._library.argwhere(outputs[:, 4] >= min_logit)
        rows = self._to_host(outputs[places[:, 0], :, places[:, 1]]).astype(np.float64)
        image, number = self._to_host(places).T
        ends = np.searchsorted(image, range(1, len(outputs)))
        parts = zip(np.split(number, ends), np.split(rows, ends), strict=True)
        return [Anchors(*part, outputs.shape[2]) for part in parts]

    def _cut(self, stage: Stage, sources: Sequence[Source], windows: Windows) -> Any:
        return cut_on_host(stage, sources, windows)

    def _run(self, stage: Stage, images: Any, view: View) -> Any:
        return self._runners[stage](apply_view(images, view))

    def _to_host(self, values: Any) -> Any:
        return values


def cut_on_host(stage: Stage, regions: Sequence[Region], windows: Windows) -> Pixels:
    """A batch of tiles for the detector, or of crops for the classifier."""
    if stage == "detector":
        parts = [
            regions[source].resample(windows.frame(row), windows.size_px)[None]
            for row, source in enumerate(windows.source)
        ]
    else:
        centres_um, side_px = windows.centres_um, windows.size_px[0]
        parts = [
            regions[source].crops(centres_um[windows.source == source], windows.mpp, side_px)
            for source in np.unique(windows.source)
        ]
    return parts[0] if len(parts) == 1 else np.concatenate(parts)
