"""`mitopipe info`."""

import json
from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from mitopipe.cli.options import InputsArgument, MppOption, OverruleOption, RegionsOption, parse_mpp

if TYPE_CHECKING:
    from mitopipe.cohort.survey import Finding

_TIMEOUT_S = 60
_SOURCES = {"argument": "--mpp", "override": "the sheet"}


def info(
    inputs: InputsArgument,
    mpp: MppOption = None,
    regions: RegionsOption = None,
    overrule: OverruleOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list instead.")] = False,
) -> None:
    """Say from the headers what will open, at which pixel size, and what will be refused."""
    from mitopipe.cohort import find_slides, workers_for
    from mitopipe.cohort.survey import survey
    from mitopipe.results.record import path_text

    pixel_size = parse_mpp(mpp)
    entries = find_slides(inputs, regions, overrule or ())
    findings = survey(entries, pixel_size, workers_for(entries, None, "cpu", _TIMEOUT_S))
    if as_json:
        values = [asdict(one.header) | {"duplicate_of": one.duplicate_of} for one in findings]
        print(json.dumps(values, indent=1, default=path_text))
    else:
        print(path_text("\n".join([*map(_described, findings), "", _totals(findings)])))
    if any(finding.header.refusal for finding in findings):
        raise typer.Exit(1)


def _described(finding: "Finding") -> str:
    header, facts = finding.header, []
    if header.size_px:
        levels = f"{header.levels} level" + "s" * (header.levels != 1)
        facts += [header.format, "{} × {} px".format(*header.size_px), levels]
    if header.mpp:
        facts.append(_scale(header.mpp, header.mpp_source))
    lines = [str(header.path), *[", ".join(facts)] * bool(facts), *header.notes]
    if finding.duplicate_of:
        lines.append(f"Duplicate of {finding.duplicate_of}")
    if header.refusal:
        lines.append(f"Refused: {header.refusal.removeprefix(f'{header.path}: ')}")
    return "\n  ".join(lines)


def _totals(findings: "list[Finding]") -> str:
    usable = [finding.header for finding in findings if not finding.header.refusal]
    duplicates = sum(finding.duplicate_of is not None for finding in findings)
    lines = [
        f"Slides: {len(findings)}. Open: {len(usable)}. Refused: {len(findings) - len(usable)}. "
        f"Duplicates: {duplicates}."
    ]
    scales = Counter(_scale(header.mpp, header.mpp_source) for header in usable if header.mpp)
    lines += [f"  {count} at {scale}" for scale, count in scales.most_common()]
    return "\n".join([*lines, "Stain, focus and damaged tiles show only in `mitopipe detect`."])


def _scale(mpp: tuple[float, float], source: str) -> str:
    from mitopipe.slides.pixel_size import PixelSize

    return f"{PixelSize(mpp, source)} from {_SOURCES.get(source, source)}"
