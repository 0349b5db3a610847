"""`train --from` on reviewed results, in a lab whose impostors the old model takes for mitoses."""

import json
import shutil

import cv2
import numpy as np
import pytest
import shapely
import torch
from typer.testing import CliRunner

from mitopipe import Pipeline, Slide, open_slide
from mitopipe.bundle import Bundle
from mitopipe.cli import app
from mitopipe.core.errors import TableError
from mitopipe.core.settings import read_config
from mitopipe.core.shipped import CONFIGS
from mitopipe.results import Row, update_rows
from mitopipe.results.review import REVIEW, Mark, Review, SlideIdentity, Threshold
from mitopipe.training.comparison import Comparison
from mitopipe.training.config import load_config
from mitopipe.training.data import LabelSet
from mitopipe.training.job import Job
from mitopipe.training.run import Run
from mitopipe.training.searching import find_candidates
from mitopipe.training.shift import counting_as_reviewed
from mitopipe.training.tuning import RECIPE, tune_model
from tests.planted import TISSUE, assert_same_points, plant
from tests.slide_files import write_tiff

CELLS_UM = np.mgrid[20:160:40, 20:160:40].reshape(2, -1).T


def field(seed):
    """Eight mitoses, and eight impostors with a hole in the middle."""
    mitoses_um, impostors_um = np.split(np.random.default_rng(seed).permutation(CELLS_UM), 2)
    pixels = plant((160, 160), CELLS_UM)
    for xy_px in (4 * impostors_um).tolist():
        cv2.circle(pixels, xy_px, 4, TISSUE, cv2.FILLED)
    return pixels, mitoses_um, impostors_um


def review(model, folder, accepted=6, rejected=6, complete=None, regions=None):
    """Four slides of three cases, of which a person decided some figures."""
    pipeline, rows = Pipeline.load(model), []
    for seed, case in enumerate("aabc"):
        pixels, mitoses_um, impostors_um = field(seed)
        with open_slide(write_tiff(folder / f"{seed}.tif", pixels)) as slide:
            result = pipeline.run(slide, regions=regions)
        result.save(folder / f"out/{seed}")
        decided = {"confirmed": mitoses_um[:accepted], "rejected": impostors_um[:rejected]}
        decisions = Review(
            slide=SlideIdentity.of(result.slide),
            marks=[Mark(x_um=x, y_um=y, verdict=v) for v, xy in decided.items() for x, y in xy],
            complete_polygons_um=[[list(complete.exterior.coords)]] if complete else [],
        )
        (folder / f"out/{seed}" / REVIEW).write_text(decisions.model_dump_json())
        rows.append(Row.of(str(seed), result, None, case=case))
    update_rows(folder / "out", rows)
    return folder / "out"


@pytest.fixture
def recipe(tmp_path):
    """The shipped one, shortened."""
    values = read_config(CONFIGS / f"{RECIPE}.yaml")
    values["detector"] |= {"steps": 10, "batch_size": 8, "tile_px": 64}
    values["classifier"] |= {"steps": 60, "batch_size": 16, "learning_rate": 0.001}
    del values["detector"]["draws_per_mark"], values["classifier"]["draws_per_mark"]
    (path := tmp_path / "short.yaml").write_text(json.dumps(values))
    return path


def test_rejected_figures_teach_the_model(model, recipe, tmp_path, monkeypatch):
    """The reviewer accepts few figures, which must not teach it that mitoses are rare."""
    results, new = review(model, tmp_path, accepted=2, rejected=8), tmp_path / "new"
    monkeypatch.setattr("mitopipe.training.tuning.RECIPE", recipe)
    done = CliRunner().invoke(app, f"train --from {model} --data {results} --out {new}")
    assert done.exit_code == 0, done.exception
    figures = json.loads((new / "validation.json").read_text())["held_out"]
    assert figures["old"]["fp"] > 0 and figures["new"]["f1"] == 1
    assert f"Old model: F1 {figures['old']['f1']:.3f}" in done.stdout
    assert "New model: F1 1.000" in done.stdout and "only the reviewed figures" in done.stdout
    cases = json.loads((new / "checkpoints/cases.json").read_text())
    assert sorted(case for _, case in cases["train"] + cases["val"]) == list("012abc")
    assert "Drawn by the tests." in (new / "MODEL_CARD.md").read_text()
    pixels, mitoses_um, _ = field(99)
    found = Pipeline.load(new).run(Slide.from_array(pixels, 0.25)).mitoses
    assert_same_points(found.xy_um, mitoses_um, within_um=3)


