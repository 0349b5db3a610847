"""Each form of predictions against labels that need a scale, a name or a region to be right."""

import json

import numpy as np
import pytest
import shapely
import SimpleITK
from PIL import Image

from mitopipe.core.errors import MitopipeError, TableError
from mitopipe.scoring import Counts, Note, score

HIT = Counts(tp=1)


def point_list(path, *points):
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = [{"point": [x, y, 0], "probability": p, "name": name} for x, y, p, name in points]
    path.write_text(json.dumps({"type": "Multiple points", "points": rows}))
    return path


def geojson(path, *shapes):
    features = [
        {"type": "Feature", "geometry": s.__geo_interface__, "properties": {"classification": name}}
        for s, name in shapes
    ]
    path.write_text(json.dumps(features))
    return path


def test_pixels_take_the_scale_and_bounds_of_the_run_but_a_csv_gives_none(results, csv, tmp_path):
    truth = geojson(tmp_path / "a.geojson", (shapely.Point(22 - 100, 22), "Mitosis"))
    assert score(results(a="ok", bounds_offset_px=(100, 0)), truth, 0.1).total == HIT
    with pytest.raises(TableError, match=r"pixel size of 'a' is unknown.*--mpp"):
        score(csv("p", "a,-39,11"), truth)
    assert score(csv("p", "a.svs,-39,11"), truth, 0.1, mpp=0.5).total == HIT


def test_a_run_at_another_pixel_size_than_the_labels(results, corpus):
    folder = results(a="ok")
    (corpus / "images.csv").write_text((corpus / "images.csv").read_text().replace("0.5", "1"))
    Image.new("RGB", (200, 200)).save(corpus / "a.png")
    same_grid = score(folder, corpus)
    assert (same_grid.total, same_grid.notes[0].counted) == (HIT, True)
    Image.new("RGB", (100, 100)).save(corpus / "a.png")
    assert score(folder, corpus).total == Counts(0, 1, 1)


def test_fields_of_one_name_pair_by_their_folders(results, tmp_path):
    for case, text in (("01", "22,22"), ("02", "150,150")):
        (tmp_path / "mitoses" / case).mkdir(parents=True)
        (tmp_path / "mitoses" / case / "01.csv").write_text(text)
    paths = {"01": "/x/03/01.tif", "01-a": "/x/01/01.tif", "01-b": "/x/02/01.tif"}
    evaluation = score(results(**dict.fromkeys(paths, "ok"), paths=paths), tmp_path / "mitoses")
    assert evaluation.slides == {"01/01": HIT, "02/01": Counts(0, 1, 1)}
    assert evaluation.notes == [Note("01", "not in the truth", counted=False)]


def test_two_runs_of_one_name_are_not_both_taken_for_one_slide(results, csv):
    paths = {"a-1": "/x/a.tif", "a-2": "/y/a.tif"}
    folder = results(**dict.fromkeys(paths, "ok"), paths=paths)
    with pytest.raises(TableError, match="'a' fits the predictions of both"):
        score(folder, csv("t", "a,9,9"))
    assert score(folder, csv("t", "a-1,9,9", "a-2,9,9")).total == Counts(tp=2)


def test_midog_files_in_either_layout_and_a_missing_one(csv, tmp_path):
    hit, low = (0.01, 0.02, 0.9, "mitotic figure"), (0.5, 0.5, 0.2, "non-mitotic figure")
    point_list(tmp_path / "out/a.json", hit, low)
    lone = point_list(tmp_path / "out/b/output/mitotic-figures.json", hit)
    truth = csv("t", "a,10,20", "a,500,500", "b,10,20", "c,1,1")
    evaluation = score(tmp_path / "out", truth)
    assert evaluation.slides == {"a": Counts(1, 0, 1), "b": HIT, "c": Counts(fn=1)}
    assert evaluation.overall.best == (0.2, Counts(3, 0, 1))
    assert score(tmp_path / "out", truth, threshold=0.2).total == Counts(3, 0, 1)
    assert score(lone, csv("t", "z,10,20")).slides == {"z": HIT}
    with pytest.raises(TableError, match=r"a\.json.*'cell'"):
        score(point_list(tmp_path / "a.json", (0, 0, 1, "cell")), truth)


