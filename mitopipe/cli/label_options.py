"""Options of the verbs that read labels."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitopipe.cli.options import parse_mpp
from mitopipe.core.errors import SettingsError

if TYPE_CHECKING:
    from mitopipe.training.data import LabelSet

_PANEL = "Labels"

DataOption = Annotated[
    list[Path],
    typer.Option(
        metavar="PATH",
        help="Labels in any format, reviewed results, or a YAML list of such sets. Repeatable.",
    ),
]
ImagesOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the labelled images are.", rich_help_panel=_PANEL),
]
LabelMppOption = Annotated[
    str | None,
    typer.Option(
        metavar="X[,Y]",
        help="µm per pixel, where no image or table gives it.",
        rich_help_panel=_PANEL,
    ),
]
SheetOption = Annotated[
    Path | None,
    typer.Option(
        metavar="CSV",
        help="Columns by slide: case, split, mpp or any other.",
        rich_help_panel=_PANEL,
    ),
]
CompleteOption = Annotated[
    Path | None,
    typer.Option(
        metavar="PATH", help="Regions in which every mitosis is marked.", rich_help_panel=_PANEL
    ),
]
ClassOption = Annotated[
    list[str] | None,
    typer.Option(
        "--class",
        metavar="NAME=MEANING",
        help="A class means mitosis, normal, atypical, lookalike, complete, exclude or other. "
        "Repeatable.",
        rich_help_panel=_PANEL,
    ),
]


def parse_pairs(option: str, texts: list[str] | None) -> dict[str, str]:
    """`NAME=VALUE` texts, each name once."""
    pairs: dict[str, str] = {}
    for text in texts or ():
        name, sign, value = text.partition("=")
        if not sign or name in pairs:
            raise SettingsError(f"{option} {text}: write NAME=VALUE, and each name only once.")
        pairs[name] = value
    return pairs


def label_sets(
    data: list[Path],
    images: Path | None,
    mpp: str | None,
    sheet: Path | None,
    complete: Path | None,
    classes: list[str] | None,
) -> list["LabelSet"]:
    from mitopipe.training.data import LabelSet

    size, meanings = parse_mpp(mpp), parse_pairs("--class", classes)
    return [
        LabelSet(
            labels=path, images=images, mpp=size, sheet=sheet, complete=complete, classes=meanings
        )
        for path in data
    ]
