import json
import pickle
import sqlite3
from collections import Counter
from contextlib import closing

import numpy as np
import pytest
import shapely
import tifffile

from mitopipe.annotations import read_labels
from mitopipe.annotations.cases import by_patient
from mitopipe.annotations.labelled import Placement
from mitopipe.core.errors import TableError
from tests.dicom_files import write_series


@pytest.fixture
def write(tmp_path):
    def write(name, content=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".tiff":
            pixels = np.zeros((8, 8, 3), np.uint8)
            tifffile.imwrite(path, pixels, resolution=(20000, 40000), resolutionunit="CENTIMETER")
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return write


def drawn(geometry, label=None, **properties):
    properties |= {"classification": label} if label else {}
    return {"type": "Feature", "geometry": geometry.__geo_interface__, "properties": properties}


def counts(images):
    cells = (sum(len(getattr(i, kind)) for i in images) for kind in ("mitoses", "lookalikes"))
    return (sum(image.labels == "complete" for image in images), *cells)


@pytest.mark.parametrize(
    ("name", "expected", "cases"),
    [
        ("MIDOG++.json", (503, 11937, 14349), 553),
        ("MITOS2014.sqlite", (1200, 749, 2884), 11),
        ("TUPAC.sqlite", (656, 1552, 0), 73),
        ("tupac", (4, 15, 20), 1),
        ("qupath-multipoint.json", (1, 3, 0), 1),
        ("asap-pointset.xml", (1, 5, 0), 1),
        ("../midog/ground_truth.json", (3, 7, 0), 3),
    ],
)
def test_real_files_are_counted_without_their_images(shared, name, expected, cases):
    images = read_labels(shared / "samples/annotations" / name)
    assert (counts(images), len({image.case for image in images})) == (expected, cases)
    if name == "MIDOG++.json":
        assert Counter(image.split for image in images) == {"train": 392, "test": 111, "": 50}


def test_two_formats_of_tupac_agree(shared):
    folder = shared / "samples/annotations"
    stored = {image.name: image for image in read_labels(folder / "TUPAC.sqlite")}
    for image in read_labels(folder / "tupac"):
        marks = np.concatenate([image.mitoses, image.lookalikes])
        for xy in stored[image.name].mitoses:
            assert np.linalg.norm(marks - xy, axis=1).min() < 30


def test_midogpp_as_distributed(write, tmp_path):
    files = [{"id": i, "file_name": f"00{i}.tiff", "tumor_type": "mast"} for i in (1, 2)]
    kinds = [{"id": 1, "name": "mitotic figure"}, {"id": 2, "name": "not mitotic figure"}]
    boxes = [{"bbox": [-20, 10, 30, 60], "category_id": i, "image_id": 1} for i in (1, 2)]
    content = {"images": files, "categories": kinds, "annotations": boxes}
    labels = write("databases/MIDOG++.json", content)
    write("datasets_xvalidation.csv", "Slide;Dataset;Species\n1;test;Canine\n")
    write("images/001.tiff")
    for given in (labels, tmp_path):
        first, second = pickle.loads(pickle.dumps(read_labels(given)))
        assert first.mitoses_um.tolist() == first.lookalikes_um.tolist() == [[2.5, 8.75]]
        assert (first.split, first.columns["species"], first.mpp) == ("test", "Canine", (0.5, 0.25))
        assert second.labels == "unlabelled"
    with pytest.raises(TableError, match=r"'002.tiff' is missing"):
        _ = second.path
    boxes[0]["bbox"] = [100, 100, 50, 50]
    with pytest.raises(TableError, match="COCO"):
        read_labels(write("coco.json", content))


def test_sliderunner_types_classes_and_no_trace(tmp_path):
    path = tmp_path / "a #1?.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            PRAGMA journal_mode = WAL;
            CREATE TABLE Slides (uid, filename, directory);
            CREATE TABLE Classes (uid, name);
            CREATE TABLE Annotations (uid, slide, type, agreedClass, deleted);
            CREATE TABLE Annotations_coordinates (annoId, coordinateX, coordinateY, orderIdx);
            INSERT INTO Slides VALUES (1, 'a.svs', 'x'), (2, 'a.svs', 'y');
            INSERT INTO Classes VALUES (1, 'Nonmitosis'), (2, 'Mitose'), (3, 'Tumor cell');
            INSERT INTO Annotations VALUES (1,1,1,2,0), (2,1,5,2,0), (3,1,3,2,0), (4,1,1,2,1),
                (5,1,6,2,0), (6,1,2,1,0), (7,1,1,3,0);
            INSERT INTO Annotations_coordinates VALUES (1,1,2,1), (2,0,0,1), (2,8,8,2), (3,0,0,1),
                (3,6,6,3), (3,6,0,2), (3,0,6,4), (4,9,9,1), (5,0,0,1), (6,2,2,1), (6,4,8,2),
                (7,5,5,1);
        """)
    first, second = read_labels(path)
    assert first.mitoses.round(6).tolist() == [[1, 2], [4, 4], [3, 3]]
    assert (first.lookalikes.tolist(), first.other_classes) == ([[3, 5]], {"Tumor cell": 1})
    assert (second.name, second.case, second.labels) == ("y/a", "y", "complete")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("text", ["8,2\n", "\ufeff\n8,0;2,0;\r\n", "x,y\n2,8\n", "Title\n8\t2"])
def test_tupac_is_row_then_column_and_finds_its_image(write, tmp_path, text):
    write("labels/mitoses/01/01.csv", text)
    write("labels/nonmitoses/01/01.csv", "")
    write("scans/02/01.tiff")
    image_path = write("scans/01/01.tiff")
    (image,) = read_labels(tmp_path / "labels", images=tmp_path / "scans")
    assert (image.name, image.path, image.mitoses_um.tolist()) == ("01/01", image_path, [[1, 2]])


def test_atypia_is_x_y_and_both_scanners_are_one_case(write, tmp_path):
    write("A03/mitosis/A03_00Aa_mitosis.csv", "8,2,0.65\n")
    write("A03/mitosis/A03_00Aa_not_mitosis.csv", "1,1,0.2\n")
    write("A03/atypia/x20/A03_00A_cna_score.csv", "2,2,3\n")
    write("H03/mitosis/H03_00Aa_mitosis.csv")
    first, second = read_labels(tmp_path, mpp=0.25)
    assert (first.mitoses_um.tolist(), first.lookalikes.tolist()) == ([[2, 0.5]], [[1, 1]])
    assert (first.case, second.name) == (second.case, "H03_00Aa")


def test_a_dicom_series_goes_by_its_folders_name(write, tmp_path):
    files = write_series(tmp_path / "case-1", np.zeros((600, 600, 3), np.uint8))
    (image,) = read_labels(write("case-1.geojson", [drawn(shapely.Point(4, 4), "Mitosis")]))
    assert image.path in files and image.mitoses_um.tolist() == [[1, 1]]


def test_an_outline_is_left_out_by_its_own_name_too(write):
    outline = drawn(shapely.box(0, 0, 500, 500)) | {"properties": {"name": "Necrosis"}}
    (image,) = read_labels(write("a.geojson", [outline, drawn(shapely.Point(900, 9), "Mitosis")]))
    assert shapely.contains_xy(image.complete, [9, 900], [9, 9]).tolist() == [False, True]


def test_an_outline_of_a_contradictory_class_needs_a_meaning(write):
    labels = write("a.geojson", [drawn(box := shapely.box(0, 0, 500, 500), "Benign tumor")])
    with pytest.raises(TableError, match="'Benign tumor' could be meant to be used or left out"):
        read_labels(labels)
    assert read_labels(labels, classes={"benign tumor": "complete"})[0].complete.equals(box)


@pytest.mark.parametrize("column", ["class", "Category"])
def test_a_plain_table_obeys_the_users_classes(column, write):
    rows = ["a,1,1,Mitosis", "a,2,2,Equivocal mitosis", "a,3,3,Apoptosis", "a,4,4,Plasma cell"]
    table = write("marks.csv", "\n".join([f"slide,x_um,y_um,{column}", *rows]))
    classes = {"Mitosis": "normal", "Equivocal mitosis": "mitosis", "Apoptosis": "lookalike"}
    with pytest.raises(TableError, match="'Plasma cell' could be"):
        read_labels(table, classes=classes)
    (image,) = read_labels(table, classes=classes | {"Plasma cell": "other"})
    assert (image.mitoses.tolist(), image.lookalikes.tolist()) == ([[1, 1], [2, 2]], [[3, 3]])
    np.testing.assert_array_equal(image.atypical, [0, np.nan])


@pytest.mark.parametrize(
    ("rows", "cases"),
    [
        (["a,C1,P1", "b,C2,P1"], ["C1", "C1"]),
        (["a,,P1", "b,C2,P1"], ["C2", "C2"]),
        (["a,C1,P1", "b,C1,"], ["C1", "C1"]),
        (["a,,P1", "b,,P1"], ["P1", "P1"]),
        (["a,1,2", "b,2,1"], ["1", "2"]),
        (["a,C1,NA", "b,C2,NA"], ["C1", "C2"]),
        (["a,C1,P1", "b,C2,p1"], ["C1", "C1"]),
        (["a,007,", "b,7,"], ["007", "007"]),
        (["a,1,2", "b,2,"], ["1", "2"]),
        (["a,1,2", "b,2,NA"], ["1", "2"]),
        (["a,1,2", "b,,1"], ["1", "patient 1"]),
        (["a,C1,7.0", "b,C2,007"], ["C1", "C1"]),
        (["a,7.1,", "b,7.10,"], ["7.1", "7.10"]),
    ],
)
def test_images_that_share_a_case_or_a_patient_are_one_case(rows, cases, write):
    table = write("marks.csv", "slide,x_um,y_um\na,1,1\nb,1,1\n")
    sheet = write("sheet.csv", "\n".join(["slide,case,patient", *rows]))
    images = read_labels(table, sheet=sheet)
    assert [image.case for image in images] == [image.case for image in by_patient(images)] == cases


def test_an_image_that_the_sheet_passes_over_stays_with_its_formats_case(write, tmp_path):
    for name in ("01/01", "01/02", "02/01", "03/01"):
        (folder := tmp_path / "tupac" / name[:2]).mkdir(parents=True, exist_ok=True)
        (folder / f"{name[3:]}.csv").write_text("10,20\n")
    sheet = write("sheet.csv", "slide,case\n01/01,P\n02/01,P\n")
    assert [i.case for i in read_labels(tmp_path / "tupac", sheet=sheet)] == ["P", "P", "P", "03"]


def test_two_patients_on_one_slide_are_refused(write):
    with pytest.raises(TableError, match="'a' has more than one patient: P1, P2"):
        read_labels(write("marks.csv", "slide,x_um,y_um,patient\na,1,1,P1\na,9,9,P2"))


@pytest.mark.parametrize("headings", ["case,case_id", "patient,Patient ID", "case,patient"])
def test_two_columns_of_one_table_are_numbered_apart(headings, write):
    rows = {"a": "1,2", "b": "2,3", "c": "3,", "d": "4,2"}
    marks = "".join(f"\n{name},1,1,{cells}" for name, cells in rows.items())
    plain = read_labels(write("marks.csv", f"slide,x_um,y_um,{headings}{marks}"))
    sheet = write("sheet.csv", f"slide,x,y,{headings}{marks}")
    listed = read_labels(write("marks.csv", f"slide,x_um,y_um,u,v{marks}"), sheet=sheet)
    assert [image.case for image in plain] == [image.case for image in listed] == list("1231")


@pytest.mark.parametrize(
    ("row", "message"),
    [("b,1.23457E+11", "rounded"), ("b,#N/A", "sheet.csv, line 3.*error"), ("bb,P1", "no row")],
)
def test_a_row_that_would_cost_an_image_its_patient_is_refused(row, message, write):
    table = write("marks.csv", "slide,x_um,y_um\na,1,1\nb,1,1\n")
    with pytest.raises(TableError, match=message):
        read_labels(table, sheet=write("sheet.csv", f"slide,patient\na,P1\n{row}\n"))


def test_a_class_can_be_given_a_subtype(write):
    names = "Mitosis", "AMF", "Atypical mitosis"
    cells = [drawn(shapely.Point(4, 40 * n), name) for n, name in enumerate(names)]
    classes = {"Mitosis": "normal", "AMF": "atypical", "Atypical mitosis": "mitosis"}
    (image,) = read_labels(write("a.geojson", cells), classes=classes)
    assert image.atypical.tolist() == [0, 1, 1]


def test_a_pixel_size_is_never_guessed(write):
    labels = write("a.geojson", [drawn(shapely.Point(4, 4), "Atypical mitosis")])
    (image,) = read_labels(labels)
    assert image.atypical.tolist() == [1]
    with pytest.raises(TableError, match=r"pixel size of 'a' is unknown.*--mpp"):
        _ = image.mitoses_um
    write("a.tiff")
    assert read_labels(labels, mpp=1)[0].mitoses_um.tolist() == [[2, 1]]
    sheet = write("sheet.csv", "slide,mpp,case\na.tiff,1,P7\nb,,\n")
    (image,) = read_labels(labels, sheet=sheet)
    assert (image.mitoses_um.tolist(), image.case) == ([[4, 4]], "P7")


def test_only_qupath_counts_from_the_bounds_and_only_millimetres_from_the_origin():
    placement = Placement((0.5, 0.25), (100, 200), (7, 9))
    units = ("px", "qupath_px", "um", "mm")
    positions = [placement.frame(unit).to_um([4, 4]).tolist() for unit in units]
    assert positions == [[2, 1], [52, 51], [4, 4], [3993, 3991]]


MARKS = [drawn(shapely.Point(x, 50), "Mitosis") for x in (50, 900)]
BOX, WIDE = shapely.box(0, 0, 400, 400), shapely.box(0, 0, 2000, 400)


@pytest.mark.parametrize(
    ("outlines", "expected"),
    [
        ([], None),
        ([drawn(BOX, "Hotspot", measurements={"mitoses": 1, "tissue_mm2": 2})], None),
        ([drawn(BOX, "Hotspot"), drawn(WIDE - BOX, "Hotspot")], WIDE),
        ([drawn(shapely.LineString(BOX.exterior), "Complete")], BOX),
        ([drawn(shapely.LineString([*BOX.exterior.coords[:4], (380, 0)]), "ROI")], BOX),
        ([drawn(shapely.LineString(BOX.exterior.coords[:3]))], None),
        ([drawn(shapely.LineString(BOX.exterior))], None),
        ([drawn(WIDE), drawn(shapely.LineString((WIDE - BOX).exterior), name="Necrosis")], BOX),
        ([drawn(WIDE, "Complete"), drawn(WIDE - BOX, "Complete: Necrosis")], BOX),
        ([drawn(BOX, "Mitosis: Complete"), drawn(WIDE, "HPF")], BOX),
        ([drawn(BOX)], BOX),
        ([drawn(BOX, "Reviewed"), drawn(WIDE, "Tumor")], BOX),
        ([drawn(WIDE, "Complete"), drawn(WIDE - BOX, "Ignore*")], BOX),
    ],
)
def test_complete_regions(write, outlines, expected):
    (image,) = read_labels(write("a.geojson", MARKS + outlines), mpp=1)
    assert image.complete_um is None if expected is None else image.complete_um.equals(expected)


@pytest.mark.parametrize(
    ("geometry", "label", "message"),
    [
        (BOX, "Hotspot", "leave out some marks"),
        (WIDE, "HPF", "could be meant to be used"),
        (shapely.LineString(BOX.exterior.coords[:3]), "Complete", "an open line"),
        (shapely.Point(200, 200), "Reviewed mitosis", "points or an open line"),
    ],
)
def test_what_may_bound_the_marks_is_never_passed_over(write, geometry, label, message):
    with pytest.raises(TableError, match=f"{message}.*--class"):
        read_labels(path := write("a.geojson", [*MARKS, drawn(geometry, label)]))
    assert read_labels(path, classes={label: "other"})[0].complete is None


@pytest.mark.parametrize(("geometry", "label"), [(BOX, "Hotspot"), (WIDE, "HPF")])
def test_a_region_file_settles_doubtful_outlines(write, geometry, label):
    labels, region = write("a.geojson", [*MARKS, drawn(geometry, label)]), WIDE.buffer(9)
    (image,) = read_labels(labels, complete=write("done/a.geojson", [drawn(region)]))
    assert image.complete.area == pytest.approx(
        region.intersection(shapely.box(0, 0, 9e3, 9e3)).area
    )


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Complete: Mitosis", (1, 3, 0)),
        ("ROI 1: Mitosis: Atypical", (1, 3, 0)),
        ("Mitosis: Reviewed", (1, 3, 0)),
        ("Complete: Look-alike", (1, 2, 1)),
        ("Complete: Lymphocyte", (1, 2, 0)),
        ("Complete: Uncertain: Mitosis", (1, 2, 0)),
        ("Ignore: Mitosis", (1, 2, 0)),
    ],
)
def test_a_cell_keeps_its_class_within_that_of_a_region(write, label, expected):
    cell = drawn(shapely.Point(200, 200), label)
    assert counts(read_labels(write("a.geojson", [*MARKS, cell]))) == expected


def test_a_cell_that_is_marked_twice_counts_once(write):
    again = drawn(shapely.Point(52, 53), "Atypical mitosis")
    rows = "slide,x_um,y_um,class\na,5,5,Mitosis\na,9,9,Mitosis\na,5,5,Atypical mitosis\n"
    for path in (write("a.geojson", [*MARKS, again]), write("marks.csv", rows)):
        np.testing.assert_array_equal(read_labels(path)[0].atypical, [1, np.nan])
    with pytest.raises(TableError, match=r"\(50, 50\) on 'a' is marked both"):
        read_labels(write("a.geojson", [*MARKS, drawn(shapely.Point(52, 53), "Rejected")]))


def test_complete_regions_from_other_files(write, tmp_path):
    labels = write("marks.csv", "slide,x_um,y_um\na,1,1\nb,1,1\n")
    write("done/a.geojson", [drawn(BOX)])
    first, second = read_labels(labels, mpp=0.5, complete=tmp_path / "done")
    assert (first.complete_um.bounds, second.labels) == ((0, 0, 200, 200), "unlabelled")


@pytest.mark.parametrize(
    ("features", "message", "classes"),
    [
        ([drawn(shapely.Point(1, 1), "Figur")], "'Figur'.*--class", {"figur": "mitosis"}),
        ([drawn(shapely.box(0, 0, 40, 40))], "size of a cell", {"": "mitosis"}),
        ([MARKS[0], drawn(shapely.Point(1, 1))], "points without a class", {"": "other"}),
    ],
)
def test_unclear_classes_are_refused_until_explained(write, features, message, classes):
    with pytest.raises(TableError, match=message):
        read_labels(path := write("a.geojson", features))
    assert counts(read_labels(path, classes=classes)) == (1, 1, 0)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "holds no labels"),
        ({"a.geojson": MARKS, "01/01.csv": "1,2"}, "several sets"),
        ({"a.geojson": MARKS, "a.json": MARKS}, "'a' is labelled 2 times"),
        ({"a.sqlite": "text"}, "not valid SlideRunner"),
        ({"01.csv": "1,2\n1,2,3"}, "line 2: the row has 3 cells"),
        ({"01.csv": "1,20,30"}, "confidence 30"),
        ({"a.geojson": [drawn(WIDE, "Mitosis")]}, "too large for one cell"),
    ],
)
def test_refusals(write, tmp_path, files, message):
    for name, content in files.items():
        write(name, content)
    with pytest.raises(TableError, match=message):
        read_labels(tmp_path)


@pytest.mark.parametrize("first", ["n/a,20", ",20", "10,#REF!"])
def test_a_spoilt_first_row_without_a_header_is_not_taken_for_a_title(tmp_path, first):
    (tmp_path / "01.csv").write_text("Field one,\n\n30,40\n")
    assert read_labels(tmp_path)[0].mitoses.tolist() == [[40, 30]]
    (tmp_path / "02.csv").write_text(f"{first}\n30,40\n")
    with pytest.raises(TableError, match=r"02\.csv, line"):
        read_labels(tmp_path)
