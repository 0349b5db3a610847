"""From a slide's candidates to its counts. Neither the slide nor a network is needed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mitopipe.core.errors import SlideError
from mitopipe.core.tissue import Flaw, TissueMask
from mitopipe.counting import find_hotspots
from mitopipe.results import Result
from mitopipe.results.result import counted_tissue

if TYPE_CHECKING:
    from shapely import Geometry

_MIN_ANALYSED_SHARE = 1 / 3


def recounted(
    result: Result, *, threshold: float | None = None, hotspot_area_mm2: float | None = None
) -> Result:
    """The result with its hotspots searched anew, after the changes given."""
    changes = {"threshold": threshold, "hotspot_area_mm2": hotspot_area_mm2}
    given = {name: value for name, value in changes.items() if value is not None}
    settings = result.run.settings.updated(given, "Settings")
    result = replace(result, run=result.run.model_copy(update={"settings": settings}))
    hotspots = find_hotspots(result.mitoses.xy_um, result.tissue, settings.hotspot_area_mm2)
    return replace(result, hotspots=hotspots)


def outlined(result: Result, regions_um: "Geometry | None") -> Result:
    """The result counted inside other regions, or with None wherever it was analysed.

    No candidate is lost, so this can be undone. `Result.beyond_analysed` says whether the regions
    reach further than the search did.
    """
    tissue_in_regions(result.whole_tissue, regions_um, result.slide.path)
    tissue = counted_tissue(result.whole_tissue, result.analysed_um, regions_um)
    if regions_um is not None and not tissue.area_mm2:
        raise SlideError(
            f"{result.slide.path}: no tissue inside these regions was analysed. "
            "Run `mitopipe detect` with them."
        )
    check_analysed(tissue, result.slide.path)
    return recounted(replace(result, tissue=tissue, regions_um=regions_um))


def check_analysed(tissue: TissueMask, path: str) -> None:
    """Tissue that is left out must not pass for bare glass, nor a remnant for the slide."""
    if not tissue.area_mm2 and (lost_mm2 := tissue.left_out_mm2(Flaw.UNREADABLE)):
        raise SlideError(
            f"{path}: {lost_mm2:.3g} mm² are damaged, and no tissue could be read. Copy or scan "
            "the slide again; if other programs show it whole, export it as a tiled RGB OME-TIFF."
        )
    blurred_mm2, inked_mm2 = tissue.left_out_mm2(Flaw.BLURRED), tissue.under_pen_mm2
    whole_mm2 = tissue.area_mm2 + blurred_mm2 + inked_mm2
    if tissue.area_mm2 >= _MIN_ANALYSED_SHARE * whole_mm2:
        return
    faults = [(blurred_mm2, "out of focus"), (inked_mm2, "under pen")]
    causes = " and ".join(f"{mm2:.3g} mm² are {fault}" for mm2, fault in faults if mm2)
    remedy, check = ("Scan", "focus") if blurred_mm2 > inked_mm2 else ("Clean and scan", "pen")
    advice = "give regions around the rest, " if tissue.area_mm2 else ""
    raise SlideError(
        f"{path}: of its {whole_mm2:.3g} mm² of tissue, {causes}, so no count is given. "
        f"{remedy} it again, {advice}or overrule the `{check}` check for it."
    )


def tissue_in_regions(tissue: TissueMask, regions_um: "Geometry | None", path: str) -> TissueMask:
    """The tissue inside the regions, or `SlideError` if there is none."""
    inside = tissue.within(regions_um)
    if inside.shares is None or inside.area_mm2:
        return inside
    if inside.shares.any():
        raise SlideError(
            f"{path}: the regions hold no tissue that can be analysed. "
            "Check that they were drawn on this slide, and not on glass, pen or a damaged part."
        )
    width_um, height_um = tissue.frame.to_um(tissue.cells.shape[::-1])
    raise SlideError(
        f"{path}: the regions miss the slide, which is {width_um:.0f} × {height_um:.0f} µm. "
        "Check that they enclose an area and were drawn on this slide, in level-0 pixels."
    )
