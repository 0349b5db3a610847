"""The figures against the libraries that the challenge's organisers use, and against rematching."""

import json

import numpy as np
import pytest
from grand_challenge_metrics.scorers import score_detection
from scipy.spatial.distance import cdist
from scipy.stats import bootstrap as scipy_bootstrap
from scipy.stats import pearsonr, spearmanr

import mitopipe
from mitopipe.scoring import Counts, count_matches, pairs
from mitopipe.scoring.gains import gains
from mitopipe.scoring.intervals import bootstrap
from mitopipe.scoring.matching import RULES, rank
from mitopipe.scoring.pairs import find_pairs


@pytest.fixture(params=range(4))
def crowd(request, tmp_path):
    """Crowded slides of truth, predictions and tied scores; some sides are empty."""
    rng = np.random.default_rng(request.param)
    slides = [
        (rng.uniform(0, 40, (n, 2)), rng.uniform(0, 40, (m, 2)), rng.integers(1, 30, m) / 30)
        for n, m in [(0, 3), (3, 0), *rng.integers(1, 30, (5, 2))]
    ]
    truth, predicted = ["slide,x_um,y_um"], ["slide,x_um,y_um,score,mitosis"]
    for name, (marks, xy, scores) in enumerate(slides):
        truth += [str(name), *(f"{name},{x},{y}" for x, y in marks)]
        rows = zip(*xy.T, scores, strict=True)
        predicted += [str(name), *(f"{name},{x},{y},{s},{s >= 0.5}" for x, y, s in rows)]
    (tmp_path / "t.csv").write_text("\n".join(truth))
    (tmp_path / "p.csv").write_text("\n".join(predicted))
    return slides, mitopipe.score(tmp_path / "p.csv", tmp_path / "t.csv")


def organisers_counts(slides, threshold, radius_um=7.5):
    total = Counts()
    for marks, xy, scores in slides:
        called = xy[scores >= threshold]
        tp, fn, fp = score_detection(ground_truth=marks, predictions=called, radius=radius_um)
        total += Counts(tp, fp, fn)
    return total


def test_counts_curves_and_froc_equal_those_from_score_detection(crowd):
    slides, evaluation = crowd
    assert evaluation.total == organisers_counts(slides, 0.5)
    assert evaluation.by_radius[4] == organisers_counts(slides, 0.5, 4)
    curve = evaluation.overall.sweep.points()
    assert all(counts == organisers_counts(slides, at) for at, counts in curve)
    assert evaluation.overall.best == max(curve, key=lambda point: point[1].f1)

    steps = [organisers_counts(slides, at) for at in np.linspace(curve[-1][0], curve[0][0], 40)]
    alarms, recalls = np.transpose([(c.fp / len(slides), c.recall) for c in steps[::-1]])
    grid = np.linspace(0, 8, 50)
    area = np.trapezoid(np.interp(grid, alarms, recalls, left=0, right=recalls[-1]), grid)
    assert evaluation.overall.froc == pytest.approx(area)


def test_ap_equals_that_of_torchmetrics(crowd):
    import torch
    from torchmetrics.detection import MeanAveragePrecision

    def boxes(xy):
        corners = torch.tensor(np.hstack([xy - 11.25, xy + 11.25]))
        return {"boxes": corners, "labels": torch.ones(len(xy), dtype=torch.long)}

    slides, evaluation = crowd
    metric = MeanAveragePrecision(rec_thresholds=np.arange(0, 1.01, 0.01).tolist())
    for marks, xy, scores in slides:
        metric.update([boxes(xy) | {"scores": torch.tensor(scores)}], [boxes(marks)])
    assert evaluation.overall.ap == pytest.approx(metric.compute()["map_50"].item(), abs=1e-6)


def test_count_agreement_equals_that_of_scipy(crowd):
    slides, evaluation = crowd
    counts = np.transpose([((scores >= 0.5).sum(), len(marks)) for marks, _, scores in slides])
    agreement = evaluation.count_agreement
    assert agreement.pearson == pytest.approx(pearsonr(*counts).statistic)
    assert agreement.spearman == pytest.approx(spearmanr(*counts).statistic)
    assert agreement.mean_error == pytest.approx(counts[0].mean() - counts[1].mean())


@pytest.mark.parametrize("matching", RULES)
def test_gains_add_up_to_matching_afresh_at_every_threshold(matching):
    rng = np.random.default_rng(0)
    for n, m, side in rng.integers((0, 0, 8), (14, 14, 30), (50, 3)):
        truth, predicted = rng.integers(0, side, (n, 2)), rng.integers(0, side, (m, 2))
        ranks = rank(scores := rng.random(m))
        hits, alarms = gains(find_pairs(truth, predicted, 5), matching, ranks)
        for kept in (ranks <= last for last in range(m)):
            fresh = count_matches(truth, predicted[kept], 5, matching=matching, scores=scores[kept])
            assert (hits[kept].sum(), alarms[kept].sum()) == (fresh.tp, fresh.fp)


def test_intervals_are_near_those_of_scipy_and_paired():
    def f1(tp, fp, fn, axis):
        return 2 * tp.sum(axis) / (2 * tp + fp + fn).sum(axis)

    cases = np.random.default_rng(0).integers(0, 4, (60, 3))
    expected = scipy_bootstrap(tuple(cases.T), f1, paired=True, method="percentile", rng=0)
    assert bootstrap(cases)["f1"] == pytest.approx(tuple(expected.confidence_interval), abs=0.01)
    assert bootstrap(cases, cases)["f1"] == (0, 0)
    assert bootstrap(cases[:1])["f1"] is None


def test_the_organisers_sample(shared):
    folder = shared / "samples/midog"
    expected = json.loads((folder / "metrics.json").read_text())["aggregates"]
    evaluation = mitopipe.score(folder / "predictions", folder / "ground_truth.json")
    assert evaluation.total == Counts(3, 3, 4)
    groups = {"": evaluation.overall}
    groups |= {f"tumor_{name}_": it for name, it in evaluation.groups["tumor_domain"].items()}
    groups |= {f"roi_type_{name}_": it for name, it in evaluation.groups["roi_type"].items()}
    ours = {
        start + key: value
        for start, it in groups.items()
        for key, value in (it.counts.to_dict() | {"AP": it.ap, "f1_score": it.counts.f1}).items()
    }
    assert {key: ours[key] for key in expected} == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("count", [0, 3, 500])
def test_pairs_found_in_bands_are_those_of_the_distance_matrix(count, monkeypatch):
    monkeypatch.setattr(pairs, "_MANY", 0)
    truth, predicted = np.split(np.random.default_rng(0).integers(40, size=(900, 2)), [count])
    found, distances = find_pairs(truth, predicted, 5), cdist(truth, predicted)
    rows = np.column_stack([found.truth, found.predicted]).tolist()
    assert sorted(rows) == np.argwhere(distances <= 5).tolist()
    assert found.distance == pytest.approx(distances[found.truth, found.predicted])
