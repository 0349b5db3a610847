import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from PIL import Image

from mitopipe.core.detections import Detections
from mitopipe.core.errors import ModelError
from mitopipe.runtimes.networks import ClassifierNetwork
from mitopipe.scoring import Counts
from mitopipe.training.augment import posed_crop, random_pose, vary_appearance, with_specks
from mitopipe.training.classifier import train_classifier
from mitopipe.training.config import Augmentation, Schedule, Sgd, TrainingConfig, load_config
from mitopipe.training.crops import Student
from mitopipe.training.fit import fit, restore_average, restore_finished
from mitopipe.training.mining import mine
from mitopipe.training.mosaics import Mosaics
from mitopipe.training.pictures import Picture
from mitopipe.training.run import Run
from mitopipe.training.threshold import Figures, choose_threshold
from tests.planted import LOOKALIKE, MITOSIS


@pytest.fixture
def config(corpus):
    return load_config(corpus / "recipe.yaml")


@pytest.fixture
def examples(corpus, load):
    return load(corpus).train[:2]


def test_mosaic_labels_lie_on_their_cells(config, examples):
    plain = Augmentation(stain=0, stain_bank=0, blur=0, jpeg=0)
    network = config.detector.network.model_copy(update={"classes": 2})
    changes = {"augmentation": plain, "network": network, "batch_size": 60, "mosaic": 0.8}
    mosaics = Mosaics(examples, config.detector.model_copy(update=changes))
    tiles = mosaics.batch(np.random.default_rng(0))
    for kind, colour in enumerate([MITOSIS, LOOKALIKE]):
        colours = np.array([t.pixels[int(y), int(x)] for t in tiles for x, y in t.cells_px[kind]])
        assert len(colours) > 25 and np.abs(colours.astype(int) - colour).max() <= 2


def test_a_limited_rotation_leaves_all_four_flips():
    rng, strength = np.random.default_rng(0), Augmentation(scale=0, rotation_degrees=10)
    poses = np.array([random_pose(rng, 1, strength) for _ in range(200)])
    assert 9.5 < np.degrees(np.arcsin(np.abs(poses[:, 1, 0]))).max() <= 10
    assert len({tuple(np.sign(np.diag(pose))) for pose in poses}) == 4


@pytest.mark.parametrize("blur_um", [0.4, 1.1])
def test_blur_reaches_up_to_its_limit(blur_um):
    rng, strength = np.random.default_rng(0), Augmentation(stain=0, jpeg=0, blur=1, blur_um=blur_um)
    edge = np.full((2, 80, 3), 100, np.uint8)
    edge[:, 40:] = 200
    rows = [vary_appearance(rng, edge, 0.25, strength)[0, :, 0] for _ in range(100)]
    # A Gaussian's steepest slope is its height over sigma times the root of two pi.
    sigmas_um = 0.25 * 100 / np.diff(np.array(rows, int)).max(axis=1) / np.sqrt(2 * np.pi)
    assert sigmas_um.max() == pytest.approx(blur_um, rel=0.15)


def test_the_manual_describes_every_key():
    schema = TrainingConfig.model_json_schema()
    records = [schema, *(one for name, one in schema["$defs"].items() if name != "Settings")]
    keys = {key for record in records for key in record["properties"]} - {"others", "stride_px"}
    manual = (Path(__file__).parents[2] / "docs/training.md").read_text("utf-8")
    assert keys <= set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))


def test_mining_keeps_false_alarms_and_lookalikes_but_no_mitosis(config, examples):
    labels = examples[0].labels
    found = Detections.from_boxes([labels.mitoses_um[0] + 3, (1, 1)], [(9, 9)] * 2, [0.9, 0.4])
    mined = mine(examples[:1], [found])
    assert mined.places.xy_um.tolist() == [[1, 1], *labels.lookalikes_um.tolist()]


