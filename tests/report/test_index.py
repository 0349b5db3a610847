"""The cohort's page in Chromium."""

import pytest

from mitopipe.report import write_index
from mitopipe.results import Row, update_rows
from tests.report.cases import HOT, corrections


def row(name, hotspot, tissue_mm2=20, **columns):
    counts = {"mitoses": 2 * hotspot, "mitoses_per_mm2": hotspot / 10, "hotspot_count": hotspot}
    areas = {"tissue_mm2": tissue_mm2, "hotspot_tissue_mm2": 2, "hotspot_area_mm2": 2}
    return Row(slide=name, path=name, status="ok", columns=columns, **counts, **areas)


@pytest.fixture
def page(visit, cli, out, folder):
    cli("recount", out, "--corrections", corrections(folder, rejected=HOT[:1]))
    rows = [row(f"s{n}", n, grade="III" if n > 8 else "I", age=str(30 + n)) for n in range(1, 13)]
    failed = Row(slide="z", path="z.svs", status="failed", reason="It is truncated.")
    update_rows(out, [*rows, row("tiny", 0, 0.1), failed])
    write_index(out)
    return visit(out / "index.html")


def names(page):
    return page.locator("#rows tr:visible .name > :first-child").all_inner_texts()


def groups(page):
    return page.locator("#plot .group").all_text_contents()


def test_failures_come_first_and_the_table_sorts_and_filters(page):
    assert names(page)[0] == "z"
    assert "It is truncated." in page.locator("#rows tr").first.inner_text()
    page.wait_for_function("() => document.querySelector('#rows img').naturalWidth === 128")
    page.get_by_role("button", name="Mitoses", exact=True).click()
    assert [*names(page)[:3], names(page)[-1]] == ["s12", "s11", "s10", "z"]
    page.get_by_role("button", name="Slide").click()
    assert names(page)[:4] == ["a", "s1", "s2", "s3"]
    page.fill("#search", "iii")
    assert names(page) == ["s9", "s10", "s11", "s12"]


def test_the_spread_by_a_column_of_the_sheet(page):
    page.select_option("#grouping", label="by grade")
    assert groups(page) == ["In = 8, median 4.5", "IIIn = 4, median 10.5", "(blank)n = 1, median 4"]
    assert "1 slide with too little tissue" in page.inner_text("#plot-note")
    page.select_option("#grouping", label="by age")
    assert groups(page)[0] == "31 to 33n = 3, median 2"


def test_the_reviewed_density_stands_beside_the_models(page):
    cells = page.locator("#rows tr", has=page.get_by_role("link", name="a", exact=True))
    shown = [cells.locator(f"[data-key={k}]").inner_text() for k in ("density", "reviewed-density")]
    assert shown == [f"{count / (0.6 * 0.52):.1f}" for count in (10, 9)]
