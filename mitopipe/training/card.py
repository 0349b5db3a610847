"""The model card of a trained bundle."""

from mitopipe.bundle import Manifest
from mitopipe.training.config import TrainingConfig

_TEMPLATE = """\
# Model card: {m.name}

Finds mitotic figures in H&E images with mitopipe. **For research, not diagnosis.**

Terms of the weights: {m.licence}

## Networks

| Stage | Architecture | Scale |
|---|---|---|
| Detector | ultralytics `{m.detector.architecture}`, from scratch | {m.detector.mpp} µm/px |
| Classifier | timm `{m.classifier.architecture}`, {start} | {m.classifier.mpp} µm/px |

`validation.json` has the counts on the `val` images. The score was calibrated and the thresholds
were chosen on those images, so the counts are optimistic.

## Data and credit

| Source | Images fitted on | Images tuned on | Credit and terms |
|---|---|---|---|
{sources}

## Limits

{limits}
"""

_GENERAL_LIMITS = (
    "Accuracy on a lab, scanner or tumour type outside the data above is unknown. "
    "Check it on marked fields of your own before you publish a count.",
    "The score is calibrated to read as the probability of a mitosis on the `val` fields and "
    "backgrounds, with the model's own settings. Where mitoses are rarer, it reads too high.",
)


def model_card(manifest: Manifest, config: TrainingConfig) -> str:
    train, val = manifest.data["train"], manifest.data["val"]
    sources = (
        f"| `{source}` | {train.get(source, 0)} | {val.get(source, 0)} "
        f"| {config.credit.get(source, 'Not stated')} |"
        for source in sorted(train | val)
    )
    return _TEMPLATE.format(
        m=manifest,
        start="from timm's pretrained weights" if config.classifier.pretrained else "from scratch",
        sources="\n".join(sources),
        limits="\n".join(f"- {limit}" for limit in (*_GENERAL_LIMITS, *config.limits)),
    )