def test_challenge_millimetres_count_from_the_origin_of_a_metaimage(results, csv, tmp_path):
    image = SimpleITK.GetImageFromArray(np.zeros((200, 200, 3), np.uint8), isVector=True)
    image.SetSpacing((0.0005, 0.0005))
    image.SetOrigin((2, 3))
    SimpleITK.WriteImage(image, tmp_path / "a.mha")
    truth = tmp_path / "ground_truth.json"
    truth.write_text(json.dumps({"a.mha": {"annotations": [[2.011, 3.011, 0]]}}))
    listed = point_list(tmp_path / "out/a.json", (2.011, 3.011, 1, "mitotic figure"))
    marks = geojson(tmp_path / "a.geojson", (shapely.Point(22, 22), "Mitosis"))
    for sides in ((results(a="ok"), truth), (listed, truth), (listed, marks)):
        assert score(*sides, 1).total == HIT
    assert score(listed, csv("t", "a,11,11"), 1, images=tmp_path).total == HIT


def test_only_the_reviewed_box_is_scored(csv, tmp_path):
    """Five of twenty mitoses are marked. A call just across the border goes with its mark."""
    marks = [(shapely.Point(x, 50), "Mitosis") for x in (0, 100, 200, 300, 400)]
    truth = geojson(tmp_path / "a.geojson", *marks, (shapely.box(0, 0, 402, 400), "Reviewed"))
    predicted = csv("p", "a,50,300", *(f"a,{100 * index + 5},50" for index in range(20)))
    assert score(predicted, truth, mpp=1).total == Counts(5, 1, 0)


def test_groups_cases_lookalikes_and_a_comparison(csv, tmp_path):
    truth = tmp_path / "truth.csv"
    rows = ["a,0,0,mitosis,P1,XR", "b,0,0,mitosis,P1,S360", "c,0,0,mitosis,P2,S360"]
    rows += ["a,5,0,lookalike,,", "a,50,0,lookalike,,"]
    truth.write_text("\n".join(["slide,x_um,y_um,label,case,Scanner", *rows]))
    run, baseline = csv("p", "a,0,0", "a,50,0", "b,0,0", "c,0,0"), csv("q", "a,0,0", "z,0,0")
    evaluation = score(run, truth, by=["Scanner"], compare=baseline)
    assert evaluation.cases == {"P1": Counts(2, 1, 0), "P2": HIT}
    assert evaluation.groups["scanner"]["S360"].counts == Counts(tp=2)
    assert evaluation.overall.lookalikes_rejected == 0.5
    assert evaluation.overall.intervals["f1"] == (0.8, 1)
    assert evaluation.comparison.baseline == Counts(1, 1, 2)
    assert evaluation.comparison.differences["f1"] == pytest.approx(6 / 7 - 2 / 5)
    assert score(run, truth, resample="slide").overall.cases == 3
    assert score(run, truth, where={"scanner": "xr"}).total == Counts(1, 1, 0)
    with pytest.raises(MitopipeError, match="no scores"):
        score(run, truth, threshold=0.5)


def test_subtypes_of_hits(results, corpus):
    rows = ["image,x_px,y_px,label,subtype", "a.png,20,20,mitosis,atypical"]
    (corpus / "points.csv").write_text("\n".join([*rows, "b.png,20,20,mitosis,normal"]))
    subtypes = score(results(a="ok", b="ok"), corpus).to_dict()["subtypes"]
    assert (subtypes["sensitivity"], subtypes["balanced_accuracy"]) == (1, 0.5)


def test_an_image_without_a_pixel_size_stops_neither_a_run_nor_a_failure(results, tmp_path):
    (labels := tmp_path / "labels").mkdir()
    for name in "ab":
        Image.new("RGB", (200, 200)).save(labels / f"{name}.png")
        geojson(labels / f"{name}.geojson", (shapely.Point(22, 22), "Mitosis"))
    assert score(results(a="ok", b="failed"), labels, images=labels).total == Counts(1, 0, 1)
