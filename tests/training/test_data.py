"""Labels in each format, splits, complete regions and large slides."""

import json
import shutil
import sqlite3
import tracemalloc
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path

import numpy as np
import pytest
import shapely
import torch
from hypothesis import given
from hypothesis import strategies as st

from mitopipe.annotations import LabelledImage
from mitopipe.core.errors import SettingsError, TableError
from mitopipe.core.points import within
from mitopipe.runtimes.networks import DetectorNetwork
from mitopipe.training.case_list import fitted_cases
from mitopipe.training.config import Augmentation, load_config
from mitopipe.training.data import LabelSet, load_data
from mitopipe.training.detector import DetectorLesson
from mitopipe.training.identity import Fitted
from mitopipe.training.job import Job
from mitopipe.training.mining import mine
from mitopipe.training.mosaics import Mosaics
from mitopipe.training.run import Run
from mitopipe.training.searching import candidates_on
from mitopipe.training.splits import Fold, assign_splits
from tests.planted import MITOSIS, TISSUE, fake_pipeline, plant
from tests.slide_files import drop_tile, write_pyramid, write_tiff, zero_tile

CELLS_UM = np.array([(30.0, 50.0), (120.0, 80.0)])
PLAIN = Augmentation(stain=0, stain_bank=0, blur=0, jpeg=0)


@pytest.fixture
def detector(corpus):
    def config(**changes):
        own = load_config(corpus / "recipe.yaml").detector
        return own.model_copy(update={"augmentation": PLAIN} | changes)

    return config


