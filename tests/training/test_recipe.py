import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from mitopipe import Pipeline, Slide
from mitopipe.bundle import Bundle
from mitopipe.cli import app
from mitopipe.core.errors import MitopipeError, ModelError, SettingsError, TableError
from mitopipe.core.settings import read_config
from mitopipe.core.shipped import CONFIGS
from mitopipe.runtimes.conversion import graph_files
from mitopipe.runtimes.pytorch import load_network, weights_file
from mitopipe.scoring import Counts
from mitopipe.training.config import load_config
from mitopipe.training.data import LabelSet
from mitopipe.training.detector import DetectorLesson
from mitopipe.training.ensemble import join_models
from mitopipe.training.export import Exported, export_model
from mitopipe.training.importing import starting_detector
from mitopipe.training.job import Job
from mitopipe.training.parity import Check
from mitopipe.training.recipe import train_model
from mitopipe.training.run import Run
from mitopipe.training.splits import Fold
from tests.planted import assert_same_points, plant


def quiet(*_):
    pass


def job(data, out, **options):
    return Job([LabelSet(labels=data)], out, device="cpu", **options)


def shortened(name, path, **changes):
    """A recipe with some keys of its sections changed."""
    values = read_config(name)
    path.write_text(json.dumps(values | {k: values[k] | v for k, v in changes.items()}))
    return path


@pytest.mark.parametrize("runtime", ["openvino", "torch"])
def test_a_trained_model_finds_new_cells(model, runtime):
    cells_um = [(30, 40), (150, 90), (88, 20)]
    slide = Slide.from_array(plant((200, 120), cells_um, [(60, 90), (170, 30)]), 0.25)
    result = Pipeline.load(model, settings={"runtime": runtime}).run(slide)
    assert_same_points(result.mitoses.xy_um, cells_um, within_um=3)


def test_the_bundle_says_what_it_learned_from(model):
    assert Bundle.open(model).manifest.data == {"train": {"drawn": 3}, "val": {"drawn": 2}}
    assert "| `drawn` | 3 | 2 | Drawn by the tests. |" in (model / "MODEL_CARD.md").read_text()
    figures = json.loads((model / "validation.json").read_text())["val"]["both_stages"]
    assert figures["field"] == {"tp": 16, "fp": 0, "fn": 0}


def test_a_model_that_saw_no_subtypes_gives_no_atypical_score(model):
    assert not Bundle.open(model).manifest.classifier.atypical


def test_each_stage_leaves_its_curve_and_its_samples(model):
    for ending in ("loss.png", "loss.csv", "samples.png"):
        stages = sorted(path.name.split("-")[0] for path in model.glob(f"checkpoints/*-{ending}"))
        assert stages == ["classifier", "classifier", "detector"]


def test_a_run_killed_near_its_end_trains_nothing_again(model, corpus, tmp_path):
    shutil.copytree(model / "checkpoints", tmp_path / "checkpoints")
    tasks = set()
    train_model(corpus / "recipe.yaml", job(corpus, tmp_path, progress=lambda t, *_: tasks.add(t)))
    assert tasks and not [task for task in tasks if task.startswith(("Training", "Mining"))]
    for name in ("detector.safetensors", "classifier.safetensors"):
        assert (tmp_path / name).read_bytes() == (model / name).read_bytes()


def test_a_change_to_the_classifier_keeps_the_trained_detector(model, corpus, tmp_path):
    shutil.copytree(model / "checkpoints", tmp_path / "out/checkpoints")
    recipe = shortened(corpus / "recipe.yaml", tmp_path / "r.yaml", classifier={"balance": "case"})

    def progress(task, *_):
        if task.startswith(("Training", "Mining")):
            raise InterruptedError(task)

    with pytest.raises(InterruptedError, match="Mining"):
        train_model(recipe, job(corpus, tmp_path / "out", progress=progress))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"positives": {"patch": 1}}, "nothing to draw from images of kind patch"),
        ({"negatives": {"background": 1}}, "nothing to draw from images of kind background"),
        ({"network": {"architecture": "convnext_atto", "mpp": 0.4, "input_px": 24}}, "of 24 px"),
    ],
)
def test_a_classifier_that_cannot_learn_is_refused_before_any_training(
    change, message, corpus, tmp_path
):
    recipe = shortened(corpus / "recipe.yaml", tmp_path / "wrong.yaml", classifier=change)
    with pytest.raises(MitopipeError, match=message):
        train_model(recipe, job(corpus, tmp_path))
    assert not list(tmp_path.glob("checkpoints/detector*"))


