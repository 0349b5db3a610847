"""The slide's page in Chromium, opened from a file with the network off."""

import json
from dataclasses import replace

import numpy as np
import pytest
import shapely
from playwright.sync_api import expect

from mitopipe import Result
from mitopipe.counting.reviewed import count_reviewed
from mitopipe.pipeline.counts import outlined
from mitopipe.results.review import Review, SlideIdentity, read_review
from tests.report.cases import (
    BARE,
    HOT,
    SIZE_UM,
    corrections,
    counts,
    publish,
    row_of,
    with_candidates,
)

expect.set_options(timeout=120_000)


def shown(page):
    return int(page.inner_text("#mitoses")), int(page.inner_text("#hotspot-count"))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def save(page, folder):
    with page.expect_download() as saved:
        page.click("#save")
    saved.value.save_as(path := folder.parents[1] / "downloads" / saved.value.suggested_filename)
    return path


def spot(page, viewer, place_um):
    """Where a place of the slide is on the screen."""
    box = page.locator(f"#{viewer}").bounding_box()
    left, top, right, _ = page.evaluate(f"page.{viewer}.viewer.box")
    scale = box["width"] / (right - left)
    return box["x"] + (place_um[0] - left) * scale, box["y"] + (place_um[1] - top) * scale


def test_reject_reload_save_and_recount(visit, cli, out, folder):
    page = visit(folder / "report.html")
    assert shown(page) == (10, 5)
    press(page, "a", "r")
    assert shown(page) == (9, 4)
    page.reload()
    assert shown(page) == (9, 4)
    assert page.is_visible("#unsaved")
    path = save(page, folder)
    assert path.name in page.inner_text("#unapplied")

    assert "Reviewed: 9 mitoses" in cli("recount", out, "--corrections", path).out
    assert counts(folder) == (10, 5, 9, 4)
    review = read_review(folder, Result.load(folder).slide)
    assert (review.confirmed_um.tolist(), review.rejected_um.tolist()) == (
        [[100, 100]],
        [[130, 100]],
    )
    page.reload()
    assert shown(page) == (9, 4)
    assert page.inner_text("#model-hotspot") == "5"
    assert not page.is_visible("#unapplied")

    cli("recount", out, "--undo")
    page.reload()
    assert shown(page) == (10, 5)


def test_undo_clear_and_the_threshold(visit, cli, out, folder):
    page = visit(folder / "report.html")
    press(page, "r", "r", "u")
    assert shown(page) == (9, 4)
    press(page, "ArrowLeft", "c")
    assert shown(page) == (10, 5)
    page.locator("#threshold").fill("0.25")
    assert shown(page) == (11, 6)
    page.locator("#threshold").fill("0.8")
    assert shown(page) == (7, 4)
    press(page, "u")
    assert shown(page) == (11, 6)
    cli("recount", out, "--corrections", save(page, folder))
    assert counts(folder) == (10, 5, 11, 6)


@pytest.mark.parametrize(("key", "expected"), [("Enter", 7), ("r", 6)])
def test_after_typing_a_threshold_the_arrows_leave_it_alone(visit, folder, key, expected):
    page = visit(folder / "report.html")
    page.fill("#threshold-number", "0.8")
    press(page, key, "ArrowDown")
    assert (page.input_value("#threshold-number"), shown(page)[0]) == ("0.8", expected)


def test_a_decision_can_be_cleared_after_it_was_applied(visit, cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=HOT[:1]))
    page = visit(folder / "report.html")
    page.click(".crop[data-state=rejected]")
    press(page, "c")
    cli("recount", out, "--corrections", save(page, folder))
    assert counts(folder) == (10, 5, 10, 5)


def test_a_stale_page_does_not_take_back_a_later_decision(visit, cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, confirmed=HOT[4:]))
    page = visit(folder / "report.html")
    cli("recount", out, "--corrections", corrections(folder, rejected=HOT[4:]))
    press(page, "a")
    cli("recount", out, "--corrections", path := save(page, folder))
    assert counts(folder) == (10, 5, 9, 4)
    (folder / "review.json").unlink()
    cli("recount", out, "--corrections", path)
    assert row_of(folder).reviewed_figures == 2


def test_the_gallery_starts_with_the_hotspot_and_shows_each_cell(visit, folder):
    page = visit(folder / "report.html")
    assert [title.split()[0] for title in page.locator("#gallery h3").all_inner_texts()] == [
        *("Hotspot", "Runner-up", "Runner-up", "Rest")
    ]
    cards = page.locator("#gallery section").first.locator(".crop")
    assert [" ".join(text.split()) for text in cards.all_inner_texts()] == [
        *("0.99", "0.98 ◆ Atypical?", "0.97", "0.65", "0.60", "0.30 Near miss")
    ]
    centre = """(canvas) => [
        ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]"""
    cards.last.click()
    assert "at 640, 560 px" in page.inner_text("#facts")
    for canvas, channel in ((".crop canvas", 2), ("[aria-current] canvas", 1), ("#closeup", 1)):
        page.wait_for_function(
            f"() => {{ const canvas = document.querySelector('{canvas}');"
            f"const rgb = canvas.width && ({centre})(canvas);"
            f"return rgb && rgb[0] < 60 && rgb[{channel}] > 160 }}"
        )


