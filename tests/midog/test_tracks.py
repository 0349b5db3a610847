"""Both tracks through the command, with the fake networks."""

import json
import sys
from dataclasses import replace

import numpy as np
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st

from mitopipe import Pipeline
from mitopipe.cli import main
from mitopipe.midog import layout
from mitopipe.midog.job import find_points
from mitopipe.runtimes import Runners
from tests.planted import MANIFEST, MITOSIS, assert_same_points, detector, fake_pipeline, plant
from tests.slide_files import tiff_options, write_mha, write_tiff, zero_tile

FIELDS = "images/histopathology-roi-cropout"
STACK = "images/stacked-histopathology-roi-cropouts/a.tiff"
POINTS, CLASSES = "mitotic-figures.json", "multiple-mitotic-figure-classification.json"

MPP = 0.24, 0.26
MITOSES_UM, LOOKALIKES_UM = np.array([(20, 30), (285, 190)]), np.array([(150, 100)])
FIELD = plant((300, 200), MITOSES_UM, LOOKALIKES_UM, MPP)


@pytest.fixture
def source(tmp_path):
    for folder in (FIELDS, STACK.rpartition("/")[0]):
        (tmp_path / "in" / folder).mkdir(parents=True)
    (tmp_path / "in" / "inputs.json").write_text("[]")
    return tmp_path / "in"


