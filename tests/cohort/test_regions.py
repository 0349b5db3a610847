"""Which slide takes which file from a folder of regions."""

import pytest

from mitopipe.cohort import find_slides
from mitopipe.core.errors import MitopipeError
from tests.cohort.runs import outline


@pytest.fixture
def matched(tmp_path):
    """From a sheet's rows and some files to each row's file. `x/a.tif` is always there."""

    def match(rows, files):
        for row in ["x/a.tif", *rows]:
            (path := tmp_path / row.partition(",")[0]).parent.mkdir(exist_ok=True)
            path.write_text(row)
        (sheet := tmp_path / "sheet.csv").write_text("\n".join(["path,slide", *rows]), "utf-8")
        names = {outline(tmp_path / "drawn" / f"{name}.geojson", 25): name for name in files}
        return [names.get(entry.regions) for entry in find_slides([sheet], tmp_path / "drawn")]

    return match


@pytest.mark.parametrize(
    ("rows", "files"),
    [
        (["a.tif", "b.ome.tif", "c.tif"], ["a", "b", "c.tif"]),
        (["x/a.tif", "y/a.tif"], ["x/a", "y/a"]),
        (["x/a.tif,a", "y/a.tif,b"], ["x/a", "y/a"]),
        (["x/a.tif,a", "y/a.tif,b"], ["a", "b"]),
        (["a.tif", "a.svs"], ["a.tif", "a.svs"]),
        (["batch/a.tif,é"], ["batch/e\u0301"]),
        (["x/a.tif", "y/b.tif"], ["a", "y/b"]),
        (["a.tif,p", "b.tif,case-20240101"], ["p", "case-20240101"]),
    ],
)
def test_each_slide_gets_its_own_file(matched, rows, files):
    assert matched(rows, [*files, "case"]) == files


def test_a_subfolder_that_is_not_the_slides_is_passed_over(matched):
    assert matched(["a.tif", "b.tif", "c.tif,C"], ["a", "old/a", "old/b", "old/C"]) == [
        "a",
        None,
        None,
    ]


def test_a_sheets_name_holds_although_the_folder_has_a_digest(matched):
    assert matched(["a.tif,p", "P.svs"], ["p", "P.svs"]) == ["p", "P.svs"]


@pytest.mark.parametrize(
    ("rows", "files", "message"),
    [
        (["1.tif,2", "2.tif,1"], ["1"], "fits both"),
        (["x/a.tif", "y/a.tif"], ["a"], "fits both"),
        (["a.tif"], ["a", "a.tif"], "for that slide too"),
        (["y/a.tif"], ["x/a"], "no file in it"),
        (["y/a.tif,a"], ["x/a"], "no file in it"),
    ],
)
def test_a_doubtful_file_is_not_used(matched, rows, files, message):
    with pytest.raises(MitopipeError, match=message):
        matched(rows, files)
