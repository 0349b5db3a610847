"""`mitopipe midog`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mitopipe.cli.options import ConfigOption, DeviceOption, MppOption, OverruleOption, parse_mpp
from mitopipe.core.errors import SlideError


def midog(
    source: Annotated[
        Path, typer.Option("--input", metavar="DIR", help="A folder with one case.")
    ] = Path("/input"),
    output: Annotated[
        Path, typer.Option(metavar="DIR", readable=False, help="The folder for the answer.")
    ] = Path("/output"),
    mpp: MppOption = None,
    model: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A model in place of the mounted or the shipped one."),
    ] = None,
    config: ConfigOption = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="T", help="Track 1: the score from which a candidate is a mitosis."),
    ] = None,
    overrule: OverruleOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Answer one case of a MIDOG challenge, in the organisers' format."""
    from mitopipe.midog import answer, find_case, mounted_model
    from mitopipe.pipeline import Pipeline
    from mitopipe.results.record import path_text

    pixel_size = parse_mpp(mpp)
    case = find_case(source)
    flags = {} if threshold is None else {"threshold": threshold}
    pipeline = Pipeline.load(model or mounted_model(), device=device, config=config, settings=flags)
    bundle = pipeline.bundle
    print(f"Track {case.track}: {path_text(case.image)}")
    print(f"Model: {bundle.manifest.name} ({bundle.sha256[:12]}) in {path_text(bundle.folder)}")
    print(f"Device: {pipeline.runners.description}", flush=True)
    try:
        found = answer(pipeline, case, output, pixel_size, overrule or ())
    except SlideError as error:
        print(f"Error: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    # The platform flags a job that writes to stderr, so mere notes stay out of it.
    print(*found.notes, f"{found.summary}: {path_text(output / case.answer_name)}", sep="\n")
    if found.warning:
        print(f"Warning: {found.warning}", file=sys.stderr)