def test_a_shipped_recipe_does_not_lend_its_name_and_terms_to_other_data(
    model, corpus, tmp_path, monkeypatch
):
    shutil.copytree(model / "checkpoints", tmp_path / "mine/checkpoints")
    values = read_config(corpus / "recipe.yaml") | {"credit": {"other": "X"}, "limits": ["Breast"]}
    (recipe := tmp_path / "shipped.yaml").write_text(json.dumps(values))
    monkeypatch.setattr("mitopipe.training.recipe.CONFIGS", tmp_path)
    train_model(recipe, job(corpus, tmp_path / "mine"))
    card = (tmp_path / "mine/MODEL_CARD.md").read_text()
    assert "Model card: mine" in card and "Test only" not in card and "Breast" not in card


def test_an_ensemble_is_not_tuned_on_cases_that_a_member_learned(model, corpus, tmp_path):
    table = shutil.copytree(corpus, tmp_path / "data") / "images.csv"
    table.write_text(table.read_text().replace(",0,train,", ",0,val,"))
    with pytest.raises(TableError, match="case '0' would be held out"):
        join_models([model, model], job(table.parent, tmp_path / "out"))


def test_an_ensemble_finds_each_cell_once(model, corpus, tmp_path):
    join_models([model, model], job(corpus, tmp_path))
    pipeline, cells_um = Pipeline.load(tmp_path), [(30, 40), (150, 90)]
    result = pipeline.run(Slide.from_array(plant((200, 120), cells_um, [(60, 90)]), 0.25))
    assert_same_points(result.mitoses.xy_um, cells_um, within_um=3)
    assert len(pipeline.bundle.manifest.classifier.members) == 2
    assert "Drawn by the tests." in (tmp_path / "MODEL_CARD.md").read_text()


def test_the_published_recipe_runs_when_shortened(corpus, tmp_path):
    """With the smallest network on small tiles, so that it learns the drawn cells in seconds."""
    data = shutil.copytree(corpus, tmp_path / "data")
    rows = (data / "images.csv").read_text().split()
    species = ["species", *["human", "canine"] * 3]
    (data / "images.csv").write_text("\n".join(map(",".join, zip(rows, species, strict=True))))
    small = read_config(corpus / "recipe.yaml")["classifier"] | {"steps": 2}
    network = {"architecture": "yolo-mini", "mpp": 0.5, "classes": 2}
    recipe = shortened(
        CONFIGS / "published.yaml",
        tmp_path / "short.yaml",
        detector={"network": network, "tile_px": 64, "steps": 120, "batch_size": 8},
        classifier=small,
    )
    train_model(recipe, job(data, tmp_path / "out", fold=Fold(1, 5)))
    figures = json.loads((tmp_path / "out/validation.json").read_text())["val"]["detector_alone"]
    assert Counts(**figures["field"]).f1 > 0.7


def test_the_published_network_learns_from_its_tiles(corpus, load):
    changes = {"tile_px": 128, "batch_size": 2, "balance": ""}
    config = load_config(Path("published")).detector.model_copy(update=changes)
    torch.manual_seed(0)
    network = starting_detector(config)
    lesson = DetectorLesson(network, load(corpus).train, config, Run(0, torch.device("cpu"), quiet))
    lesson.loss(lesson.draw(np.random.default_rng(0))).backward()
    head = network.yolo.model[-1]
    assert (config.network.architecture, head.nc) == ("yolo12m", 2)
    assert head.cv2[0][-1].weight.grad.any() and network.yolo.model[0].conv.weight.grad.any()


