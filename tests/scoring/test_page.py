import base64
import html
import io
import re

import numpy as np
import pytest
from PIL import Image

from mitopipe.core.errors import SettingsError
from mitopipe.report.score_page import write_score_page
from mitopipe.scoring import score


def test_the_galleries_show_the_cells_that_are_wrong(results, csv, tmp_path):
    pixels = np.full((200, 200, 3), 128, np.uint8)
    pixels[12:32, 12:32], pixels[90:110, 90:110] = (255, 0, 0), (0, 0, 255)
    Image.fromarray(pixels).save(path := tmp_path / "a.png")
    evaluation = score(results(a="ok", paths={"a": str(path)}), csv("t", "a,50,50"))
    write_score_page(tmp_path / "new/page.html", evaluation)
    page = (tmp_path / "new/page.html").read_text()
    jpegs = re.findall(r'src="data:image/jpeg;base64,([^"]+)', page)
    alarm, miss = (np.array(Image.open(io.BytesIO(base64.b64decode(jpeg)))) for jpeg in jpegs)
    np.testing.assert_allclose([alarm[80, 80], miss[80, 80]], [(255, 0, 0), (0, 0, 255)], atol=5)
    assert (alarm[80, 5] > 250).all()
    assert ("score 0.10" in page, page.count("<svg"), "://" in page) == (True, 5, False)


def test_names_stay_text_and_a_page_needs_no_images_or_scores(csv, tmp_path):
    name = "<b>x&{{1}}"
    evaluation = score(csv("p", f"{name},1,1", "e"), truth := csv("t", f"{name},90,90", "f"))
    write_score_page(tmp_path / "page.html", evaluation)
    page = (tmp_path / "page.html").read_text()
    assert (name in page, html.escape(name) in page, "No pictures" in page) == (False, True, True)
    with pytest.raises(SettingsError, match=r"\.html"):
        write_score_page(truth, evaluation)
