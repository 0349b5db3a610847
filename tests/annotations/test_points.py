import pytest

from mitopipe.annotations import read_points
from mitopipe.core.errors import TableError

HEADER = "slide,x_um,y_um\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "points.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_points(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        HEADER + "007,1234.5,2\nNA,,\n",
        "\ufeffslide,x_um,y_um\r\n007,1234.5,2\r\nNA\r\n",
        "slide,x_um,y_um\r007,1.2345E+03,+2\rNA",
        "sep=;\nslide;x_um;y_um\n007;1234,5;2\nNA;;\n",
        "slide;x_um;y_um\n007;1.234,5;2\nNA\n",
        "slide;x_um;y_um\n007;1234.5;2.000\nNA\n",
        "slide;x_um;y_um\n007;1\u00a0234,5;2,000\nNA\n",
        "slide\tx_um\ty_um\n007\t1,234.5\t2\nNA\n",
        "Y (µm)| Slide |X UM|Note\n2 | 007 | 1234.5|a, b\n|NA\n",
        '"Mitoses; slide by slide",,\n\n' + HEADER + '\n,,\n"007", "1234,5",2\nNA\n,,\n',
        ",slide,x_um,y_um,,\n0,007,1234.5,2,,\n1,NA,,,,\n",
        HEADER + "007,1234.5,2\n" + HEADER + "NA\n",
        "```csv\n" + HEADER + "007,1234.5,2\nNA\n```\n",
        HEADER + ",µm,[um]\n007,1234.5,2\nNA\n",
        HEADER + "007,1234.5,2\nNA\nTotal,1234.50,2\n",
        HEADER + "007,1234\uff0e\uff15,\uff12\nNA\n",
        "slide,x_um,y_um,score\n007,1234.5,2,\nNA\n",
        "slide,x_um,y_um,label\n007,1234.5,2,Mitosis\nNA,5,5,look-alike\n",
        "slide,x_um,y_um,mitosis\n007,1234.5,2,1\n007,5,5,0\nNA,5,5,FALSE\nNA\n",
    ],
)
def test_forms_of_the_same_table(read, content):
    slides = {
        name: points.xy_um[points.is_mitosis].tolist() for name, points in read(content).items()
    }
    assert slides == {"007": [[1234.5, 2]], "NA": []}


def test_file_order_and_scores_are_kept(read):
    slides = read("slide,x_um,y_um,score\na,9,9,0.1\nb,1.234,0,1\na,-3,3,0.7\n")
    assert slides["a"].xy_um.tolist() == [[9, 9], [-3, 3]]
    assert slides["a"].score.tolist() == [0.1, 0.7]
    assert slides["b"].xy_um.tolist() == [[1.234, 0]]
    assert read(HEADER + "a,1,1\n")["a"].score is None


def test_names_that_look_the_same_are_one_slide(read):
    assert list(read(HEADER + "é 1,1,1\ne\u0301\u00a01,2,2\n")) == ["é 1"]


def test_a_header_alone_is_an_empty_table(read):
    assert read(HEADER) == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n", "the file is empty"),
        ("slide,x,y\na,1,2\n", "line 1: no column named x_um, y_um"),
        ("Title\nslide;x_px;y_px\n", "line 2: no column named x_um, y_um"),
        ("slide,x_um,y_um,X_um\n", "line 1: two columns are named x_um"),
        (HEADER + "\na,1\n", "line 3: y_um is empty"),
        (HEADER + "a,1,2\nTotal,1,2\n", "line 3: 'Total' looks like a row of totals"),
        (HEADER + "-,mm,mm\na,1,2\n", "line 2: x_um 'mm' is not a number"),
        (HEADER + ",1,2\n", "line 2: slide is empty"),
        (HEADER + "a,1,5,2,5\n", "line 2: the row has more cells"),
        (HEADER + '"a\nb",1,2\na,1,nan\n', "line 4: y_um 'nan' is not a number"),
        (HEADER + "a,1_0,2\n", "line 2: x_um '1_0' is not a number"),
        (HEADER + "a,1,1e999\n", "line 2: y_um '1e999' is too large"),
        (HEADER + 'a,"1,234",2\n', "line 2: x_um '1,234' could mean 1.234 or 1234"),
        ("slide;x_um;y_um\na;7;1.234\n", "line 2: y_um '1.234' could mean 1.234 or 1234"),
        ("slide;x_um;y_um\na;1,5;1\na;2.5;1\n", "line 3: x_um '2.5' has another decimal mark"),
        (HEADER + 'a,1,2\n"b,1,2\nc,1,2\n', "line 3: broken CSV"),
        ("slide,x_um,y_um,score\na,1,2,1\na,1,2,\n", "line 3: score is empty"),
        ("slide,x_um,y_um,score\na,,,1\n", "line 2: x_um is empty"),
        ("slide,x_um,y_um,class\na,1,2,1\na,1,2,2\n", "line 2: class '1' could be a mitosis"),
        ("slide,x_um,y_um,mitosis\na,1,2,\n", "line 2: mitosis '' is unknown"),
        ((HEADER + "é,1,2\n").encode("cp1252"), "line 2: this is not UTF-8"),
    ],
)
def test_refusals_name_file_line_and_cause(read, content, message):
    with pytest.raises(TableError, match=rf"points\.csv\W+{message}"):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(TableError, match=r"absent\.csv: No such file"):
        read_points(tmp_path / "absent.csv")
