"""`mitopipe export`."""

from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.options import DataOption
from mitopipe.cli.progress import progress_display


def export(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A model folder.")],
    data: DataOption,
) -> None:
    """Rebuild a model's CPU graphs, if they agree with PyTorch on the images of --data."""
    from mitopipe.runtimes import require_extra

    require_extra("train", "Exporting")
    from mitopipe.training.export import export_model

    with progress_display("{}/{}") as show:
        exported = export_model(model, data, show)
    print(f"Wrote {exported.precision} graphs to {model}. Agreement with PyTorch, as F1:")
    for source, counts in exported.agreement.items():
        print(f"  {source}: {counts.f1:.3f} on {counts.tp + counts.fn} mitoses")
