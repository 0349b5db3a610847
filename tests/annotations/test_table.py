import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.annotations import read_table
from mitopipe.core.errors import TableError


def test_columns_that_differ_only_in_signs_are_kept_under_their_headings(tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text("#,Path,ER+,ER-,Ki67,Ki67 %\n1,a,2,3,4,5\n")
    table = read_table(path, ("path",))
    cells = {table.headings[name]: cell for name, cell in table.row(0).items()}
    assert cells == {"#": "1", "Path": "a", "ER+": "2", "ER-": "3", "Ki67": "4", "Ki67 %": "5"}
    assert list(table.columns["ki67"]) == ["4"]


CELLS = st.sampled_from(["", "a", "b", " 1", "é\u00a0", "2\t", "3\f"])


@given(rows=st.lists(st.lists(CELLS, max_size=2).map(",".join), max_size=5))
def test_quotes_change_nothing(tmp_path_factory, rows):
    """A file without quotes takes a quicker way through the reader."""
    path, tables = tmp_path_factory.getbasetemp() / "quotes.csv", []
    for header in ("a,b", '"a",b'):
        path.write_text("\n".join(["Title", header, *rows]), encoding="utf-8")
        table = read_table(path, ("a", "b"))
        tables.append(
            ({name: list(cells) for name, cells in table.columns.items()}, list(table.lines))
        )
    assert tables[0] == tables[1]


NUMERALS = st.from_regex(
    r"[-+]?([0-9]{1,25}\.?[0-9]{0,25}|\.[0-9])([eE][-+]?[0-9]{1,2})?", fullmatch=True
)


@given(cells=st.lists(NUMERALS | st.floats(-1e300, 1e300).map(repr), max_size=3))
def test_plain_numbers_are_read_to_the_last_bit(tmp_path_factory, cells):
    (path := tmp_path_factory.getbasetemp() / "numbers.csv").write_text("\n".join(["a", *cells]))
    assert read_table(path, ("a",)).numbers("a")[:, 0].tolist() == list(map(float, cells))


@pytest.mark.parametrize("cell", ["true", "null", "[1]", "NaN", '"1\n2"', "9" * 400])
def test_json_that_is_no_number(tmp_path, cell):
    (path := tmp_path / "numbers.csv").write_text(f"a\n1\n{cell}")
    with pytest.raises(TableError, match=r"line 3: a .* is (not a number|too large)"):
        read_table(path, ("a",)).numbers("a")


def test_a_row_of_signs_or_a_total_that_does_not_add_up_is_data(tmp_path):
    (path := tmp_path / "sheet.csv").write_text("path,age\n..,\nb,40\ntotal,41\n")
    assert list(read_table(path, ("path",)).columns["path"]) == ["..", "b", "total"]


@pytest.mark.parametrize("text", ['x,"Grade\n(WHO)"\n1,2\n', 'Title\n"Grade\r\n(WHO)";x\n2;1\n'])
def test_a_heading_may_be_wrapped(text, tmp_path):
    (path := tmp_path / "wrapped.csv").write_text(text)
    table = read_table(path, ("x",))
    assert len(table) == 1 and table.row(0) == {"x": "1", "grade_who": "2"}
