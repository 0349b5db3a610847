"""Where the platform puts a case and a model, and what it calls the answer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mitopipe.bundle.folder import MANIFEST
from mitopipe.core.errors import ModelError, SettingsError
from mitopipe.slides import list_slides

MODEL_MOUNT = Path("/opt/ml/model")

_STACKS = "stacked-histopathology-roi-cropouts"
_ANSWERS = {1: "mitotic-figures.json", 2: "multiple-mitotic-figure-classification.json"}
_EXPECTED = (
    "Put one TIFF or MHA image in images/histopathology-roi-cropout/ for track 1, "
    f"or one TIFF stack in images/{_STACKS}/ for track 2."
)


@dataclass(frozen=True)
class Case:
    image: Path
    track: Literal[1, 2]

    @property
    def answer_name(self) -> str:
        return _ANSWERS[self.track]


def find_case(folder: Path) -> Case:
    """The folder's only image. It belongs to track 2 if it lies in that track's folder."""
    if not folder.is_dir():
        raise SettingsError(f"{folder}: not a folder. Mount the case there, or give --input.")
    images = list_slides(folder)
    if not images:
        raise SettingsError(f"{folder}: holds no image. {_EXPECTED}")
    if len(images) > 1:
        first, second = (image.relative_to(folder) for image in images[:2])
        raise SettingsError(
            f"{folder}: holds {len(images)} images, such as {first} and {second}, but a run "
            f"answers for one. {_EXPECTED} For many images, use `mitopipe detect`."
        )
    return Case(images[0], 2 if images[0].absolute().parent.name == _STACKS else 1)


def mounted_model() -> Path | None:
    """The bundle in the mount, or in the one folder that its archive had; None if it is empty.

    Anything else is refused, so that the shipped model never answers in place of the user's.
    """
    try:
        entries = [path for path in MODEL_MOUNT.iterdir() if not path.name.startswith(".")]
        bundles = [path for path in (MODEL_MOUNT, *entries) if (path / MANIFEST).is_file()]
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ModelError(
            f"{error.filename}: {error.strerror}. Mount a model folder that every user can read."
        ) from None
    if not entries:
        return None
    if len(bundles) == 1 or MODEL_MOUNT in bundles:
        return bundles[0]
    raise ModelError(
        f"{MODEL_MOUNT}: holds {len(bundles) or 'files, but no'} model folders with a {MANIFEST}. "
        "Mount one folder from `mitopipe train`, unpacked, or nothing for the shipped model."
    )
