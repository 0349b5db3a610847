"""An evaluation as tables and sentences, the same in a terminal and on a page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from mitopipe.scoring.counts import Counts
from mitopipe.scoring.evaluation import Evaluation
from mitopipe.scoring.figures import Comparison, Figures
from mitopipe.scoring.intervals import RATIOS

_COUNTS = ("TP", "FP", "FN", "Precision", "Recall", "F1")
_FEW_CASES = 10


@dataclass(frozen=True)
class TextTable:
    """The first cell of a row names it. A second line in a cell is an interval."""

    header: tuple[str, ...]
    rows: list[list[str]]


def number(value: float | None, form: str = ".3f") -> str:
    return "-" if value is None else format(value, form)


def span(interval: tuple[float, float] | None, form: str = ".3f") -> str:
    return "" if interval is None else f"{interval[0]:{form}}..{interval[1]:{form}}"


def counts_table(title: str, rows: Mapping[str, Counts]) -> TextTable:
    return TextTable((title, *_COUNTS), [[name, *_cells(counts)] for name, counts in rows.items()])


def figures_table(title: str, groups: Mapping[str, Figures]) -> TextTable:
    rows = []
    for name, figures in groups.items():
        cells = _cells(figures.counts)
        for place, ratio in enumerate(RATIOS, 3):
            cells[place] += f"\n{span(figures.intervals[ratio], '.2f')}".rstrip()
        rows.append([name or "(none)", str(figures.cases), *cells, number(figures.ap)])
    return TextTable((title, "n", *_COUNTS, "AP"), rows)


def total_table(evaluation: Evaluation) -> TextTable:
    return figures_table("Total", {_of(evaluation.overall.slides, "slide"): evaluation.overall})


def radius_table(evaluation: Evaluation) -> TextTable:
    return counts_table("Radius", {f"{r:g} µm": c for r, c in evaluation.by_radius.items()})


def comparison_table(comparison: Comparison) -> TextTable:
    differences = [
        f"{number(value, '+.3f')}\n{span(comparison.intervals[name], '+.3f')}".rstrip()
        for name, value in comparison.differences.items()
    ]
    both = {"This run": comparison.counts, "Baseline": comparison.baseline}
    table = counts_table(f"On {_of(comparison.slides, 'slide')}", both)
    return TextTable(table.header, [*table.rows, ["Difference", "", "", "", *differences]])


def rules(evaluation: Evaluation) -> str:
    overall, pool, unit = evaluation.overall, evaluation.pool, evaluation.resample
    start = f"Rule {pool.matching}, radius {pool.radius_um:g} µm."
    if overall.cases < 2:
        return f"{start} One {unit} gives no interval."
    groups = [figures for group in evaluation.groups.values() for figures in group.values()]
    few = any(1 < figures.cases < _FEW_CASES for figures in (overall, *groups))
    doubt = f"; where n is below {_FEW_CASES} they are too narrow" if few else ""
    return f"{start} Ranges are 95% bootstrap intervals by {unit} (n = {overall.cases}){doubt}."


def findings(evaluation: Evaluation) -> Iterator[str]:
    overall, counts = evaluation.overall, evaluation.count_agreement
    if overall.best:
        threshold, best = overall.best
        yield f"AP {number(overall.ap)}, FROC {number(overall.froc)} of 8, as in MIDOG 2025."
        yield f"Best threshold {threshold:g}: F1 {number(best.f1)}, optimistic as chosen here."
    yield (
        f"Count per slide: mean error {counts.mean_error:+.2f}, absolute "
        f"{counts.mean_absolute_error:.2f}, Pearson {number(counts.pearson)}, "
        f"Spearman {number(counts.spearman)}."
    )
    if overall.lookalikes:
        yield f"Look-alikes rejected: {overall.lookalikes_rejected:.1%} of {overall.lookalikes}."
    if subtypes := evaluation.pool.subtypes:
        yield (
            f"Atypical against normal: balanced accuracy {subtypes.balanced_accuracy:.3f} "
            f"on {subtypes.atypical} and {subtypes.normal} hits."
        )


def notes(evaluation: Evaluation, most: int) -> Iterator[str]:
    """One line for each reason, with up to `most` of its slides."""
    groups: dict[tuple[str, str], list[str]] = {}
    for note in evaluation.notes:
        verdict = "Counted" if note.counted else "Left out"
        groups.setdefault((verdict, note.reason), []).append(note.slide)
    for (verdict, reason), names in sorted(groups.items()):
        more = " and more; --json lists them all" if len(names) > most else ""
        yield f"{verdict} {len(names)} ({reason}): {', '.join(names[:most])}{more}"


def _cells(counts: Counts) -> list[str]:
    ratios = (counts.precision, counts.recall, counts.f1)
    return [*map(str, (counts.tp, counts.fp, counts.fn)), *map(number, ratios)]


def _of(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)
