"""Which slide a file of drawn shapes belongs to, by its name and its folders."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mitopipe.annotations.names import NameIndex, slide_name
from mitopipe.annotations.shapes import SHAPE_SUFFIXES
from mitopipe.core.errors import SettingsError


@dataclass(frozen=True)
class Owner:
    path: Path
    names: tuple[str, ...] = ()
    """Those that it has besides its file's, such as a sheet's."""
    has_file: bool = False
    """It needs none."""


class Owners:
    def __init__(self, slides: Sequence[Owner], remedy: str) -> None:
        """`remedy` is for a file that fits several slides."""
        self._slides, self._remedy = slides, remedy
        self._files = NameIndex(slide.path.as_posix() for slide in slides)
        self._named: dict[str, list[int]] = defaultdict(list)
        for index, slide in enumerate(slides):
            for name in set(map(slide_name, slide.names)):
                self._named[name].append(index)

    def of_file(self, file: Path, root: Path) -> int | None:
        """Its slide, if it has one. Only the folders below `root` say anything."""
        return self._claim(file, root)[1]

    def of_folder(self, folder: Path) -> dict[int, Path]:
        """Each slide's file. Other slides' files are passed over."""
        claims = defaultdict(list)
        for file in sorted(folder.rglob("[!.]*")):
            if file.suffix.lower() in SHAPE_SUFFIXES:
                shared, index = self._claim(file, folder)
                if index is not None:
                    claims[index].append((shared, file))
        matched: dict[int, Path] = {}
        for index, rivals in claims.items():
            most = max(shared for shared, _ in rivals)
            matched[index], *others = (file for shared, file in rivals if shared == most)
            if others:
                raise SettingsError(
                    f"{others[0]}: {matched[index]} is for that slide too. Remove one."
                )
        if not matched and not any(slide.has_file for slide in self._slides):
            raise SettingsError(
                f"--regions {folder}: no file in it has a slide's name, such as "
                f"{self._slides[0].path.stem}.geojson. Name each after its slide."
            )
        return matched

    def _claim(self, file: Path, root: Path) -> tuple[int, int | None]:
        """How many folders the file shares with its slide, and that slide."""
        slides, name = self._slides, file.relative_to(root).with_suffix("").as_posix()
        ending, fits = self._files.find(name.removesuffix(".ome"))
        if file.parent != root:
            fits = [i for i in fits if not _is_for_neighbour(file, slides[i].path)]
        # A sheet's name that only repeats the file's does not outweigh the folders.
        stem = slide_name(file.stem)
        own = self._named.get(stem, [])
        if own := [i for i in own if i in fits or slide_name(slides[i].path.stem) != stem]:
            fits = own if own[0] in fits else own + [i for i in fits if slides[i].names]
        if len(fits := [index for index in fits if not slides[index].has_file]) > 1:
            first, second = (slides[index].path for index in fits[:2])
            raise SettingsError(f"{file}: its name fits both {first} and {second}. {self._remedy}")
        return ending.count("/"), fits[0] if fits else None


def _is_for_neighbour(file: Path, slide: Path) -> bool:
    """`lab1/a.geojson` is not for `lab2/a.svs` if there is a `lab1/a.svs`, even outside the run."""
    neighbour = slide.parent.parent / file.parent.name / slide.name
    return neighbour != slide and os.path.exists(neighbour)  # noqa: PTH110
