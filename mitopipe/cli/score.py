"""`mitopipe score`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitopipe.cli.label_options import (
    ClassOption,
    CompleteOption,
    ImagesOption,
    LabelMppOption,
    SheetOption,
    parse_pairs,
)
from mitopipe.cli.options import JsonOption, parse_mpp

if TYPE_CHECKING:
    from mitopipe.scoring import Evaluation

_MAX_LISTED = 20


def score(
    predictions: Annotated[
        Path,
        typer.Argument(help="A result folder, MIDOG JSON files, or a CSV with slide, x_um, y_um."),
    ],
    truth: Annotated[Path, typer.Option(help="Labels: a file or a folder, in any format.")],
    radius_um: Annotated[float, typer.Option(help="The farthest that a hit may be.")] = 7.5,
    matching: Annotated[
        str, typer.Option(metavar="RULE", help="midog, optimal, confident or lenient.")
    ] = "midog",
    threshold: Annotated[
        float | None, typer.Option(help="Choose the mitoses again, from this score up.")
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Group by a column. Repeatable.")
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=VALUE", help="Only the slides with this value. Repeatable."),
    ] = None,
    split: Annotated[str | None, typer.Option(help="Only this split.")] = None,
    source: Annotated[str | None, typer.Option(help="Only this source.")] = None,
    unpaired: Annotated[
        str,
        typer.Option(
            metavar="POLICY",
            help="For a slide on one side only: count (as empty on the other), skip, or auto "
            "(count it where an empty slide may have no row or file).",
        ),
    ] = "auto",
    resample: Annotated[
        str, typer.Option(metavar="COLUMN", help="What the intervals draw: case, slide or another.")
    ] = "case",
    compare: Annotated[
        Path | None, typer.Option(metavar="BASELINE", help="Other predictions to compare with.")
    ] = None,
    curves: Annotated[
        bool, typer.Option("--curves", help="Add F1 by radius and, to --json, all curves.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page with plots and galleries.")
    ] = None,
    as_json: JsonOption = False,
    images: ImagesOption = None,
    mpp: LabelMppOption = None,
    sheet: SheetOption = None,
    complete: CompleteOption = None,
    classes: ClassOption = None,
) -> None:
    """Give the precision, recall and F1 of predicted mitoses against marked ones."""
    from mitopipe import scoring

    evaluation = scoring.score(
        predictions,
        truth,
        radius_um,
        matching=matching,
        threshold=threshold,
        by=by or (),
        where=parse_pairs("--where", where),
        split=split,
        source=source,
        unpaired=unpaired,
        resample=resample,
        compare=compare,
        images=images,
        mpp=parse_mpp(mpp),
        sheet=sheet,
        complete=complete,
        classes=parse_pairs("--class", classes),
    )
    if html:
        from mitopipe.report.score_page import write_score_page

        write_score_page(html, evaluation)
    if as_json:
        print(json.dumps(evaluation.to_dict(curves=curves), indent=2, allow_nan=False))
    else:
        _print_tables(evaluation, curves)
    if evaluation.incomplete:
        raise typer.Exit(1)


def _print_tables(evaluation: "Evaluation", curves: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from mitopipe.scoring import wording

    tables = []
    if 1 < len(evaluation.cases) <= _MAX_LISTED and not evaluation.groups:
        tables.append(wording.counts_table("Case", evaluation.cases))
    tables += [wording.figures_table(name, group) for name, group in evaluation.groups.items()]
    tables += [wording.radius_table(evaluation)] if curves else []
    tables.append(wording.total_table(evaluation))
    tables += [wording.comparison_table(evaluation.comparison)] if evaluation.comparison else []
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = max(console.width, 80 if console.is_terminal else 200)
    for text in tables:
        figures = [Column(header, justify="right", no_wrap=True) for header in text.header[1:]]
        first = Column(text.header[0], overflow="fold")
        table = Table(
            first, *figures, box=box.SIMPLE, show_edge=False, padding=(0, 0, 0, 1), pad_edge=False
        )
        for row in text.rows:
            table.add_row(*row)
        console.print(table, "")
    lines = [wording.rules(evaluation), *wording.findings(evaluation)]
    print(*lines, *wording.notes(evaluation, _MAX_LISTED), sep="\n")
