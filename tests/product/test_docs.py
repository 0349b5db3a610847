"""The examples of the README and the manual run, with the shipped model on drawn slides."""

import csv
import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
import typer

import mitopipe
from mitopipe.annotations.challenge import read_point_list
from mitopipe.cli import app
from mitopipe.core.settings import Settings, read_config
from mitopipe.results import read_cohort
from mitopipe.results.review import SlideIdentity
from mitopipe.slides.synthetic import MPP, draw_tumour
from tests.processes import run_mitopipe
from tests.product.manual import PAGES, ROOT, anchors, blocks, links, quoted
from tests.slide_files import write_svs, write_tiff

NOT_RUN = {
    "pip": "installs; see test_install.py",
    "pytest": "is this suite",
    "python": "starts a benchmark",
    "docker": "needs a container runtime",
    "apptainer": "needs a container runtime",
    **dict.fromkeys(("export", "ray", "--ray"), "belongs to a cluster; see test_ray.py"),
    **dict.fromkeys(("mkdir", "gunzip", "tar"), "serves a container"),
    "..": "needs data from outside the checkout",
    "cuda": "needs a GPU",
    "train": "takes minutes; see tests/training",
}
"""A command with such a word, or a path that starts so, is only checked. So is a batch job."""

MITOSES = 8
VERBS = typer.main.get_command(app).commands

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def is_run(block, words):
    return not (block.is_batch_job or NOT_RUN.keys() & {w.split("/")[0] for w in words})


def has_examples(page):
    return any(
        block.title or block.language == "python" or any(is_run(block, c) for c in block.commands)
        for block in blocks(page)
    )


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """All that the examples take the reader to have."""
    folder = tmp_path_factory.mktemp("prepared")
    names = "case.svs slides/case-01.svs slides/case-02.svs more-slides/other.svs scans/007.svs"
    drawn_um = {}
    for seed, name in enumerate([*names.split(), "scans/008.tif", "case/007.tiff"]):
        (path := folder / name).parent.mkdir(exist_ok=True)
        pixels, drawn_um[path.stem] = draw_tumour((1, 1), MITOSES, seed)
        (write_svs if path.suffix == ".svs" else write_tiff)(path, pixels, MPP)
    (folder / "tumour").mkdir()
    outline = {"type": "Polygon", "coordinates": [[(0, 0), (768, 0), (768, 768), (0, 768), (0, 0)]]}
    (folder / "tumour/007.geojson").write_text(json.dumps(outline))
    write_labels(folder, {name: drawn_um[name] for name in ("case-01", "case-02")})

    detector_alone = mitopipe.Pipeline.load(device="cpu", settings={"use_classifier": False})
    for name in ("case-02", "case-01"):
        with mitopipe.open_slide(folder / f"slides/{name}.svs") as slide:
            (result := detector_alone.run(slide)).save(folder / "old" / name)
    corrections = {
        "format_version": 1,
        "slide": SlideIdentity.of(result.slide).model_dump(),
        "marks": [{"x_um": x, "y_um": y, "verdict": "rejected"} for x, y in drawn_um["case-01"]],
    }
    (folder / "case-01.corrections-20250301T101500.json").write_text(json.dumps(corrections))
    return folder


def write_labels(folder, drawn_um):
    marks = [(name, *xy_um) for name, places_um in drawn_um.items() for xy_um in places_um]
    tables = {
        "marks.csv": [("slide", "x_um", "y_um", "scanner"), *((*mark, "A") for mark in marks)],
        "scanners.csv": [("slide", "scanner", "split"), *((n, "A", "test") for n in drawn_um)],
    }
    for name, rows in tables.items():
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    boxes = [(name, np.divide([x - 7, y - 7, x + 7, y + 7], MPP)) for name, x, y in marks]
    midog = {
        "categories": [{"id": 1, "name": "mitotic figure"}],
        "images": [{"id": name, "file_name": f"{name}.svs"} for name in drawn_um],
        "annotations": [{"image_id": n, "category_id": 1, "bbox": list(box)} for n, box in boxes],
    }
    (folder / "MIDOG++.json").write_text(json.dumps(midog))


def run_examples(page, folder):
    """Gives what each example printed."""
    for block in blocks(page):
        if block.title:
            (folder / block.title).write_text(block.text, "utf-8")
    printed = []
    for block in blocks(page):
        runs = []
        if block.language == "python":
            command = [sys.executable, "-c", block.text]
            runs.append(subprocess.run(command, cwd=folder, capture_output=True, text=True))
        for words in block.commands:
            if is_run(block, words):
                assert words[0] == "mitopipe", f"Say in NOT_RUN why {words} is not run."
                runs.append(run_mitopipe(*words[1:], cwd=folder))
        for done in runs:
            assert done.returncode == 0, f"{block.text}\n{done.stdout}\n{done.stderr}"
            printed.append(done.stdout)
    return printed


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, prepared, tmp_path):
    folder = shutil.copytree(prepared, tmp_path / "work")
    printed = run_examples(page, folder)
    for path in [*folder.glob("results/*/result.json"), *folder.glob("out/*/result.json")]:
        assert mitopipe.Result.load(path.parent).summary.status == "ok"
    if check := OUTCOMES.get(page.name):
        check(folder, printed)


