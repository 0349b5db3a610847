"""The model card of a trained bundle."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import indent

from mitopipe.bundle import Bundle, Manifest
from mitopipe.training.config import TrainingConfig

CARD = "MODEL_CARD.md"

_TEMPLATE = """\
# Model card: {m.name}

Finds mitotic figures in H&E images with mitopipe. **For research, not diagnosis.**

Terms of the weights: {m.licence}

## Networks

| Stage | Architecture | Scale |
|---|---|---|
| Detector | ultralytics `{m.detector.architecture}`, {starts[0]} | {m.detector.mpp} µm/px |
| Classifier | timm `{m.classifier.architecture}`, {starts[1]} | {m.classifier.mpp} µm/px |

{figures}

## Data and credit

| Source | Images fitted on | Images {val_use} | Credit and terms |
|---|---|---|---|
{sources}

## Limits

{limits}
"""

_TUNED_ON_VAL = """\
`validation.json` has the counts on the `val` images. The score was calibrated and the thresholds
were chosen on those images, so the counts are optimistic."""
_HELD_OUT = """\
`validation.json` compares it with that model on cases that were held out. It keeps the old
thresholds, and its score was shifted toward the reviewed count on the cases it was fitted on."""

_UNKNOWN_LABS = (
    "Accuracy on a lab, scanner or tumour type outside the data above is unknown. "
    "Check it on marked fields of your own before you publish a count."
)
_CALIBRATED = (
    "The score is calibrated to read as the probability of a mitosis on the `val` fields and "
    "backgrounds, with the model's own settings. Where mitoses are rarer, it reads too high."
)
_SHIFTED = (
    "It may have become worse on the old model's data, and its score is only roughly a probability."
)


def model_card(manifest: Manifest, config: TrainingConfig) -> str:
    starts = [
        _start(config.detector.pretrained, "ultralytics'"),
        _start(config.classifier.pretrained, "timm's"),
    ]
    return _card(manifest, starts, config.credit, config.limits)


def tuned_card(manifest: Manifest, config: TrainingConfig, old: Bundle) -> str:
    starts = [f"from the model `{old.manifest.name}`"] * 2
    return _card(manifest, starts, config.credit, config.limits, held_out=True) + _quoted([old])


def ensemble_card(manifest: Manifest, members: Sequence[Bundle]) -> str:
    starts = [f"the first of {len(manifest.detector.members)} members"] * 2
    seen = "If a member was fitted on the `val` cases, the counts on them say little."
    return _card(manifest, starts, {}, [seen]) + _quoted(members)


def _card(
    manifest: Manifest,
    starts: Sequence[str],
    credit: Mapping[str, str],
    limits: Sequence[str],
    held_out: bool = False,
) -> str:
    train, val = manifest.data["train"], manifest.data["val"]
    sources = (
        f"| `{source}` | {train.get(source, 0)} | {val.get(source, 0)} "
        f"| {credit.get(source, 'Not stated')} |"
        for source in sorted(train | val)
    )
    limits = (_UNKNOWN_LABS, _SHIFTED if held_out else _CALIBRATED, *limits)
    return _TEMPLATE.format(
        m=manifest,
        starts=starts,
        figures=_HELD_OUT if held_out else _TUNED_ON_VAL,
        val_use="held out" if held_out else "tuned on",
        sources="\n".join(sources),
        limits="\n".join(f"- {limit}" for limit in limits),
    )


def _start(pretrained: bool | Path, makers: str) -> str:
    if isinstance(pretrained, Path):
        return f"from `{pretrained.name}`"
    return f"from {makers} pretrained weights" if pretrained else "from scratch"


def _quoted(bundles: Sequence[Bundle]) -> str:
    """Their credit and terms go with their weights."""
    paths = (bundle.folder / CARD for bundle in bundles)
    cards = dict.fromkeys(path.read_text("utf-8") for path in paths if path.is_file())
    return "".join(f"\n## Made from\n\n{indent(card, '> ', lambda _: True)}" for card in cards)
