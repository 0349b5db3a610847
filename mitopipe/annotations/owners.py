"""Which slide a file of drawn shapes belongs to, by its name and its folders."""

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

    def of_file(self, file: Path) -> int | None:
        """Its slide, if it has one. Its folders only decide between slides of one name."""
        return self._claim(file.absolute(), file.absolute().as_posix(), set())[1]

    def of_folder(self, folder: Path) -> dict[int, Path]:
        """Each slide's file. Other slides' files are passed over.

        So is a subfolder that the slide's own path does not repeat, such as `old` or `lab2`.
        """
        claims = defaultdict(list)
        for file in sorted(folder.rglob("[!.]*")):
            if file.suffix.lower() in SHAPE_SUFFIXES:
                inner = file.relative_to(folder)
                shared, index = self._claim(file, inner.as_posix(), set(inner.parent.parts))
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
                f"{self._slides[0].path.stem}.geojson. Name each after its slide, and any "
                "subfolder after its slide's folder."
            )
        return matched

    def _claim(self, file: Path, name: str, folders: set[str]) -> tuple[int, int | None]:
        """How many folders `name` shares with its slide, and that slide, which is in `folders`."""
        slides, stem = self._slides, slide_name(file.stem)
        ending, fits = self._files.find(name.removesuffix(file.suffix).removesuffix(".ome"))
        needed = set(map(slide_name, folders))
        fits, own = (
            [i for i in some if needed.issubset(map(slide_name, slides[i].path.parent.parts))]
            for some in (fits, self._named.get(stem, []))
        )
        # A sheet's name that only repeats the file's does not outweigh the folders.
        if own := [i for i in own if i in fits or slide_name(slides[i].path.stem) != stem]:
            fits = own if own[0] in fits else own + [i for i in fits if slides[i].names]
        if len(fits := [index for index in fits if not slides[index].has_file]) > 1:
            first, second = (slides[index].path for index in fits[:2])
            raise SettingsError(f"{file}: its name fits both {first} and {second}. {self._remedy}")
        return ending.count("/"), fits[0] if fits else None