def test_a_users_checkpoint_becomes_the_detector_unchanged(model, corpus, tmp_path, monkeypatch):
    theirs = load_network(Bundle.open(model), "detector").yolo
    theirs.names = {0: "mitotic figure"}
    torch.save({"model": theirs}, tmp_path / "best.pt")
    changes = {"detector": {"pretrained": "best.pt", "steps": 0}, "classifier": {"steps": 2}}
    monkeypatch.setattr("mitopipe.training.recipe.finish", lambda bundle, *_: bundle.save())
    recipe = shortened(corpus / "recipe.yaml", tmp_path / "import.yaml", **changes)
    train_model(recipe, job(corpus, tmp_path / "out"))
    name = "detector.safetensors"
    assert (tmp_path / "out" / name).read_bytes() == (model / name).read_bytes()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"steps": 0}, "has learned nothing yet"),
        ({"pretrained": "absent.pt"}, "absent.pt is not a file"),
        ({"step": 5}, "detector.step: unknown name"),
    ],
)
def test_a_wrong_recipe_is_refused(change, message, corpus, tmp_path):
    with pytest.raises(SettingsError, match=message):
        load_config(shortened(corpus / "recipe.yaml", tmp_path / "wrong.yaml", detector=change))


@pytest.mark.parametrize(("f1", "passes"), [(0.9, True), (0.69, True), (0.689, False)])
def test_graphs_that_agree_may_still_lose_too_much_f1(f1, passes):
    check = Check("int8", {"all sources": Counts(200, 1, 1)}, reference_f1=0.7, f1=f1)
    assert ("lower the F1 on val from 0.700 to 0.689" not in str(check)) == passes


def test_an_existing_model_is_not_overwritten(model, corpus):
    with pytest.raises(ModelError, match="already holds a model"):
        train_model(corpus / "recipe.yaml", job(corpus, model))


@pytest.mark.parametrize("name", ["MODEL_CARD.md", "validation.json"])
def test_a_users_own_file_is_not_overwritten(name, corpus, tmp_path):
    (tmp_path / name).write_text("mine")
    with pytest.raises(ModelError, match=f"{name} would be overwritten"):
        train_model(corpus / "recipe.yaml", job(corpus, tmp_path))


def test_a_lack_of_subtypes_and_of_false_alarms_is_told_as_such(corpus, tmp_path):
    table = shutil.copytree(corpus, tmp_path / "data") / "points.csv"
    table.write_text(re.sub(r".*lookalike.*\n?", "", table.read_text()))
    changes = {"detector": {"steps": 1}, "classifier": {"mining_threshold": 0.99}}
    recipe, told = shortened(corpus / "recipe.yaml", tmp_path / "deaf.yaml", **changes), []
    with pytest.raises(ModelError, match=r"no false alarm .* Lower `mining_threshold`"):
        train_model(recipe, job(table.parent, tmp_path / "out", tell=told.append))
    assert "will give no atypical score" in told[-1]


def test_a_missing_key_is_asked_for(corpus, tmp_path):
    values = read_config(corpus / "recipe.yaml")
    del values["detector"]["batch_size"]
    (recipe := tmp_path / "short.yaml").write_text(json.dumps(values))
    with pytest.raises(SettingsError, match=r"detector.batch_size: Field required\. Add it"):
        load_config(recipe)


def test_a_single_case_is_refused_before_training(corpus, tmp_path):
    table = shutil.copytree(corpus, tmp_path / "data") / "images.csv"
    table.write_text(re.sub(r",\d,(train|val),", ",one,train,", table.read_text()))
    with pytest.raises(TableError, match="split has no completely labelled"):
        train_model(corpus / "recipe.yaml", job(table.parent, tmp_path / "out"))
    assert not (tmp_path / "out").exists()


def test_export_rebuilds_lost_graphs(model, corpus, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "detector.bin").unlink()
    figures = (copy / "validation.json").read_text()
    (copy / "validation.json").write_text(re.sub(r'"fp": \d+', '"fp": 99', figures))
    done = CliRunner().invoke(app, ["export", str(copy), "--data", str(corpus)])
    assert json.loads((copy / "validation.json").read_text())["val"] == json.loads(figures)["val"]
    assert "Wrote int8 graphs" in done.stdout and "all sources: 1.000" in done.stdout
    assert Pipeline.load(copy, device="cpu").runners.runtime == "openvino"


def test_export_on_fitted_cases_scores_nothing(model, corpus, tmp_path):
    copy, table = shutil.copytree(model, tmp_path / "copy"), tmp_path / "marks.csv"
    table.write_text("slide,x_um,y_um,split\n0,20,20,val\n1,20,20,val\n")
    sets = [LabelSet(labels=table, images=corpus, mpp=0.25)]
    assert "No case could be held out" in str(export_model(copy, sets, quiet).checks[-1])
    before, after = (json.loads((one / "validation.json").read_text()) for one in (model, copy))
    assert (after["val"], after["val_f1"]) == (before["val"], before["val_f1"])


