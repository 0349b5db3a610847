"""An offline Chromium for the pages' tests, benchmark and picture."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@contextmanager
def chromium() -> Iterator[Browser]:
    if CHROMIUM is None:
        raise SystemExit("There is no `chromium` on PATH. Install it with your package manager.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


def offline(browser: Browser, width: int = 1440, height: int = 860) -> BrowserContext:
    """A fresh profile without a network."""
    context = browser.new_context(offline=True, viewport={"width": width, "height": height})
    context.set_default_timeout(120_000)
    return context


def show(page: Page, path: Path) -> None:
    """Open a file as a double click would, and wait until it is painted."""
    page.goto(path.resolve().as_uri())
    page.evaluate(_PAINTED)