def test_the_overview_pans_zooms_and_chooses(visit, folder):
    page = visit(folder / "report.html")
    page.mouse.click(*spot(page, "overview", place := (400, 440)))
    assert "at 1600, 1760 px" in page.inner_text("#facts")
    x, y = spot(page, "overview", place)
    scale = page.evaluate("page.overview.viewer.scale")
    page.mouse.wheel(0, -200)
    page.wait_for_function(f"() => page.overview.viewer.scale > {1.9 * scale}")
    assert spot(page, "overview", place) == pytest.approx((x, y), abs=2)
    page.mouse.down()
    page.mouse.move(x - 40, y + 30)
    page.mouse.up()
    assert spot(page, "overview", place) == pytest.approx((x - 40, y + 30), abs=2)


def test_a_missed_figure_is_added_by_double_click(visit, cli, out, folder):
    page = visit(folder / "report.html")
    press(page, "ArrowRight")
    page.mouse.dblclick(*spot(page, "closeup", BARE))
    assert shown(page) == (11, 6)
    cli("recount", out, "--corrections", save(page, folder))
    (added_um,) = read_review(folder, Result.load(folder).slide).added_um
    assert added_um == pytest.approx(BARE, abs=0.5)


def test_the_page_says_when_the_hotspot_moves(visit, folder):
    page = visit(folder / "report.html")
    press(page, "r", "r")
    assert "4 unreviewed figures" in page.inner_text("#moved")
    page.click("#show-moved")
    assert "at 1600, 1600 px" in page.inner_text("#facts")
    press(page, *"aaaa")
    assert page.inner_text("#progress") == "4 of 4"


def test_two_tabs_share_their_decisions_and_two_slides_do_not(visit, folder, other):
    first, second = visit(folder / "report.html"), visit(folder / "report.html")
    press(first, "r")
    expect(second.locator("#mitoses")).to_have_text("9")
    assert shown(visit(other / "report.html")) == (1, 1)


def test_the_gallery_says_what_it_leaves_out(visit, out, result, monkeypatch):
    monkeypatch.setattr("mitopipe.report.gallery._affordable_crops", lambda result: 6)
    page = visit(publish(out, "a", result) / "report.html")
    assert "4 of 4 figures" in page.locator(".left-out").first.inner_text()
    assert shown(page) == (10, 5)


@pytest.mark.parametrize("regions", [None, shapely.Point(280, 240).buffer(230)])
def test_the_page_counts_as_python_does(visit, out, result, regions):
    """Points on a coarse grid make ties, and marks lie on, beside and between candidates."""
    rng = np.random.default_rng(0)
    cells = rng.random(result.tissue.cells.shape) > 0.1
    tissue = replace(result.tissue, cells=cells)
    grid_um = np.mgrid[0 : SIZE_UM[0] + 1 : 10, 0 : SIZE_UM[1] + 1 : 10].reshape(2, -1).T * 1.0
    xy_um = rng.permutation(grid_um[tissue.contains(grid_um)])[:300]
    result = replace(result, tissue=tissue, whole_tissue=tissue)
    result = outlined(with_candidates(result, xy_um, rng.random(300).round(2)), regions)
    page = visit(publish(out, "a", result) / "report.html")
    windows = page.evaluate("page.windows().map(({ box }) => box)")
    np.testing.assert_allclose(windows, [hotspot.box_um for hotspot in result.hotspots[:3]])
    for threshold in [*rng.random(30).round(2), 0.97, 0.98, 0.99, 1]:
        marks_um = np.vstack([xy_um[:20], xy_um[10:30] + rng.normal(0, 5, (20, 2))]).clip(0, 520)
        marks = [
            {"x_um": x, "y_um": y, "verdict": str(rng.choice(["confirmed", "added", "rejected"]))}
            for x, y in marks_um[rng.random(40) < 1 - threshold].tolist()
        ]
        review = Review(slide=SlideIdentity.of(result.slide), marks=marks)
        expected = count_reviewed(result, review, threshold)
        count, hotspot = page.evaluate(
            """([marks, threshold]) => {
                page.figures.count(marks, threshold);
                return [page.figures.counted.length, page.figures.hotspot];
            }""",
            [[mark.model_dump() for mark in expected.marks], threshold],
        )
        assert (count, hotspot["count"]) == (len(expected.mitoses), expected.hotspots[0].count)
        assert hotspot["tissue_mm2"] == pytest.approx(expected.hotspots[0].tissue_mm2, rel=1e-3)
        assert hotspot["box_um"] == pytest.approx(expected.hotspots[0].box_um)


def test_a_hostile_name_stays_text(visit, out, result):
    name = "=<b>x&amp;<img src=x onerror=alert(1)> 100% #?'\""
    slide = result.slide.model_copy(update={"notes": ("</script><b>note",)})
    folder = publish(out, name, replace(result, slide=slide), columns={"<b>h": "</td><b>cell"})
    page = visit(out / "index.html")
    assert page.locator("main b:not(.figures b), img[src=x]").count() == 0
    assert "</td><b>cell" in page.inner_text("#rows")
    page.get_by_role("link", name=name, exact=True).first.click()
    expect(page.locator("#progress")).to_have_text("0 of 5")
    assert page.inner_text("h1") == name
    assert "</script><b>note" in page.inner_text("#notices")
    path = save(page, folder)
    assert not set(path.name) & set("<>=&'\" ")
    assert json.loads(path.read_text())["slide"]["file"] == "a.svs"
