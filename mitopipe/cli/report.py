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
    from mitopipe.core.errors import MitopipeError
    from mitopipe.counting.reviewed import read_reviewed, write_reviewed
    from mitopipe.report import write_index
    from mitopipe.report.folders import Slides
    from mitopipe.report.recount import Outcome, mend_row
    from mitopipe.report.slide_page import rewrite_report
    from mitopipe.results import Result, Row
    from mitopipe.results.cohort_table import INDEX_PAGE
    from mitopipe.results.record import path_text
    from mitopipe.results.result import REPORT

    slides, errors = Slides.at(folder), dict[str, MitopipeError]()

    def renew(at: Path, row: Row) -> Outcome | None:
        """The row is mended even if the page fails."""
        result = Result.load(at)
        review, reviewed = read_reviewed(at, result)
        try:
            rewrite_report(at, result, reviewed)
        except MitopipeError as error:
            errors[at.name] = error
        if not slides.has_table:
            return None
        return mend_row(row, result, write_reviewed(at, result, review, reviewed))

    for name, outcome in slides.each(slides.rows, renew):
        if isinstance(outcome, Outcome):
            print(path_text(f"{name}: its row was behind its folder, and is now up to date."))
        elif outcome:
            errors[name] = outcome
        if name in errors:
            print(path_text(f"{name}: {errors[name]}"), file=sys.stderr)
        else:
            print(f"Wrote {path_text(slides.out / name / REPORT)}", flush=True)
    if slides.has_table:
        write_index(slides.out)
        print(f"All slides: {path_text(slides.out / INDEX_PAGE)}")
    if errors:
        raise typer.Exit(1)