def write_geojson(path, **shapes_px):
    features = [
        {"type": "Feature", "geometry": s.__geo_interface__, "properties": {"classification": name}}
        for name, s in shapes_px.items()
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def write_labels(kind, folder, names, xy_px):
    """Gives the path for `--data`."""
    if kind == "midogpp":
        images = [{"id": i, "file_name": f"{n}.tif"} for i, n in enumerate([*names, "never"])]
        boxes = [
            {"image_id": i, "category_id": 1, "bbox": [x - 25, y - 25, x + 25, y + 25]}
            for i in range(len(names))
            for x, y in xy_px
        ]
        categories = [{"id": 1, "name": "mitotic figure"}]
        content = {"images": images, "annotations": boxes, "categories": categories}
        (folder / "labels.json").write_text(json.dumps(content))
    if kind == "sliderunner":
        with closing(sqlite3.connect(folder / "labels.sqlite")) as database, database:
            database.executescript(
                "CREATE TABLE Slides(uid, filename); CREATE TABLE Classes(uid, name);"
                "CREATE TABLE Annotations(uid, slide, agreedClass, type);"
                "CREATE TABLE Annotations_coordinates(annoId, coordinateX, coordinateY, orderIdx);"
                "INSERT INTO Classes VALUES (2, 'mitotic figure')"
            )
            for name in names:
                database.execute("INSERT INTO Slides VALUES (?, ?)", (name, f"{name}.tif"))
                for x, y in xy_px:
                    uid = f"{name} {x:06}"
                    database.execute("INSERT INTO Annotations VALUES (?, ?, 2, 1)", (uid, name))
                    sql = "INSERT INTO Annotations_coordinates VALUES (?, ?, ?, 1)"
                    database.execute(sql, (uid, x, y))
    for name in names:
        if kind == "tupac":
            (folder / f"{name}.csv").write_text("".join(f"{y},{x}\n" for x, y in xy_px))
        if kind == "atypia":
            (folder / f"{name}_mitosis.csv").write_text("".join(f"{x},{y},1\n" for x, y in xy_px))
        if kind == "qupath":
            write_geojson(folder / f"{name}.geojson", Mitosis=shapely.MultiPoint(xy_px))
        if kind == "asap":
            dots = "".join(
                '<Annotation Type="Dot" PartOfGroup="mitosis"><Coordinates>'
                f'<Coordinate Order="0" X="{x}" Y="{y}"/></Coordinates></Annotation>'
                for x, y in xy_px
            )
            text = f"<ASAP_Annotations><Annotations>{dots}</Annotations></ASAP_Annotations>"
            (folder / f"{name}.xml").write_text(text)
    return folder


@pytest.fixture
def fields(tmp_path):
    for name, width_um in (("a", 160), ("b", 170)):
        write_tiff(tmp_path / f"{name}.tif", plant((width_um, 110), CELLS_UM))
    return tmp_path


@pytest.mark.parametrize("kind", ["midogpp", "sliderunner", "tupac", "atypia", "qupath", "asap"])
def test_each_format_puts_its_labels_on_the_cells(kind, fields, load, detector):
    data = load(write_labels(kind, fields, "ab", (4 * CELLS_UM).astype(int).tolist()))
    assert [e.labels.mitoses_um.tolist() for e in data.train + data.val] == [CELLS_UM.tolist()] * 2
    tiles = Mosaics(data.train, detector()).batch(np.random.default_rng(0))
    colours = [t.pixels[int(y), int(x)] for t in tiles for x, y in t.cells_px[0]]
    assert len(colours) > 5 and np.abs(np.array(colours, int) - MITOSIS).max() <= 2


def test_all_bad_images_are_reported_at_once(fields, load):
    write_labels("tupac", fields, ["a", "gone"], [(10, 10)])
    write_labels("tupac", fields, ["b"], [(100, 600)])
    with pytest.raises(TableError, match="2 of 3 labelled images") as error:
        load(fields)
    assert "'gone' is missing" in str(error.value)
    assert "outside its 680 × 440 px, such as (100, 600)" in str(error.value)


def test_one_image_or_case_in_two_splits_is_refused(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    (sheet := fields / "sheet.txt").write_text("slide,case,split\na,p1,train\nb,p1,val\n")
    with pytest.raises(TableError, match=r"case 'p1' .* is in both train and val"):
        load(fields, sheet=sheet)
    shutil.copy(fields / "a.tif", fields / "b.tif")
    with pytest.raises(TableError, match="are the same image"):
        load(fields)


def listed(folder, *sets):
    (path := folder / "sets.yaml").write_text(json.dumps({"sets": sets}))
    return path


def test_a_named_case_is_one_patient_in_all_sets_unless_they_name_sources(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)

    def sets(**further):
        for name, split in (("a", "train"), ("b", "val")):
            columns = {"case": "P1", "split": split} | {k: v + name for k, v in further.items()}
            yield {"labels": f"{name}.geojson", "columns": columns}

    with pytest.raises(TableError, match=r"case 'P1' .* is in both train and val"):
        load(listed(fields, *sets()))
    data = load(listed(fields, *sets(source="lab-")))
    assert [e.labels.case_key for e in data.train + data.val] == [("lab-a", "P1"), ("lab-b", "P1")]


def test_an_image_without_a_case_joins_the_case_of_its_name(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    (sheet := fields / "sheet.txt").write_text("slide,case,split\na,,val\nb,a,\n")
    assert len(load(fields, sheet=sheet).val) == 2


def test_fitted_cases_are_known_under_their_source_too(fields):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    (sheet := fields / "sheet.txt").write_text("slide,case\na,p1\nb,p2\n")
    for fitted, held in (("p1", "p2"), ("p2", "p1")):
        sets, known = [LabelSet(labels=fields, sheet=sheet)], Fitted({(fields.name, fitted)})
        data = load_data(sets, None, 10, lambda *_: None, known)
        assert [example.labels.case for example in data.val] == [held]


def test_a_fitted_slide_is_known_under_any_name(fields):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    first = Job([LabelSet(labels=fields)], fields / "old", device="cpu")
    first.make_folder(data := first.begin(0, 10)[1])
    (fitted,), (held,) = ([e.labels.name for e in split] for split in (data.train, data.val))
    (sheet := fields / "sheet.txt").write_text(f"slide,case,split\n{fitted},x,val\n{held},y,train")
    second = Job([LabelSet(labels=fields, sheet=sheet)], fields / "new", device="cpu")
    with pytest.raises(TableError, match="case 'x' would be held out"):
        second.begin(0, 10, [first.out])


@pytest.mark.parametrize("column", ["Case", "Patient", "Patient ID", "case_id"])
def test_a_patient_stays_in_one_split_under_any_usual_heading(column, fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    assert any("one patient each: 2 images" in note for note in load(fields).notes)
    (sheet := fields / "sheet.txt").write_text(f"slide,{column}\na,P1\nb,P1\n")
    data = load(fields, sheet=sheet)
    assert (len(data.train), len(data.val)) == (0, 2)
    assert not any("one patient each" in note for note in data.notes)
    sheet.write_text(f"slide,{column}\na,P1\nb,p1\n")
    with pytest.raises(TableError, match="'P1' and 'p1' differ only in capitals"):
        load(fields, sheet=sheet)


def test_a_patient_joins_cases_across_sets_and_those_of_an_earlier_model(fields):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    sets = [
        LabelSet(labels=fields / f"{name}.geojson", columns={"case": name * 2, "patient": "P"})
        for name in "ab"
    ]
    assert len(load_data(sets, None, 10, lambda *_: None).val) == 2
    with pytest.raises(TableError, match="a given model was fitted on it"):
        load_data(sets, None, 10, lambda *_: None, Fitted(frozenset({("", "bb")})))


def with_sheets(folder, *texts):
    """A set for each of the images a and b, with a sheet of one row."""
    write_labels("qupath", folder, "ab", 4 * CELLS_UM)
    for name, text in zip("ab", texts, strict=True):
        (sheet := folder / f"{name}.txt").write_text("slide," + text.replace("\n", f"\n{name},"))
        yield LabelSet(labels=folder / f"{name}.geojson", sheet=sheet)


def quiet(*_):
    pass


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("case,patient\nc0,P1", "case,patient_id\nc1,P1"),
        ("case,PatientID\nc0,P1", "case\nP1"),
        ("case_id,patient\nc0,P1", "case,patient\nc0,P2"),
        ("case,source\nP1,UMC", "case,source\nP1,umc"),
    ],
)
def test_one_patient_under_two_headings_or_spellings_is_one_case(first, second, fields):
    assert len(load_data(list(with_sheets(fields, first, second)), None, 10, quiet).val) == 2


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("case,patient\nc0,P1", "case,patient_id\nc1,p1", "differ only in capitals"),
        ("case,source\nP1,lab", "case,source\nP1,", "'b' has no source.* 'P1' .* 'lab'"),
        ("case\nc0", "case,patient\nc1,1.23457E+11", "was rounded"),
    ],
)
def test_what_may_be_one_patient_is_refused(first, second, message, fields):
    with pytest.raises(TableError, match=message):
        load_data(list(with_sheets(fields, first, second)), None, 10, quiet)


