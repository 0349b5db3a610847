"""A slide's recount and review follow it to a new name."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from mitopipe import Result
from mitopipe.cli.summary import print_summary
from mitopipe.cohort import earlier, match
from mitopipe.cohort.ledger import Ledger
from mitopipe.core.errors import ResultError, TableError
from mitopipe.report.folders import Slides
from mitopipe.report.recount import Changes, recount_slide
from mitopipe.results.cohort_table import locked
from tests.cohort.runs import counts, detect, outline, run, slide, table
from tests.dicom_files import write_series
from tests.planted import plant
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


@pytest.mark.parametrize("meanwhile", [None, "a.tif,,"])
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
    with pytest.raises(TableError, match="whether 'X' is the new name of 'L'"):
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


def review(folder, *rejected_x_um):
    path = corrections(folder, rejected=[(x, 25) for x in rejected_x_um])
    slides = Slides.at(folder)
    list(
        slides.each(
            slides.rows, lambda at, row: recount_slide(at, row, Changes(corrections=(path,)), 1)
        )
    )


@pytest.fixture
def parts(out):
    """Two reviewed rows of one file."""
    outline(out.parent / "in" / "s.geojson", 45)
    outline(out.parent / "in" / "l.geojson", 100)
    detect(sheet(out, "b.tif,S,s.geojson", "b.tif,L,l.geojson"), out)
    review(out / "S", 15)
    review(out / "L", 55, 75)


def test_two_rows_of_one_file_swap_their_names(out, parts):
    rows = detect(sheet(out, "b.tif,L,s.geojson", "b.tif,S,l.geojson"), out)
    assert both(rows) == {"L": ("2", "1"), "S": ("4", "2")}


def test_two_rows_of_one_file_keep_their_reviews_in_edited_regions(out, parts):
    outline(out.parent / "in" / "s.geojson", 65)
    outline(out.parent / "in" / "l.geojson", 90)
    rows = detect(sheet(out, "b.tif,S,s.geojson", "b.tif,L,l.geojson"), out)
    assert both(rows) == {"S": ("3", "2"), "L": ("4", "2")}


def test_a_row_does_not_inherit_the_review_of_a_struck_one(out, parts):
    detect(sheet(out, "b.tif,L,l.geojson"), out)
    with pytest.raises(TableError, match="cannot take the name 'S'"):
        run(sheet(out, "b.tif,S,l.geojson"), out)
    (out / "S").rename(out.parent / "away")
    assert both(detect(sheet(out, "b.tif,S,l.geojson"), out)) == {"S": ("4", "2")}


def interrupt(monkeypatch, inputs, out, moves):
    """After so many moves of a folder, or else just before the table is written."""
    allowed, rename = iter(range(moves)), Path.rename

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(
            Path, "rename", lambda *p: (stop if next(allowed, None) is None else rename)(*p)
        )
        patch.setattr(Ledger, "_enter", stop)
        run(inputs, out)


@pytest.mark.parametrize("moves", [1, 2, 3])
@pytest.mark.parametrize("names", ["BA", "AB"])
def test_an_interrupted_swap_is_finished_or_taken_back(out, monkeypatch, moves, names):
    detect(sheet(out, "a.tif,A,", "b.tif,B,"), out)
    review(out / "A", 15)
    interrupt(monkeypatch, sheet(out, "a.tif,B,", "b.tif,A,"), out, moves)
    a, b = names
    rows = detect(sheet(out, f"a.tif,{a},", f"b.tif,{b},"), out)
    assert both(rows) == {a: ("3", "2"), b: ("4", "")}
    assert {folder.name for folder in out.glob("[!.]*/")} == set(names)


@pytest.mark.parametrize("moves", [None, 1, 2])
def test_files_that_take_each_others_places(out, monkeypatch, moves):
    detect([folder := out.parent / "in"], out)
    review(out / "a", 15, 35)
    review(out / "b", 15)
    (folder / "b.tif").rename(folder / "c.tif")
    (folder / "a.tif").rename(folder / "b.tif")
    if moves:
        interrupt(monkeypatch, [folder], out, moves)
    assert both(detect([folder], out)) == {"b": ("3", "1"), "c": ("4", "3")}


def test_a_file_that_is_renamed_along_with_its_regions(out):
    folder = out.parent / "in"
    drawn = outline(out.parent / "drawn" / "a.geojson", 45)
    detect([folder / "a.tif"], out, regions=drawn.parent)
    review(out / "a", 15)
    drawn.rename(drawn.with_stem("x"))
    path = (folder / "a.tif").rename(folder / "x.tif")
    assert both(detect([path], out, regions=drawn.parent)) == {"x": ("2", "1")}


def test_a_second_sheet_leaves_the_first_its_recounted_row(out):
    detect([first := sheet(out, "a.tif,A,")[0]], out)
    work_on(out / "A")
    (second := first.with_stem("second")).write_text("path,slide\na.tif,X")
    assert both(detect([second], out)) == {"A": ("2", "1"), "X": ("3", "")}


def test_a_copy_of_a_folder_is_only_noted(out, capsys):
    detect(sheet(out, "a.tif,A,"), out)
    review(out / "A", 15)
    shutil.copytree(out / "A", out / "A.bak")
    print_summary(done := run(sheet(out, "a.tif,B,"), out), out)
    assert [(row.slide, row.reviewed_mitoses) for row in done.rows] == [("B", 2)]
    assert "stays unused in the folder of: A.bak." in capsys.readouterr().out


def test_only_files_of_a_vanished_ones_size_are_read(out, monkeypatch):
    detect([folder := out.parent / "in"], out)
    (folder / "a.tif").unlink()
    (folder / "c.tif").write_bytes(b"another size")
    monkeypatch.setattr(match, "fingerprint", lambda path: pytest.fail(f"{path} was read"))
    assert set(detect([folder], out)) == {"a", "b", "c"}


def swap(one, other):
    aside = one.rename(one.with_name("aside"))
    other.rename(one)
    aside.rename(other)


@pytest.mark.parametrize("names", [("", ""), ("A", "B")])
@pytest.mark.parametrize("moves", [None, 1, 2, 3, 4])
def test_two_files_swap_their_names(out, monkeypatch, names, moves):
    inputs = sheet(out, f"a.tif,{names[0]},", f"b.tif,{names[1]},")
    a, b = detect(inputs, out)
    work_on(out / a)
    swap(out.parent / "in" / "a.tif", out.parent / "in" / "b.tif")
    if moves:
        interrupt(monkeypatch, inputs, out, moves)
    assert both(detect(inputs, out)) == {a: ("4", ""), b: ("2", "1")}


def test_a_new_file_takes_the_place_of_a_renamed_one(out):
    detect([folder := out.parent / "in"], out)
    review(out / "a", 15)
    (folder / "a.tif").rename(folder / "c.tif")
    slide(folder / "a.tif", 1)
    assert both(detect([folder], out)) == {"a": ("1", ""), "b": ("4", ""), "c": ("3", "2")}


def test_a_file_that_is_renamed_over_another(out):
    detect([folder := out.parent / "in"], out)
    review(out / "a", 15)
    (folder / "a.tif").replace(folder / "b.tif")
    with pytest.raises(TableError, match="cannot take the name 'b'"):
        run([folder], out)
    shutil.rmtree(out / "b")
    assert both(detect([folder], out)) == {"b": ("3", "2")}


def test_a_name_changes_only_its_capitals(out):
    detect(sheet(out, "a.tif,,", "b.tif,B,"), out)
    review(out / "a", 15)
    review(out / "B", 15)
    (out.parent / "in" / "a.tif").rename(out.parent / "in" / "A.tif")
    rows = detect(sheet(out, "A.tif,,", "b.tif,b,"), out)
    assert both(rows) == {"A": ("3", "2"), "b": ("4", "3")}


def test_a_namesake_does_not_take_the_folder_of_a_struck_slide(out):
    slide(out.parent / "in" / "x" / "a.tif", 1)
    detect(sheet(out, "a.tif,,", "b.tif,,"), out)
    work_on(out / "a")
    detect(sheet(out, "b.tif,,"), out)
    detect(sheet(out, "x/a.tif,,"), out)
    rows = both(detect(sheet(out, "a.tif,,", "x/a.tif,,"), out))
    assert rows.pop("a") == ("2", "1") and list(rows.values()) == [("1", "")]


@pytest.mark.parametrize("fails_first", [False, True])
def test_a_struck_namesake_gets_its_review_back(out, fails_first):
    slide(out.parent / "in" / "x" / "a.tif", 1)
    name, _ = detect(sheet(out, "a.tif,,", "x/a.tif,,"), out)
    review(out / name, 15)
    if fails_first:
        detect(sheet(out, "a.tif,,gone.geojson", "x/a.tif,,"), out)
    detect(sheet(out, "x/a.tif,,"), out)
    assert both(detect(sheet(out, "a.tif,,", "x/a.tif,,"), out))[name] == ("3", "2")


def test_a_slide_that_is_away_keeps_its_folder_from_other_slides(out):
    detect([path := out.parent / "in" / "a.tif"], out)
    work_on(out / "a")
    away = path.rename(out.parent / "away")
    detect([path], out)
    with pytest.raises(TableError, match="'a' is already the name of"):
        run(sheet(out, "b.tif,a,"), out)
    detect([slide(out.parent / "x" / "a.tif", 1)], out)
    rows = both(detect([away.rename(path)], out))
    assert rows.pop("a") == ("2", "1") and list(rows.values()) == [("1", "")]


def test_a_sheet_points_to_a_copy_of_its_slide(out):
    detect(sheet(out, "a.tif,,"), out)
    review(out / "a", 15)
    shutil.copytree(out.parent / "in", out.parent / "archive")
    assert both(detect(sheet(out, "../archive/a.tif,,"), out)) == {"a": ("3", "2")}


def test_a_study_whose_slides_arrive_after_its_results_is_counted_once(out):
    (path := out.parent / "in" / "sheet.csv").write_text("path,case\na.tif,P\nb.tif,P")
    detect([path], out)
    review(out / "a", 15)
    (new := out.parent / "new").mkdir()
    out = shutil.copytree(out, new / "out")
    run([Path(shutil.copy(path, new))], out)
    shutil.copytree(path.parent, new, dirs_exist_ok=True)
    assert both(detect([new / path.name], out)) == {"a": ("3", "2"), "b": ("4", "")}
    assert counts(table(out, "cases.csv")) == {"P": "7"}


def test_a_path_that_is_used_again_for_another_slide(out):
    detect([first := sheet(out, "a.tif,A,")[0]], out)
    review(out / "A", 15)
    slide(first.with_name("a.tif"), 1)
    (second := first.with_stem("second")).write_text("path,slide\na.tif,X")
    assert both(detect([second], out)) == {"A": ("3", "2"), "X": ("1", "")}


def test_a_whole_slide_does_not_replace_one_of_its_parts(out, parts):
    for _ in range(2):
        rows = detect([out.parent / "in" / "b.tif"], out)
        assert both(rows) == {"S": ("2", "1"), "L": ("4", "2"), "b": ("4", "")}


def test_a_review_that_could_follow_either_of_two_rows(out):
    detect(sheet(out, "a.tif,A,"), out)
    review(out / "A", 15)
    with pytest.raises(TableError, match="more than one row fits"):
        run(inputs := sheet(out, "a.tif,X,", "a.tif,Y,"), out)
    (out / "A").rename(out / "Y")
    assert both(detect(inputs, out)) == {"X": ("3", ""), "Y": ("3", "2")}


def test_a_run_that_is_resumed_reads_no_file_to_tell_the_slides(out, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    detect([folder := out.parent / "in"], out)
    with pytest.raises(KeyboardInterrupt):
        run([folder], out, mpp=0.3, progress=stop)
    monkeypatch.setattr(match, "fingerprint", lambda path: pytest.fail(f"{path} was read"))
    assert counts(detect([folder], out, mpp=0.3)) == {"a": "3", "b": "4"}


def test_a_new_file_at_the_path_whose_digest_a_moved_slide_carries(out):
    slide((folder := out.parent / "in") / "x" / "a.tif", 1)
    (name,) = (name for name, n in counts(detect([folder], out)).items() if n == "1")
    (folder / "x").rename(folder / "y")
    detect([folder], out)
    slide(folder / "x" / "a.tif", 2)
    rows = counts(detect([folder], out))
    assert rows[name] == "1" and sorted(rows.values()) == ["1", "2", "3", "4"]
    assert counts(detect([folder], out)) == rows


def test_a_slide_is_struck_from_a_sheet_that_has_moved(out):
    (path := out.parent / "in" / "sheet.csv").write_text("path,case\na.tif,P\nb.tif,P")
    detect([path], out)
    path = path.parent.rename(out.parent / "archive") / path.name
    path.write_text("path,case\na.tif,P")
    assert counts(detect([path], out)) == {"a": "3"}
    assert counts(table(out, "cases.csv")) == {"P": "3"}


def test_another_file_of_a_series_is_the_same_slide(out):
    one, other, _ = write_series(out.parent / "dicom", plant((100, 50), [(15, 25), (35, 25)]))
    (elsewhere, *_) = write_series(one.parent, plant((100, 50), [(15, 25)]), "b")
    detect([one], out)
    review(out / one.stem, 15)
    for _ in range(2):
        rows = detect([other, elsewhere], out)
        assert both(rows) == {one.stem: ("2", "1"), elsewhere.stem: ("1", "")}
    rows = detect(sheet(out, f"{one},,", f"{other},,"), out)
    assert both(rows)[one.stem] == ("2", "1") and rows[other.stem]["status"] == "failed"
    rows = detect(sheet(out, f"{other},,"), out)
    assert both(rows) == {one.stem: ("2", "1"), elsewhere.stem: ("1", "")}


@pytest.mark.parametrize("in_use", ["A", "B"])
def test_nothing_is_moved_or_removed_while_another_run_has_one_of_the_slides(out, in_use):
    before = detect(sheet(out, "a.tif,A,", "b.tif,B,"), out, report=True)
    inputs = sheet(out, "a.tif,X,", "b.tif,A,")
    with locked(out, in_use), pytest.raises(ResultError, match="another run is using it"):
        run(inputs, out)
    assert table(out) == before and (out / "index.html").exists()
    assert {page.parent.name for page in out.glob("*/report.html")} == {"A", "B"}
    assert counts(detect(inputs, out)) == {"X": "3", "A": "4"}


def test_a_run_does_not_bring_back_a_name_that_a_later_run_has_changed(out):
    later = ["a.tif,A,", "b.tif,X,"]

    def rename_once(_, name, *__):
        if name == "A":
            run(sheet(out, *later), out)

    rows = detect(sheet(out, "a.tif,A,", "b.tif,B,"), out, progress=rename_once)
    assert counts(rows) == counts(detect(sheet(out, *later), out)) == {"A": "3", "X": "4"}


@pytest.mark.parametrize("path", ["{}.tif", "{}/a.tif"])
@pytest.mark.parametrize("is_finished", [False, True])
def test_moved_copies_are_not_compared_each_with_all(tmp_path, monkeypatch, path, is_finished):
    def stop(*_):
        raise KeyboardInterrupt

    for number in range(12):
        slide(tmp_path / "in" / path.format(number))
    with suppress(KeyboardInterrupt):
        run([tmp_path / "in"], out := tmp_path / "out", progress=None if is_finished else stop)
    before, moved = table(out), (tmp_path / "in").rename(tmp_path / "moved")
    monkeypatch.setattr(earlier.Old, "has_regions_of", lambda *_: pytest.fail("a tie"))
    after = detect([moved], out)
    assert after.keys() == before.keys()
    for name, row in after.items():
        assert Path(row["path"]) == moved / Path(before[name]["path"]).relative_to(tmp_path / "in")


def test_a_batch_does_not_strike_the_slides_of_a_deleted_sheet_of_its_name(out):
    (first,) = sheet(out, "a.tif,,", "b.tif,,")
    detect([first], out)
    first.unlink()
    (second := out.parent / first.name).write_text("path\nin/b.tif")
    assert counts(detect([second], out)) == {"a": "3", "b": "4"}


def test_unfinished_namesakes_in_renamed_folders_are_not_ranked(tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    paths = [slide(tmp_path / "in" / str(mitoses) / "a.tif", mitoses) for mitoses in (1, 2, 3)]
    with pytest.raises(KeyboardInterrupt):
        run([tmp_path / "in"], out := tmp_path / "out", progress=stop)
    for path in paths:
        path.parent.rename(path.parent.with_suffix(".new"))
    monkeypatch.setattr(earlier.Old, "has_regions_of", lambda *_: pytest.fail("a tie"))
    assert counts(table(out)).keys() == (rows := detect([tmp_path / "in"], out)).keys()
    assert list(counts(rows).values()) == ["1", "2", "3"]
