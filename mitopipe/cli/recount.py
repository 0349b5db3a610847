"""`mitopipe recount`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitopipe.cli.report import ResultsArgument
from mitopipe.cli.stopping import stopping_cleanly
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
    from mitopipe.report.matching import Matcher
    from mitopipe.report.recount import Changes, command_digest, recount_slide, undo_slide
    from mitopipe.results.record import path_text

    flags = {"threshold": threshold, "hotspot_area_mm2": hotspot_area_mm2}
    flags = {name: value for name, value in flags.items() if value is not None}
    Settings().updated(flags, "Options")
    if undo and (flags or regions or corrections):
        raise SettingsError("--undo takes no other option. Undo first, then recount.")
    slides = Slides.at(folder)
    reader = slides.reader
    if undo:
        _run(
            slides, slides.last_recounted(), lambda at, row: undo_slide(at, row, reader.history(at))
        )
        return

    matcher = Matcher(slides)
    outlines = matcher.regions(regions) if regions else {}
    files = matcher.corrections(corrections) if corrections else {}
    if outlines and (without := len(slides.rows.keys() - outlines)):
        print(f"No regions are given for {without} of the {len(slides.rows)} slides.")
    is_for_all = flags or not (outlines or files)
    changes = {
        name: Changes(threshold, hotspot_area_mm2, outlines.get(name), files.get(name, ()))
        for name in slides.asked
        if (is_for_all and name in slides.rows) or name in outlines or name in files
    }
    started_ns = slides.start_of(command := command_digest(changes, reader))
    for stray in matcher.strays:
        print(path_text(f"Error: a file was not applied. {stray}"), file=sys.stderr)
    _run(
        slides,
        list(changes),
        lambda at, row: recount_slide(at, row, changes[at.name], started_ns, command, reader),
    )
    if matcher.strays:
        raise typer.Exit(1)


def _run(slides: "Slides", names: list[str], job: "Job") -> None:
    """A signal lets the slide at hand be finished, so that its files and the tables agree."""
    from mitopipe.report.recount import Outcome
    from mitopipe.results.record import path_text

    def pending(stop_if_asked: Callable[[], None]) -> Iterator[str]:
        for name in names:
            stop_if_asked()
            yield name

    failed = 0
    with stopping_cleanly(interrupt=False) as stop_if_asked:
        for name, outcome in slides.each(pending(stop_if_asked), job):
            if isinstance(outcome, Outcome):
                lines = [name, *_counts(outcome), *outcome.remarks]
                print(path_text("\n  ".join(lines)), flush=True)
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
