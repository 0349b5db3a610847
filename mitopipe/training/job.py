"""The start and the end that training, fine-tuning and joining models share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from mitopipe.bundle.folder import MANIFEST
from mitopipe.core.errors import ModelError, TableError
from mitopipe.core.files import CHECKPOINTS, write_atomically
from mitopipe.core.settings import Device
from mitopipe.results.record import unwritable
from mitopipe.runtimes.choice import choose_device
from mitopipe.training.card import CARD
from mitopipe.training.case_list import CASES, fitted_cases, write_cases
from mitopipe.training.data import Data, LabelSet, load_data
from mitopipe.training.export import FIGURES, Exported
from mitopipe.training.images import Example
from mitopipe.training.run import Progress, Run
from mitopipe.training.splits import Fold


@dataclass(frozen=True)
class Job:
    """What the user asked for, apart from the recipe."""

    sets: Sequence[LabelSet]
    out: Path
    fold: Fold | None = None
    device: Device = "auto"
    progress: Progress = lambda *_: None
    tell: Callable[[str], object] = lambda _: None
    """Given each line that the user should read."""

    def begin(
        self, seed: int, searched_mm2: float, models: Sequence[Path] = ()
    ) -> tuple[Run, Data]:
        """`models` are those that the new one is made from."""
        if (self.out / MANIFEST).exists():
            raise ModelError(
                f"{self.out} already holds a model. Move it, or choose another `--out`."
            )
        for path in (self.out / CARD, self.out / FIGURES):
            if path.exists() and not (self.out / CASES).exists():
                raise ModelError(
                    f"{path} would be overwritten. Move it, or choose another `--out`."
                )
        device, advice = choose_device(self.device)
        self.tell(f"Device: {device}. {advice}".strip())
        run = Run(seed, torch.device(device), self.progress)
        data = load_data(self.sets, self.fold, searched_mm2, self.progress, fitted_cases(models))
        for note in data.notes:
            self.tell(note)
        return run, data

    def require_mitoses(self, split: str, examples: Sequence[Example], *kinds: str) -> None:
        if not any(len(e.labels.mitoses) for e in examples if e.kind in kinds):
            raise TableError(
                f"{self.sets[0].labels}: the {split} split has no completely labelled "
                f"{' or '.join(kinds)} with a mitosis. Give at least two cases with mitoses, "
                "some in each split; a field is an image at least 100 µm long."
            )

    def make_folder(self, data: Data) -> None:
        try:
            (self.out / CHECKPOINTS).mkdir(parents=True, exist_ok=True)
            write_cases(self.out, data)
        except OSError as error:
            raise unwritable(self.out, error) from None

    def save(self, exported: Exported, figures: dict[str, Any], card: str) -> None:
        exported.write_figures(figures)
        write_atomically(self.out / CARD, card)
        exported.bundle.save()
        for check in exported.checks:
            self.tell(str(check))