def test_a_sets_patient_joins_cases_of_a_sheet_or_a_format(fields):
    sets = with_sheets(fields, "case\nc0", "case\nc1")
    sets = [one.model_copy(update={"columns": {"case": "x", "patient": "P"}}) for one in sets]
    assert [e.labels.case for e in load_data(sets, None, 10, quiet).val] == ["c0", "c0"]
    for case, name in (("01", "a"), ("02", "b")):
        (folder := fields / "tupac" / case).mkdir(parents=True)
        shutil.copy(fields / f"{name}.tif", write_labels("tupac", folder, name, [(200, 120)]))
    tupac = LabelSet(labels=fields / "tupac", columns={"Patient ID": "P"})
    assert [e.labels.case for e in load_data([tupac], None, 10, quiet).val] == ["01", "01"]


@pytest.mark.parametrize("sibling", ["never", "absent"])
def test_an_image_without_labels_speaks_for_its_case(sibling, fields, load):
    labels = write_labels("midogpp", fields, "ab", (4 * CELLS_UM).tolist()) / "labels.json"
    sheet = fields / "sheet.txt"
    sheet.write_text(f"slide,case,split\na,c0,\nb,c1,\n{sibling},c0,test")
    data = load(labels, sheet=sheet)
    assert [example.labels.name for example in data.train + data.val] == ["b"]
    sheet.write_text(f"slide,case,patient,split\na,c0,P,train\nb,c1,,val\n{sibling},c1,P,")
    with pytest.raises(TableError, match="in both train and val: 'a' and 'b'"):
        load(labels, sheet=sheet)


