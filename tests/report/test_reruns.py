"""The pages and the review when `detect` runs again."""

import shutil
from itertools import product

import pytest

from mitopipe import Result
from mitopipe.cli.summary import print_summary
from mitopipe.core.errors import SettingsError
from tests.cohort.runs import detect, outline, run, slide, table
from tests.planted import fake_pipeline, plant
from tests.report.cases import corrections, counts, embedded, write_features
from tests.slide_files import write_tiff


@pytest.fixture
def path(cli, out, tmp_path):
    """A slide with three mitoses, of which the first is rejected."""
    detect([path := slide(tmp_path / "a.tif", 3)], out, report=True)
    cli("recount", out, "--corrections", corrections(out / "a", rejected=[(15, 25)]))
    return path


def test_other_settings_give_a_new_page_with_the_same_review(out, path):
    review = (out / "a" / "review.json").read_bytes()
    work = write_features(out / "a" / "qupath.geojson").read_bytes()
    detect([path], out, report=True, pipeline=fake_pipeline(threshold=0.3))
    data = embedded(out / "a", "data")
    assert (data["threshold"], len(data["marks"])) == (0.3, 1)
    assert counts(out / "a") == (3, 3, 2, 2)
    assert (out / "a" / "review.json").read_bytes() == review
    assert [kept.read_bytes() for kept in out.glob("a/*-edited-*")] == [work]


def test_other_content_gives_a_new_page_without_the_review(out, path):
    pictures = embedded(out / "a", "pictures")
    detect([slide(path, 4)], out, report=True)
    assert embedded(out / "a", "pictures")["pictures"] != pictures["pictures"]
    assert embedded(out / "a", "data")["marks"] == []
    assert "made on another file" in (out / "a" / "report.html").read_text("utf-8")
    assert counts(out / "a") == (4, 4, None, None)
    detect([slide(path, 3)], out, report=True)
    assert counts(out / "a") == (3, 3, 2, 2)


def test_no_page_outlives_its_result(out, path):
    detect([path], out, report=False, pipeline=fake_pipeline(threshold=1))
    assert not (out / "a" / "report.html").exists()
    assert 'data-key="mitoses" data-value="0"' in (out / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("own_mpp", "options"), [(None, {"mpp": 0.25}), (1.5, {"overrule": ["scale"]})]
)
def test_a_slide_is_read_again_at_the_scale_of_its_result(cli, out, tmp_path, own_mpp, options):
    path = write_tiff(tmp_path / "a.tif", plant((90, 60), mpp=own_mpp or 0.25), own_mpp)
    detect([path], out, **options)
    cli("report", out)
    assert embedded(out / "a", "pictures")["pictures"][0]["box_um"] == [0, 0, 90, 60]


def test_saving_from_python_leaves_no_page_of_the_result_before(out, folder, other):
    Result.load(other).save(folder)
    assert not (folder / "report.html").exists()


def test_results_saved_from_python_can_be_shown_and_recounted(cli, out, result):
    for name in "ab":
        result.save(out / name)
    cli("report", out)
    cli("recount", out, "--threshold", 0.8)
    assert [embedded(out / name, "data")["threshold"] for name in "ab"] == [0.8, 0.8]
    assert len(Result.load(out / "b").mitoses) == 7


def test_a_table_edited_by_hand_is_neither_ignored_nor_lost(cli, out, path):
    table = out / "a" / "detections.csv"
    table.write_text(edited := table.read_text().replace(",1,", ",0,", 1))
    assert "QuPath" in cli("recount", out, "--threshold", 0.3, code=2).err
    detect([path], out)
    assert (out / "a" / "earlier" / "detections.csv").read_text() == edited
    assert counts(out / "a") == (3, 3, 2, 2)


def test_the_index_says_if_only_some_slides_are_outlined(cli, out, path, tmp_path):
    detect([slide(tmp_path / "b.tif")], out)
    cli("recount", out / "a", "--regions", outline(tmp_path / "r.geojson", 45))
    assert "some whole, some in regions" in (out / "index.html").read_text("utf-8")


def test_the_summary_gives_both_counts(capsys, out, path):
    print_summary(run([path], out), out)
    said = capsys.readouterr().out
    assert "a: 3 mitoses" in said and "as reviewed: 2," in said


