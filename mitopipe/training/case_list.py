"""The list of cases that a model keeps beside its checkpoints."""

import json
from collections.abc import Sequence
from pathlib import Path

from mitopipe.annotations.cases import Name
from mitopipe.annotations.labelled import Case
from mitopipe.core.files import CHECKPOINTS, write_atomically
from mitopipe.core.parsing import read_json
from mitopipe.core.settings import Record, parse
from mitopipe.training.data import Data
from mitopipe.training.identity import Fitted

CASES = Path(CHECKPOINTS, "cases.json")


class _Listed(Record):
    train: frozenset[Case]
    val: frozenset[Case]
    train_files: frozenset[str] = frozenset()
    train_names: frozenset[Name] = frozenset()


def write_cases(model: Path, data: Data) -> None:
    cases = {
        "train": sorted(data.fitted.cases),
        "val": sorted(data.val_cases),
        "train_files": sorted(data.fitted.fingerprints),
        "train_names": sorted(data.fitted.names),
    }
    write_atomically(model / CASES, json.dumps(cases) + "\n")


def fitted_cases(models: Sequence[Path]) -> Fitted:
    lists = list(map(_read, models))
    return Fitted(
        frozenset(case for one in lists for case in one.train),
        frozenset(file for one in lists for file in one.train_files),
        frozenset(name for one in lists for name in one.train_names),
    )


def val_cases(model: Path) -> frozenset[Case]:
    return _read(model).val


def _read(model: Path) -> _Listed:
    """Nothing is known of a model that was shared without its checkpoints."""
    path = model / CASES
    return parse(_Listed, read_json(path) if path.is_file() else {"train": [], "val": []}, path)
