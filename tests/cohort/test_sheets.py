"""Sheets, the table of cases, regions by name and overruled checks."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe import Result
from mitopipe.cli.options import parse_mpp
from mitopipe.cli.summary import print_summary
from mitopipe.cohort import Entry, find_slides
from mitopipe.cohort.renaming import place_slides
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.results import Row
from tests.cohort.runs import cohort, counts, detect, outline, run, slide, table
from tests.planted import plant
from tests.slide_files import write_tiff

ASAP = """<ASAP_Annotations><Annotations><Annotation Type="Polygon" PartOfGroup="None">
<Coordinates><Coordinate Order="0" X="0" Y="0"/><Coordinate Order="1" X="180" Y="0"/>
<Coordinate Order="2" X="180" Y="200"/><Coordinate Order="3" X="0" Y="200"/></Coordinates>
</Annotation></Annotations></ASAP_Annotations>"""


def sheet(folder, *lines):
    (folder / "sheet.csv").write_text("\r\n".join(lines), encoding="utf-8-sig", newline="")
    return folder / "sheet.csv"


def test_a_sheet_as_excel_saves_it(tmp_path):
    cohort(tmp_path / "scans", "abcd")
    outline(tmp_path / "drawn" / "x.geojson", 45)
    path = sheet(
        tmp_path,
        "Breast study;;;;;;",
        "Slide;Path ;CASE;mpp;Regions;Größe (mm);Status",
        "007;scans\\a.tif;01;;;1,5;alive",
        ";scans/b.tif;01;0,3;;=1+1;alive",
        ";;;;;;",
        ";scans/c.tif;02;;drawn/x.geojson;;",
        ";scans/gone.tif;02;;;;",
        ";scans/d.tif;;;drawn/gone.geojson;;",
    )
    rows = detect([path, tmp_path / "scans"], tmp_path / "out")
    assert counts(rows) == {"007": "1", "b": "2", "c": "2", "gone": "", "d": ""}
    assert "gone.geojson" in rows["d"]["reason"]
    assert (rows["b"]["mpp_x"], rows["b"]["mpp_source"]) == ("0.3", "override")
    assert [rows[name]["Größe (mm)"] for name in ("007", "b")] == ["1,5", "'=1+1"]
    assert (rows["007"]["status"], rows["007"]["sheet_Status"]) == ("ok", "alive")
    cases = table(tmp_path / "out", "cases.csv")
    summary = {case: (row["status"], row["slides"], row["mitoses"]) for case, row in cases.items()}
    assert summary == {"01": ("ok", "2", "3"), "02": ("partial", "2", "2")}
    assert float(cases["01"]["mitoses_per_mm2"]) == pytest.approx(3 / (0.005 + 0.0072))
    assert (cases["01"]["hotspot_count"], cases["01"]["hotspot_slide"]) == ("2", "b")
    assert (cases["01"]["sheet_Status"], cases["01"]["Größe (mm)"]) == ("alive", "")


def test_a_changed_sheet_changes_the_tables_without_a_new_search(tmp_path):
    out = tmp_path / "out"
    detect([path := slide(tmp_path / "a.tif", 2)], out)
    seconds = Result.load(out / "a").run.seconds
    for name, case in (("a", "P1"), ("a", "P2"), ("biopsy", "P2")):
        rows = detect([sheet(tmp_path, "path,slide,case", f"a.tif,{name},{case}")], out)
        assert counts(rows) == {name: "2"} and counts(table(out, "cases.csv")) == {case: "2"}
        assert Result.load(out / name).run.seconds == seconds
    assert detect([path], out)["biopsy"]["case"] == "P2"


def test_a_slide_that_is_struck_from_its_sheet_leaves_its_case(tmp_path):
    out = tmp_path / "out"
    cohort(tmp_path, "abc")
    detect([tmp_path / "c.tif"], out)
    detect([sheet(tmp_path, "path,case", "a.tif,1", "b.tif,1", "typo.tif,1")], out)
    assert counts(detect([sheet(tmp_path, "path,case", "a.tif,1")], out)) == {"c": "3", "a": "1"}
    case = table(out, "cases.csv")["1"]
    assert (case["status"], case["mitoses"]) == ("ok", "1")
    assert len(Result.load(out / "b").mitoses) == 2


def test_a_folder_that_is_emptied_keeps_its_results_but_not_its_failures(tmp_path):
    folder, out = tmp_path / "in", tmp_path / "out"
    files = [slide(folder / "a.tif", 2), slide(folder / "unscaled.tif", mpp=None)]
    detect([folder], out)
    for file in files:
        file.unlink()
    slide(folder / "b.tif")
    assert counts(detect([folder], out)) == {"a": "2", "b": "1"}


def test_a_name_in_a_sheet_never_leaves_the_result_folder(tmp_path):
    names = ["../x", str(tmp_path / "y"), "..", "=1+1", "cohort.csv", "A", "a", ".locks"]
    slide(tmp_path / "in" / "s.tif")
    path = sheet(tmp_path / "in", "path,slide", *(f"s.tif,{name}" for name in names))
    out = tmp_path / "out"
    rows = detect([path], out)
    assert detect([path], out) == rows and len(rows) == len(names)
    assert {folder.name for folder in tmp_path.iterdir()} == {"in", "out"}
    assert len(list(out.glob("[!.]*/result.json"))) == len(names)
    assert next(iter(rows.values()))["sheet_slide"] == "../x"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["file", "a.tif"], "no column named path"),
        (["path"], "no rows"),
        (["path,case", ",1"], "line 2: path is empty"),
        (["path,mpp", "a.tif,40"], "line 2: mpp is 40"),
        (["path,mpp_x", "a.tif,0.25"], "no mpp_y"),
        (["path,overrule", "a.tif,yes"], "line 2.*Choose from stain"),
        (["path,case", "a.tif,1", "./a.tif,2"], "two different rows"),
        (["path,slide", "a.tif,x", "b.tif,x"], "two different rows"),
        (["path,slide,case", "a.tif,x,1", "a.tif,y,1"], "counted twice"),
        (["path,Region", "a.tif,a.geojson"], "'Region' seems to name files of regions"),
        (["path,Tumour outline", "a.tif,a.xml"], "'Tumour outline' seems to name files"),
        (["path,File 2", "a.tif,a.geojson"], "'File 2' seems to name files"),
        (["path,case", "a.tif,#N/A"], "line 2: case .* is a spreadsheet's error"),
        (["path,case", "a.tif,P1", "b.tif,p1"], "differ only in capitals"),
        (["path;case", "a.tif;1,23457E+11"], "line 2: case .* was rounded"),
        (["path,slide", ".,x"], "holds 2 slides"),
    ],
)
def test_an_unclear_sheet_is_refused(tmp_path, lines, message):
    cohort(tmp_path, "ab")
    with pytest.raises(TableError, match=message):
        find_slides([sheet(tmp_path, *lines)])


def test_a_repeated_row_counts_once_and_a_copied_file_is_pointed_out(tmp_path):
    for name in "ab":
        slide(tmp_path / f"{name}.tif", 2)
    path = sheet(tmp_path, "path,case", "a.tif,1", "a.tif,1", "b.tif,1")
    assert counts(detect([path], tmp_path / "out")) == {"a": "2", "b": "2"}
    assert table(tmp_path / "out", "cases.csv")["1"]["reason"] == "b seems to be a copy of a"


def test_a_folder_of_regions_is_matched_by_name(tmp_path):
    names = ("a.1.tif", "a.2.tif", "b.ome.tif", "x/1.tif", "y/1.tif", "none.tif")
    for name in names:
        slide(tmp_path / "in" / name, 4)
    drawn = tmp_path / "drawn"
    files = {"a.1.geojson": 25, "b.ome.tif.json": 65, "x/1.geojson": 25, "y/1.geojson": 100}
    for name, right_um in (files | {"other.geojson": 1}).items():
        outline(drawn / name, right_um)
    (drawn / "a.2.XML").write_text(ASAP)
    rows = detect([tmp_path / "in" / name for name in names], tmp_path / "out", regions=drawn)
    assert list(counts(rows).values()) == ["1", "2", "3", "1", "4", ""]
    assert "no regions for it" in rows["none"]["reason"]
    assert float(rows["a.1"]["tissue_mm2"]) == pytest.approx(25 * 50 / 1e6)


def test_regions_that_could_be_anyones_are_refused(tmp_path):
    paths = [slide(tmp_path / name / "1.tif") for name in "xy"]
    file = outline(tmp_path / "drawn" / "1.geojson", 25)
    assert find_slides([slide(tmp_path / "other.tif")], file)[0].regions == file
    for inputs, regions, message in (
        (paths, file, "one file fits one slide"),
        (paths, file.parent, "fits both"),
        ([tmp_path / "other.tif"], file.parent, "no file in it"),
        (paths, tmp_path / "gone", "no such file"),
    ):
        with pytest.raises(SettingsError, match=message):
            find_slides(inputs, regions)


def test_a_check_is_overruled_for_one_slide_and_the_result_says_so(tmp_path):
    for name in "ab":
        write_tiff(tmp_path / f"{name}.tif", plant((300, 300), [(150, 150)], mpp=1.2), 1.2)
    path = sheet(tmp_path, "path,overrule", 'a.tif,"Scale, focus"', "b.tif,")
    rows = detect([path], tmp_path / "out")
    assert counts(rows) == {"a": "1", "b": ""} and rows["a"]["overruled"] == "focus scale"
    assert Result.load(tmp_path / "out" / "a").run.overruled == ("focus", "scale")
    assert counts(detect([path], tmp_path / "out", overrule=["scale,focus"]))["b"] == "1"


NAMES = st.text("aA./\\é\u0301e-", max_size=3)


@given(st.lists(st.tuples(NAMES, NAMES), max_size=8), st.integers(0, 8))
def test_names_are_distinct_safe_and_lasting(tmp_path_factory, pairs, first):
    """The first few slides have been run before. A sheet never gives one name twice."""
    given_names = {name: index for index, (_, name) in enumerate(pairs)}
    entries = [
        Entry(Path(f"/none/{i}/{stem.replace('/', '')}.tif"), name * (given_names[name] == i))
        for i, (stem, name) in enumerate(pairs)
    ]

    def named(entries, earlier=()):
        rows = {n: Row.failed(n, e.path, "") for n, e in zip(earlier, entries, strict=False)}
        return place_slides(out, rows, entries, {})

    (out := tmp_path_factory.mktemp("out")).joinpath("a").touch()
    names = named(entries, named(entries[:first]))
    assert len({name.casefold() for name in [*names, "a"]}) == len(entries) + 1
    assert all(Path(name).name == name and name[0] != "." for name in names)
    assert named(entries, names) == names


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_study_that_is_copied_or_moved_with_its_results_is_counted_once(tmp_path, carry):
    old, new = tmp_path / "old", tmp_path / "new"
    for name, mitoses in (("x/1", 1), ("y/1", 2), ("z/1", 2), ("struck", 4)):
        slide(old / f"{name}.tif", mitoses)
    slide(old / "unscaled.tif", mpp=None)
    lines = ["path,case", "x/1.tif,P", "y/1.tif,P", "z/1.tif,Q", "unscaled.tif,", "gone.tif,"]
    before = detect([sheet(old, *lines, "struck.tif,P")], old / "out")
    carry(old, new)
    again = run([sheet(new, lines[0], *reversed(lines[1:]))], new / "out")
    assert (again.reused, again.dropped, again.others) == (3, ["struck"], [])
    for name, row in table(new / "out").items():
        assert Path(row["path"]) == new / Path(before[name]["path"]).relative_to(old)
    assert counts(table(new / "out", "cases.csv")) == {"P": "3", "Q": "2"}


def test_a_second_batch_never_takes_the_rows_of_the_first(tmp_path):
    first, second, out = tmp_path / "first", tmp_path / "second", tmp_path / "out"
    slide(first / "a.tif", 1)
    slide(second / "a.tif", 2)
    detect([sheet(first, "path,slide", "a.tif,1")], out)
    out = out.rename(tmp_path / "all")
    with pytest.raises(TableError, match="'1' is already the name of"):
        run([sheet(second, "path,slide", "a.tif,1")], out)
    assert counts(detect([sheet(second, "path,slide", "a.tif,2")], out)) == {"1": "1", "2": "2"}


def test_the_summary_names_slides_of_other_commands_and_without_a_case(tmp_path, capsys):
    cohort(tmp_path, "abc")
    run([tmp_path / "c.tif"], out := tmp_path / "out")
    print_summary(run([sheet(tmp_path, "path,case", "a.tif,1", "b.tif,")], out), out)
    printed = capsys.readouterr().out
    assert "of earlier commands: c." in printed and "no row of cases.csv: b." in printed


def test_a_heading_with_a_unit_and_a_file_name_from_macos(tmp_path):
    path = slide(tmp_path / "e\u0301.tif")
    (entry,) = find_slides([sheet(tmp_path, "path;MPP (µm/px);Region", "é.tif;0,4;colon")])
    assert entry.path.samefile(path)
    assert (entry.mpp, entry.columns) == ((0.4, 0.4), {"Region": "colon"})


def test_part_of_a_cohort_finds_its_own_regions(tmp_path):
    drawn = [outline(tmp_path / "drawn" / name / "1.geojson", 25) for name in "xyz"]
    assert find_slides([tmp_path / "y" / "1.tif"], tmp_path / "drawn")[0].regions == drawn[1]
    for file in drawn[1:]:
        file.unlink()
    paths = [slide(tmp_path / name / "1.tif") for name in "xy"]
    with pytest.raises(SettingsError, match="no file in it"):
        find_slides(paths[1:], tmp_path / "drawn")


def test_regions_named_after_one_slides_file_and_anothers_name_are_refused(tmp_path):
    file = outline(tmp_path / "drawn" / "1.geojson", 25)
    with pytest.raises(SettingsError, match="fits both"):
        find_slides([sheet(tmp_path, "path,slide", "1.tif,2", "2.tif,1")], file.parent)


@pytest.mark.parametrize(
    ("text", "mpp"),
    [("0,25", (0.25, 0.25)), ("0,25,0,3", (0.25, 0.3)), ("1.0,0.9", (1, 0.9)), ("1,1", (1, 1))],
)
def test_a_pixel_size_on_the_command_line(text, mpp):
    assert parse_mpp(text) == mpp


def test_parts_of_one_slide_add_up_in_a_case_unless_they_overlap(tmp_path):
    slide(tmp_path / "a.tif", 4)
    outline(tmp_path / "drawn" / "left.geojson", 45)
    (tmp_path / "drawn" / "rest.xml").write_text(ASAP.replace("None", "Exclude"))
    path = sheet(tmp_path, "path,slide,case", "a.tif,left,P", "a.tif,rest,P")
    rows = detect([path], tmp_path / "out", regions=tmp_path / "drawn")
    assert counts(rows) == {"left": "2", "rest": "2"}
    assert counts(table(tmp_path / "out", "cases.csv")) == {"P": "4"}
    outline(tmp_path / "drawn" / "left.geojson", 65)
    for other in ("drawn/rest.xml", ""):
        lines = "path,slide,case,regions", "a.tif,x,P,drawn/left.geojson", f"a.tif,y,P,{other}"
        with pytest.raises(TableError, match="counted twice"):
            find_slides([sheet(tmp_path, *lines)])