@pytest.mark.parametrize("given", ["", "a"])
def test_no_recount_leaves_a_table_behind(cli, out, folder, given):
    (out / "cohort.json").unlink()
    assert "no cohort.json" in cli("recount", out / given, "--threshold", 0.8, code=2).err
    assert len(Result.load(folder).mitoses) == 10


@pytest.mark.parametrize("kind", ["page", "qupath"])
def test_a_failed_slide_does_not_block_a_folder_of_corrections(cli, out, tmp_path, kind):
    paths = [slide(tmp_path / "a.tif", 3), slide(tmp_path / "b.tif", 2)]
    detect(paths, out)
    saved = corrections(out / "a", "saved/1.json", rejected=[(15, 25)]).parent
    if kind == "page":
        corrections(out / "b", "saved/2.json", confirmed=[(15, 25)])
    else:
        shutil.copy(out / "b" / "qupath.geojson", saved / "b.geojson")
    away = paths[1].rename(tmp_path / "away")
    detect(paths, out)
    said = cli("recount", out, "--corrections", saved, code=1).err
    assert "b was not recounted" in said and "failed in the last `mitopipe detect`" in said
    assert counts(out / "a")[2] == 2
    assert "failed in the last" in cli("recount", out / "b", "--threshold", 1, code=2).err
    away.rename(paths[1])
    detect(paths, out)
    cli("recount", out, "--corrections", saved)
    assert counts(out / "b") == (2, 2, 2, 2)


@pytest.mark.parametrize(
    ("rows", "files", "expected"),
    [
        (["x/a.tif,", "y/a.tif,"], ["x/a", "y/a"], ["1", "2"]),
        (["x/a.tif,a", "y/a.tif,b"], ["a", "b"], ["1", "2"]),
        (["x/a.tif,A", "y/b.tif,a"], ["A", "b.tif"], ["1", "2"]),
        (["x/a.tif,", "y/a.tif,"], ["a"], None),
        (["1.tif,2", "2.tif,1"], ["1", "2"], None),
    ],
)
def test_recount_matches_regions_as_detect_does(cli, out, tmp_path, rows, files, expected):
    sheet, drawn = tmp_path / "sheet.csv", tmp_path / "drawn"
    for count, row in enumerate(rows, 1):
        slide(tmp_path / row.partition(",")[0], 2 + count)
        sheet.write_text("\n".join(["path,slide", *rows[:count]]))
        detect([sheet], out)
    for place, name in enumerate(files):
        outline(drawn / f"{name}.geojson", 25 + 20 * place)
    if expected:
        cli("recount", out, "--regions", drawn)
        for found in (table(out), detect([sheet], tmp_path / "direct", regions=drawn)):
            assert [row["mitoses"] for row in found.values()] == expected
    else:
        assert "fits both" in cli("recount", out, "--regions", drawn, code=2).err
        with pytest.raises(SettingsError, match="fits both"):
            detect([sheet], out, regions=drawn)


def test_an_export_goes_by_its_slides_name_whatever_lies_beside_it(cli, out, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("path,slide\nin/1.tif,2\nin/2.tif,3")
    for name, folder in product((1, 2), ("in", "reader")):
        slide(tmp_path / folder / f"{name}.tif", name)
    detect([sheet], out)
    shutil.copy(out / "2" / "qupath.geojson", tmp_path / "reader" / "2.geojson")
    shutil.copy(out / "3" / "qupath.geojson", tmp_path / "reader" / "2.tif.geojson")
    cli("recount", out, "--corrections", tmp_path / "reader")
    assert (counts(out / "2")[2], counts(out / "3")[2]) == (1, 2)


def test_discarded_regions_in_a_subfolder_are_not_used(cli, out, tmp_path):
    detect([slide(tmp_path / f"{name}.tif", 3) for name in "ab"], out)
    for name in ("a", "old/a", "old/b"):
        outline(tmp_path / "drawn" / f"{name}.geojson", 25)
    assert "for 1 of the 2" in cli("recount", out, "--regions", tmp_path / "drawn").out
    assert (counts(out / "a")[0], counts(out / "b")[0]) == (1, 3)
