"""Putting the page together."""

from pathlib import Path

from mitopipe.core.errors import SettingsError
from mitopipe.core.files import write_atomically
from mitopipe.report.pages import render
from mitopipe.report.score_page.galleries import CROP_UM, galleries
from mitopipe.report.score_page.plots import plots
from mitopipe.results.record import unwritable
from mitopipe.scoring import Evaluation, wording

_MAX_CASES, _MAX_NAMED = 500, 20


def write_score_page(path: Path | str, evaluation: Evaluation) -> None:
    """One file that opens offline."""
    path = Path(path)
    if path.suffix.lower() not in (".html", ".htm"):
        raise SettingsError(f"{path}: this is no name for a page. Let it end in .html.")
    tables = [wording.figures_table(name, group) for name, group in evaluation.groups.items()]
    if evaluation.comparison:
        tables.insert(0, wording.comparison_table(evaluation.comparison))
    worst = sorted(evaluation.cases.items(), key=lambda case: -case[1].fp - case[1].fn)
    page = render(
        "score_page/score.html",
        evaluation=evaluation,
        name=Path(evaluation.predictions_path).resolve().name,
        truth=Path(evaluation.truth_path).resolve().name,
        wording=wording,
        notes=list(wording.notes(evaluation, _MAX_NAMED)),
        tables=tables,
        cases=wording.counts_table("Case", dict(worst[:_MAX_CASES])),
        plots=list(plots(evaluation)),
        galleries=galleries(evaluation.pool),
        crop_um=CROP_UM,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, page.encode(errors="backslashreplace"))
    except OSError as error:
        raise unwritable(path, error) from None
