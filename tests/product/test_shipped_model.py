"""Known answers of the real networks on drawn cells."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from mitopipe import MitopipeError, Pipeline, Result, Slide
from mitopipe.scoring import count_matches
from mitopipe.slides.synthetic import MPP, draw_tumour
from tests.processes import run_mitopipe

PIXELS, DRAWN_UM = draw_tumour((2, 2), 40, seed=1)


def search(pixels=PIXELS, mpp=MPP, **settings):
    pipeline = Pipeline.load(device="cpu", settings=settings)
    return pipeline.run(Slide.from_array(pixels, mpp))


def assert_same_scores(found, expected, within):
    """Of the candidates that matter, matched by place."""
    expected = expected[expected.score > 0.3]
    distance_um = np.linalg.norm(expected.xy_um[:, None] - found.xy_um, axis=2)
    assert len(expected) > 20
    assert distance_um.min(axis=1).max() < 1.5
    assert np.abs(found.score[distance_um.argmin(axis=1)] - expected.score).mean() < within


@pytest.fixture(scope="module")
def plain():
    return search()


def test_drawn_mitoses_are_found_and_resting_cells_are_not(plain):
    counts = count_matches(DRAWN_UM, plain.mitoses.xy_um)
    assert counts.fp == 0 and counts.recall >= 0.65
    assert count_matches(DRAWN_UM, plain.candidates.xy_um).recall >= 0.9


def test_a_black_canvas_hides_no_mitosis_beside_it(plain):
    pixels, cells_um = PIXELS.copy(), plain.mitoses.xy_um
    pixels[:, : len(pixels[0]) // 8] = 0
    cells_um = cells_um[cells_um[:, 0] > MPP * len(pixels[0]) / 8 + 8]
    for x, y in (cells_um / MPP).astype(int):
        pixels[max(y - 40, 0) : y + 40, x + 30 : x + 100] = 0
    assert count_matches(cells_um, search(pixels).mitoses.xy_um).recall >= 0.7


def test_specks_of_black_pigment_hide_few_mitoses(plain):
    pixels, cells_um = PIXELS.copy(), plain.mitoses.xy_um
    for x, y in (cells_um / MPP).astype(int).tolist():
        cv2.circle(pixels, (x + 26, y), 6, (15, 12, 15), -1, cv2.LINE_AA)
    assert count_matches(cells_um, search(pixels).mitoses.xy_um).recall >= 0.6


def test_the_networks_see_black_padding_of_a_few_micrometres_as_white():
    pipeline, seen = Pipeline.load(device="cpu"), []

    def detector(tiles):
        seen.append(tiles.copy())
        return pipeline.runners.detector(tiles)

    padded = np.pad(PIXELS[:600, :600], ((0, 0), (0, 14), (0, 0)))
    watched = replace(pipeline, runners=replace(pipeline.runners, detector=detector))
    watched.run(Slide.from_array(padded, MPP))
    assert (seen[0][0, :360, 361:367] == 255).all()


@pytest.mark.parametrize("mpp", [(0.228, 0.228), (0.263, 0.263), (0.5, 0.5), (0.25, 0.4)])
def test_another_pixel_size_gives_the_same_cells(plain, mpp):
    size_px = np.rint(np.multiply(PIXELS.shape[1::-1], MPP) / mpp).astype(int)
    found = search(cv2.resize(PIXELS, size_px.tolist(), interpolation=cv2.INTER_CUBIC), mpp)
    assert count_matches(plain.mitoses.xy_um, found.mitoses.xy_um, 2).f1 >= 0.85


@pytest.mark.parametrize("settings", [{"tile_px": 256}, {"batch_size": 3, "threads": 3}])
def test_tiles_batches_and_threads_change_nothing(plain, settings):
    assert_same_scores(search(**settings).candidates, plain.candidates, within=0.01)


def test_the_accurate_settings_go_by_their_name_and_find_the_same_cells(plain, tmp_path):
    Image.fromarray(PIXELS).save(path := tmp_path / "cells.png", compress_level=1)
    options = ("--mpp", MPP, "--out", tmp_path, "--device", "cpu", "--config", "accurate")
    assert run_mitopipe("detect", path, *options).returncode == 0
    result, settings = Result.load(tmp_path / "cells"), Pipeline.load(config="accurate").settings
    assert result.run.settings.classifier_views == settings.classifier_views
    assert len(settings.classifier_views) == 8
    assert count_matches(plain.mitoses.xy_um, result.mitoses.xy_um).f1 >= 0.9


def test_pytorch_agrees(plain):
    pytest.importorskip("timm")
    # Drawn cells score in mid-range, where int8 moves a score most.
    assert_same_scores(search(runtime="torch").candidates, plain.candidates, within=0.06)


@pytest.mark.parametrize("instructions", ["SSE41", "AVX2"])
def test_a_cpu_where_int8_sums_can_saturate_agrees(plain, instructions, tmp_path):
    Image.fromarray(PIXELS).save(path := tmp_path / "cells.png", compress_level=1)
    options = ("--mpp", MPP, "--out", tmp_path, "--device", "cpu")
    done = run_mitopipe("detect", path, *options, ONEDNN_MAX_CPU_ISA=instructions)
    assert done.returncode == 0, done.stderr
    assert_same_scores(Result.load(tmp_path / "cells").candidates, plain.candidates, within=0.02)


@pytest.mark.parametrize("use_classifier", [True, False])
def test_the_models_own_thresholds_stay_within_what_was_analysed(use_classifier):
    assert search(use_classifier=use_classifier).beyond_analysed == ()
    assert "reaches below" in search(use_classifier=use_classifier, threshold=0).beyond_analysed[0]


def test_a_training_recipe_is_not_taken_for_settings():
    with pytest.raises(MitopipeError, match="is a recipe for `mitopipe train`"):
        Pipeline.load(config="default")
