"""A file from QuPath is compared with what it first held, whatever has happened since."""

import json
import uuid
from dataclasses import replace

import numpy as np
import pytest
import shapely
from shapely import Point

from tests.report.cases import (
    BARE,
    HOT,
    LONE,
    MITOSES,
    NEAR,
    WARM,
    corrections,
    counts,
    feature,
    publish,
    with_candidates,
    write_features,
)

FAR = (20, 500)


@pytest.fixture
def session(folder, tmp_path):
    """Drops a file on QuPath, and gives a function that exports the edited objects."""

    def drop(source="qupath.geojson", ids=False, keep=lambda name: True):
        features = json.loads((folder / source).read_text())["features"]
        if keep is of_release_0_5:
            as_release_0_5_left_it(folder)
        for item in features:
            measured = item["properties"]["measurements"]
            item["properties"]["measurements"] = {k: v for k, v in measured.items() if keep(k)}
            item |= {"id": str(uuid.uuid4())} if ids else {}

        def export(name="a.geojson", deleted=(), added=(), new=()):
            gone = [[4 * x, 4 * y] for x, y in deleted]
            kept = (item for item in features if item["geometry"]["coordinates"] not in gone)
            points = (feature(Point(place), "Mitosis") for place in added)
            return write_features(tmp_path / name, *kept, *points, *new)

        return export

    return drop


@pytest.fixture
def apply(cli, folder):
    def run(path):
        cli("recount", folder, "--corrections", path)
        return counts(folder)[2]

    return run


@pytest.fixture
def count_from(cli, folder, tmp_path):
    def run(top_um):
        outline = feature(shapely.box(0, top_um, 600, 520))
        cli("recount", folder, "--regions", write_features(tmp_path / "r.geojson", outline))

    return run


def unmeasured(name):
    return False


def of_release_0_5(name):
    return name != "origin"


def as_release_0_5_left_it(folder):
    record = json.loads((folder / "result.json").read_text())
    record["run"]["versions"]["mitopipe"] = "0.5.0"
    (folder / "result.json").write_text(json.dumps(record))
    (folder / "origins.jsonl").unlink(missing_ok=True)


@pytest.mark.parametrize("keep", [lambda _: True, unmeasured, of_release_0_5])
def test_an_unchanged_file_decides_the_same_in_wider_regions(session, apply, count_from, keep):
    count_from(200)
    path = session(keep=keep)(deleted=[LONE])
    assert apply(path) == 4
    count_from(0)
    assert apply(path) == 9


def test_mitoses_that_its_author_never_saw_are_not_rejected(session, apply, count_from):
    count_from(200)
    path = session()(deleted=[LONE])
    count_from(0)
    assert apply(path) == 9


def test_nor_those_of_a_new_search(out, result, session, apply):
    path = session()(deleted=[LONE])
    publish(out, "a", with_candidates(result, [*MITOSES, NEAR, FAR], [0.75] * 12))
    assert apply(path) == 11


@pytest.mark.parametrize("change", ["regions", "search"])
def test_a_file_that_does_not_say_what_it_held_is_refused_in_doubt(
    cli, out, folder, result, session, count_from, change
):
    count_from(200)
    path = session(keep=unmeasured)(deleted=[LONE])
    if change == "regions":
        count_from(0)
    else:
        publish(out, "a", with_candidates(result, MITOSES, [0.75] * 10))
    assert "edits again" in cli("recount", out, "--corrections", path, code=2).err
    assert counts(folder)[2] is None


def test_a_file_from_a_count_that_is_not_on_record_cannot_reject(cli, folder, session, apply):
    export = session()
    (folder / "origins.jsonl").unlink()
    said = cli("recount", folder, "--corrections", export(deleted=[LONE]), code=2).err
    assert "may never have been in it" in said
    assert apply(export(added=[BARE])) == 11


