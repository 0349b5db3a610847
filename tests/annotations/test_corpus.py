import numpy as np
import pytest

from mitopipe.annotations import read_corpus
from mitopipe.core.errors import TableError

IMAGES = """image,source,case,split,mpp,labels,Scanner
lab/a.png,lab,007,train,0.5,complete,NA
lab/b.png,other,007,Val,0.25,presumed-none,XR
"""
POINTS = """image,x_px,y_px,label,subtype
lab/a.png,10,20,mitosis,atypical
lab/b.png,4,8,lookalike,
lab\\a.png,30,40,Mitosis,
./lab/a.png,50,60,mitosis,normal
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lab").mkdir()
    for name in "abc":
        (tmp_path / "lab" / f"{name}.png").touch()

    def read(images=IMAGES, points=POINTS):
        (tmp_path / "images.csv").write_text(images)
        (tmp_path / "points.csv").write_text(points)
        return read_corpus(".")

    return read


def test_images_carry_their_row_and_points_in_micrometres(read, tmp_path):
    a, b = read()
    assert (a.path, a.case, a.columns["scanner"]) == (tmp_path / "lab/a.png", "007", "NA")
    assert (b.source, b.split, b.mpp, b.labels) == ("other", "val", 0.25, "presumed-none")
    assert a.mitoses_um.tolist() == [[5, 10], [15, 20], [25, 30]]
    np.testing.assert_array_equal(a.atypical, [1, np.nan, 0])
    assert b.lookalikes_um.tolist() == [[1, 2]]
    assert a.lookalikes_um.shape == b.mitoses_um.shape == (0, 2)


@pytest.mark.parametrize("rows", [0, 1])
def test_points_and_subtypes_are_optional(read, rows):
    a, _ = read(points="image,x_px,y_px,label\n" + rows * "lab/a.png,1,1,mitosis\n")
    np.testing.assert_array_equal(a.atypical, rows * [np.nan])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("lab/a.png,lab,1,val,1,complete", "image 'lab/a.png' is listed twice"),
        ("lab/c.png,lab,007,val,1,complete", "case '007' of 'lab' is in both train and val"),
        ("lab/c.png,lab,1,dev,1,complete", "split 'dev' is unknown. Use one of: train, val"),
        ("lab/c.png,lab,1,val,1,some", "labels 'some' is unknown"),
        ("lab/c.png,lab,1,val,0,complete", "mpp is 0"),
        ("lab/c.png,lab,1,val,,complete", "mpp is empty"),
    ],
)
def test_bad_images(read, row, message):
    with pytest.raises(TableError, match=f"images.csv, line 4: {message}"):
        read(images=IMAGES + row)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("lab/c.png,1,1,mitosis", "image 'lab/c.png' is not listed"),
        ("lab/a.png,1,1,cell", "label 'cell' is unknown"),
        ("lab/a.png,1,1,mitosis,odd", "subtype 'odd' is unknown"),
        ("lab/b.png,1,1,mitosis", "a mitosis on a presumed-none image"),
    ],
)
def test_bad_points(read, row, message):
    with pytest.raises(TableError, match=f"points.csv, line 6: {message}"):
        read(points=POINTS + row)


def test_the_training_corpus(shared):
    fields = [image for image in read_corpus(shared / "corpus") if image.source == "icpr12"]
    assert (len(fields), sum(len(image.mitoses_um) for image in fields)) == (15, 101)
