"""Telling which files hold labels, and in which format."""

from pathlib import Path
from typing import Literal

from mitopipe.annotations.bare_table import is_bare
from mitopipe.annotations.fields import ATYPIA_FILE
from mitopipe.annotations.images import files_under
from mitopipe.annotations.points import POINT_COLUMNS
from mitopipe.annotations.sliderunner import SQLITE_SIGNATURE
from mitopipe.annotations.table import has_header
from mitopipe.core.errors import TableError
from mitopipe.core.files import CHECKPOINTS
from mitopipe.core.parsing import parsing, read_json

Format = Literal["corpus", "plain", "midogpp", "ground_truth", "sliderunner", "drawn", "fields"]

_SUFFIXES = (".csv", ".json", ".geojson", ".xml", ".sqlite", ".sqlite3", ".db")
_KNOWN = (
    "a corpus folder, a CSV with slide, x_um and y_um, MIDOG++ or MIDOG ground-truth JSON, a "
    "SlideRunner database, TUPAC16 or ATYPIA CSVs, QuPath GeoJSON or ASAP XML"
)


def find_labels(path: Path) -> tuple[Format, list[Path]]:
    """The one set of labels in a file or a folder: its format and its files."""
    folder = path if path.is_dir() else path.parent
    if (folder / "images.csv").is_file() and (
        path.is_dir() or path.name == "images.csv" or has_header(path, ("image", "x_px"))
    ):
        return "corpus", [folder]
    if not path.is_dir():
        if kind := _format(path):
            return kind, [path]
        if path.suffix.lower() not in _SUFFIXES[1:]:
            return "plain", [path]
        raise TableError(f"{path}: these are no labels that mitopipe knows. Give {_KNOWN}.")

    files = [file for file in files_under(path) if file.suffix.lower() in _SUFFIXES]
    # A model may be trained into the labels' own folder.
    files = [file for file in files if file.parent == path or file.parent.name != CHECKPOINTS]
    if atypia := [f for f in files if f.suffix.lower() == ".csv" and ATYPIA_FILE.fullmatch(f.stem)]:
        files = atypia + [file for file in files if file.suffix.lower() != ".csv"]
    found: dict[Format, list[Path]] = {}
    for file in files:
        if kind := _format(file):
            found.setdefault(kind, []).append(file)
    if not found:
        raise TableError(f"{path}: the folder holds no labels. Give {_KNOWN}.")
    sets = [
        f for kind, of in found.items() for f in (of[:1] if kind in ("drawn", "fields") else of)
    ]
    if len(sets) > 1:
        names = ", ".join(str(file.relative_to(path)) for file in sets[:5])
        raise TableError(
            f"{path}: the folder holds several sets of labels ({names}). "
            "Give the file or the folder of one, and the images' folder with --images."
        )
    return next(iter(found.items()))


def _format(path: Path) -> Format | None:
    with parsing(path, "label data"), path.open("rb") as file:
        start = file.read(4096)
    suffix = path.suffix.lower()
    if start.startswith(SQLITE_SIGNATURE) or suffix in (".sqlite", ".sqlite3"):
        return "sliderunner"
    if suffix == ".geojson" or (suffix == ".xml" and b"<ASAP_Annotations" in start):
        return "drawn"
    if suffix == ".json":
        return _json_format(read_json(path))
    if suffix != ".csv":
        return None
    if has_header(path, POINT_COLUMNS):
        return "plain"
    return "fields" if ATYPIA_FILE.fullmatch(path.stem) or is_bare(path) else None


def _json_format(content: object) -> Format | None:
    if isinstance(content, list):
        return "drawn" if all(isinstance(i, dict) and "type" in i for i in content) else None
    if not isinstance(content, dict):
        return None
    if {"images", "annotations"} <= content.keys():
        return "midogpp"
    if content.keys() & {"features", "geometry", "geometries", "coordinates"}:
        return "drawn"
    entries = (v.get("annotations") if isinstance(v, dict) else v for v in content.values())
    return "ground_truth" if content and all(isinstance(e, list) for e in entries) else None
