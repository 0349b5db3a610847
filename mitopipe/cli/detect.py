"""`mitopipe detect`."""

from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.options import DeviceOption
from mitopipe.cli.progress import progress_display
from mitopipe.core.errors import SettingsError


def detect(
    inputs: Annotated[
        list[Path],
        typer.Argument(metavar="INPUT...", readable=False, help="Slides, or folders of slides."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")],
    mpp: Annotated[
        str | None,
        typer.Option(
            metavar="X[,Y]", help="µm per pixel, for slides whose own is missing or implausible."
        ),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model in place of the shipped one.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A YAML file of settings.")
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="T", help="The score, 0 to 1, from which a candidate is a mitosis."),
    ] = None,
    device: DeviceOption = "auto",
    no_report: Annotated[
        bool, typer.Option("--no-report", help="Write no HTML report. This version writes none.")
    ] = False,
) -> None:
    """Find the mitoses, their density and the hotspot on each slide."""
    from mitopipe.cli.summary import print_summary
    from mitopipe.cohort import find_slides, run_cohort
    from mitopipe.pipeline import Pipeline

    pixel_size = None if mpp is None else _parse_mpp(mpp)
    paths = find_slides(inputs)
    flags = {} if threshold is None else {"threshold": threshold}
    pipeline = Pipeline.load(model, device=device, config=config, settings=flags)
    runners = pipeline.runners
    print(f"Device: {runners.device} ({runners.runtime}). {runners.advice}".strip(), flush=True)
    with progress_display("{:.1f}/{:.1f} mm²") as show:

        def report(number: int, name: str, done_mm2: float, total_mm2: float) -> None:
            show(f"[{number}/{len(paths)}] {name}", done_mm2, total_mm2)

        rows = run_cohort(pipeline, paths, out, pixel_size, report)
    print_summary(rows, out)
    if any(row.status in ("failed", "partial") for row in rows):
        raise typer.Exit(1)


def _parse_mpp(text: str) -> tuple[float, float]:
    from mitopipe.slides import check_mpp

    x, comma, y = text.partition(",")
    try:
        return check_mpp((float(x), float(y if comma else x)))
    except ValueError:
        raise SettingsError(f"--mpp {text}: not a number. Write 0.25, or 0.248,0.249.") from None
