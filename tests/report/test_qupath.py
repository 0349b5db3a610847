"""Corrections made by editing the slide's GeoJSON."""

import json
from dataclasses import replace

import numpy as np
import pytest
import shapely
from shapely import MultiPoint, Point

from mitopipe import Result
from mitopipe.results.review import read_review
from tests.report.cases import (
    BARE,
    HOT,
    LONE,
    NEAR,
    WARM,
    corrections,
    counts,
    feature,
    publish,
    row_of,
    strict_json,
    with_candidates,
    write_features,
)

HOT_BOX = shapely.box(80, 80, 180, 160)


def edited(folder, deleted=(), classes=None, new=(), source="qupath.geojson", to=None):
    features = []
    for item in json.loads((folder / source).read_text())["features"]:
        place = tuple(np.ravel(item["geometry"]["coordinates"]) / 4)
        if place in (classes or {}):
            item["properties"]["classification"] = {"name": classes[place], "color": [0, 0, 0]}
        if place not in deleted:
            features.append(item)
    return write_features(to or folder.parents[1] / "a.geojson", *features, *new)


def review(folder):
    return read_review(folder, Result.load(folder).slide)


def places(xy_um):
    return set(map(tuple, xy_um.tolist()))


def test_points_added_deleted_and_reclassified(cli, out, folder):
    new = [feature(MultiPoint([BARE, NEAR]), "Mitosis"), feature(Point(20, 500))]
    path = edited(folder, [LONE], {HOT[0]: "Not mitosis", WARM[0]: "Apoptosis"}, new)
    said = cli("recount", out, "--corrections", path).out
    assert "a.geojson: 3 added, 3 deleted or reclassified" in said
    assert counts(folder) == (10, 5, 10, 6)
    assert places(review(folder).rejected_um) == {LONE, HOT[0], WARM[0]}
    assert places(review(folder).added_um) == {BARE, NEAR, (20, 500)}


def test_untouched_points_are_confirmed_only_where_a_person_declares_it(cli, out, folder):
    cli("recount", out, "--corrections", edited(folder, [LONE]))
    assert review(folder).complete_um.is_empty
    assert places(review(folder).confirmed_um) == set()
    box = shapely.box(380, 380, 480, 460)
    cli("recount", out, "--corrections", edited(folder, [LONE], new=[feature(box, "Reviewed")]))
    assert review(folder).complete_um.equals(box)
    assert places(review(folder).confirmed_um) == set(WARM)
    assert counts(folder) == (10, 5, 9, 5)


def test_a_figure_that_appears_later_in_a_reviewed_outline_is_unreviewed(cli, out, folder):
    cli("recount", out, "--corrections", edited(folder, new=[feature(HOT_BOX, "Reviewed")]))
    assert row_of(folder).notes == ""
    cli("recount", out, "--threshold", 0.2)
    assert counts(folder) == (11, 6, 11, 6)
    assert row_of(folder).notes == "Not yet reviewed: 1 of the hotspot's 6."


def test_a_point_that_was_nudged_or_outlined_is_the_same_cell(cli, out, folder):
    new = [feature(Point(103, 102), "Mitosis"), feature(Point(LONE).buffer(6), "Mitosis")]
    cli("recount", out, "--corrections", edited(folder, [HOT[0], LONE], new=new))
    assert counts(folder) == (10, 5, 10, 5)
    assert not len(review(folder).rejected_um)


def test_a_new_point_beside_a_mitosis_is_another_cell(cli, out, folder):
    cli("recount", out, "--corrections", edited(folder, new=[feature(Point(106, 100))]))
    assert counts(folder) == (10, 5, 11, 6)


def test_the_bounds_offset_is_subtracted_and_added_back(cli, out, result):
    slide = result.slide.model_copy(update={"bounds_offset_px": (120, 200)})
    folder, shift_um = publish(out, "a", replace(result, slide=slide)), np.array([30, 50])
    new = [feature(Point(BARE - shift_um), "Mitosis")]
    cli("recount", out, "--corrections", edited(folder, [tuple(LONE - shift_um)], new=new))
    assert (places(review(folder).rejected_um), places(review(folder).added_um)) == ({LONE}, {BARE})
    features = strict_json((folder / "reviewed.geojson").read_text())["features"]
    assert [460, 280] in [item["geometry"]["coordinates"] for item in features]
    assert shapely.geometry.shape(features[-1]["geometry"]).contains(Point(460, 280))


def test_editing_goes_on_from_the_reviewed_file(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, added=[BARE], rejected=[LONE]))
    path = edited(folder, [BARE, WARM[0]], source="reviewed.geojson")
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (10, 5, 8, 5)
    assert places(review(folder).rejected_um) == {LONE, WARM[0]}


def test_the_models_file_does_not_take_back_a_review(cli, out, folder):
    path = corrections(folder, added=[BARE], rejected=[LONE], confirmed=[NEAR, HOT[0]])
    cli("recount", out, "--corrections", path)
    cli("recount", out, "--corrections", edited(folder, [WARM[0], HOT[0]]))
    assert places(review(folder).rejected_um) == {LONE, WARM[0], HOT[0]}
    assert counts(folder) == (10, 5, 9, 6)


