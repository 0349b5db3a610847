"""A slide's recount and review follow it to a new name."""

import pytest

from mitopipe import Result
from mitopipe.cli.summary import print_summary
from mitopipe.core.errors import TableError
from mitopipe.report.folders import Slides
from mitopipe.report.recount import Changes, recount_slide
from tests.cohort.runs import detect, outline, run, slide
from tests.report.cases import corrections


@pytest.fixture
def out(tmp_path):
    slide(tmp_path / "in" / "a.tif", 3)
    slide(tmp_path / "in" / "b.tif", 4)
    return tmp_path / "out"


def sheet(out, *rows):
    (path := out.parent / "in" / "sheet.csv").write_text("\n".join(["path,slide,regions", *rows]))
    return [path]


def work_on(folder):
    """Count the first two mitoses only, and reject the first."""
    regions = outline(folder.parents[1] / "r.geojson", 45)
    changes = Changes(regions=regions, corrections=(corrections(folder, rejected=[(15, 25)]),))
    slides = Slides.at(folder)
    list(slides.each(slides.rows, lambda at, row: recount_slide(at, row, changes, 1)))
    return str(regions)


def both(rows):
    return {name: (row["mitoses"], row["reviewed_mitoses"]) for name, row in rows.items()}


@pytest.mark.parametrize("names", ["XY", "BA", "BC", "CA"])
def test_new_names_in_the_sheet(out, names):
    detect(sheet(out, "a.tif,A,", "b.tif,B,"), out)
    regions, seconds = work_on(out / "A"), Result.load(out / "B").run.seconds
    a, b = names
    rows = detect(sheet(out, f"a.tif,{a},", f"b.tif,{b},"), out)
    assert both(rows) == {a: ("2", "1"), b: ("4", "")} and rows[a]["regions"] == regions
    assert Result.load(out / b).run.seconds == seconds
    assert {folder.name for folder in out.glob("[!.]*/")} == set(names)


def test_a_new_name_and_new_regions_at_once(out):
    detect(sheet(out, "a.tif,A,"), out)
    work_on(out / "A")
    outline(out.parent / "in" / "all.geojson", 100)
    assert both(detect(sheet(out, "a.tif,X,all.geojson"), out)) == {"X": ("3", "2")}


@pytest.mark.parametrize("meanwhile", [None, "a.tif,,", "c.tif,,", "b.tif,,"])
def test_a_new_name_of_the_file(out, meanwhile):
    detect(sheet(out, "a.tif,,"), out)
    work_on(out / "a")
    away = (out.parent / "in" / "a.tif").rename(out.parent / "away")
    if meanwhile:
        detect(sheet(out, meanwhile), out)
    away.rename(out.parent / "in" / "c.tif")
    assert both(detect(sheet(out, "c.tif,,"), out)) == {"c": ("2", "1")}


def test_a_new_name_of_a_file_in_a_folder(out):
    detect([folder := out.parent / "in"], out)
    work_on(out / "a")
    (folder / "a.tif").rename(folder / "c.tif")
    assert both(detect([folder], out)) == {"b": ("4", ""), "c": ("2", "1")}


def test_work_that_cannot_follow_is_not_left_behind(out):
    detect(sheet(out, "a.tif,L,", "a.tif,R,", "b.tif,B,"), out)
    work_on(out / "L")
    with pytest.raises(TableError, match="could be the new name of 'L' or of 'R'"):
        run(sheet(out, "a.tif,X,", "a.tif,Y,"), out)
    with pytest.raises(TableError, match="'B', which was another slide's"):
        run(sheet(out, "a.tif,B,", "a.tif,R,"), out)
    (out / "L").rename(out / "Y")
    (out / "R").rename(out / "X")
    rows = detect(sheet(out, "a.tif,X,", "a.tif,Y,"), out)
    assert both(rows) == {"X": ("3", ""), "Y": ("2", "1")}


def test_a_slide_that_is_struck_and_restored_keeps_its_regions(out, capsys):
    detect(sheet(out, "a.tif,,", "b.tif,,"), out)
    regions = work_on(out / "a")
    print_summary(run(sheet(out, "b.tif,,"), out), out)
    assert "review.json stays unused in the folder of: a." in capsys.readouterr().out
    row = detect(sheet(out, "a.tif,,", "b.tif,,"), out, report=True)["a"]
    assert (row["mitoses"], row["regions"]) == ("2", regions)
    assert "some whole, some in regions" in (out / "index.html").read_text("utf-8")
