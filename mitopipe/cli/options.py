"""Options that several verbs share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

DeviceOption = Annotated[
    Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a CUDA GPU if there is one.")
]
DataOption = Annotated[
    Path, typer.Option(metavar="DIR", help="A corpus: a folder with images.csv and points.csv.")
]