def test_a_row_without_labels_speaks_though_another_set_has_an_image_of_its_name(fields):
    sets = list(with_sheets(fields, "case\nc0", "case,split\nc1,"))
    with sets[1].sheet.open("a") as sheet:
        sheet.write("\na,c1,test")
    data = load_data(sets, None, 10, quiet)
    assert [example.labels.name for example in data.train + data.val] == ["a"]


def test_a_sets_source_fills_the_gaps_of_its_sheet(fields, load):
    labels = write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    (sheet := fields / "sheet.txt").write_text("slide,case,source\na,P1,lab\nb,P1,")
    data = load(labels, sheet=sheet, columns={"source": "lab"})
    assert [example.labels.case_key for example in data.val] == [("lab", "P1")] * 2


def test_an_atypia_case_is_one_in_the_folders_of_both_scanners(fields, load):
    for name, image in (("A03", "a.tif"), ("H03", "b.tif")):
        (fields / name).mkdir()
        write_labels("atypia", fields / name, [f"{name}_00Aa"], [(120, 200)])
        (fields / image).rename(fields / name / f"{name}_00Aa.tif")
    data = load(listed(fields, {"labels": "A03"}, {"labels": "H03"}))
    assert (len(data.train), len(data.val)) == (0, 2)
    fitted = Fitted().after(data.val[:1], [data.val[0].labels])
    with pytest.raises(TableError, match="fitted on it"):
        load_data([LabelSet(labels=fields / "H03")], None, 10, quiet, fitted)


def test_rows_without_labels_or_a_case_join_no_patients(fields, load):
    labels = write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    rows = "slide,case,patient,split\na,1,P,train\nb,2,Q,val\ny,NA,P,\nz,NA,Q,"
    (sheet := fields / "sheet.txt").write_text(rows)
    assert [example.labels.name for example in load(labels, sheet=sheet).val] == ["b"]


@pytest.mark.parametrize(
    ("later", "is_fitted"),
    [("B,,", True), ("b,,lab", True), ("X,P0,", True), ("X,B,", False), ("B,P0,other", False)],
)
def test_a_model_knows_its_cases_under_all_their_names(later, is_fitted, fields, load):
    rows = "slide,case,patient,source,split\na,A,P0,lab,train\nb,B,P0,lab,\nc,C,P1,lab,val"
    write_tiff(fields / "c.tif", plant((180, 110), CELLS_UM))
    (sheet := fields / "sheet.txt").write_text(rows)
    Job([], fields / "old").make_folder(
        load(write_labels("qupath", fields, "abc", 4 * CELLS_UM), sheet=sheet)
    )
    sheet.write_text(f"slide,case,patient,source\nc,{later}")
    sets, fitted = (
        [LabelSet(labels=fields / "c.geojson", sheet=sheet)],
        fitted_cases([fields / "old"]),
    )
    with pytest.raises(TableError, match="fitted on it") if is_fitted else nullcontext():
        assert load_data(sets, None, 10, quiet, fitted).val


def test_a_list_of_cases_is_read_as_written_or_refused(tmp_path):
    (path := tmp_path / "checkpoints" / "cases.json").parent.mkdir()
    path.write_text(json.dumps({"train": [["lab", "caf\udce9"]], "val": []}))
    assert fitted_cases([tmp_path]) == Fitted(frozenset({("lab", "caf\udce9")}))
    for content in ({"train": ["P1"], "val": []}, {"val": []}):
        path.write_text(json.dumps(content))
        with pytest.raises(SettingsError, match=r"cases\.json: train"):
            fitted_cases([tmp_path])


