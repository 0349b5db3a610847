import hashlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely

from mitopipe import Result
from mitopipe.counting.reviewed import apply_review
from mitopipe.report.corrections import Corrections
from mitopipe.report.reader import Reader
from mitopipe.results.record import ModelRecord
from mitopipe.results.review import read_review
from tests.cohort.runs import table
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
    files_of,
    publish,
    row_of,
    strict_json,
    with_candidates,
    write_features,
)


def test_both_counts_stay(cli, out, folder):
    model_files = {name: (folder / name).read_bytes() for name in ("result.json", "qupath.geojson")}
    path = corrections(folder, rejected=[HOT[0], LONE], confirmed=[NEAR], added=[BARE, (20, 500)])
    said = cli("recount", out, "--corrections", path).out
    assert "Model:    10 mitoses" in said
    assert "Reviewed: 11 mitoses" in said
    assert counts(folder) == (10, 5, 11, 6)
    assert model_files == {name: (folder / name).read_bytes() for name in model_files}
    assert len(strict_json((folder / "reviewed.geojson").read_text())["features"]) == 11 + 1


def test_decisions_hold_at_any_threshold(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=HOT[:1], confirmed=[NEAR]))
    cli("recount", out, "--threshold", 0.95)
    assert counts(folder) == (3, 3, 3, 3)


def test_applying_a_file_twice_is_one_step(cli, out, folder):
    path = corrections(folder, added=[BARE])
    cli("recount", out, "--corrections", path)
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (10, 5, 11, 6)
    cli("recount", out, "--undo")
    assert counts(folder) == (10, 5, None, None)


def test_a_later_file_adds_to_the_review_and_says_what_it_reverses(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=[*HOT[:2], LONE]))
    later = corrections(folder, fields={"withdrawn_um": [HOT[1]]}, confirmed=HOT[:1])
    assert "changed or taken back: 2" in cli("recount", out, "--corrections", later).out
    assert counts(folder) == (10, 5, 9, 5)


def test_a_folder_of_files_finds_its_slides_by_content_and_the_newest_wins(cli, out, folder, other):
    corrections(folder, "saved/2.json", {"saved_at": "2025-01-01"}, rejected=HOT[:2])
    corrections(folder, "saved/1.json", {"saved_at": "2025-01-02"}, confirmed=HOT[:1])
    saved = corrections(other, "saved/a.json", rejected=[(50, 60)]).parent
    cli("recount", out, "--corrections", saved)
    assert (counts(folder)[2], counts(other)[2]) == (9, 0)


def test_of_two_results_of_one_slide_only_the_reviewed_one_changes(cli, out, folder, result):
    twin = publish(out, "twin", result)
    path = corrections(twin, fields={"folder": "twin"}, rejected=[LONE])
    cli("recount", out, "--corrections", path)
    assert (counts(folder)[2], counts(twin)[2]) == (None, 9)


def test_another_slides_file_is_refused(cli, folder, other):
    before, path = files_of(folder), corrections(other, rejected=[(50, 60)])
    assert "made on another slide" in cli("recount", folder, "--corrections", path, code=2).err
    assert files_of(folder) == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rejected", "perhaps", "Save them again"),
        ("100", "NaN", "Save them again"),
        ("]}", "", "not valid JSON"),
        ('"format_version": 1', '"format_version": 99, "new": 1', "newer mitopipe"),
    ],
)
def test_a_spoilt_file_is_refused(cli, out, folder, old, new, cause):
    path = corrections(folder, rejected=[(100, 100)])
    path.write_text(cause.join(path.read_text().rsplit(old, 1)).replace(cause, new))
    said = cli("recount", out, "--corrections", path, code=2).err
    assert cause in said
    assert path.name in said
    assert not (folder / "review.json").exists()


def test_a_reviewers_threshold_changes_only_the_reviewed_count(cli, out, folder, result):
    own = {"threshold": {"score": 0.8, "model_sha256": result.run.model.sha256}}
    cli("recount", out, "--corrections", corrections(folder, fields=own))
    assert counts(folder) == (10, 5, 7, 4)
    cli("recount", out, "--threshold", 0.62)
    assert counts(folder) == (9, 4, 9, 4)


