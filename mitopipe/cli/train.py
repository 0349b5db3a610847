"""`mitopipe train`."""

from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.options import DataOption, DeviceOption
from mitopipe.cli.progress import progress_display


def train(
    config: Annotated[
        Path,
        typer.Argument(metavar="CONFIG", help="A YAML recipe, or `default` for the shipped one."),
    ],
    data: DataOption,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the new model.")],
    device: DeviceOption = "auto",
) -> None:
    """Train both networks and write a model. Repeat the command to resume."""
    from mitopipe.runtimes import require_extra

    require_extra("train", "Training")
    from mitopipe.training.recipe import train_model

    with progress_display("{}/{}") as show:
        validation = train_model(config, data, out, device, show)
    for stages, figures in validation.items():
        print(f"On val, {stages.replace('_', ' ')}: {figures}")
    print(f"Use it with `mitopipe detect --model {out}`.")