def test_complete_ground_teaches_both_networks(model, recipe, tmp_path):
    results = review(model, tmp_path, 8, 8, shapely.box(0, 0, 160, 160))
    tune_model(model, recipe, Job([LabelSet(labels=results)], tmp_path / "new"))
    pixels, mitoses_um, _ = field(99)
    old, new = (
        Pipeline.load(folder).run(Slide.from_array(pixels, 0.25)).mitoses
        for folder in (model, tmp_path / "new")
    )
    assert len(old) > 8
    assert_same_points(new.xy_um, mitoses_um, within_um=3)
    name = "detector.safetensors"
    assert (tmp_path / "new" / name).read_bytes() != (model / name).read_bytes()


@pytest.mark.parametrize(("marks", "steps"), [(1, 1), (64, 20), (10**6, 1000)])
def test_few_marks_get_few_steps(marks, steps, model):
    recipe = load_config(RECIPE, Bundle.open(model).manifest).classifier
    assert recipe.for_marks(marks).steps == steps


def test_a_call_that_nobody_decided_is_no_label(model, tmp_path, load):
    data = load(review(model, tmp_path, 6, 8, shapely.box(0, 0, 160, 160)))
    example = next(e for e in data.train + data.val if e.labels.name == "0")
    assert example.is_known(field(0)[1]).tolist() == [True] * 6 + [False] * 2
    assert len(example.labels.mitoses) == 6 and example.is_complete(np.array([(40, 40)])).all()


@pytest.mark.parametrize(
    ("accepted", "rejected", "message"), [(0, 6, "Accept the right"), (6, 0, "Reject some")]
)
def test_one_sided_reviews_are_refused(accepted, rejected, message, model, tmp_path):
    results = review(model, tmp_path, accepted, rejected)
    with pytest.raises(TableError, match=message):
        tune_model(model, None, Job([LabelSet(labels=results)], tmp_path / "new"))


def test_moved_slides_are_found_and_changed_ones_refused(model, tmp_path, load):
    results, moved = review(model, tmp_path), tmp_path / "moved"
    moved.mkdir()
    for path in tmp_path.glob("*.tif"):
        shutil.move(path, moved)
    with pytest.raises(TableError, match="is missing"):
        load(results)
    data = load(results, images=moved)
    assert len(data.train + data.val) == 4
    write_tiff(moved / "0.tif", field(7)[0])
    with pytest.raises(TableError, match="not the file that was reviewed"):
        load(results, images=moved)


def test_undecided_calls_stand_at_the_reviewers_own_threshold(model, tmp_path, load):
    results = review(model, tmp_path, 2, 2)
    path, strict = (
        results / "0" / REVIEW,
        Threshold(score=1, model_sha256=Bundle.open(model).sha256),
    )
    decisions = Review.model_validate_json(path.read_text())
    path.write_text(decisions.model_copy(update={"threshold": strict}).model_dump_json())
    data = load(results)
    standing = {e.labels.name: len(e.labels.undecided_um) for e in data.train + data.val}
    assert standing["0"] == 0 and standing["1"] >= 6


@pytest.mark.parametrize("regions", [None, shapely.box(0, 0, 80, 80)])
def test_a_review_that_only_accepts_does_not_lower_the_score(regions, model, tmp_path, load):
    """Calls beyond the regions of a search were never seen, let alone rejected."""
    data, old = load(review(model, tmp_path, 2, 0, regions=regions)), Pipeline.load(model)
    run = Run(0, torch.device("cpu"), lambda *_: None)
    new = counting_as_reviewed(old.bundle, old, "both_stages", data.train, run)
    before, after = (b.manifest.calibration.both_stages.intercept for b in (old.bundle, new))
    assert after == pytest.approx(before, abs=0.2)


def test_a_model_without_a_classifier_has_its_detectors_score_shifted(model, recipe, tmp_path):
    values = read_config(recipe) | {"settings": {"use_classifier": False}}
    values["classifier"]["steps"] = 1
    recipe.write_text(json.dumps(values))
    results = review(model, tmp_path, accepted=2, rejected=8)
    tune_model(model, recipe, Job([LabelSet(labels=results)], tmp_path / "new"))
    old, new = (Bundle.open(at).manifest.calibration for at in (model, tmp_path / "new"))
    assert new.detector_alone.intercept < old.detector_alone.intercept


def test_a_case_without_ground_to_score_on_adds_no_certainty(model, tmp_path, load):
    data, pipeline = load(review(model, tmp_path)), Pipeline.load(model)
    first, *_, last = sorted(data.train + data.val, key=lambda e: e.labels.name)
    examples = [first.at_marks(), last.on_complete_ground()]
    found = find_candidates("", pipeline, examples, lambda *_: None)
    comparison = Comparison.of(examples, (found, 1), (found, pipeline.threshold), True)
    assert (comparison.cases, comparison.interval) == (1, None)
    assert "for want of a complete region: 1." in str(comparison)
