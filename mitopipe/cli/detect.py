"""`mitopipe detect`."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.options import (
    ConfigOption,
    DeviceOption,
    InputsArgument,
    MppOption,
    OverruleOption,
    RegionsOption,
    parse_mpp,
)
from mitopipe.cli.progress import progress_display
from mitopipe.cli.stopping import stopping_cleanly


def detect(
    inputs: InputsArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")],
    mpp: MppOption = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A model in place of the shipped one.")
    ] = None,
    config: ConfigOption = None,
    regions: RegionsOption = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="T", help="The score, 0 to 1, from which a candidate is a mitosis."),
    ] = None,
    overrule: OverruleOption = None,
    device: DeviceOption = "auto",
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Slides at a time. By default as suits the machine."),
    ] = None,
    ray: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Run on Ray: `local`, or a cluster's HOST:PORT."),
    ] = None,
    timeout: Annotated[
        int, typer.Option(metavar="S", min=1, help="Seconds without progress until a slide fails.")
    ] = 300,
    no_report: Annotated[bool, typer.Option("--no-report", help="Write no HTML pages.")] = False,
) -> None:
    """Find the mitoses, their density and the hotspot on each slide.

    Repeating the command finishes what is left and redoes what has changed.
    """
    from mitopipe.cli.summary import print_summary
    from mitopipe.cohort import Model, Options, find_slides, run_cohort, workers_for

    options = Options(parse_mpp(mpp), report=not no_report)
    entries = find_slides(inputs, regions, overrule or ())
    flags = {} if threshold is None else {"threshold": threshold}
    load = Model(model and model.absolute(), device, config and config.absolute(), flags)
    hire = workers_for(entries, workers, device, timeout, ray)
    gc.freeze()  # Else a collection walks all that was imported, here and in each forked worker.
    with stopping_cleanly(), progress_display("{:.1f}/{:.1f} mm²") as show:

        def progress(done: int, name: str, done_mm2: float, total_mm2: float) -> None:
            show(f"[{done}/{len(entries)} done] {name}", done_mm2, total_mm2)

        def started(method: object) -> None:
            print(f"Device: {method}", flush=True)

        run = run_cohort(entries, out, load, hire, options, started=started, progress=progress)
    print_summary(run, out)
    if any(row.status in ("failed", "partial") for row in run.rows):
        raise typer.Exit(1)
