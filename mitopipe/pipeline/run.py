"""From a slide to its result."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mitopipe.bundle import Bundle
from mitopipe.bundle.calibration import Calibration
from mitopipe.bundle.manifest import STAGES
from mitopipe.core.checks import known_checks
from mitopipe.core.cores import MAX_THREADS, usable_cores
from mitopipe.core.detections import Detections
from mitopipe.core.errors import SettingsError
from mitopipe.core.settings import Device, Settings, read_config
from mitopipe.core.shipped import DEFAULT_MODEL, config_file
from mitopipe.core.tissue import TissueMask, valid_outline
from mitopipe.fusion import suppress
from mitopipe.pipeline.clock import Clock
from mitopipe.pipeline.counts import check_analysed, recounted, tissue_in_regions
from mitopipe.pipeline.tiles import TileStages
from mitopipe.results import Result
from mitopipe.results.record import ModelRecord, RunRecord, SlideRecord
from mitopipe.runtimes import Runners, load_runners
from mitopipe.slides import Slide
from mitopipe.tiling.grid import tile_grid
from mitopipe.tiling.inspection import Inspection
from mitopipe.tiling.tissue import survey

if TYPE_CHECKING:
    from shapely import Geometry

Progress = Callable[[float, float], None]
"""Told the tissue searched so far and in all, in mm²; both are 0 until the tissue is known."""

_COARSER = 1.2


@dataclass(frozen=True)
class Pipeline:
    """A loaded model with its settings. Make one with `load` and use it for many slides."""

    bundle: Bundle
    runners: Runners
    settings: Settings

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] | Bundle | None = None,
        *,
        device: Device = "auto",
        config: str | os.PathLike[str] | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> "Pipeline":
        """Settings come from the bundle, then the `config` file, then `settings`."""
        bundle = model if isinstance(model, Bundle) else Bundle.open(Path(model or DEFAULT_MODEL))
        chosen = bundle.manifest.settings
        if config is not None:
            path = config_file(Path(config))
            values = read_config(path)
            if values.keys() >= set(STAGES):
                raise SettingsError(
                    f"{path} is a recipe for `mitopipe train`, not a file of settings. "
                    "Leave it out to use the model's own."
                )
            chosen = chosen.updated(values, path)
        chosen = chosen.updated(settings or {}, "Settings")
        return cls(bundle, load_runners(bundle, device, chosen.runtime, _threads(chosen)), chosen)

    @property
    def threshold(self) -> float:
        if self.settings.threshold is not None:
            return self.settings.threshold
        tuned = self.bundle.manifest.thresholds
        return tuned.both_stages if self.settings.use_classifier else tuned.detector_alone

    @property
    def _calibration(self) -> Calibration:
        return self.bundle.manifest.calibration.of(self.settings.use_classifier)

    def run(
        self,
        slide: Slide,
        progress: Progress | None = None,
        *,
        regions: "Geometry | None" = None,
        overrule: Iterable[str] = (),
    ) -> Result:
        """Search the tissue inside `regions`, a shapely geometry in µm, or else all of it.

        `overrule` names the checks to skip, from `mitopipe.core.checks.CHECKS`.
        """
        if not isinstance(slide, Slide):
            raise TypeError("Give a Slide, from `open_slide(path)` or `Slide.from_array`.")
        overruled = known_checks(overrule)
        regions = None if regions is None else valid_outline(regions)
        start, clock, manifest = time.perf_counter(), Clock(), self.bundle.manifest
        stages = self._stages()
        with clock.timing("tissue"):
            tick = partial(progress, 0, 0) if progress else None
            whole, overview = survey(slide, _threads(self.settings), overruled, tick)
            tissue = tissue_in_regions(whole, regions, str(slide.path))
        inspection = Inspection(slide, tissue, focus="focus" not in overruled)
        found = self._search(slide, tissue, stages, inspection, clock, progress)
        with clock.timing("tissue"):
            whole = inspection.applied_to(whole)
            tissue = whole.within(regions)
            check_analysed(tissue, str(slide.path))
        with clock.timing("fuse"):
            found = found[tissue.contains(found.xy_um)]
            candidates = suppress(found, self.settings.merge_radius_um).rounded()
        lowest = self._calibration.mapped(np.array(self.settings.candidate_threshold))
        run = RunRecord(
            model=ModelRecord(name=manifest.name, sha256=self.bundle.sha256),
            settings=self.settings.model_copy(update={"threshold": self.threshold}),
            lowest_threshold=float(lowest),
            overruled=overruled,
            device=self.runners.device,
            runtime=self.runners.runtime,
            seconds=time.perf_counter() - start,
            stage_seconds=clock.seconds,
        )
        described = self.describe(slide)
        with clock.timing("count"):
            result = Result(described, run, tissue, whole, candidates, (), regions, regions)
            result = recounted(result)
        times = {"seconds": time.perf_counter() - start, "stage_seconds": dict(clock.seconds)}
        return replace(result, overview=overview, run=run.model_copy(update=times))

    def describe(self, slide: Slide) -> SlideRecord:
        """What a result says of the slide."""
        return SlideRecord.of(slide, _scale_notes(slide, self._stages().finest_mpp))

    def _stages(self) -> TileStages:
        manifest = self.bundle.manifest
        return TileStages(self.runners, manifest.detector, manifest.classifier, self.settings)

    def _search(
        self,
        slide: Slide,
        tissue: TissueMask,
        stages: TileStages,
        inspection: Inspection,
        clock: Clock,
        progress: Progress | None,
    ) -> Detections:
        settings, total_mm2 = self.settings, tissue.area_mm2
        grid = tile_grid(slide.size_um, stages.detector.mpp, settings.tile_px, settings.overlap_px)
        tiles = [tile for tile in grid if tissue.area_within_mm2(tile.core_um)]
        parts, done_mm2 = [], 0.0
        search = stages.search(slide, tissue, tiles, clock, _threads(settings), inspection.read)
        with closing(search) as analysed:
            for tile, part in zip(tiles, analysed, strict=True):
                parts.append(part)
                done_mm2 += tissue.area_within_mm2(tile.core_um)
                if progress:
                    progress(min(done_mm2, total_mm2), total_mm2)
        return self._calibration.apply(Detections.concatenate(parts))


def _threads(settings: Settings) -> int:
    return settings.threads or min(usable_cores(), MAX_THREADS)


def _scale_notes(slide: Slide, model_mpp: float) -> tuple[str, ...]:
    slide_mpp = max(slide.frame.spacing_um)
    if slide_mpp <= model_mpp * _COARSER:
        return ()
    return (
        f"At {slide_mpp:.3g} µm/px the slide is coarser than the model's {model_mpp:g} µm/px, "
        "so more mitoses may be missed.",
    )
