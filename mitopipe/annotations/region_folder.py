"""Which slide each file in a folder of regions belongs to."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from mitopipe.annotations.names import NameIndex, slide_name
from mitopipe.annotations.shapes import SHAPE_SUFFIXES
from mitopipe.core.errors import SettingsError


def match_folder(
    folder: Path,
    slides: Sequence[Path],
    names: Iterable[tuple[int, str]],
    remedy: str,
    settled: Collection[int] = (),
) -> dict[int, Path]:
    """By one of a slide's `names` or else by its file's. Other slides' files are passed over.

    `remedy` is said of a file that fits two slides. The `settled` slides take none.
    """
    named: dict[str, list[int]] = {}
    for index, name in names:
        named.setdefault(slide_name(name), []).append(index)
    has_name = set().union(*named.values())
    files = NameIndex(slide.as_posix() for slide in slides)
    claims: dict[int, list[tuple[int, Path]]] = {}
    for file in sorted(folder.rglob("[!.]*")):
        if file.suffix.lower() not in SHAPE_SUFFIXES:
            continue
        name = file.relative_to(folder).with_suffix("").as_posix()
        ending, fits = files.find(name.removesuffix(".ome"))
        if file.parent != folder:
            fits = [i for i in fits if not _is_for_neighbour(file, slides[i])]
        # A name that only repeats the file's does not outweigh the folders.
        name = slide_name(file.stem)
        if own := [
            i for i in named.get(name, ()) if i in fits or slide_name(slides[i].stem) != name
        ]:
            fits = own if own[0] in fits else own + [i for i in fits if i in has_name]
        if len(fits := [index for index in fits if index not in settled]) > 1:
            raise SettingsError(
                f"{file}: its name fits both {slides[fits[0]]} and {slides[fits[1]]}. {remedy}"
            )
        if fits:
            claims.setdefault(fits[0], []).append((ending.count("/"), file))
    matched: dict[int, Path] = {}
    for index, rivals in claims.items():
        most = max(shared for shared, _ in rivals)
        matched[index], *others = (file for shared, file in rivals if shared == most)
        if others:
            raise SettingsError(f"{others[0]}: {matched[index]} is for that slide too. Remove one.")
    return matched


def _is_for_neighbour(file: Path, slide: Path) -> bool:
    """`lab1/a.geojson` is not for `lab2/a.svs` if there is a `lab1/a.svs`, even outside the run."""
    neighbour = slide.parent.parent / file.parent.name / slide.name
    return neighbour != slide and os.path.exists(neighbour)  # noqa: PTH110
