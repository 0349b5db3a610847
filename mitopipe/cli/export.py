"""`mitopipe export`."""

from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.label_options import (
    ClassOption,
    CompleteOption,
    DataOption,
    ImagesOption,
    LabelMppOption,
    SheetOption,
    label_sets,
)
from mitopipe.cli.options import DeviceOption
from mitopipe.cli.progress import progress_display


def export(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A model folder.")],
    data: DataOption,
    device: DeviceOption = "auto",
    images: ImagesOption = None,
    mpp: LabelMppOption = None,
    sheet: SheetOption = None,
    complete: CompleteOption = None,
    classes: ClassOption = None,
) -> None:
    """Rebuild a model's CPU graphs, if they agree with PyTorch on the images of --data."""
    from mitopipe.runtimes import require_extra

    require_extra("train", "Exporting")
    from mitopipe.training.export import export_model

    sets = label_sets(data, images, mpp, sheet, complete, classes)
    with progress_display("{}/{}") as show:
        exported = export_model(model, sets, show, device)
    print(*exported.checks, sep="\n")