def test_an_unchanged_file_does_not_put_its_threshold_back(cli, out, folder, result):
    own = {"threshold": {"score": 0.8, "model_sha256": result.run.model.sha256}}
    path = corrections(folder, fields=own)
    cli("recount", out, "--corrections", path)
    cli("recount", out, "--threshold", 0.62)
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (9, 4, 9, 4)
    for _ in range(2):
        cli("recount", out, "--undo")
    cli("recount", out, "--corrections", path)
    assert counts(folder) == (10, 5, 7, 4)


def test_reviews_at_different_thresholds_are_not_pooled(cli, out, result):
    a, b = (publish(out, name, result, case="P") for name in "ab")
    own = {"threshold": {"score": 0.8, "model_sha256": result.run.model.sha256}}
    cli("recount", a, "--corrections", corrections(a, fields=own | {"folder": "a"}))
    cli("recount", b, "--corrections", corrections(b, fields={"folder": "b"}, rejected=[LONE]))
    case = table(out, "cases.csv")["P"]
    assert (case["mitoses"], case["reviewed_mitoses"]) == ("20", "")
    assert "differ in reviewed_threshold" in case["reason"]
    assert "thresholds in their reviews" in (out / "index.html").read_text("utf-8")
    cli("recount", out, "--threshold", 0.5)
    assert table(out, "cases.csv")["P"]["reviewed_mitoses"] == "19"


def test_a_stray_file_does_not_stop_the_others(cli, out, folder):
    saved = corrections(folder, "saved/a.json", rejected=[LONE]).parent
    write_features(saved / "nobody.geojson")
    assert "nobody.geojson" in cli("recount", out, "--corrections", saved, code=1).err
    assert counts(folder)[2] == 9


def test_one_slide_takes_only_its_own_files_from_a_folder(cli, folder, other):
    corrections(folder, "saved/a.json", rejected=[LONE])
    saved = corrections(other, "saved/b.json", rejected=[(50, 60)]).parent
    cli("recount", folder, "--corrections", saved)
    assert (counts(folder)[2], counts(other)[2]) == (9, None)


def test_a_review_that_was_edited_by_hand_is_built_on(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=[LONE]))
    (folder / "review.json").write_text(corrections(folder, rejected=WARM).read_text())
    cli("recount", out, "--corrections", corrections(folder, added=[BARE]))
    assert counts(folder)[2] == 10 - 4 + 1


def test_a_hotspot_that_moves_onto_unreviewed_ground_is_reported(cli, out, folder):
    first = corrections(folder, rejected=HOT[:2], confirmed=HOT[2:])
    said = cli("recount", out, "--corrections", first).out
    assert "moved onto unreviewed ground: nobody has checked 4 of its 4" in said
    assert "Not yet reviewed: 4 of the hotspot's 4" in row_of(folder).notes
    said = cli("recount", out, "--corrections", corrections(folder, confirmed=WARM)).out
    assert "nobody has checked" not in said
    assert row_of(folder).notes == ""


def test_an_undone_review_is_kept_and_can_be_applied_again(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=[LONE]))
    cli("recount", out, "--undo")
    assert not (folder / "reviewed.geojson").exists()
    (kept,) = folder.glob("review-undone-*.json")
    cli("recount", out, "--corrections", kept)
    assert counts(folder)[2] == 9


def test_marks_outside_the_regions_wait_there(cli, out, folder, tmp_path):
    cli("recount", out, "--corrections", corrections(folder, added=[BARE], rejected=[LONE]))
    lower = write_features(tmp_path / "a.geojson", feature(shapely.box(0, 200, 600, 520)))
    assert "Not counted: 1 accepted or added" in cli("recount", out, "--regions", lower).out
    assert counts(folder) == (5, 4, 4, 4)
    cli("recount", out, "--undo")
    assert counts(folder) == (10, 5, 10, 6)


