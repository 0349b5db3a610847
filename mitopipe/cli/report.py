"""`mitopipe report`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

ResultsArgument = Annotated[
    Path, typer.Argument(metavar="DIR", help="The --out of `detect`, or one slide's folder in it.")
]


def report(folder: ResultsArgument) -> None:
    """Write the pages for review, with the largest galleries that fit."""
    from mitopipe.report import write_index
    from mitopipe.report.folders import Slides
    from mitopipe.report.recount import Outcome, mend_row
    from mitopipe.report.slide_page import rewrite_report
    from mitopipe.results import Result
    from mitopipe.results.cohort_table import INDEX_PAGE
    from mitopipe.results.record import path_text
    from mitopipe.results.result import REPORT

    slides, failed = Slides.at(folder), False
    for name, outcome in slides.each(slides.rows if slides.has_table else (), mend_row):
        if isinstance(outcome, Outcome):
            print(path_text(f"{name}: its row was behind its folder, and is now up to date."))
    for name, error in slides.each(slides.rows, lambda at, _: rewrite_report(at, Result.load(at))):
        if error:
            failed = True
            print(path_text(f"{name}: {error}"), file=sys.stderr)
        else:
            print(f"Wrote {path_text(slides.out / name / REPORT)}", flush=True)
    if slides.has_table:
        write_index(slides.out)
        print(f"All slides: {path_text(slides.out / INDEX_PAGE)}")
    if failed:
        raise typer.Exit(1)
