"""The command line. Each verb imports what it needs when it runs, so that starting is quick."""

import atexit
import gc
import logging
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

import mitopipe
from mitopipe.core.errors import MitopipeError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for verb in ("demo", "detect", "info", "score", "report", "recount", "train", "export", "midog"):
    app.command()(getattr(import_module(f"mitopipe.cli.{verb}"), verb))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"mitopipe {mitopipe.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Find and count mitotic figures in H&E slides. For research, not diagnosis."""


def main() -> None:
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    atexit.register(gc.freeze)  # Spares the last collection, of memory that is about to be freed.
    # Tiles already run in parallel; idle BLAS threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A damaged file gets one clear reason in its row; the parser's own log would only add noise.
    logging.getLogger("tifffile").setLevel(logging.CRITICAL)
    # A terminal that lacks ² or a slide's letters must not stop the run.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="mitopipe")
    except MitopipeError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
