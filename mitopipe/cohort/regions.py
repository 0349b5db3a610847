"""Which slide each file of `--regions` belongs to."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mitopipe.annotations import SHAPE_SUFFIXES, read_regions, slide_name
from mitopipe.annotations.labelled import ANY_SIZE_PX
from mitopipe.annotations.names import NameIndex
from mitopipe.cohort.entry import Entry
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.frame import Frame

_BORDER_SHARE = 0.01


def with_regions(entries: Sequence[Entry], path: Path) -> list[Entry]:
    """A sheet's own regions stay. A slide without any is refused, not counted whole."""
    if not path.exists():
        raise SettingsError(f"--regions {path}: there is no such file or folder. Check the path.")
    if path.is_dir():
        matched = _matched(entries, path)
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


def _matched(entries: Sequence[Entry], folder: Path) -> dict[int, Path]:
    """By the sheet's name or else the slide's file name. Other slides' files are passed over."""
    named = {slide_name(entry.slide): [index] for index, entry in enumerate(entries)}
    files = NameIndex(entry.path.as_posix() for entry in entries)
    claims: dict[int, list[tuple[int, Path]]] = {}
    for file in sorted(folder.rglob("[!.]*")):
        if file.suffix.lower() not in SHAPE_SUFFIXES:
            continue
        name = file.relative_to(folder).with_suffix("").as_posix()
        ending, fits = files.find(name.removesuffix(".ome"))
        if file.parent != folder:
            fits = [i for i in fits if not _is_for_neighbour(file, entries[i].path)]
        # A sheet's name that only repeats the file's does not outweigh the folders.
        stem = slide_name(file.stem)
        own = named.get(stem, [])
        if own := [i for i in own if i in fits or slide_name(entries[i].path.stem) != stem]:
            fits = own if own[0] in fits else own + [i for i in fits if entries[i].slide]
        if len(fits := [index for index in fits if not entries[index].regions]) > 1:
            raise SettingsError(
                f"{file}: its name fits both {entries[fits[0]].path} and {entries[fits[1]].path}. "
                "Say which file is whose in a sheet, in the column `regions`."
            )
        if fits:
            claims.setdefault(fits[0], []).append((ending.count("/"), file))
    matched: dict[int, Path] = {}
    for index, rivals in claims.items():
        most = max(shared for shared, _ in rivals)
        matched[index], *others = (file for shared, file in rivals if shared == most)
        if others:
            raise SettingsError(f"{others[0]}: {matched[index]} is for that slide too. Remove one.")
    if not matched and not any(entry.regions for entry in entries):
        raise SettingsError(
            f"--regions {folder}: no file in it has a slide's name, such as "
            f"{entries[0].path.stem}.geojson. Name each after its slide."
        )
    return matched


def _is_for_neighbour(file: Path, slide: Path) -> bool:
    """`lab1/a.geojson` is not for `lab2/a.svs` if there is a `lab1/a.svs`, even outside the run."""
    neighbour = slide.parent.parent / file.parent.name / slide.name
    return neighbour != slide and os.path.exists(neighbour)  # noqa: PTH110
