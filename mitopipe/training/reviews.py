"""Result folders as labels: what a person decided, and nothing that only the model said."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from mitopipe.annotations import LabelledImage
from mitopipe.annotations.csv_text import column_name
from mitopipe.annotations.images import ImageFolder
from mitopipe.annotations.regions import areas
from mitopipe.core.errors import ResultError
from mitopipe.counting.reviewed import count_reviewed
from mitopipe.results import Result, Row, read_cohort
from mitopipe.results.cohort_table import INDEX
from mitopipe.results.result import RECORD
from mitopipe.results.review import REVIEW, SAME_CELL_UM, read_review

SOURCE = "reviewed"


def is_results(path: Path) -> bool:
    return (path / INDEX).is_file() or (path / RECORD).is_file()


def read_reviews(folder: Path, images: Path | None = None) -> list[LabelledImage]:
    """The reviewed slides of a cohort's folder, or the one whose own folder is given.

    `images` is where the slides are now, if they have moved.
    """
    if (folder / INDEX).is_file():
        rows: dict[Path, Row | None] = {folder / row.slide: row for row in read_cohort(folder)}
    else:
        own = folder.resolve()
        known = read_cohort(own.parent) if (own.parent / INDEX).is_file() else []
        rows = {own: next((row for row in known if row.slide == own.name), None)}
    moved = ImageFolder(images) if images else None
    labelled = [_labels(at, row, moved) for at, row in rows.items() if (at / REVIEW).is_file()]
    if not labelled:
        raise ResultError(
            f"{folder}: none of its slides was reviewed. Save corrections from a report, and "
            "apply them with `mitopipe recount --corrections`."
        )
    return labelled


def _labels(folder: Path, row: Row | None, moved: ImageFolder | None) -> LabelledImage:
    result = Result.load(folder)
    review, slide = read_review(folder, result.slide), result.slide
    assert review is not None
    reviewed = count_reviewed(result, review)
    # A call without a decision is counted, yet nobody vouched for it: it is neither class.
    undecided_um = reviewed.mitoses.xy_um[~reviewed.is_marked]
    cells_um = shapely.buffer(shapely.points(undecided_um), 2 * SAME_CELL_UM, quad_segs=2)
    columns = {column_name(key): cell for key, cell in (row.columns if row else {}).items()}
    if row and row.case:
        columns["case"] = row.case
    path = Path(slide.path)
    labels = LabelledImage(
        name=folder.name,
        file=slide.path,
        label_path=folder / REVIEW,
        units="um",
        mitoses=np.concatenate([review.confirmed_um, review.added_um]),
        lookalikes=review.rejected_um,
        undecided_um=undecided_um,
        counted_um=result.regions_um,
        complete=areas(areas(review.complete_um).difference(shapely.union_all(cells_um))),
        source=SOURCE,
        case=row.case if row else "",
        split=columns.get("split", "").lower(),
        columns=columns,
        stated_mpp=(slide.mpp_x, slide.mpp_y),
        folder=ImageFolder(Path(), search=False),
        fingerprint=slide.fingerprint,
    )
    if moved:
        labels = replace(labels, name=path.stem, file="/".join(path.parts[1:]), folder=moved)
    return labels
