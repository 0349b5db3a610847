"""`mitopipe train`."""

from functools import partial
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
from mitopipe.core.errors import SettingsError
from mitopipe.core.shipped import DEFAULT_MODEL


def train(
    data: DataOption,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the new model.")],
    config: Annotated[
        Path | None,
        typer.Argument(metavar="[CONFIG]", help="A YAML recipe, `default` or `published`."),
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="MODEL", help="Fine-tune a model folder, or `default`."),
    ] = None,
    ensemble: Annotated[
        list[Path] | None,
        typer.Option(metavar="MODEL", help="Train nothing, but join these models. Repeatable."),
    ] = None,
    fold: Annotated[
        str | None, typer.Option(metavar="K/N", help="Hold out the Kth of N parts of the cases.")
    ] = None,
    device: DeviceOption = "auto",
    images: ImagesOption = None,
    mpp: LabelMppOption = None,
    sheet: SheetOption = None,
    complete: CompleteOption = None,
    classes: ClassOption = None,
) -> None:
    """Train or fine-tune a model. Repeat the command to resume."""
    from mitopipe.runtimes import require_extra

    if bool(ensemble) == bool(config or start):
        raise SettingsError(
            "Give a recipe such as `default` to train a model, --from to fine-tune one, "
            "or only --ensemble to join several."
        )
    require_extra("train", "Training")
    from mitopipe.training.ensemble import join_models
    from mitopipe.training.job import Job
    from mitopipe.training.recipe import train_model
    from mitopipe.training.splits import Fold
    from mitopipe.training.tuning import tune_model

    sets = label_sets(data, images, mpp, sheet, complete, classes)
    held_out = None if fold is None else Fold.parse(fold)
    with progress_display("{}/{}") as show:
        job = Job(sets, out, held_out, device, show, partial(print, flush=True))
        if start:
            tune_model(_model(start), config, job)
        elif config:
            train_model(config, job)
        else:
            join_models([_model(member) for member in ensemble or ()], job)
    print(f"To use the new model: mitopipe detect --model {out}")


def _model(path: Path) -> Path:
    return DEFAULT_MODEL if path == Path("default") and not path.is_dir() else path
