"""One CSV without a header for each field, as TUPAC16 and MITOS-ATYPIA-14 are distributed."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mitopipe.annotations.bare_table import read_bare_table
from mitopipe.annotations.classes import meaning
from mitopipe.annotations.labelled import NO_CELLS, LabelledImage
from mitopipe.core.arrays import Flags, Floats
from mitopipe.core.errors import TableError

ATYPIA_FILE = re.compile(r"(.+?)(_not)?_mitosis", re.IGNORECASE)
_LAYOUTS = (("y", "x"), ("x", "y", "confidence"))


def read_fields(paths: Sequence[Path], root: Path) -> list[LabelledImage]:
    """One image for each field, from its file of mitoses and its file of look-alikes."""
    fields: dict[str, dict[bool, tuple[Path, Floats, Flags]]] = {}
    for path in paths:
        name, of_mitoses = _field(path.absolute(), root.absolute())
        files = fields.setdefault(name, {})
        if of_mitoses in files:
            raise TableError(
                f"{files[of_mitoses][0]} and {path} both label {name!r}. "
                "Give the folder of one set of labels."
            )
        xy_px, likely = _read(path)
        files[of_mitoses] = (path, xy_px, likely & of_mitoses)
    images = []
    for name, files in sorted(fields.items()):
        sources, parts, flags = zip(*files.values(), strict=True)
        xy_px, is_mitosis = np.concatenate(parts), np.concatenate(flags)
        images.append(
            LabelledImage(
                name=name,
                file=name,
                label_path=sources[0],
                mitoses=xy_px[is_mitosis],
                lookalikes=xy_px[~is_mitosis],
                case=name.rpartition("/")[0] or atypia_case(name),
            )
        )
    return images


def atypia_case(name: str) -> str:
    """`A03_00Aa` and `H03_00Aa` are one field of case 03 on two scanners. Other names give ""."""
    match = re.fullmatch(r"[AH](\d\d)_\d\d[A-D][a-d]", name)
    return match[1] if match else ""


def _field(path: Path, root: Path) -> tuple[str, bool]:
    """The field's name, and whether this is its file of mitoses."""
    if match := ATYPIA_FILE.fullmatch(path.stem):
        return match[1], not match[2]
    folder = path.parent
    names_class = meaning(folder.name) in ("mitosis", "lookalike")
    is_case = folder.name.isdecimal() or (folder != root and not names_class)
    of_mitoses = meaning((folder.parent if is_case else folder).name) != "lookalike"
    return f"{folder.name}/{path.stem}" if is_case else path.stem, of_mitoses


def _read(path: Path) -> tuple[Floats, Flags]:
    """Positions as (x, y), and which of them most of the annotators took for a mitosis."""
    is_atypia = ATYPIA_FILE.fullmatch(path.stem)
    table = read_bare_table(path, (("x", "y"), _LAYOUTS[1]) if is_atypia else _LAYOUTS)
    if not len(table):
        return NO_CELLS, np.empty(0, bool)
    likely = np.ones(len(table), bool)
    if "confidence" in table.columns:
        confidence = table.numbers("confidence")[:, 0]
        for row in np.flatnonzero((confidence < 0) | (confidence > 1)).tolist():
            remedy = "Without a header, the columns are row, column or x, y, confidence."
            raise table.error(row, f"confidence {confidence[row]:g} is not within 0 to 1", remedy)
        likely = likely if is_atypia else confidence > 0.5
    return table.numbers("x", "y"), likely
