"""The list of cases that a model keeps beside its checkpoints."""

import json
from collections.abc import Sequence
from pathlib import Path

from mitopipe.annotations.cases import Name
from mitopipe.annotations.files import read_json
from mitopipe.annotations.labelled import Case
from mitopipe.core.files import CHECKPOINTS, write_atomically
from mitopipe.training.data import Data
from mitopipe.training.identity import Fitted

CASES = Path(CHECKPOINTS, "cases.json")


def write_cases(model: Path, data: Data) -> None:
    cases = {
        "train": sorted(data.fitted.cases),
        "val": sorted(data.val_cases),
        "train_files": sorted(data.fitted.fingerprints),
        "train_names": sorted(data.fitted.names),
    }
    write_atomically(model / CASES, json.dumps(cases) + "\n")


def fitted_cases(models: Sequence[Path]) -> Fitted:
    """Nothing is known of a model that was shared without its checkpoints."""
    lists = [read_json(model / CASES) for model in models if (model / CASES).is_file()]
    return Fitted(
        frozenset(tuple(case) for one in lists for case in one["train"]),
        frozenset(file for one in lists for file in one.get("train_files", ())),
        frozenset(Name(*name) for one in lists for name in one.get("train_names", ())),
    )


def val_cases(model: Path) -> frozenset[Case]:
    """Empty if they are not known."""
    listed = read_json(model / CASES)["val"] if (model / CASES).is_file() else ()
    return frozenset(tuple(case) for case in listed)
