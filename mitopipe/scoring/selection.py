"""Columns of slides, for choosing and grouping them."""

from collections.abc import Iterable, Mapping

from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.names import folded
from mitopipe.core.errors import SettingsError
from mitopipe.scoring.pairing import Couple

USUAL_GROUPS = ("source", "tumor_domain", "roi_type", "tumor_type")
_MAX_LISTED = 20

Columns = dict[str, str]


def columns_of(name: str, couple: Couple) -> Columns:
    """What the truth says of a slide, and then what the run's sheet or CSV says."""
    prediction, image = couple
    known: list[Columns] = [{"case": name}, prediction.columns if prediction else {}]
    if image:
        case = image.case if image.case != image.name else ""
        known += [image.columns, {"case": case, "split": image.split, "labels": image.labels}]
        known.insert(0, {"source": image.source})
    return {key: cell for part in known for key, cell in part.items() if cell} | {"slide": name}


def known_column(heading: str, slides: Iterable[Columns]) -> str:
    """The name of a column that some slide has."""
    names = {name for columns in slides for name in columns}
    for name in (heading.casefold(), column_name(heading)):
        if name in names:
            return name
    raise SettingsError(
        f"No slide has a column {heading!r}. Use one of {', '.join(sorted(names))}, or add "
        "columns with --sheet."
    )


def fits(columns: Columns, wanted: Mapping[str, str]) -> bool:
    return all(folded(columns.get(key, "")) == folded(value) for key, value in wanted.items())


def select(slides: Mapping[str, Columns], where: Mapping[str, str]) -> set[str]:
    """The slides that have all these values, in upper or lower case."""
    wanted = {known_column(key, slides.values()): value for key, value in where.items()}
    chosen = {name for name, columns in slides.items() if fits(columns, wanted)}
    if wanted and not chosen:
        present = sorted({"/".join(row.get(key, "") for key in wanted) for row in slides.values()})
        raise SettingsError(
            f"No slide has {'/'.join(wanted)} {'/'.join(wanted.values())!r}. "
            f"Choose among: {', '.join(filter(None, present[:_MAX_LISTED]))}."
        )
    return chosen