def found_the_drawn_mitoses(folder, _printed):
    for row in read_cohort(folder / "results"):
        assert MITOSES / 2 <= row.mitoses <= MITOSES + 2
    assert (folder / "results/index.html").exists() and (folder / "results/cohort.csv").exists()


def used_the_settings(folder, _printed):
    settings = mitopipe.Result.load(folder / "results/case").run.settings
    assert settings == settings.updated(read_config(folder / "settings.yaml"), "")
    assert settings.hotspot_area_mm2 != Settings().hotspot_area_mm2


def used_the_sheet(folder, _printed):
    first, second = read_cohort(folder / "results")
    assert (first.slide, first.case, first.columns) == ("007", "P01", {"Grade": "2"})
    assert first.regions.endswith("007.geojson")
    assert (second.mpp_x, second.overruled) == (0.2273, "focus")


def applied_the_corrections(folder, _printed):
    reviewed, other = read_cohort(folder / "results")
    assert reviewed.reviewed_mitoses <= reviewed.mitoses - MITOSES / 2
    assert other.reviewed_mitoses is None


def scored_alike_from_every_format(folder, printed):
    f1 = float(printed[-1].split()[0])
    assert f1 > 0.6 and all(f"{f1:.3f}" in text for text in printed[1:-1])
    assert (folder / "score.html").exists()


def read_the_labels(folder, _printed):
    first, second = mitopipe.read_labels(folder / "marks.csv")
    assert (first.mitoses.tolist(), len(second.mitoses)) == ([[1520.5, 880.25]], 0)


def answered_as_shown(folder, _printed):
    answer, shown = (folder / at / "mitotic-figures.json" for at in ("answer", "."))
    assert read_point_list(answer).is_mitosis.sum() >= MITOSES / 2
    answer, shown = (json.loads(path.read_text()) for path in (answer, shown))
    assert answer["points"][0].keys() == shown["points"][0].keys()
    assert answer | {"points": []} == shown | {"points": []}


def listed_sets_of_labels(folder, _printed):
    data = pytest.importorskip("mitopipe.training.data")
    assert [data.LabelSet(**one) for one in read_config(folder / "sets.yaml")["sets"]]


OUTCOMES = {
    "README.md": found_the_drawn_mitoses,
    "cohorts.md": used_the_sheet,
    "detect.md": used_the_settings,
    "labels.md": read_the_labels,
    "midog.md": answered_as_shown,
    "quality.md": found_the_drawn_mitoses,
    "review.md": applied_the_corrections,
    "scoring.md": scored_alike_from_every_format,
    "training.md": listed_sets_of_labels,
}


def arguments_for_mitopipe(words):
    """Also where it is a container's entry point."""
    if words[0] == "mitopipe":
        return words[1:]
    if words[:2] in (["docker", "run"], ["apptainer", "run"]):
        image = next(at for at, word in enumerate(words) if word.startswith("mitopipe"))
        return words[image + 1 :]
    return None


@each_page
def test_every_command_in_a_block_parses(page):
    commands = [words for block in blocks(page) for words in block.commands]
    for block in blocks(page):
        if block.language == "dockerfile":
            commands.append(["mitopipe", *json.loads(block.text.removeprefix("CMD"))])
    for words in commands:
        if arguments := arguments_for_mitopipe(words):
            VERBS[arguments[0]].make_context(arguments[0], arguments[1:])


@each_page
def test_commands_in_the_prose_have_real_verbs_and_options(page):
    for words in quoted(page):
        words = words[1:] if words[0] == "mitopipe" and words[1:2] else words * (words[0] in VERBS)
        if words and not words[0].startswith("--"):
            known = {name for option in VERBS[words[0]].params for name in option.opts}
            assert {word for word in words if word.startswith("--")} <= known, words


@each_page
def test_scripts_exist_and_have_their_options(page):
    for words in [*quoted(page), *(c for block in blocks(page) for c in block.commands)]:
        script = words[1] if words[0] == "python" and words[1:] else words[0]
        if re.fullmatch(r"(benchmarks|docker|configs)/[\w.-]+", script):
            source = (ROOT / script).read_text("utf-8")
            options = re.findall(r"(?<![\w-])--[\w-]+", " ".join(words))
            assert [name for name in options if f'"{name}"' not in source] == [], script


@each_page
def test_links_resolve(page):
    for path, anchor in links(page):
        assert path.exists(), path
        assert not anchor or anchor in anchors(path), f"{path}#{anchor}"


def test_the_readme_links_to_every_page():
    assert {path for path, _ in links(PAGES[0])} >= set(PAGES[1:])


def test_every_setting_is_described():
    assert Settings.model_fields.keys() <= {words[0] for words in quoted(ROOT / "docs/detect.md")}