@pytest.fixture
def midog(tmp_path, source, monkeypatch, capfd):
    """Runs the command; gives its exit code, its stderr and the files that it left."""
    monkeypatch.setattr(layout, "MODEL_MOUNT", tmp_path / "mount")

    def run(*options, pipeline=None):
        def load(model, *, settings, **_):
            run.model = model
            return pipeline or fake_pipeline(**settings)

        monkeypatch.setattr(Pipeline, "load", load)
        arguments = ["midog", "--input", source, "--output", tmp_path / "out", *options]
        monkeypatch.setattr(sys, "argv", ["mitopipe", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        run.stdout, stderr = capfd.readouterr()
        files = {path.name: json.loads(path.read_text()) for path in tmp_path.glob("out/*")}
        return ending.value.code, stderr, files

    return run


def named(content, name):
    return 1000 * np.array([p["point"][:2] for p in content["points"] if p["name"] == name])


@pytest.mark.parametrize(
    "name", ["007.tiff", "a.mha", f"{FIELDS}/a.tif", f"{FIELDS}/A.TIFF", f"{FIELDS}/ü.mha"]
)
def test_each_layout_gives_millimetres_on_each_axis_from_the_origin(midog, source, name):
    origin_um = (1500, 250) if name.endswith("mha") else (0, 0)
    if name.endswith("mha"):
        write_mha(source / name, FIELD, MPP, (1.5, 0.25), compressed=True)
    else:
        write_tiff(source / name, FIELD, MPP, tile=None)
    (source / FIELDS / "._a.tif").write_text("what macOS leaves beside a file")
    code, stderr, files = midog()
    assert (code, stderr, list(files)) == (0, "", [POINTS])
    content = files[POINTS]
    assert content | {"points": None} == {
        "name": "Points of interest",
        "type": "Multiple points",
        "points": None,
        "version": {"major": 1, "minor": 0},
    }
    assert_same_points(named(content, "mitotic figure"), MITOSES_UM + origin_um)
    assert_same_points(named(content, "non-mitotic figure"), LOOKALIKES_UM + origin_um)
    for point in content["points"]:
        assert set(point) == {"name", "point", "probability"} and point["point"][2:] == [0]
        assert (0.5 <= point["probability"] <= 1) == (point["name"] == "mitotic figure")


@given(
    mpp=st.tuples(*[st.floats(0.22, 0.3)] * 2),
    origin_mm=st.tuples(*[st.floats(0, 9)] * 2),
    cell_um=st.tuples(*[st.floats(5, 55)] * 2),
)
def test_a_point_is_the_origin_plus_pixel_times_spacing(tmp_path_factory, mpp, origin_mm, cell_um):
    pixels = plant((60, 60), [np.array(cell_um)], mpp=mpp)
    path = write_mha(tmp_path_factory.mktemp("case") / "a.mha", pixels, mpp, origin_mm)
    found = find_points(fake_pipeline(), path)
    centre_px = np.argwhere((pixels == MITOSIS).all(axis=2)).mean(axis=0)[::-1] + 0.5
    expected_um = 1000 * np.array(origin_mm) + centre_px * mpp
    assert_same_points(named(found.content, "mitotic figure"), [expected_um])
    assert not found.warning


@pytest.mark.parametrize("colour", [255, 235, 0, (230, 150, 200)])
def test_a_blank_image_gives_an_empty_list(midog, source, colour):
    write_tiff(source / FIELDS / "a.tif", np.full((600, 800, 3), colour, np.uint8))
    code, stderr, files = midog()
    assert (code, stderr, files[POINTS]["points"]) == (0, "", [])


def test_the_threshold_changes_names_but_not_points(midog, source):
    write_tiff(source / "a.tif", FIELD, MPP)
    usual, strict = midog()[2][POINTS]["points"], midog("--threshold", 1)[2][POINTS]["points"]
    assert strict == [point | {"name": "non-mitotic figure"} for point in usual] != usual


def test_notes_stay_out_of_stderr_but_rejected_points_do_not(midog, source):
    write_mha(source / "a.mha", plant((300, 200), MITOSES_UM, mpp=0.5), (0.5, 0.5))
    assert midog()[:2] == (0, "") and "coarser" in midog.stdout
    write_mha(source / "a.mha", FIELD, MPP, (12, 0))
    code, stderr, files = midog()
    assert code == 0 and "evaluator will reject" in stderr
    assert_same_points(named(files[POINTS], "mitotic figure"), np.add(MITOSES_UM, (12000, 0)))


def test_a_failed_image_leaves_no_earlier_answer(midog, source):
    write_tiff(source / "a.tif", FIELD, mpp=None)
    assert midog("--mpp", "0.24,0.26")[:2] == (0, "")
    code, stderr, files = midog()
    assert (code, files) == (1, {}) and "--mpp" in stderr


def test_a_damaged_image_gives_no_partial_answer(midog, source):
    zero_tile(write_tiff(source / "a.tif", FIELD, MPP, compression="jpeg"), 1)
    code, stderr, files = midog()
    assert (code, files) == (1, {}) and "damaged" in stderr


def test_another_stain_is_refused_unless_overruled(midog, source):
    write_tiff(source / "a.tif", np.full((600, 800, 3), (150, 100, 50), np.uint8))
    code, stderr, files = midog()
    assert (code, files) == (1, {}) and "not H&E" in stderr
    assert midog("--overrule", "stain")[:2] == (0, "")
    code, _, files = midog("--overrule", "stian")
    assert (code, list(files)) == (2, [POINTS])


@pytest.mark.parametrize(
    ("names", "message"),
    [([], "holds no image"), (["a.tif", f"{FIELDS}/b.tif"], "2 images"), (["a.tif", STACK], "2 i")],
)
def test_a_run_answers_for_exactly_one_image(midog, source, names, message):
    for name in names:
        write_tiff(source / name, FIELD)
    code, stderr, files = midog()
    assert (code, files) == (2, {}) and message in stderr


def test_an_output_that_is_no_folder(midog, source, tmp_path):
    write_tiff(source / "a.tif", FIELD)
    (tmp_path / "out").write_text("mine")
    code, stderr, _ = midog()
    assert code == 2 and "cannot be written" in stderr and (tmp_path / "out").read_text() == "mine"


@pytest.mark.parametrize(
    ("files", "chosen"),
    [
        ([], None),
        ([".keep"], None),
        (["manifest.json", "old/manifest.json"], "."),
        (["mine/manifest.json", "README.md"], "mine"),
        (["model.tar.gz"], "refused"),
        (["a/manifest.json", "b/manifest.json"], "refused"),
    ],
)
def test_a_mounted_model_is_used_or_refused(midog, source, files, chosen):
    write_tiff(source / "a.tif", FIELD[:200, :200])
    for path in (layout.MODEL_MOUNT / name for name in files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    code, stderr, _ = midog()
    if chosen == "refused":
        assert code == 2 and "Mount one folder" in stderr
    else:
        assert (code, midog.model) == (0, chosen and layout.MODEL_MOUNT / chosen)
    assert midog("--model", source)[0] == 0 and midog.model == source


def by_size(batch):
    """Atypical if the blue disc covers over 15% of the crop. The logits are extreme."""
    blue = (np.abs(batch.astype(int) - MITOSIS).max(axis=3) < 60).mean(axis=(1, 2))
    return np.column_stack([-np.ones(len(batch)), np.where(blue > 0.15, 40, -40)])


SUBTYPES = replace(fake_pipeline(), runners=Runners(detector, by_size))
SMALL, LARGE = (plant((128 * mpp,) * 2, [np.full(2, 64 * mpp)], mpp=mpp) for mpp in (0.25, 0.125))


def write_stack(path, pages, mpps, **options):
    with tifffile.TiffWriter(path) as writer:
        for page, mpp in zip(pages, mpps, strict=True):
            writer.write(page, **tiff_options(mpp, tile=None, **options))


@pytest.mark.parametrize("count", [1, 3, 16, 17])
@pytest.mark.parametrize("mpp", [0.25, None, 352.8])
def test_track_2_answers_each_page_in_order(midog, source, count, mpp):
    atypical = np.random.default_rng(count).random(count) < 0.5
    write_stack(source / STACK, [LARGE if a else SMALL for a in atypical], [mpp] * count)
    code, stderr, files = midog(pipeline=SUBTYPES)
    assert (code, stderr, list(files)) == (0, "", [CLASSES])
    expected = [{"class": "atypical" if a else "normal", "confidence": a} for a in atypical]
    assert files[CLASSES] == expected
    assert all(type(page["confidence"]) is float for page in files[CLASSES])
    assert ("assumed" in midog.stdout) == (mpp != 0.25)


def test_each_page_has_its_own_pixel_size(midog, source):
    write_stack(source / STACK, [LARGE] * 3, [0.25, 0.125, None], compression="lzw")
    for options, last in [((), "atypical"), (("--mpp", 0.125), "normal")]:
        pages = midog(*options, pipeline=SUBTYPES)[2][CLASSES]
        assert [page["class"] for page in pages] == ["atypical", "normal", last]


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (FIELD, "folder of track 1"),
        (SMALL[:100, :100], "--mpp"),
        (SMALL.astype(np.uint16), "8-bit RGB"),
    ],
)
def test_a_page_that_is_no_crop_is_named(midog, source, page, message):
    write_stack(source / STACK, [SMALL, page], [None] * 2)
    code, stderr, files = midog()
    assert (code, files) == (1, {}) and "a.tiff: page 2" in stderr and message in stderr


def test_a_cut_off_stack_never_gives_a_short_list(midog, source):
    write_stack(source / STACK, [SMALL] * 4, [0.25] * 4)
    whole = (source / STACK).read_bytes()
    with tifffile.TiffFile(source / STACK) as tiff:
        starts = [page.offset for page in tiff.pages]
    for end in [0, len(whole) - 1, *(start + more for start in starts for more in (0, 1, 30, 999))]:
        (source / STACK).write_bytes(whole[:end])
        code, stderr, files = midog()
        assert (code, files) == (1, {}) and stderr.count("\n") == 1


def test_a_model_without_subtypes_cannot_answer_track_2(midog, source):
    write_stack(source / STACK, [SMALL], [0.25])
    classifier = MANIFEST.classifier.model_copy(update={"atypical": False})
    manifest = MANIFEST.model_copy(update={"classifier": classifier})
    pipeline = replace(SUBTYPES, bundle=replace(SUBTYPES.bundle, manifest=manifest))
    code, stderr, files = midog(pipeline=pipeline)
    assert (code, files) == (2, {}) and "cannot answer track 2" in stderr
