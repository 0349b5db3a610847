"""`mitopipe demo`."""

from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.detect import detect


def demo(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for the slide and the results.")
    ] = Path("mitopipe-demo"),
) -> None:
    """Draw a small synthetic slide and run the real model on it."""
    from mitopipe.results.record import unwritable
    from mitopipe.slides.synthetic import write_synthetic_slide

    path = out / "synthetic.tif"
    try:
        out.mkdir(parents=True, exist_ok=True)
        drawn = len(write_synthetic_slide(path))
    except OSError as error:
        raise unwritable(out, error) from None
    print(f"Drew {path} with {drawn} mitotic figures.")
    print("The slide is synthetic: it shows the outputs, and says nothing about accuracy.")
    detect([path], out)