def test_decisions_carry_over_to_another_model_but_a_threshold_does_not(cli, out, folder, result):
    own = {"threshold": {"score": 0.95, "model_sha256": result.run.model.sha256}}
    path = corrections(folder, fields=own, rejected=HOT[:1], confirmed=[NEAR], added=[BARE])
    cli("recount", out, "--corrections", path)
    run = result.run.model_copy(update={"model": ModelRecord(name="new", sha256="1")})
    found_um = np.add([*MITOSES, BARE], 2)
    fields = apply_review(folder, with_candidates(replace(result, run=run), found_um, [0.6] * 11))
    assert (fields["reviewed_mitoses"], fields["reviewed_threshold"]) == (11, 0.5)


def test_the_review_of_a_replaced_file_is_neither_applied_nor_overwritten(cli, out, folder, result):
    cli("recount", out, "--corrections", corrections(folder, rejected=[LONE]))
    review = (folder / "review.json").read_bytes()
    publish(out, "a", replace(result, slide=result.slide.model_copy(update={"fingerprint": "new"})))
    assert "made on another file" in cli("recount", out, "--threshold", 0.4).out
    assert counts(folder) == (10, 5, None, None)
    cli("recount", out, "--corrections", corrections(folder, rejected=HOT), code=2)
    assert (folder / "review.json").read_bytes() == review


def test_marks_stay_on_their_pixels_when_the_scale_is_corrected(cli, out, folder, result):
    cli("recount", out, "--corrections", corrections(folder, rejected=[LONE]))
    slide = result.slide.model_copy(update={"mpp_x": 0.5, "mpp_y": 0.75})
    assert read_review(folder, slide).rejected_um.tolist() == [[600, 750]]


def test_a_review_in_the_page_declares_no_area_complete(cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, confirmed=HOT))
    assert read_review(folder, Result.load(folder).slide).complete_um.is_empty
    assert json.loads((folder / "review.json").read_text())["complete_polygons_um"] == []


def test_a_pages_file_can_be_given_to_another_row_of_its_slide(cli, out, folder, result):
    part = publish(out, "part", result)
    path = corrections(folder, fields={"folder": "a"}, rejected=[LONE])
    cli("recount", part, "--corrections", path)
    assert (counts(folder)[2], counts(part)[2]) == (None, 9)


def test_each_file_is_stored_once_and_stacked_twice(cli, folder, monkeypatch):
    for number, place in enumerate(WARM):
        path = corrections(folder, f"saved/{number}.json", rejected=[place])
        cli("recount", folder, "--corrections", path)
    laid, real = [], Corrections.laid_over
    monkeypatch.setattr(Corrections, "laid_over", lambda *given: laid.append(1) or real(*given))
    cli("recount", folder, "--corrections", path.parent)
    assert len(laid) <= 2 * len(WARM)
    assert (folder / "recounts.json").read_text().count('"digest"') == len(WARM)


def test_each_file_is_parsed_once(cli, out, folder, monkeypatch):
    page = corrections(folder, "saved/1.json", rejected=[LONE])
    cli("recount", out, "--corrections", page)
    export = Path(shutil.copy(folder / "qupath.geojson", page.with_name("a.geojson")))
    contents = [path.read_bytes() for path in (page, export, folder / "recounts.json")]
    parsed, real = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text, **how: parsed.append(text) or real(text, **how))
    cli("recount", out, "--corrections", page.parent)
    assert list(map(parsed.count, contents)) == [1, 1, 1]
    assert hashlib.sha256(contents[0]).hexdigest() in (folder / "recounts.json").read_text()
    parsed.clear()
    cli("report", out)
    assert parsed.count((folder / "result.json").read_bytes()) == 1


def test_a_history_is_read_anew_after_another_run(cli, out, folder):
    cli("recount", out, "--threshold", 0.8)
    reader = Reader()
    assert len(reader.history(folder).steps) == 1
    cli("recount", out, "--threshold", 0.7)
    assert len(reader.history(folder).steps) == 2
