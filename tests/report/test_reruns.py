"""The pages and the review when `detect` runs again."""

import pytest

from mitopipe import Result
from mitopipe.cli.summary import print_summary
from tests.cohort.runs import detect, outline, run, slide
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
