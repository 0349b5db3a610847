"""Options that several verbs share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

DeviceOption = Annotated[
    Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a CUDA GPU if there is one.")
]
InputsArgument = Annotated[
    list[Path],
    typer.Argument(
        metavar="INPUT...",
        readable=False,
        help="Slides, folders of slides, or CSV sheets with a `path` column.",
    ),
]
MppOption = Annotated[
    str | None,
    typer.Option(
        metavar="X[,Y]", help="µm per pixel, for slides whose own is missing or implausible."
    ),
]
RegionsOption = Annotated[
    Path | None,
    typer.Option(
        metavar="PATH",
        help="QuPath GeoJSON or ASAP XML to count in, or a folder with a file for each slide.",
    ),
]
OverruleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CHECK", help="Skip the stain, pen, focus or scale check. Repeatable."),
]