@pytest.mark.parametrize("keep", [lambda _: True, unmeasured, of_release_0_5])
def test_a_second_export_takes_back_the_first(session, apply, keep):
    export = session(keep=keep)
    assert apply(export(added=[BARE, FAR], deleted=[LONE])) == 11
    assert apply(export(added=[BARE], deleted=[LONE, HOT[0]])) == 9
    assert apply(export()) == 10


def test_it_puts_back_the_review_that_it_began_with(cli, folder, session, apply):
    assert apply(corrections(folder, added=[BARE], confirmed=[NEAR])) == 12
    export = session("reviewed.geojson")
    outline = feature(shapely.box(0, 0, 600, 520), "Reviewed")
    assert apply(export(deleted=[BARE, NEAR], new=[outline])) == 10
    assert apply(export()) == 12
    assert json.loads((folder / "review.json").read_text())["complete_polygons_um"] == []
    cli("recount", folder, "--undo")
    assert apply(export(deleted=[BARE])) == 11


def test_qupaths_ids_tell_sessions_apart_whatever_the_files_are_named(session, apply):
    one, other = session(ids=True), session(ids=True)
    assert apply(one(added=[BARE])) == 11
    assert apply(other(added=[FAR])) == 12
    assert apply(one("again.geojson")) == 11


def test_two_readers_who_begin_with_one_file_add_to_each_other(folder, session, apply):
    apply(corrections(folder, rejected=[LONE]))
    export = session("reviewed.geojson")
    assert apply(export("one.geojson", added=[BARE, NEAR], deleted=WARM[:1])) == 10
    assert apply(export("two.geojson", added=[FAR], deleted=WARM[:1])) == 11
    assert apply(export("one.geojson")) == 9


def test_going_on_from_the_reviewed_file_takes_nothing_back(session, apply):
    assert apply(session()(added=[BARE], deleted=[LONE])) == 10
    assert apply(session("reviewed.geojson")(added=[FAR])) == 11


def test_a_page_does_not_hold_on_to_what_an_export_takes_back(folder, session, apply):
    export = session()
    apply(export(added=[BARE]))
    earlier = {"earlier_marks": [{"x_um": BARE[0], "y_um": BARE[1], "verdict": "added"}]}
    assert apply(page := corrections(folder, fields=earlier, rejected=[LONE])) == 10
    assert (apply(export()), apply(page)) == (9, 9)


def test_points_of_two_files_are_refused(cli, folder, session, apply):
    apply(corrections(folder, rejected=[LONE]))
    reviewed = json.loads((folder / "reviewed.geojson").read_text())["features"]
    said = cli("recount", folder, "--corrections", session()(new=reviewed), code=2).err
    assert "2 of mitopipe's files" in said


def test_an_export_of_all_objects_gives_only_the_drawn_regions(cli, folder, session):
    tumour = feature(shapely.box(0, 200, 600, 520), "Tumor")
    cli("recount", folder, "--regions", session()(new=[tumour]))
    assert counts(folder)[0] == 5


def test_a_page_does_not_bring_back_what_an_export_took_back(folder, session, apply):
    export = session()
    apply(export(added=[BARE], deleted=[LONE]))
    marks = json.loads((folder / "review.json").read_text())["marks"]
    page = corrections(folder, fields={"earlier_marks": marks}, added=[FAR])
    assert (apply(export()), apply(page)) == (10, 11)
    assert len(json.loads((folder / "review.json").read_text())["marks"]) == 1
    (folder / "review.json").unlink()
    apply(page)
    assert len(json.loads((folder / "review.json").read_text())["marks"]) == 3


def test_the_hotspot_tells_the_session_when_every_point_is_deleted(session, apply):
    one, other = session(ids=True), session(ids=True)
    assert apply(one(added=[BARE])) == 11
    assert apply(other(deleted=MITOSES)) == 1
    assert apply(one("again.geojson", deleted=MITOSES)) == 0