def test_points_that_were_never_in_the_file_are_not_taken_as_deleted(cli, out, folder):
    cli("recount", out, "--threshold", 0.8)
    path = edited(folder, [WARM[0]])
    cli("recount", out, "--undo")
    cli("recount", out, "--corrections", path)
    assert places(review(folder).rejected_um) == {WARM[0]}


def test_points_that_are_no_longer_counted_are_not_taken_as_added(cli, out, folder, tmp_path):
    path = edited(folder, [WARM[0]])
    lower = write_features(tmp_path / "lower.geojson", feature(shapely.box(0, 200, 600, 520)))
    cli("recount", folder, "--regions", lower, "--threshold", 0.8)
    cli("recount", out, "--corrections", path)
    assert places(review(folder).xy_um) == {WARM[0]}
    assert counts(folder) == (4, 4, 3, 3)


def test_points_merged_into_one_object_without_measurements(cli, out, folder, tmp_path):
    path = write_features(tmp_path / "a.geojson", feature(MultiPoint([*HOT, BARE]), "Mitosis"))
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (10, 5, 6, 6)


def test_every_point_can_be_deleted(cli, out, folder):
    cli("recount", out, "--corrections", edited(folder, [*HOT, *WARM, LONE]))
    assert counts(folder) == (10, 5, 0, 0)


@pytest.mark.parametrize("name", ["qupath.geojson", "reviewed.geojson"])
def test_a_file_edited_in_place_is_never_overwritten(cli, out, folder, name):
    cli("recount", out, "--corrections", corrections(folder, confirmed=[LONE]))
    work = edited(folder, HOT[:1], source=name, to=folder / name).read_bytes()
    cli("recount", out, "--threshold", 0.8)
    assert [path.read_bytes() for path in folder.glob("*-edited-*")] == [work]


def test_a_file_edited_in_place_finds_its_slide(cli, out, folder, other):
    cli("recount", out, "--corrections", edited(folder, [LONE], to=folder / "qupath.geojson"))
    assert (counts(folder)[2], counts(other)[2]) == (9, None)


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (feature(Point(BARE), "Митоз"), "may or may not be mitoses"),
        (feature(Point(BARE), "False negative"), "may or may not be mitoses"),
        (feature(Point(BARE).buffer(5), ""), "of the size of a cell has no class"),
        (feature(Point(900, 10), "Mitosis"), "lie outside it"),
        (feature(shapely.box(0, 0, 200, 200), "Mitosis"), "too large to be one cell"),
    ],
)
def test_an_unclear_file_is_refused(cli, out, folder, new, cause):
    assert cause in cli("recount", out, "--corrections", edited(folder, new=[new]), code=2).err
    assert not (folder / "review.json").exists()


@pytest.mark.parametrize("name", ["Митоз", "Possible mitosis", "Normal", "Positive"])
def test_an_unclear_class_does_not_reject_a_point(cli, out, folder, name):
    said = cli("recount", out, "--corrections", edited(folder, classes={LONE: name}), code=2).err
    assert f"class {name!r} may or may not be mitoses" in said


def test_a_subtype_is_still_a_mitosis(cli, out, folder):
    path = edited(folder, classes={LONE: "Anaphase", HOT[0]: "Atypical", HOT[1]: "Mitosis: Normal"})
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (10, 5, 10, 5)


def test_a_file_of_another_slide_or_of_outlines_is_refused(cli, folder, other, tmp_path):
    said = cli("recount", folder, "--corrections", other / "qupath.geojson", code=2).err
    assert "not this slide's" in said
    path = write_features(tmp_path / "a.geojson", feature(shapely.box(0, 0, 200, 200), "Tumor"))
    assert "Give it as --regions" in cli("recount", folder, "--corrections", path, code=2).err


def test_exporting_only_the_new_points_does_not_reject_the_rest(cli, out, result, tmp_path):
    publish(out, "a", with_candidates(result, HOT, [0.9] * 5))
    path = write_features(tmp_path / "a.geojson", feature(Point(BARE), "Mitosis"))
    assert "Export all objects" in cli("recount", out, "--corrections", path, code=2).err


@pytest.mark.parametrize(("year", "expected"), [(2000, 9), (2999, 10)])
def test_in_a_folder_the_later_of_a_page_and_qupath_holds(cli, out, folder, year, expected):
    page = corrections(folder, "saved/1.json", {"saved_at": f"{year}-01-01"}, confirmed=[LONE])
    edited(folder, deleted=[LONE], to=page.with_name("a.geojson"))
    cli("recount", out, "--corrections", page.parent)
    assert counts(folder)[2] == expected


def test_points_put_into_the_selected_object_are_added(cli, other):
    (item,) = json.loads((other / "qupath.geojson").read_text())["features"][:1]
    places_px = [item["geometry"]["coordinates"], (600, 400), (700, 100)]
    item["geometry"] = {"type": "MultiPoint", "coordinates": places_px}
    cli("recount", other, "--corrections", write_features(other.parents[1] / "b.geojson", item))
    assert places(review(other).added_um) == {(150, 100), (175, 25)}
    assert counts(other)[2] == 3