@pytest.mark.parametrize("is_shared", [False, True])
def test_export_recounts_a_fold_only_on_its_own_val(
    is_shared, model, corpus, tmp_path, load, monkeypatch
):
    """The labels' own `val` has as many images and mitoses, and was fitted on."""
    copy, fold = shutil.copytree(model, tmp_path / "copy"), load(corpus, Fold(2, 2))
    assert len(fold.val) == 2 and fold.val_cases != load(corpus).val_cases
    Job([], copy).make_folder(fold)
    if is_shared:
        shutil.rmtree(copy / "checkpoints")
    before, scored = json.loads((copy / "validation.json").read_text()), set()

    def unconverted(bundle, train, val, run):
        scored.update(example.labels.case_key for example in val)
        return Exported(bundle, [Check("int8", {}, 0.125, 0.125)], [])

    monkeypatch.setattr("mitopipe.training.export.add_graphs", unconverted)
    monkeypatch.setattr(Exported, "figures_on", lambda *_: "recounted")
    export_model(copy, [LabelSet(labels=corpus)], quiet)
    after = json.loads((copy / "validation.json").read_text())
    if is_shared:
        assert (after["val"], after["val_f1"]) == (before["val"], before["val_f1"])
    else:
        assert scored == fold.val_cases
        assert (after["val"], after["val_f1"]["graphs"]) == ("recounted", 0.125)


def test_other_cases_meet_no_stale_checkpoint(corpus, tmp_path, monkeypatch):
    def stop(network, train, config, checkpoint, run):
        raise InterruptedError(checkpoint.name)

    monkeypatch.setattr("mitopipe.training.stages.train_detector", stop)
    names, sheet = [], tmp_path / "sheet.csv"
    for rows in ("0,x\n1,y", "0,y\n1,z", "0,x\n1,x"):
        sheet.write_text(f"slide,case\n{rows}")
        sets = [LabelSet(labels=corpus, sheet=sheet)]
        with pytest.raises(InterruptedError) as stopped:
            train_model(corpus / "recipe.yaml", Job(sets, tmp_path / "out", device="cpu"))
        names.append(str(stopped.value))
    assert names[0] == names[1] != names[2]


def never_calling(bundle):
    network = load_network(bundle, "classifier")
    network.head.bias.data -= 100
    return bundle.with_files(weights_file(network, "classifier"))


def test_export_refuses_a_graph_that_disagrees(model, corpus, tmp_path, monkeypatch):
    def faulty(bundle, stage, batches, int8):
        return graph_files(never_calling(bundle), stage, batches, False)

    monkeypatch.setattr("mitopipe.training.export.graph_files", faulty)
    copy = shutil.copytree(model, tmp_path / "copy")
    with pytest.raises(ModelError, match=r"agree with PyTorch at F1 0\.000"):
        export_model(copy, [LabelSet(labels=corpus)], quiet)
    assert Bundle.open(copy).manifest == Bundle.open(model).manifest
    assert (copy / "classifier.bin").read_bytes() == (model / "classifier.bin").read_bytes()


def test_a_classifier_that_int8_spoils_leaves_the_detector_in_int8(
    model, corpus, tmp_path, monkeypatch
):
    def spoiling(bundle, stage, batches, int8):
        if int8 and stage == "classifier":
            bundle, int8 = never_calling(bundle), False
        return graph_files(bundle, stage, batches, int8)

    monkeypatch.setattr("mitopipe.training.export.graph_files", spoiling)
    copy = shutil.copytree(model, tmp_path / "copy")
    checks = export_model(copy, [LabelSet(labels=corpus)], quiet).checks
    assert [bool(check.fault) for check in checks] == [True, False]
    assert b"FakeQuantize" in (copy / "detector.xml").read_bytes()
    figures = json.loads((copy / "validation.json").read_text())
    assert figures["graph_precision"] == checks[-1].precision and "val" in figures
    assert b"FakeQuantize" not in (copy / "classifier.xml").read_bytes()


def test_the_shipped_recipe_is_the_shipped_models(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    config, manifest = load_config(Path("default")), Pipeline.load().bundle.manifest
    assert config.settings == manifest.settings
    assert config.detector.network == manifest.detector
    assert config.classifier.network == manifest.classifier
    assert set(config.credit) == {source for split in manifest.data.values() for source in split}