def test_two_sets_may_label_one_image_only_on_separate_ground(fields, load):
    def sets(*grounds):
        for name, cell, ground in zip("xy", 4 * CELLS_UM, grounds, strict=True):
            (fields / name).mkdir(exist_ok=True)
            write_geojson(fields / name / "a.geojson", Mitosis=shapely.Point(cell), Complete=ground)
            yield {"labels": name, "images": ".", "columns": {"case": 2024}}

    left, right = shapely.box(0, 0, 300, 440), shapely.box(300, 0, 640, 440)
    assert [len(e.labels.mitoses) for e in load(listed(fields, *sets(left, right))).val] == [1, 1]
    with pytest.raises(TableError, match=r"x/a\.geojson and .*y/a\.geojson label the same cells"):
        load(listed(fields, *sets(left, left.union(right))))


def test_a_test_image_that_another_set_labels_too_is_refused(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    sealed = {"labels": "a.geojson", "columns": {"split": "test"}}
    with pytest.raises(TableError, match=r"a\.tif in test and .*a\.tif in .* are the same image"):
        load(listed(fields, sealed, {"labels": "."}))


def test_a_misspelt_row_does_not_send_a_test_image_to_train(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    (sheet := fields / "sheet.txt").write_text("slide,split\na,train\nbb,test\n")
    with pytest.raises(TableError, match="names no labelled image, and 'b' has no row"):
        load(fields, sheet=sheet)
    sheet.write_text("slide,split\na,train\nb,val\nother,test\n")
    assert [e.labels.name for e in load(fields, sheet=sheet).val] == ["b"]


def test_a_plain_table_keeps_its_subtypes_and_its_splits(fields, load):
    rows = ["a,30,50,Atypical mitosis,Train", "a,9,9,Lookalike,", "a,120,80,Normal mitosis,train"]
    rows = ["slide,x_um,y_um,class,split", *rows, "b,30,50,Mitosis,val"]
    (table := fields / "marks.csv").write_text("\n".join(rows))
    data = load(table)
    assert data.train[0].labels.atypical.tolist() == [1, 0] and data.has_both_subtypes
    assert np.isnan(data.val[0].labels.atypical).all()
    assert "mitoses 2 (1 marked normal, 1 atypical)" in data.notes[0]
    table.write_text("\n".join([*rows, "b,120,80,Mitosis,test"]))
    with pytest.raises(TableError, match="'b' has more than one split: test, val"):
        load(table)


def test_a_damaged_val_image_shows_before_training(corpus, tmp_path, load):
    image = shutil.copytree(corpus, tmp_path / "data") / "4.png"
    image.write_bytes(image.read_bytes()[:-400])
    with pytest.raises(TableError, match=r"1 of 5 labelled images cannot be used.\n.*4\.png"):
        load(image.parent)


@pytest.mark.parametrize("spoil", [zero_tile, drop_tile])
def test_marks_on_lost_tiles_show_before_training(spoil, tmp_path, load, monkeypatch):
    monkeypatch.setattr("mitopipe.training.loading.HELD_BYTES", 0)
    cells_um = np.array([(16, 16), (120, 80)])
    for name, width_um in (("a", 160), ("b", 170)):
        path = tmp_path / f"{name}.tif"
        spoil(write_pyramid(path, plant((width_um, 110), cells_um), compression="zlib"), 0)
    write_labels("qupath", tmp_path, "ab", 4 * cells_um)
    with pytest.raises(TableError, match=r"2 of 2 .*\n.* 1 of its 2 marks .* \(64, 64\) px"):
        load(tmp_path)
    for name in "ab":
        marks, lost = shapely.MultiPoint(4 * cells_um), shapely.box(0, 0, 160, 160)
        write_geojson(tmp_path / f"{name}.geojson", Mitosis=marks, Exclude=lost)
    assert len(candidates_on(load(tmp_path).held_out()[0], fake_pipeline())) == 1


def test_a_marked_mitosis_under_pen_is_searched(tmp_path, load):
    cells_um = np.array([(50, 50), (200, 100)])
    pixels = plant((400, 200), cells_um)
    pixels[:, 600:1000] = pixels[:, 600:1000] * (0.56, 1, 0.55)
    write_tiff(tmp_path / "a.tif", pixels)
    (val,) = load(write_labels("qupath", tmp_path, "a", 4 * cells_um)).held_out()
    assert len(fake_pipeline().run(val.picture.slide()).candidates) == 1
    assert len(candidates_on(val, fake_pipeline())) == 2


@pytest.mark.parametrize("reach_px", [None, 0, 300])
def test_mirrored_mitoses_are_never_background(reach_px, tmp_path, load, detector):
    """The image is small enough for a tile to show mirror images of mirror images."""
    cells_um = np.array([(5, 18), (19, 6)])
    write_tiff(tmp_path / "a.tif", plant((24, 24), cells_um))
    whole = {} if reach_px is None else {"Complete": shapely.box(0, 0, 96, 96).buffer(reach_px)}
    write_geojson(tmp_path / "a.geojson", Mitosis=shapely.MultiPoint(4 * cells_um), **whole)
    config = detector(mosaic=0, tile_px=128, positives={"patch": 1}, negatives={"patch": 1})
    for tile in Mosaics(load(tmp_path).val, config).batch(np.random.default_rng(0)):
        blue_px = np.argwhere((tile.pixels[12:-12, 12:-12] == MITOSIS).all(axis=2))[:, ::-1] + 12
        assert tile.known.all() and within(9, tile.cells_px[0], blue_px).all()


def test_a_model_inside_the_labels_folder_is_no_label(fields, load):
    write_labels("qupath", fields, "ab", 4 * CELLS_UM)
    Job([], fields / "mine").make_folder(load(fields))
    assert len(load(fields).train) == 1


def test_a_case_that_a_model_was_fitted_on_is_never_held_out():
    images = [LabelledImage(name=str(i), file="", label_path=Path()) for i in range(10)]
    fitted = {i.case_key for i in assign_splits(images, None) if i.split == "val"}
    held = {i.case_key for i in assign_splits(images, None, fitted) if i.split == "val"}
    assert len(held) == len(fitted) == 2 and not held & fitted
    learned = {image.case_key for image in images} - fitted
    for fold in (None, Fold(1, 5)):
        same = {i.case_key for i in assign_splits(images, fold, learned) if i.split == "val"}
        assert same == fitted
    with pytest.raises(TableError, match="a given model was fitted on it"):
        assign_splits(images, None, {image.case_key for image in images})


@given(st.lists(st.integers(0, 11), min_size=6, max_size=40), st.integers(2, 5))
def test_each_case_is_held_out_in_exactly_one_fold(cases, parts):
    images = [
        LabelledImage(name=str(i), file="", label_path=Path(), case=str(case), split=split)
        for i, case in enumerate([*cases, 20, 21, 22, 23, 24])
        for split in ["test" if case == 0 else ""]
    ]
    held = Counter()
    for number in range(1, parts + 1):
        splits = {(i.case, i.split) for i in assign_splits(images[::-1], Fold(number, parts))}
        assert splits == {(i.case, i.split) for i in assign_splits(images, Fold(number, parts))}
        assert len(splits) == len(dict(splits))
        held.update(case for case, split in splits if split == "val")
    assert held == {image.case: 1 for image in images if image.split != "test"}


def test_batches_are_balanced_by_a_column_of_listed_sets(fields, corpus, load, detector):
    write_labels("qupath", fields, "a", 4 * CELLS_UM)
    write_tiff(fields / "a.tif", plant((160, 110), CELLS_UM) // 2)
    sets = [
        {"labels": str(corpus), "columns": {"Species": "Human"}},
        {"labels": "a.geojson", "columns": {"species": "canine"}},
    ]
    (fields / "sets.yaml").write_text(json.dumps({"sets": sets}))
    mosaics = Mosaics(load(fields / "sets.yaml").train, detector(balance="species"))
    for seed in range(3):
        tiles = mosaics.batch(np.random.default_rng(seed))
        assert sum(tile.pixels.max() < 128 for tile in tiles) == 4


@pytest.fixture
def boxed(fields, load):
    """Twenty mitoses, of which the five in one reviewed box are marked."""
    cells_um = np.mgrid[20:200:40, 20:160:40].reshape(2, -1).T
    for name, width_um in (("a", 200), ("b", 210)):
        write_tiff(fields / f"{name}.tif", plant((width_um, 160), cells_um))
        marked = shapely.MultiPoint(4 * cells_um[cells_um[:, 1] == 20])
        box = shapely.box(0, 0, 800, 216)
        write_geojson(fields / f"{name}.geojson", Mitosis=marked, Reviewed=box)
    return load(fields)


def test_unmarked_mitoses_outside_a_complete_region_teach_nothing(boxed, detector):
    config, run = detector(batch_size=120, mosaic=0), Run(0, torch.device("cpu"), None)
    network = DetectorNetwork(config.network)
    lesson = DetectorLesson(network, boxed.train, config, run)
    tiles, outputs = lesson.draw(np.random.default_rng(0)), []

    def keep(_, inputs, output):
        output.retain_grad()
        outputs.append(output)

    network.yolo.model[-1].cv3[0].register_forward_hook(keep)
    lesson.loss(tiles).backward()
    marked = unmarked = 0
    for tile, gradient in zip(tiles, outputs[0].grad[:, 0].numpy(), strict=True):
        for row, column in np.argwhere((tile.pixels[4::8, 4::8] == MITOSIS).all(axis=2)):
            centre_px = np.array([column, row]) * 8 + 4
            if (np.linalg.norm(tile.cells_px[0] - centre_px, axis=1) < 12).any():
                marked += gradient[row, column] != 0
            elif min(row, column) > 0 and max(row, column) < 7:
                unmarked += 1
                assert gradient[row, column] == 0
    assert marked > 10 and unmarked > 3


def test_mining_and_validation_stay_in_complete_regions(boxed):
    everywhere = candidates_on(boxed.train[0].limited_to(None), fake_pipeline())
    mined = mine(boxed.train, [everywhere])
    assert (len(everywhere), len(mined.places.xy_um), len(mined.unjudged.xy_um)) == (20, 0, 15)
    assert len(candidates_on(boxed.held_out()[0], fake_pipeline())) == 5


def test_a_large_slide_is_sampled_on_its_tissue_and_never_held(
    tmp_path, load, detector, monkeypatch
):
    monkeypatch.setattr("mitopipe.training.loading.HELD_BYTES", 0)
    monkeypatch.setattr("mitopipe.training.loading.MAX_SMALL_PX", 0)
    cells_um = np.mgrid[50:1000:100, 50:1000:100].reshape(2, -1).T
    for name, width_um in (("a", 2000), ("b", 2010)):
        pixels = plant((width_um, 1000), cells_um, mpp=0.5)
        pixels[:, 2000:] = 245
        write_pyramid(tmp_path / f"{name}.tif", pixels, 0.5, compression="zstd")
        write_geojson(tmp_path / f"{name}.geojson", Mitosis=shapely.MultiPoint(2 * cells_um))
    data = load(tmp_path, searched_mm2=0.5)
    assert data.train[0].sites_um[:, 0].max() < 1010
    tracemalloc.start()
    tiles = Mosaics(data.train, detector()).batch(np.random.default_rng(0))
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < pixels.nbytes / 2
    colours = [t.pixels[int(y), int(x)] for t in tiles for x, y in t.cells_px[0]]
    assert len(colours) > 5 and np.abs(np.array(colours, int) - MITOSIS).max() <= 2
    assert np.mean([(tile.pixels == TISSUE).all(axis=2).mean() for tile in tiles]) > 0.8
    (val,) = data.held_out()
    assert len(val.labels.mitoses) == len(candidates_on(val, fake_pipeline())) == 50
    assert "Used for validation: the 50 mitoses" in data.notes[2]

    for name in "ab":
        sparse = shapely.MultiPoint(2 * cells_um[::4])
        write_geojson(tmp_path / f"{name}.geojson", Mitosis=sparse)
    assert len(load(tmp_path, searched_mm2=0.25).held_out()[0].labels.mitoses) >= 20

    write_geojson(tmp_path / "a.geojson", Mitosis=shapely.MultiPoint(2 * cells_um + (2000, 0)))
    with pytest.raises(TableError, match="only 0 of the 100 marks on 'a' lie on tissue"):
        load(tmp_path)
