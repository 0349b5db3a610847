"""Options that several verbs share."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from mitopipe.core.errors import SettingsError
from mitopipe.core.shipped import config_file

DeviceOption = Annotated[
    Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a CUDA GPU if there is one.")
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        callback=lambda path: path and config_file(path),
        help="A YAML file of settings, or `accurate`: slower ones for the shipped model.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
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


def parse_mpp(text: str | None) -> tuple[float, float] | None:
    """`0,25` has a decimal comma, since no pixel is 0 µm wide."""
    from mitopipe.slides import check_mpp

    if text is None:
        return None
    x, comma, y = re.sub(r"\b(?<!\.)0,(?=\d)", "0.", text).partition(",")
    try:
        return check_mpp((float(x), float(y if comma else x)))
    except ValueError:
        raise SettingsError(f"--mpp {text}: not a number. Write 0.25, or 0.248,0.249.") from None
