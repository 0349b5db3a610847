"""`mitopipe recount`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitopipe.cli.report import ResultsArgument
from mitopipe.core.errors import SettingsError

if TYPE_CHECKING:
    from mitopipe.report.folders import Job, Slides
    from mitopipe.report.recount import Outcome


def recount(
    folder: ResultsArgument,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="T", help="The score, 0 to 1, from which a candidate is a mitosis."),
    ] = None,
    regions: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Outlines to count in, or a folder of them by slide."),
    ] = None,
    corrections: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="A file saved from a report, GeoJSON edited in QuPath, or a folder of them.",
        ),
    ] = None,
    hotspot_area_mm2: Annotated[
        float | None,
        typer.Option(
            "--hotspot-area-mm2", "--hotspot-area", metavar="A", help="The hotspot's area in mm²."
        ),
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last recount.")] = False,
) -> None:
    """Count stored results again, without running the model."""
    from mitopipe.core.settings import Settings
    from mitopipe.report.folders import Slides
    from mitopipe.report.matching import match_corrections, match_regions
    from mitopipe.report.recount import Changes, recount_slide, undo_slide

    flags = {"threshold": threshold, "hotspot_area_mm2": hotspot_area_mm2}
    flags = {name: value for name, value in flags.items() if value is not None}
    Settings().updated(flags, "Options")
    if undo and (flags or regions or corrections):
        raise SettingsError("--undo takes no other option. Undo first, then recount.")
    slides = Slides.at(folder)
    if undo:
        _run(slides, slides.last_recounted(), undo_slide)
        return

    outlines = match_regions(regions, slides) if regions else {}
    files = match_corrections(corrections, slides) if corrections else {}
    if outlines and (without := len(slides.rows) - len(outlines)):
        print(f"No regions are given for {without} of the {len(slides.rows)} slides.")
    is_for_all, started_ns = flags or not (outlines or files), time.time_ns()
    changes = {
        name: Changes(threshold, hotspot_area_mm2, outlines.get(name), files.get(name, ()))
        for name in slides.rows
        if is_for_all or name in outlines or name in files
    }
    _run(
        slides, list(changes), lambda at, row: recount_slide(at, row, changes[at.name], started_ns)
    )


def _run(slides: "Slides", names: list[str], job: "Job") -> None:
    from mitopipe.report.recount import Outcome
    from mitopipe.results.record import path_text

    failed = 0
    for name, outcome in slides.each(names, job):
        if isinstance(outcome, Outcome):
            print(path_text("\n  ".join([name, *_counts(outcome), *outcome.remarks])), flush=True)
        else:
            failed += 1
            print(path_text(f"Error: {name} was not recounted. {outcome}"), file=sys.stderr)
    print(f"Recounted {len(names) - failed} of {len(names)} in {path_text(slides.out)}.")
    if failed:
        raise typer.Exit(2 if failed == len(names) else 1)


def _counts(outcome: "Outcome") -> list[str]:
    before, after = vars(outcome.before), vars(outcome.after)

    def told(key: str) -> str:
        was, now = ("none" if row[key] is None else f"{row[key]:.6g}" for row in (before, after))
        return now if was == now or before[key] is None else f"{now} (was {was})"

    if after["mitoses"] is None:
        return ["No tissue."]
    has_window = after["tissue_mm2"] >= after["hotspot_area_mm2"]
    lines = []
    for title, prefix in (("Model:   ", ""), ("Reviewed:", "reviewed_")):
        if after[f"{prefix}mitoses"] is not None:
            hotspot = told(f"{prefix}hotspot_count") if has_window else "none (too little tissue)"
            noun = "mitosis" if after[f"{prefix}mitoses"] == 1 else "mitoses"
            lines.append(
                f"{title} {told(f'{prefix}mitoses')} {noun} in {after['tissue_mm2']:.4g} mm², "
                f"hotspot {hotspot}, threshold {told(f'{prefix}threshold')}"
            )
    return lines
