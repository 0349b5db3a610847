"""`mitopipe score`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from mitopipe.scoring import Counts, Evaluation, Note

_MAX_LISTED = 20


def score(
    predictions: Annotated[
        Path, typer.Argument(help="A result folder, or a CSV with slide, x_um and y_um.")
    ],
    truth: Annotated[Path, typer.Option(help="A corpus folder, or a CSV of the same form.")],
    radius_um: Annotated[float, typer.Option(help="The farthest that a hit may be.")] = 7.5,
    matching: Annotated[
        str, typer.Option(metavar="RULE", help="midog, optimal, confident or lenient.")
    ] = "midog",
    split: Annotated[str | None, typer.Option(help="Only this split of a corpus.")] = None,
    source: Annotated[str | None, typer.Option(help="Only this source of a corpus.")] = None,
    unpaired: Annotated[
        str,
        typer.Option(
            metavar="POLICY",
            help="For a slide on one side only: count (as empty on the other), skip, or auto "
            "(count it if a CSV lacks it, skip it if a folder does).",
        ),
    ] = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Give the precision, recall and F1 of predicted mitoses against marked ones."""
    from mitopipe import scoring

    evaluation = scoring.score(
        predictions,
        truth,
        radius_um,
        matching=matching,
        split=split,
        source=source,
        unpaired=unpaired,
    )
    if as_json:
        print(json.dumps(evaluation.to_dict(), indent=2))
    else:
        _print_table(evaluation)
        _print_notes(evaluation.notes)
    if evaluation.incomplete:
        raise typer.Exit(1)


def _print_table(evaluation: "Evaluation") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    headers = ("TP", "FP", "FN", "Precision", "Recall", "F1")
    figures = [Column(header, justify="right", no_wrap=True) for header in headers]
    table = Table(Column("Slide", overflow="fold"), *figures, box=box.SIMPLE, show_edge=False)
    if len(evaluation.slides) <= _MAX_LISTED:
        for name, counts in evaluation.slides.items():
            table.add_row(name, *_cells(counts))
    table.add_row(f"Total of {len(evaluation.slides)}", *_cells(evaluation.total), style="bold")
    Console(markup=False, emoji=False, highlight=False).print(table)
    print(f"Rule {evaluation.matching}, radius {evaluation.radius_um:g} µm.")


def _cells(counts: "Counts") -> list[str]:
    ratios = (counts.precision, counts.recall, counts.f1)
    return [
        *map(str, (counts.tp, counts.fp, counts.fn)),
        *("-" if ratio is None else f"{ratio:.3f}" for ratio in ratios),
    ]


def _print_notes(notes: "list[Note]") -> None:
    groups: dict[tuple[str, str], list[str]] = {}
    for note in notes:
        verdict = "Counted" if note.counted else "Left out"
        groups.setdefault((verdict, note.reason), []).append(note.slide)
    for (verdict, reason), names in sorted(groups.items()):
        more = " and more; --json lists them all" if len(names) > _MAX_LISTED else ""
        print(f"{verdict} {len(names)} ({reason}): {', '.join(names[:_MAX_LISTED])}{more}")