def test_a_growing_folder_from_release_0_5(folder, tmp_path, session, apply):
    def page(year, **places_um):
        return corrections(folder, f"saved/{year}.json", {"saved_at": str(year)}, **places_um)

    assert apply(page(2000, confirmed=[LONE])) == 10
    export = session("reviewed.geojson", keep=of_release_0_5)
    assert apply(export("saved/a.geojson", deleted=[LONE])) == 9
    assert apply(page(3000, added=[BARE])) == 10
    history = json.loads((folder / "recounts.json").read_text())
    (folder / "recounts.json").write_text(json.dumps(history | {"layers": [], "stack": []}))
    page(3001, added=[FAR])
    assert apply(tmp_path / "saved") == apply(tmp_path / "saved") == 11


@pytest.mark.parametrize("change", ["regions", "search"])
def test_an_export_from_release_0_5_rejects_only_what_it_held(
    out, result, session, apply, count_from, change
):
    count_from(200)
    export = session(keep=of_release_0_5)
    if change == "regions":
        count_from(0)
    else:
        publish(out, "a", result)
    assert apply(export(deleted=[LONE])) == 9
    assert apply(export(added=[BARE])) == 11


@pytest.mark.parametrize("case", ["not on record", "widened before", "reviewed", "unmeasured"])
def test_or_is_refused_after_a_new_search(
    cli, out, folder, result, session, apply, count_from, case
):
    count_from(200)
    apply(corrections(folder, confirmed=WARM[:1]))
    source = "reviewed.geojson" if case == "reviewed" else "qupath.geojson"
    path = session(source, keep=unmeasured if case == "unmeasured" else of_release_0_5)(
        deleted=[LONE]
    )
    if case == "widened before":
        count_from(0)
    as_release_0_5_left_it(folder)
    if case == "not on record":
        (folder / "result.json").unlink()
    publish(out, "a", result)
    said = cli("recount", out, "--corrections", path, code=2).err
    assert str(path) in said and "edits again" in said
    assert len(json.loads((folder / "review.json").read_text())["marks"]) == 1


def test_but_not_for_what_is_already_rejected(out, folder, result, session, apply):
    apply(corrections(folder, rejected=[LONE]))
    path = session(keep=of_release_0_5)(deleted=[LONE])
    (folder / "result.json").unlink()
    publish(out, "a", result)
    assert apply(path) == 9


def test_an_export_without_the_models_points_is_not_taken_for_another_slides(
    cli, out, result, session
):
    path = session()(deleted=MITOSES, added=[BARE])
    slide = result.slide.model_copy(update={"fingerprint": "other"})
    empty = publish(out, "b", with_candidates(replace(result, slide=slide), [FAR], [0.1]))
    assert "not this slide's" in cli("recount", empty, "--corrections", path, code=2).err


def test_a_file_that_was_dropped_twice_counts_once(folder, session, apply):
    again = json.loads((folder / "qupath.geojson").read_text())["features"]
    outline = feature(shapely.box(0, 0, 600, 520), "Reviewed")
    assert apply(session()(new=[*again, outline])) == 10
    assert apply(session()(new=[*again, feature(Point(LONE), "Rejected")])) == 9


def test_a_reader_does_not_take_back_the_same_edit_of_another(session, apply):
    export = session()
    assert apply(export("one.geojson", deleted=[LONE])) == 9
    assert apply(export("two.geojson", deleted=[LONE])) == 9
    assert apply(export("two.geojson")) == 9


def test_edits_can_be_taken_back_however_often_the_scale_changes(
    out, folder, result, session, apply
):
    def search_at(mpp):
        slide = result.slide.model_copy(update={"mpp_x": mpp, "mpp_y": mpp})
        found = with_candidates(
            replace(result, slide=slide), np.multiply(MITOSES, mpp * 4), [0.9] * 10
        )
        publish(out, "a", found)

    export = session()
    assert apply(export(deleted=[LONE], added=[BARE, FAR])) == 11
    search_at(0.243)
    assert apply(corrections(folder, fields={"withdrawn_um": [(19.44, 486)]})) == 10
    search_at(0.2263)
    assert apply(export(added=[FAR, BARE])) == 12
    assert apply(export()) == 10
