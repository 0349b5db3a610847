"""The regions of a cohort's slides."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mitopipe.annotations import read_regions
from mitopipe.annotations.labelled import ANY_SIZE_PX
from mitopipe.annotations.owners import Owner, Owners
from mitopipe.cohort.entry import Entry
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.frame import Frame

_BORDER_SHARE = 0.01
_REMEDY = "Say which file is whose in a sheet, in the column `regions`."


def with_regions(entries: Sequence[Entry], path: Path) -> list[Entry]:
    """A sheet's own regions stay. A slide without any is refused, not counted whole."""
    if not path.exists():
        raise SettingsError(f"--regions {path}: there is no such file or folder. Check the path.")
    if path.is_dir():
        slides = [Owner(e.path, (e.slide,) * bool(e.slide), bool(e.regions)) for e in entries]
        matched = Owners(slides, _REMEDY).of_folder(path)
    elif len(entries) == 1:
        matched = {0: path}
    else:
        raise SettingsError(
            f"--regions {path}: one file fits one slide, but there are {len(entries)}. "
            "Give a folder with a file named after each slide."
        )
    changed = []
    for index, entry in enumerate(entries):
        regions = entry.regions or matched.get(index)
        missing = (
            f"{entry.path}: {path} holds no regions for it. Add "
            f"{entry.slide or entry.path.stem}.geojson, or run it without --regions."
        )
        refusal = entry.refusal or ("" if regions else missing)
        changed.append(replace(entry, regions=regions, refusal=refusal))
    return changed


def overlap(first: Path | None, second: Path | None) -> bool:
    """Whether two parts of a slide share more than a hand-drawn border. None is all of it."""
    if first is None or second is None:
        return True
    try:
        one, other = (read_regions(p, Frame((1, 1)), (ANY_SIZE_PX,) * 2) for p in (first, second))
    except TableError:
        return False  # That row fails, and says why.
    return one.intersection(other).area > _BORDER_SHARE * min(one.area, other.area)
