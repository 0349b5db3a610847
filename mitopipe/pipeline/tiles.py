"""From tiles to their scored candidates: the order of the stages, on any device."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise

import numpy as np

from mitopipe.bundle.manifest import ClassifierSpec, DetectorSpec
from mitopipe.classification import classify
from mitopipe.core.detections import Detections
from mitopipe.core.region import Region
from mitopipe.core.settings import Settings
from mitopipe.core.threads import map_ahead
from mitopipe.core.tissue import Box, TissueMask
from mitopipe.detection import propose
from mitopipe.fusion import combine_scores, fuse_views
from mitopipe.pipeline.clock import Clock
from mitopipe.pipeline.trimming import trimmed
from mitopipe.runtimes import Runners
from mitopipe.runtimes.engine import Source
from mitopipe.runtimes.windows import Windows
from mitopipe.slides import Slide
from mitopipe.tiling.grid import Tile

Read = Callable[[Tile, Box, float], Region | None]
"""Given a tile and the arguments of `Slide.read`, on a reading thread. None skips the tile."""

_Loaded = tuple[Tile, Source] | None
_EDGE_UM = 2.0
"""A cell that the image's edge cuts may be placed just outside."""


@dataclass(frozen=True)
class TileStages:
    runners: Runners
    detector: DetectorSpec
    classifier: ClassifierSpec
    settings: Settings

    @property
    def finest_mpp(self) -> float:
        return min(self.detector.mpp, self.classifier.mpp)

    def search(
        self,
        slide: Slide,
        tissue: TissueMask,
        tiles: Iterable[Tile],
        clock: Clock,
        threads: int,
        read: Read | None = None,
    ) -> Generator[Detections, None, None]:
        """Each tile's candidates, in order. Closing the generator stops its threads."""
        read = read or (lambda _, box_um, spacing_um: slide.read(box_um, spacing_um))
        load = partial(self._load, read, tissue, clock)
        analyse = partial(self._analyse, slide, tissue, clock)
        size = self.runners.engine.tiles_per_batch(self.settings.tile_px)
        if size is None:
            # Each thread takes a tile through every stage, so some read while others infer.
            yield from map_ahead(lambda tile: analyse([load(tile)])[0], tiles, threads, 8 * threads)
            return
        # The threads read the next batch while this one keeps the device busy.
        with closing(map_ahead(load, tiles, threads, size + threads)) as loaded:
            while parts := analyse(list(islice(loaded, size))):
                yield from parts

    def _load(self, read: Read, tissue: TissueMask, clock: Clock, tile: Tile) -> _Loaded:
        """Both stages work from one read of the slide."""
        mpps = self.detector.mpp, self.classifier.mpp
        with clock.timing("read"):
            tile = trimmed(tile, tissue, self.settings.overlap_px // 2)
            box_um = tile.source_um(self.classifier.input_px * self.classifier.mpp)
            region = read(tile, box_um, self.finest_mpp)
            return None if region is None else (tile, self.runners.engine.hold(region, mpps))

    def _analyse(
        self, slide: Slide, tissue: TissueMask, clock: Clock, batch: Sequence[_Loaded]
    ) -> list[Detections]:
        tiles, sources = [one[0] for one in batch if one], [one[1] for one in batch if one]
        with clock.timing("detect"):
            votes = self._propose(slide, tiles, sources)
        with clock.timing("fuse"):
            parts, radius_um = [], self.settings.merge_radius_um
            for tile, own in zip(tiles, votes, strict=True):
                found = fuse_views([_on_slide(boxes, slide) for boxes in own], radius_um)
                parts.append(found[tile.covers(found.xy_um) & tissue.contains(found.xy_um)])
        if self.settings.use_classifier and any(parts):
            with clock.timing("classify"):
                parts = self._classify(parts, sources)
        answers = iter(parts)
        return [next(answers) if one else Detections.concatenate([]) for one in batch]

    def _propose(
        self, slide: Slide, tiles: Sequence[Tile], sources: Sequence[Source]
    ) -> list[list[Detections]]:
        """Tiles of one size are shown together."""
        views, threshold = self.settings.detector_views, self.settings.candidate_threshold
        strides_px = self.detector.member_strides_px
        votes: dict[int, list[Detections]] = {}
        for size_px in dict.fromkeys(tile.size_px for tile in tiles):
            rows = [row for row, tile in enumerate(tiles) if tile.size_px == size_px]
            origins_um = np.array([tiles[row].frame.origin_um for row in rows])
            windows = Windows(np.array(rows), origins_um, self.detector.mpp, size_px, slide.size_um)
            found = propose(self.runners.engine, sources, windows, views, strides_px, threshold)
            votes.update(zip(rows, found, strict=True))
        return [votes[row] for row in range(len(tiles))]

    def _classify(self, parts: list[Detections], sources: Sequence[Source]) -> list[Detections]:
        settings, spec = self.settings, self.classifier
        found, counts = Detections.concatenate(parts), [len(part) for part in parts]
        owners = np.repeat(np.arange(len(parts)), counts)
        views, batch_size = settings.classifier_views, settings.batch_size * len(parts)
        found = classify(self.runners.engine, sources, owners, found, spec, views, batch_size)
        found = combine_scores(found, settings.detector_weight)
        return [found[start:end] for start, end in pairwise(np.cumsum([0, *counts]))]


def _on_slide(found: Detections, slide: Slide) -> Detections:
    inside_um = np.clip(found.xy_um, slide.frame.to_um((0.5, 0.5)), None)
    inside_um = np.minimum(inside_um, slide.frame.to_um(np.subtract(slide.size_px, 0.5)))
    near = np.abs(found.xy_um - inside_um).max(axis=1) <= _EDGE_UM
    return replace(found, xy_um=inside_um)[near]
