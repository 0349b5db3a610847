from types import SimpleNamespace

import pytest

from mitopipe import open_slide
from mitopipe.cli import main
from tests.planted import fake_pipeline, plant
from tests.report import cases
from tests.slide_files import write_svs


@pytest.fixture(scope="session")
def result(tmp_path_factory):
    """Of a slide that is too large to be shown whole, and whose label and macro are black."""
    pixels = plant(cases.SIZE_UM, cases.MITOSES, [cases.NEAR, cases.FAINT])
    path = write_svs(tmp_path_factory.mktemp("slides") / "a.svs", pixels)
    with open_slide(path) as slide:
        found = fake_pipeline(hotspot_area_mm2=cases.WINDOW_MM2).run(slide)
    places = [*cases.MITOSES, cases.NEAR, cases.FAINT]
    atypical = [0.9 if place == cases.ATYPICAL else 0.1 for place in places]
    return cases.with_candidates(found, places, cases.SCORES, atypical)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def folder(out, result):
    return cases.publish(out, "a", result)


@pytest.fixture
def other(out, tmp_path):
    """The folder of a second, small slide with one mitosis."""
    with open_slide(write_svs(tmp_path / "b.svs", plant((200, 150), [(50, 60)]))) as slide:
        found = fake_pipeline(hotspot_area_mm2=cases.WINDOW_MM2).run(slide)
    return cases.publish(out, "b", found)


@pytest.fixture
def cli(monkeypatch, capsys):
    def run(*arguments, code=0):
        monkeypatch.setattr("sys.argv", ["mitopipe", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert stop.value.code == code, printed
        return SimpleNamespace(out=printed.out, err=printed.err)

    return run


@pytest.fixture(scope="module")
def browser():
    from benchmarks.browser import CHROMIUM, chromium

    if CHROMIUM is None:
        pytest.skip("there is no chromium on PATH")
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a file in a new tab. A script's error or a request for another file fails the test."""
    from benchmarks.browser import offline, show

    faults, requests = [], []

    def open_tab(path):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("request", lambda request: requests.append(request))
        show(page, path)
        return page

    with offline(browser) as context:
        yield open_tab
    assert faults == []
    for request in requests:
        assert request.resource_type == "document" or request.url.startswith(("data:", "blob:"))
