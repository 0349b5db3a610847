"""Takes the picture of the demo's report.

python benchmarks/screenshot.py docs/report.jpg
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from browser import chromium, offline, show

with tempfile.TemporaryDirectory() as out, chromium() as browser:
    subprocess.run([sys.executable, "-m", "mitopipe", "demo", "--out", out], check=True)
    page = offline(browser, 1280, 740).new_page()
    show(page, Path(out, "synthetic", "report.html"))
    for key in "aaa":
        page.keyboard.press(key)
    page.wait_for_timeout(2000)  # The crops are decoded as they come into view.
    for quality in range(85, 0, -5):
        if len(jpeg := page.screenshot(type="jpeg", quality=quality)) < 200_000:
            break
    Path(sys.argv[1]).write_bytes(jpeg)
    print(f"Wrote {sys.argv[1]}: {len(jpeg) // 1000} kB")
