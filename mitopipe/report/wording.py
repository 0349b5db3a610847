"""What a slide's page says about its count."""

from pathlib import Path

import numpy as np

from mitopipe.core.tissue import Flaw
from mitopipe.counting.reviewed import Reviewed
from mitopipe.results import Result

_FLAWS = {
    Flaw.PEN: "pen",
    Flaw.BLURRED: "out of focus",
    Flaw.UNSCANNED: "not scanned",
    Flaw.UNREADABLE: "unreadable",
}
_MUCH_LEFT_OUT = 0.1


def figure(value: float) -> str:
    """Three significant digits, but never an exponent or fewer than the whole number.

    >>> [figure(value) for value in (2.0, 0.00001234, 12.34, 1234.5)]
    ['2', '0.0000123', '12.3', '1,234']
    """
    if value >= 1000:
        return f"{value:,.0f}"
    return np.format_float_positional(value, 3, fractional=False, trim="-")


def left_out(result: Result) -> str:
    areas_mm2 = {name: result.tissue.left_out_mm2(flaw) for flaw, name in _FLAWS.items()}
    if result.tissue.outline_um is not None:
        areas_mm2["outside the regions"] = result.whole_tissue.area_mm2 - result.tissue.area_mm2
    parts = [f"{figure(area)} mm² {name}" for name, area in areas_mm2.items() if area > 1e-6]
    return f"Left out: {', '.join(parts)}" if parts else "Nothing was left out"


def notices(result: Result, reviewed: Reviewed) -> list[str]:
    """Whatever makes the count doubtful, the gravest first."""
    tissue, said = result.tissue, []
    flawed_mm2 = sum(map(tissue.left_out_mm2, Flaw))
    if not reviewed.hotspots:
        said.append(f"No tissue was found, so there is no count. {left_out(result)}.")
    elif unreadable_mm2 := tissue.left_out_mm2(Flaw.UNREADABLE):
        said.append(f"The count is partial: {figure(unreadable_mm2)} mm² could not be read.")
    elif flawed_mm2 > _MUCH_LEFT_OUT * (flawed_mm2 + tissue.area_mm2):
        said.append(f"{figure(flawed_mm2)} mm² was left out. Check the grey parts of the overview.")
    if result.run.overruled:
        said.append(f"These checks were overruled: {', '.join(result.run.overruled)}.")
    return [*said, *result.beyond_analysed, *reviewed.notes, *result.slide.notes]


def provenance(result: Result) -> dict[str, str]:
    slide, run = result.slide, result.run
    return {
        "File": f"{Path(slide.path).name}, {slide.size_px[0]:,} × {slide.size_px[1]:,} px",
        "Pixel size": f"{slide.mpp_x:.5g} × {slide.mpp_y:.5g} µm, from {slide.mpp_source}",
        "Model": f"{run.model.name} {run.model.sha256[:12]}, threshold {run.settings.threshold:g}",
        "Hotspot": f"The {run.settings.hotspot_area_mm2:g} mm² window, 4 wide by 3 high, with the "
        "most figures. The more tissue is searched, the higher its count tends to be.",
        "Program": f"mitopipe {run.versions['mitopipe']}, {run.runtime} on {run.device}",
    }