@pytest.mark.parametrize("sgd", [None, Sgd()])
def test_a_resumed_run_ends_with_the_same_weights_and_losses(sgd, tmp_path):
    shares = {"positives": {"field": 1}, "negatives": {"field": 1}}
    schedule = Schedule(steps=300, batch_size=4, learning_rate=0.01, sgd=sgd, **shares)

    def train(checkpoint, stop_at=None):
        torch.manual_seed(0)
        network, steps = torch.nn.Linear(3, 1), []

        lesson = SimpleNamespace(
            draw=lambda rng: torch.tensor(rng.normal(size=(4, 3))).float(),
            loss=lambda batch: (network(batch) - 1).square().mean(),
        )

        def progress(_, done, total):
            steps.append(done)
            if done == stop_at:
                raise KeyboardInterrupt

        fit("", network, lesson, schedule, checkpoint, Run(0, torch.device("cpu"), progress))
        return network.weight.tolist(), steps[0]

    whole, _ = train(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "cut.pt", stop_at=270)
    assert not restore_finished(network := torch.nn.Linear(3, 1), 300, tmp_path / "cut.pt")
    (tmp_path / "cut-loss.csv").write_text("step;loss\n1;0,5\n")
    assert train(tmp_path / "cut.pt") == (whole, 251)
    assert restore_finished(network, 300, tmp_path / "cut.pt") and network.weight.tolist() == whole
    losses = [(tmp_path / f"{name}-loss.csv").read_text() for name in ("whole", "cut")]
    assert losses[0] == losses[1] and len(losses[0].splitlines()) == 301


@pytest.mark.parametrize("kept", [0, 3, 100, 5000, -1])
def test_a_damaged_checkpoint_is_named_with_the_remedy(kept, tmp_path):
    torch.save({"done": 1, "network": torch.ones(5000)}, path := tmp_path / "cut.pt")
    whole = path.read_bytes()
    for content in (whole[:kept], whole[:9000] + bytes(100) + whole[9100:]):
        path.write_bytes(content)
        with pytest.raises(ModelError, match=r"cut\.pt is damaged .* delete it"):
            restore_finished(torch.nn.Linear(1, 1), 1, path)


def test_rounds_are_averaged_by_their_length(tmp_path):
    network, files = torch.nn.Linear(1, 1, bias=False), [tmp_path / "1.pt", tmp_path / "2.pt"]
    for steps, weight, file in zip((10, 30), (4.0, 8.0), files, strict=True):
        average = {"module.weight": torch.tensor([[weight]])}
        torch.save({"done": steps, "network": network.state_dict(), "average": average}, file)
    restore_average(network, (10, 30), files)
    assert network.weight.item() == 7
    files[0].unlink()
    with pytest.raises(ModelError, match=r"1\.pt is missing"):
        restore_average(network, (10, 30), files)


def test_averaged_rounds_get_the_batch_statistics_of_their_own_weights(config, examples, tmp_path):
    recipe = config.classifier.model_copy(update={"steps": 3, "average_rounds": True})
    network, run = ClassifierNetwork(recipe.network), Run(0, torch.device("cpu"), lambda *_: None)
    mined = mine(examples, [Detections.concatenate([])] * 2)
    train_classifier(Student(network), examples, lambda: mined, recipe, tmp_path / "c.pt", run)
    norm = next(layer for layer in network.modules() if isinstance(layer, torch.nn.BatchNorm2d))
    assert norm.num_batches_tracked == 60 and not network.training


@pytest.mark.parametrize(("floor", "expected"), [(0, 0.6), (0.7, 0.3), (1.0, 0.0)])
def test_the_threshold_is_the_best_one_that_finds_enough_on_patches(floor, expected):
    curve = [
        Figures(i / 100, Counts(50, abs(i - 60), 0), Counts(100 - i, 0, i), Counts())
        for i in range(100)
    ]
    assert choose_threshold(curve, floor) == expected


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.parametrize("edge_um", [(3, 0), (-3, 0), (0, 3), (0, -3)])
def test_a_crop_is_mirrored_at_a_made_up_edge_as_at_a_real_one(edge_um, held, tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (80, 80, 3), np.uint8)
    Image.fromarray(pixels).save(path := tmp_path / "noise.png")
    picture, edge_um = Picture(path, (0.25, 0.25), (80, 80), "", held), np.array(edge_um, float)
    crop = posed_crop(picture, np.full(2, 10.0), np.eye(2) / 4, (48, 48), edge_um)
    cut = [(12 * (step < 0), 12 * (step > 0)) for step in edge_um[::-1].tolist()]
    kept = pixels[tuple(slice(16 + before, 64 - after) for before, after in cut)]
    assert np.array_equal(crop, np.pad(kept, [*cut, (0, 0)], "symmetric"))


def test_specks_only_darken_and_spare_the_cell():
    crop, rng = np.full((64, 64, 3), 200, np.uint8), np.random.default_rng(0)
    specked = np.array([with_specks(rng, crop, 0.3) for _ in range(200)])
    assert specked.max() == 200 and (specked.min(axis=(1, 2, 3)) < 130).mean() > 0.8
    assert specked[:, 26:38, 26:38].min() >= 199
